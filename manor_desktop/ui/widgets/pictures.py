"""Decoding pictures off the main thread, at the size they are shown."""

from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from math import ceil, log2
from pathlib import Path

from PySide6.QtCore import QObject, QRect, QRectF, QSize, QSizeF, Qt, QThread, QTimer
from PySide6.QtGui import QImage, QImageReader
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from manor_desktop.cards.pack import EMBLEM
from manor_desktop.files import RESOURCES, THUMBNAIL, thumbnail

# One core is left to the windows, whose frames otherwise take twice as long.
WORKERS = ThreadPoolExecutor(2 if QThread.idealThreadCount() > 2 else 1, "pictures")
_BUDGET = 16_000_000
# A picture and its longer side, or a backdrop and its width and height.
_Key = tuple[Path, int, int]
_foreseen: dict[_Key, Future[QImage]] = {}


def decor(name: str) -> Path:
    return RESOURCES / "decor" / f"{name}.webp"


def _reader(path: Path) -> QImageReader:
    """It also does the scaling, since only while it reads can Python's other threads run."""
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    return reader


def decode(path: Path, longest: int = 10_000) -> QImage:
    """A damaged or missing picture comes back null, and its card shows blank.

    By Qt, since Pillow takes half as long again and three times the memory.
    """
    if path.suffix == EMBLEM:
        # Not at the top, since the first picture is decoded while the type is still loading.
        from manor_desktop.ui.widgets.emblem import emblem

        return emblem(path.stem, min(longest, 800))
    reader = _reader(thumbnail(path) if longest <= THUMBNAIL else path)
    # A painter shrinks a picture this little without harm.
    if max((size := reader.size()).width(), size.height()) > longest * 1.1:
        fitted = size.scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.hasAlphaChannel():
        image.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
    return image


def covering(picture: QImage, box: QRectF) -> QRectF:
    """Where to draw a picture so that it fills the box unstretched."""
    size = QSizeF(picture.size()).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    place = QRectF(box.topLeft(), size)
    place.moveCenter(box.center())
    return place


def _load(path: Path, width: int, height: int) -> QImage:
    if not height:
        return decode(path, width)
    reader = _reader(path)
    size = reader.size().scaled(width, height, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    # Each of these copies the whole picture, even to change nothing.
    if not reader.size() == size == QSize(width, height):
        reader.setScaledSize(size)
    if size != QSize(width, height):
        left, top = (size.width() - width) // 2, (size.height() - height) // 2
        reader.setScaledClipRect(QRect(left, top, width, height))
    return reader.read()


def foresee(backdrop: str, pixels: QSize) -> None:
    """Start on a backdrop before there is a window to ask for it."""
    key = decor(backdrop), pixels.width(), pixels.height()
    _foreseen[key] = WORKERS.submit(_load, *key)


class Pictures(QObject):
    """One window's pictures. Windows share none: a picture that came quickly would be a tell."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._ready: OrderedDict[_Key, QImage] = OrderedDict()
        self._pending: dict[_Key, tuple[Future[QImage], set[QWidget]]] = {}
        self._poll = QTimer(self, interval=8)
        self._poll.timeout.connect(self._collect)

    def get(self, path: Path, size: QSizeF, widget: QWidget) -> QImage | None:
        """The best copy at hand. The widget is repainted when the right one arrives."""
        pixels = max(size.width(), size.height(), 16) * widget.devicePixelRatioF()
        return self._fetch((path, ceil(2 ** (ceil(log2(pixels) * 3) / 3)), 0), widget)

    def backdrop(self, name: str, widget: QWidget) -> QImage | None:
        """Cut to the window's size, so that painting it is a plain copy."""
        pixels = self._window.size() * self._window.devicePixelRatioF()
        key = decor(name), pixels.width(), pixels.height()
        if key in _foreseen:
            self._ready[key] = _foreseen[key].result()
        _foreseen.clear()
        return self._fetch(key, widget)

    def _fetch(self, key: _Key, widget: QWidget) -> QImage | None:
        if key in self._ready:
            self._ready.move_to_end(key)
            return self._ready[key]
        # A window that is being resized asks for a backdrop of every size on the way.
        awaited = next((other for other in self._pending if key[2] and other[0] == key[0]), key)
        if awaited not in self._pending:
            self._pending[key] = WORKERS.submit(_load, *key), set()
            self._poll.start()
        self._pending[awaited][1].add(widget)
        others = [other for other in self._ready if other[0] == key[0]]
        return self._ready[max(others)] if others else None

    def forget(self, but: str = "") -> None:
        """After files have changed, or between games. `but` names a backdrop to keep."""
        self.wait()
        self._ready = OrderedDict(pair for pair in self._ready.items() if pair[0][0] == decor(but))

    def wait(self) -> bool:
        """Finish what was asked for, and tell whether there was anything."""
        waited = [future.result() for future, _ in self._pending.values()]
        self._collect()
        return bool(waited)

    @property
    def loading(self) -> bool:
        return bool(self._pending)

    def _collect(self) -> None:
        for key in [key for key, (future, _) in self._pending.items() if future.done()]:
            future, widgets = self._pending.pop(key)
            self._ready[key] = future.result()
            for widget in filter(isValid, widgets):
                widget.update()
        if not self._pending:
            self._poll.stop()
        # A larger window shows larger pictures, and all that it shows must fit.
        window = self._window
        shown = window.width() * window.height() * window.devicePixelRatioF() ** 2 * 4
        held = sum(image.sizeInBytes() for image in self._ready.values())
        while held > max(_BUDGET, 3 * shown):
            held -= self._ready.popitem(last=False)[1].sizeInBytes()
