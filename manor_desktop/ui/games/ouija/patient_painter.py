"""The painter of the manor's sharp pictures, which are drawn on another thread."""

from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from manor_desktop.ui.widgets.give_way import give_way

# Not the pictures' workers: a frame waits for textures that those decode.
PAINTER = ThreadPoolExecutor(1, "manor")
# So many pixels take about 3 ms, in perspective.
_AT_ONCE = 200_000


class PatientPainter(QPainter):
    """It gives way to the windows, and raises `CancelledError` once it is no longer `wanted`."""

    def __init__(self, image: QImage, wanted: Callable[[], bool] = lambda: True) -> None:
        super().__init__(image)
        self._wanted = wanted

    def drawImage(self, *where_and_what: object) -> None:
        """Either `box, image` or `0, 0, image`. A large one is drawn in bands."""
        where, *_, image = where_and_what
        assert isinstance(image, QImage)
        box, onto = where if isinstance(where, QRect | QRectF) else image.rect(), self.transform()
        covered = onto.mapRect(QRectF(box)).toAlignedRect().adjusted(-2, -2, 2, 2) & self.window()
        tall = _AT_ONCE // max(1, covered.width())
        for top in range(covered.top(), covered.bottom() + 1, tall):
            give_way()
            if not self._wanted():
                raise CancelledError
            self.save()
            if covered.height() > tall:
                self.resetTransform()
                self.setClipRect(
                    0, top, self.window().width(), tall, Qt.ClipOperation.IntersectClip
                )
                self.setTransform(onto)
            super().drawImage(*where_and_what)  # type: ignore[call-overload]
            self.restore()
