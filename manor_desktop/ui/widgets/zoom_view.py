"""One picture that can be zoomed into, dragged about and pointed at."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QMouseEvent, QNativeGestureEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from manor_desktop.rules.gestures import PointAt
from manor_desktop.ui.models.cards import spoken
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.framing import picture_place

_MOST = 4.0


def pinch(event: QEvent) -> float | None:
    """By how much two fingers on a touchpad have just zoomed."""
    zooms = Qt.NativeGestureType.ZoomNativeGesture
    if isinstance(event, QNativeGestureEvent) and event.gestureType() == zooms:
        return 1 + event.value()
    return None


class ZoomView(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.card, self.zoom = "", 1.0
        # The spot in the middle of the view, in shares of the picture.
        self._middle = QPointF(0.5, 0.5)
        self._grip: QPointF | None = None
        self._dragged = False
        self.look.ring.changed.connect(self._ring_changed)

    def _ring_changed(self, card: str) -> None:
        self.update()

    def show_card(self, card: str) -> None:
        if card != self.card:
            self.card, self.zoom, self._middle = card, 1.0, QPointF(0.5, 0.5)
            self.setAccessibleName(spoken(self.look.library[card]))
            self.update()

    def _picture(self) -> QImage | None:
        size = QRectF(self.rect()).size() * min(2.0, self.zoom)
        return self.look.pictures.get(self.look.library[self.card].picture, size, self)

    def _place(self) -> QRectF:
        """Of the whole picture, most of which may lie outside."""
        box = QRectF(self.rect())
        size = picture_place(box, self._picture()).size() * self.zoom

        def start(middle: float, whole: float, seen: float) -> float:
            wanted = seen / 2 - middle * whole
            return (seen - whole) / 2 if whole <= seen else min(0, max(seen - whole, wanted))

        left = start(self._middle.x(), size.width(), box.width())
        return QRectF(QPointF(left, start(self._middle.y(), size.height(), box.height())), size)

    def _spot(self, point: QPointF) -> QPointF:
        place = self._place()
        at = point - place.topLeft()
        return QPointF(at.x() / place.width(), at.y() / place.height())

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        centre = QRectF(self.rect()).center()
        fixed, middle, before = self._spot(about or centre), self._spot(centre), self.zoom
        self.zoom = max(1.0, min(_MOST, before * factor))
        self._middle = fixed + (middle - fixed) * (before / self.zoom)
        self.update()

    def pan(self, by: QPointF) -> None:
        self._middle = self._spot(QRectF(self.rect()).center() - by)
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.card and (picture := self._picture()):
            painter.drawImage(self._place(), picture)
            self.look.ring.draw(painter, self._place(), self.card, self.look.unit)

    def event(self, event: QEvent) -> bool:
        if factor := pinch(event):
            self.zoom_by(factor)
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.25 ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.look.clicks.is_stray(self, event):
            self._grip, self._dragged = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            moved = event.position() - self._grip
            if self._dragged or moved.manhattanLength() > QApplication.startDragDistance():
                self._grip, self._dragged = event.position(), True
                self.pan(moved)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip, self._grip = self._grip, None
        if grip is not None and not self._dragged and self._place().contains(grip):
            self.look.gesture(PointAt(self.card, *self._spot(grip).toTuple()))
