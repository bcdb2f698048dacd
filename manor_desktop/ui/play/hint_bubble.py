"""A hint for a first game, or what a computer player says."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel, announce, discard
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Floating
from manor_desktop.ui.widgets.packing import Box
from manor_desktop.ui.widgets.pictures import decor
from manor_desktop.ui.widgets.surface import surface_of
from manor_desktop.words import tr

_MINT = theme.GHOST.accent
_HEIGHT, _BUTTONS = 50, 400


class Outline(Panel):
    """Follows the widget that a hint speaks of."""

    def __init__(self, target: QWidget) -> None:
        super().__init__(target.parentWidget() or target)
        self.target = target
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        target.installEventFilter(self)
        self._follow()

    def _follow(self) -> None:
        margin = round(5 * self.look.unit)
        self.setGeometry(QRect(self.target.geometry()).adjusted(-margin, -margin, margin, margin))
        self.setVisible(not self.target.isHidden())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (
            QEvent.Type.Move,
            QEvent.Type.Resize,
            QEvent.Type.ShowToParent,
            QEvent.Type.HideToParent,
        ):
            self._follow()
        return False

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(_MINT, 3 * self.look.unit, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(
            theme.inset(box, 2 * self.look.unit), 14 * self.look.unit, 14 * self.look.unit
        )


class HintBubble(Floating):
    """Each line shows once in a game. At the foot, or with reduced motion, it stays."""

    def __init__(self, window: QWidget, stop_hints: Callable[[], None]) -> None:
        super().__init__(window)
        self.text = Text(self, size=28, colour=_MINT)
        self.got_it = Button(self, tr("Got it"), self._put_away, Key.Key_B, size=24)
        self.no_hints = Button(self, tr("No more hints"), stop_hints, Key.Key_X, size=24)
        self._advice: tuple[str, QWidget | None] = "", None
        self._read: set[str] = set()
        self._outline: Outline | None = None
        self._timer = QTimer(self, singleShot=True, interval=14_000)
        self._timer.timeout.connect(self._put_away)
        self.hide()

    def advise(self, text: str, target: QWidget | None = None, is_hint: bool = True) -> None:
        text, target = ("", None) if text in self._read else (text, target)
        if self._advice != (text, target):
            self._advice = text, target
            self._show(text, target, is_hint)
        self._make_room()
        surface_of(self).place_floating()

    def _make_room(self) -> None:
        """What shows through a dialog does not jump while the hint is away."""
        window, strip = surface_of(self), (_HEIGHT + 4) * bool(self.text.text())
        if self.look.hint_strip != strip and all(
            each.dimness == 1 for each in window.overlays[-1:]
        ):
            self.look.hint_strip = strip
            for layer in (window.page, *window.overlays):
                if layer and layer.hint_top is None:
                    layer.rearrange()

    def _show(self, text: str, target: QWidget | None, is_hint: bool) -> None:
        self.text.setText(text)
        self.no_hints.setVisible(is_hint)
        self.setVisible(bool(text))
        if self._outline and isValid(self._outline):
            self._outline.target.removeEventFilter(self._outline)
            discard(self._outline)
        self._outline = Outline(target) if target else None
        self._timer.stop()
        if text:
            announce(self, text)
            # At the foot it has moved the cards, which must not jump back under a pointer.
            top = surface_of(self).top
            if not self.look.settings.reduced_motion and top and top.hint_top is not None:
                self._timer.start()

    def _put_away(self) -> None:
        if not self.no_hints.isHidden():
            self._read.add(self.text.text())
        self._show("", None, is_hint=False)
        self._make_room()

    def place(self, width: float, height: float) -> Box:
        layer = surface_of(self).top
        if layer and layer.hint_place:
            return layer.hint_place
        top, width = (layer.hint_top, width - layer.hint_margin) if layer else (0, width)
        wanted = 90 + _BUTTONS + 11.5 * len(self.text.text())
        wide = min(width - 20, wanted)
        if top is None:
            return (width - wide) / 2, height - _HEIGHT - 2, wide, _HEIGHT
        return (width - wide) / 2, top, wide, _HEIGHT * (1.5 if wanted > wide else 1)

    def arrange(self, width: float, height: float) -> None:
        buttons = _BUTTONS - 240 * self.no_hints.isHidden()
        if height > 2 * _HEIGHT:
            top = height - 50
            self.put(self.text, 68, 6, width - 80, top - 8)
        else:
            top = height / 2 - 20
            self.put(self.text, 62, 2, width - 66 - buttons, height - 4)
        self.put(self.got_it, width - buttons, top, 152, 40)
        self.put(self.no_hints, width - 242, top, 234, 40)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme.plate(
            painter, box, _HEIGHT / 2 * self.look.unit, theme.GHOST.glow, _MINT, self.look.unit
        )
        place = self.pixels(12, box.height() / self.look.unit / 2 - 23, 46, 46)
        if self.no_hints.isHidden():
            # The little ghost would seem to be the one who speaks.
            theme.write(painter, place, "…", place.height() * 0.8, _MINT)
        elif marker := self.look.pictures.get(decor("marker"), place.size(), self):
            painter.drawImage(place, marker)
