"""The strip at the foot of each window: a hint, who has the keyboard, and a few buttons."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel, discard
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.pictures import decor
from manor_desktop.ui.widgets.surface import surface_of
from manor_desktop.words import tr

_LINE, _HINT = 52, 58
_MINT = theme.GHOST.accent


class Ring(Panel):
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


class Footer(Panel):
    """Its upper line is for a hint or a remark, and is kept open between two."""

    def __init__(self, parent: QWidget, stop_hints: Callable[[], None]) -> None:
        super().__init__(parent)
        self.wanted_height = _LINE
        self.text = Text(self, size=26)
        self.hint = Text(self, size=29, colour=_MINT)
        self.no_hints = Button(self, tr("No more hints"), stop_hints, Key.Key_X, size=25)
        self.no_hints.hide()
        self._buttons: list[tuple[Button, float]] = []
        self._alarmed = False
        self._advice: object = None
        self._ring: Ring | None = None

    def add(self, button: Button, width: float) -> Button:
        """Buttons line up from the right."""
        button.type_size = 25
        self._buttons.append((button, width))
        return button

    def say(self, text: str, alarmed: bool = False) -> None:
        self._alarmed = alarmed
        self.text.colour = theme.INK if alarmed else theme.MUTED
        self.text.setText(text)
        self.rearrange()

    def advise(self, open_: bool, text: str, is_hint: bool, target: QWidget | None) -> None:
        if self._advice == (advice := (open_, text, is_hint, target)):
            return
        self._advice = advice
        self.hint.setText(text)
        self.no_hints.setVisible(is_hint)
        if self._ring and isValid(self._ring):
            self._ring.target.removeEventFilter(self._ring)
            discard(self._ring)
        self._ring = Ring(target) if target else None
        if self.wanted_height != (height := _LINE + _HINT * open_):
            self.wanted_height = height
            surface_of(self).rearrange()
        self.update()

    def arrange(self, width: float, height: float) -> None:
        right, top = width - 12, height - _LINE
        for button, wide in self._buttons:
            if button.isVisibleTo(self):
                right -= wide + 10
                self.put(button, right, top + 5, wide, _LINE - 10)
        self.put(self.text, 22, top + 4, right - 40, _LINE - 8)
        self.put(self.hint, 76, 0, width - 370, max(0, top))
        self.put(self.no_hints, width - 282, 8, 260, 42)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(
            box, theme.WRONG if self._alarmed else theme.faded(self.look.scheme.ground, 0.9)
        )
        if self.wanted_height > _LINE and self.hint.text():
            painter.fillRect(box.adjusted(0, 0, 0, -_LINE * self.look.unit), theme.GHOST.glow)
            place = self.pixels(16, 2, 54, 54)
            if marker := self.look.pictures.get(decor("marker"), place.size(), self):
                painter.drawImage(place, marker)
