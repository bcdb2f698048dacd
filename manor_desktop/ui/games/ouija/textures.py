"""The manor's pictures, cut from each room's atlas and ready to draw."""

from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache, lru_cache
from math import hypot

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage

from manor_desktop.house.geometry import Face, Point
from manor_desktop.house.rooms import ROOM_IDS, SHARP, SMALL, Room
from manor_desktop.house.rooms import room as room_named
from manor_desktop.house.standing import ordering
from manor_desktop.rules.ouija import Figure
from manor_desktop.ui.games.ouija.dust_sheets import sheeted
from manor_desktop.ui.games.ouija.panels import Panel, panel
from manor_desktop.ui.widgets.give_way import give_way
from manor_desktop.ui.widgets.pictures import WORKERS, decode, decor

Mipmap = list[QImage]
# An upright cut-out: its picture, the middles of its top and foot, and its width over its height.
Flat = tuple[QImage, Point, Point, float]
_SMOOTH = Qt.TransformationMode.SmoothTransformation


@dataclass(frozen=True)
class Cuttings:
    """A room's panels at one size. `density` is in pixels to a unit."""

    density: float
    shell: list[Panel]
    pieces: list[list[Panel]]
    flats: dict[int, Flat]
    # Each piece's middle, and how far it reaches from there along the floor.
    reaches: list[tuple[Point, float]]


def _shape(face: Face) -> float:
    return face.patch[2] / face.patch[3]


def _reach(corners: tuple[Point, ...]) -> tuple[Point, float]:
    x, y, z = ((min(parts) + max(parts)) / 2 for parts in zip(*corners, strict=True))
    return (x, y, z), max(hypot(a - x, b - y) for a, b, _ in corners)


def _is_opaque(image: QImage) -> bool:
    alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
    bits, wide = bytes(alpha.constBits()), alpha.width()
    rows = b"".join(bits[at : at + wide] for at in range(0, len(bits), alpha.bytesPerLine()))
    return not rows.translate(None, bytes(range(200, 256)))


def _cut(room: Room, ending: str, scale: float, sheets: tuple[str, ...]) -> list[Cuttings]:
    """At half the atlas's size, then at its own."""
    ordering(room, None)
    atlas, parts = decode(room.file(ending)), {}
    for patch, face in {face.patch: face for face in room.faces}.items():
        give_way()
        left, top, width, height = (side * scale for side in patch)
        part = atlas.copy(QRect(round(left), round(top), max(1, int(width)), max(1, int(height))))
        if sheets:
            part = sheeted(part, room, face, sheets)
        if _is_opaque(part):
            part.convertTo(QImage.Format.Format_RGB32)
        parts[patch] = part
    del atlas
    halves = {patch: _half(part) for patch, part in parts.items()}
    return [
        Cuttings(
            density,
            [panel(face, images[face.patch]) for face in room.shell],
            [
                [
                    panel(face, images[face.patch], front)
                    for front in ((True,) if piece.solid else (False, True))
                    for face in piece.faces
                ]
                for piece in room.pieces
            ],
            {
                index: (images[face.patch], face.at(0.5, 0), face.at(0.5, 1), _shape(face))
                for index, piece in enumerate(room.pieces)
                for face in piece.faces
                if len(piece.faces) == 1 and face.down[2]
            },
            [_reach(piece.corners) for piece in room.pieces],
        )
        for density, images in ((scale * 500, halves), (scale * 1000, parts))
    ]


def _half(image: QImage) -> QImage:
    give_way()
    return image.scaledToWidth(max(1, image.width() // 2), _SMOOTH)


@lru_cache(maxsize=len(ROOM_IDS))
def _small(room: Room, sheets: tuple[str, ...]) -> Future[list[Cuttings]]:
    """Every window shows every room at this size, so sharing these tells nothing."""
    return WORKERS.submit(_cut, room, "-small.webp", SMALL, sheets)


@cache
def ornament(name: str) -> Mipmap:
    """Smallest first."""
    copies = [decode(decor(name))]
    for _ in range(3):
        copies.insert(0, _half(copies[0]))
    return copies


def _load_ornaments() -> None:
    for name in ("turntable", "roof", "spire"):
        ornament(name)
    for figure in Figure:
        ornament(f"figure-{figure}")
        ornament(f"figure-{figure}-arm")


def fitting(copies: Mipmap, width: float) -> QImage:
    return next((copy for copy in copies if copy.width() >= width), copies[-1])


class Textures:
    """One view's pictures: all the rooms small, and the open one sharp."""

    def __init__(self, sheets: tuple[str, ...] = ()) -> None:
        self._sheets = sheets
        self._ornaments: Future[None] | None = None
        self._small: dict[Room, Future[list[Cuttings]]] = {}
        self._sharp: dict[Room, Future[list[Cuttings]]] = {}

    def small(self, room: Room) -> Future[list[Cuttings]]:
        if room not in self._small:
            self._small[room] = _small(room, self._sheets)
        return self._small[room]

    def load(self) -> None:
        """Start on every room."""
        self._ornaments = WORKERS.submit(_load_ornaments)
        for name in ROOM_IDS:
            self.small(room_named(name))

    @property
    def loaded(self) -> bool:
        jobs = filter(None, (self._ornaments, *list(self._small.values())))
        return all(job.done() for job in jobs)

    def open(self, room: Room | None) -> None:
        if room not in self._sharp:
            for passed in self._sharp.values():
                passed.cancel()
            self._sharp = {}
            if room:
                self._sharp[room] = WORKERS.submit(_cut, room, ".webp", SHARP, self._sheets)

    @property
    def ready(self) -> bool:
        return all(future.done() for future in self._sharp.values())

    def of(self, room: Room, density: float, wait: bool) -> Cuttings:
        """The smallest that are fine enough."""
        sizes, sharp = self.small(room).result(), self._sharp.get(room)
        if sharp and (wait or sharp.done()):
            sizes = sizes + sharp.result()
        return next((each for each in sizes if each.density >= density * 0.8), sizes[-1])
