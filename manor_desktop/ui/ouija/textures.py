"""The manor's pictures, cut from each room's atlas."""

from concurrent.futures import Future
from functools import cache

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from manor_desktop.house.rooms import SHARP, SMALL, Room
from manor_desktop.ui.pictures import WORKERS, decode, decor, to_qimage

Patch = tuple[int, int, int, int]
Mipmap = list[QImage]
Cuttings = dict[Patch, Mipmap]


def _mipmap(image: QImage, levels: int) -> Mipmap:
    """Smallest first."""
    copies = [image]
    for _ in range(levels - 1):
        width = max(1, copies[0].width() // 2)
        copies.insert(0, copies[0].scaledToWidth(width, Qt.TransformationMode.SmoothTransformation))
    return copies


def _cut(room: Room, ending: str, scale: float) -> Cuttings:
    faces = (*room.shell, *(face for piece in room.pieces for face in piece.faces))
    cuttings = {}
    with Image.open(room.file(ending)) as atlas:
        for left, top, width, height in {face.patch for face in faces}:
            x, y = round(left * scale), round(top * scale)
            part = atlas.crop(
                (x, y, x + max(1, int(width * scale)), y + max(1, int(height * scale)))
            )
            opaque = part.getchannel("A").histogram()[:200] == [0] * 200
            cuttings[left, top, width, height] = _mipmap(
                to_qimage(part.convert("RGB") if opaque else part), 2
            )
    return cuttings


@cache
def small(room: Room) -> Future[Cuttings]:
    """Every window shows every room at this size, so sharing these tells nothing."""
    return WORKERS.submit(_cut, room, "-small.webp", SMALL)


@cache
def ornament(name: str) -> Mipmap:
    return _mipmap(decode(decor(name)), 4)


class Textures:
    """One view's pictures: all the rooms small, and the open one sharp."""

    def __init__(self) -> None:
        self._sharp: dict[Room, Future[Cuttings]] = {}

    def open(self, room: Room | None) -> None:
        if room and room not in self._sharp:
            self._sharp = {room: WORKERS.submit(_cut, room, ".webp", SHARP)}

    @property
    def ready(self) -> bool:
        return all(future.done() for future in self._sharp.values())

    def of(self, room: Room, wait: bool) -> Cuttings:
        cuttings = small(room).result()
        sharp = self._sharp.get(room)
        if sharp is None or not (wait or sharp.done()):
            return cuttings
        return {patch: copies + sharp.result()[patch] for patch, copies in cuttings.items()}
