"""The house rule's sand timer. It shows over the close look too."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.games.domostwo.story_scenes import StoryScene
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel, announce
from manor_desktop.ui.widgets.surface import surface_of
from manor_desktop.words import tr, trn

_WARNING = 15


class SandTimer(Panel):
    """It stands still while a question, the menu, the rules or the curtain is up."""

    def __init__(self, scene: QWidget, seconds: int, run_out: Callable[[], None]) -> None:
        super().__init__(window := surface_of(scene))
        self._scene, self._seconds, self._run_out = scene, seconds, run_out
        self.left, self._day = seconds, -1
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName(tr("A sand timer"))
        self.clock = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self.clock.timeout.connect(self._tick)
        window.top_changed.connect(self._show_if_running)
        window.page_changed.connect(self._show_if_running)
        scene.destroyed.connect(self.deleteLater)
        self.hide()

    def follow(self, day: int, runs: bool) -> None:
        if day != self._day:
            self._day, self.left = day, self._seconds
        if runs != self.clock.isActive():
            (self.clock.start if runs else self.clock.stop)()
        self._show_if_running()

    def _is_watched(self) -> bool:
        window = surface_of(self)
        held = any(
            each.stays or each.backdrop or isinstance(each, StoryScene) for each in window.overlays
        )
        return window.page is self._scene and not (
            held or window.look.curtained or window.isMinimized()
        )

    def _show_if_running(self) -> None:
        self.setVisible(self.clock.isActive() and self._is_watched())
        self.raise_()

    def _tick(self) -> None:
        if not self._is_watched():
            return
        self.left -= 1
        self._show_if_running()
        self.update()
        if self.left == _WARNING:
            self.look.play("knock")
            announce(self, trn("{n} second left", "{n} seconds left", self.left))
        if self.left <= 0:
            self.clock.stop()
            self.hide()
            self._run_out()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        unit, share = self.look.unit, max(0, self.left) / self._seconds
        colour = theme.WRONG if self.left <= _WARNING else theme.GOLD
        theme.plate(painter, box, 12 * unit, theme.INK, colour, 2 * unit)
        neck, half = QPointF(box.height() * 0.62, box.center().y()), box.height() * 0.36

        def cone(*heights: float) -> QPolygonF:
            """Between those heights above the neck, as shares of a bulb."""
            low, high = heights
            corners = ((-low, low), (low, low), (high, high), (-high, high))
            return QPolygonF([neck + QPointF(x * 0.7, -y) * half for x, y in corners])

        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        for sand in (cone(0, share**0.5), cone(-1, -(share**0.5))):
            painter.drawPolygon(sand)
        painter.setPen(QPen(theme.IVORY, 1.5 * unit))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(cone(-1, 1))
        minutes, seconds = divmod(max(0, self.left), 60)
        words = box.adjusted(box.height(), 0, 0, 0)
        theme.write(painter, words, f"{minutes}:{seconds:02}", 36 * unit, colour)
