"""Decoding pictures off the main thread, at the size they are shown."""

from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from math import ceil, log2
from pathlib import Path

from PySide6.QtCore import QObject, QSizeF, Qt, QTimer
from PySide6.QtGui import QImage, QImageReader
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from manor_desktop.files import RESOURCES, THUMBNAIL, thumbnail

WORKERS = ThreadPoolExecutor(2, "pictures")
_BUDGET = 24_000_000
_Key = tuple[Path, int]


def decor(name: str) -> Path:
    return RESOURCES / "decor" / f"{name}.webp"


def decode(path: Path, longest: int = 10_000) -> QImage:
    """A damaged or missing picture comes back null, and its card shows blank.

    By Qt, since Pillow takes half as long again and three times the memory.
    """
    reader = QImageReader(str(thumbnail(path) if longest <= THUMBNAIL else path))
    reader.setDecideFormatFromContent(True)
    image = reader.read()
    if image.hasAlphaChannel():
        image.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
    if max(image.width(), image.height()) <= longest:
        return image
    return image.scaled(
        longest,
        longest,
        Qt.AspectRatioMode.KeepAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )


class Pictures(QObject):
    """One window's pictures. Windows share none: a picture that came quickly would be a tell."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ready: OrderedDict[_Key, QImage] = OrderedDict()
        self._pending: dict[_Key, tuple[Future[QImage], set[QWidget]]] = {}
        self._poll = QTimer(self, interval=15)
        self._poll.timeout.connect(self._collect)

    def get(self, path: Path, size: QSizeF, widget: QWidget) -> QImage | None:
        """The best copy at hand. The widget is repainted when the right one arrives."""
        pixels = max(size.width(), size.height(), 16) * widget.devicePixelRatioF()
        key = path, ceil(2 ** (ceil(log2(pixels) * 3) / 3))
        if key in self._ready:
            self._ready.move_to_end(key)
            return self._ready[key]
        if key not in self._pending:
            self._pending[key] = WORKERS.submit(decode, *key), set()
            self._poll.start()
        self._pending[key][1].add(widget)
        others = [other for other in self._ready if other[0] == path]
        return self._ready[max(others)] if others else None

    def forget(self) -> None:
        """After files have changed."""
        self.wait()
        self._ready.clear()

    def wait(self) -> bool:
        """Finish what was asked for, and tell whether there was anything."""
        waited = [future.result() for future, _ in self._pending.values()]
        self._collect()
        return bool(waited)

    def _collect(self) -> None:
        for key in [key for key, (future, _) in self._pending.items() if future.done()]:
            future, widgets = self._pending.pop(key)
            self._ready[key] = future.result()
            for widget in filter(isValid, widgets):
                widget.update()
        if not self._pending:
            self._poll.stop()
        # A larger window shows larger pictures, and all that it shows must fit.
        window = self.parent()
        shown = 0.0
        if isinstance(window, QWidget):
            shown = window.width() * window.height() * window.devicePixelRatioF() ** 2 * 4
        excess = sum(image.sizeInBytes() for image in self._ready.values()) - max(
            _BUDGET, 4 * shown
        )
        while excess > 0:
            excess -= self._ready.popitem(last=False)[1].sizeInBytes()
