"""The ring that shows where in a picture someone is pointing."""

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPen

from manor_desktop.rules.gestures import PointAt
from manor_desktop.ui.widgets import theme

_TICK, _TICKS, _CLOSING = 40, 110, 9


class Ring(QObject):
    """One window's. It closes in on the spot, stays for some seconds and goes."""

    # With the card whose pictures must be painted again.
    changed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.spot: PointAt | None = None
        self._ticks = 0
        self._timer = QTimer(self, interval=_TICK)
        self._timer.timeout.connect(self._tick)

    def show(self, spot: PointAt | None, moving: bool = False) -> None:
        before, self.spot, self._ticks = self.spot, spot, 0 if moving else _CLOSING
        self._timer.start() if spot else self._timer.stop()
        for each in filter(None, (before, spot)):
            self.changed.emit(each.card)

    def _tick(self) -> None:
        self._ticks += 1
        if self._ticks >= _TICKS:
            self.show(None)
        elif self.spot and self._ticks <= _CLOSING:
            self.changed.emit(self.spot.card)

    def draw(self, painter: QPainter, picture: QRectF, card: str, unit: float) -> None:
        if not self.spot or self.spot.card != card:
            return
        at = picture.topLeft() + QPointF(
            self.spot.x * picture.width(), self.spot.y * picture.height()
        )
        radius = max(20 * unit, min(70 * unit, picture.height() * 0.08))
        radius *= 1 + 1.5 * max(0, 1 - self._ticks / _CLOSING) ** 2
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((theme.INK, 11), (QColor("white"), 7), (theme.GOLD, 3)):
            painter.setPen(QPen(colour, width * unit))
            painter.drawEllipse(at, radius, radius)
