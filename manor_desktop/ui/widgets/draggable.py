"""Dragging by mouse events. During a QDrag, the Ghost's keys would not arrive."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPixmap
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from manor_desktop.ui.widgets.base import discard
from manor_desktop.ui.widgets.controls import Control


class Draggable(Control):
    """A likeness follows the pointer. `dropped` gives the point in the window's coordinates."""

    lifted = Signal()
    dropped = Signal(QPoint)

    def __init__(self, parent: QWidget, action: Callable[[], object] | None = None) -> None:
        super().__init__(parent, action)
        self.draggable = True
        self.grip: QPoint | None = None
        self._likeness: QLabel | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.draggable:
            self.grip = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.grip is None:
            super().mouseMoveEvent(event)
            return
        moved = (event.position().toPoint() - self.grip).manhattanLength()
        if self._likeness is None and moved > QApplication.startDragDistance():
            self._likeness = QLabel(self.window())
            self._likeness.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._likeness.setPixmap(self.likeness())
            self._likeness.resize(self.size())
            self._likeness.show()
            self.setDown(False)
            self.lifted.emit()
        if self._likeness:
            self._likeness.move(event.scenePosition().toPoint() - self.grip)

    def likeness(self) -> QPixmap:
        pixmap = QPixmap(self.size() * self.devicePixelRatioF())
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        pixmap.fill(Qt.GlobalColor.transparent)
        self.render(pixmap, renderFlags=QWidget.RenderFlag.DrawChildren)
        return pixmap

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if self._end_drag():
            self.dropped.emit(event.scenePosition().toPoint())
        else:
            super().mouseReleaseEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._end_drag()

    def _end_drag(self) -> bool:
        likeness, self._likeness, self.grip = self._likeness, None, None
        if likeness:
            discard(likeness)
        return likeness is not None
