"""The pictures of one view of the manor: quick ones as it moves, and a sharp one at rest."""

from collections.abc import Callable
from concurrent.futures import Future
from math import ceil, sqrt
from time import perf_counter
from typing import NamedTuple, cast

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from manor_desktop.house.camera import Camera
from manor_desktop.ui.games.ouija.dolls_house import night_sky, render
from manor_desktop.ui.games.ouija.frame_pace import FramePace
from manor_desktop.ui.games.ouija.patient_painter import PAINTER
from manor_desktop.ui.games.ouija.scenery import Miniature
from manor_desktop.ui.games.ouija.textures import Textures
from manor_desktop.ui.widgets.give_way import give_way

# At rest it is drawn larger and shrunk, which gives the furniture clean edges.
_OVERSAMPLED, _MOST_PIXELS = 1.5, 5_000_000


class Sight(NamedTuple):
    """All that a frame shows. Its size is in the monitor's own pixels."""

    camera: Camera
    miniatures: tuple[Miniature, ...]
    width: int
    height: int
    starry: bool

    def size(self, scale: float = 1) -> QSize:
        return QSize(ceil(self.width * scale), ceil(self.height * scale))


def _sharp(
    sight: Sight, textures: Textures, night: QImage | None, wanted: Callable[[], bool]
) -> QImage:
    # The frame that asked for it is still being painted.
    give_way()
    larger = min(_OVERSAMPLED, sqrt(_MOST_PIXELS / max(1, sight.width * sight.height)))
    size = sight.size(max(1.0, larger))
    sky = night and night_sky(night, size)
    frame = render(size, sight.camera, textures, sight.miniatures, sky, wanted=wanted)
    # By Pillow, since Qt would hold up the windows meanwhile.
    pixels = cast(bytes, frame.constBits())
    large = Image.frombuffer("RGBX", size.toTuple(), pixels, "raw", "RGBX", 0, 1)
    small = large.resize((sight.width, sight.height), Image.Resampling.HAMMING)
    return QImage(small.tobytes(), sight.width, sight.height, frame.format()).copy()


class Frames:
    """The sharp one is drawn on another thread, and a quick one stands in until it comes."""

    def __init__(self, textures: Textures) -> None:
        self._textures = textures
        # A room costs more than the house.
        self.paces = {False: FramePace(), True: FramePace()}
        self._shown: tuple[Sight, bool, QImage] | None = None
        self._coming: tuple[Sight, Future[QImage]] | None = None
        self._wanted: Sight | None = None
        self._sky: tuple[object, QImage] = None, QImage()

    @property
    def pending(self) -> bool:
        return self._coming is not None

    @property
    def arrived(self) -> bool:
        return bool(self._coming and self._coming[1].done())

    @property
    def last(self) -> QImage | None:
        return self._shown[2] if self._shown else None

    def has(self, sight: Sight) -> bool:
        return bool(self._shown and self._shown[0] == sight)

    def wait(self) -> None:
        if self._coming:
            self._coming[1].result()

    def drop(self) -> None:
        """At once, and not when the collector next finds the view's remains."""
        self._call_off()
        self._shown = None
        self._textures.open(None)

    def of(self, sight: Sight, moving: bool, night: QImage | None) -> QImage | None:
        """None until the rooms' pictures are there."""
        if self._coming and (moving or self._coming[0] != sight):
            self._call_off()
        if self._coming and self._coming[1].done():
            self._shown, self._coming = (sight, True, self._coming[1].result()), None
        if not self.has(sight):
            self._shown = (
                (sight, False, self._quick(sight, night)) if self._textures.loaded else None
            )
        if not (moving or self._coming or (self._shown and self._shown[1])):
            self._start_sharp(sight, night)
        return self.last

    def _start_sharp(self, sight: Sight, night: QImage | None) -> None:
        self._wanted = sight
        job = PAINTER.submit(_sharp, sight, self._textures, night, lambda: self._wanted is sight)
        self._coming = sight, job

    def _call_off(self) -> None:
        if self._coming:
            self._coming[1].cancel()
        self._coming = self._wanted = None

    def _quick(self, sight: Sight, night: QImage | None) -> QImage:
        pace = self.paces[any(sight.camera.lifts)]
        # In steps, since the night must be cut anew for each size.
        size = sight.size(round(pace.share * 20) / 20)
        if night and self._sky[0] != (wanted := (size, night.cacheKey())):
            self._sky = wanted, night_sky(night, size)
        start, sky = perf_counter(), night and self._sky[1]
        frame = render(
            size, sight.camera, self._textures, sight.miniatures, sky, sharp=False, spare=self.last
        )
        pace.took(perf_counter() - start)
        return frame
