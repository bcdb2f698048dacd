"""The strip at the foot of each window: who has the keyboard, and what is always at hand."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.ui import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.controls import Button, Text


class Footer(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = Text(self, size=26)
        self._buttons: list[tuple[Button, float]] = []
        self._alarmed = False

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

    def arrange(self, width: float, height: float) -> None:
        right = width - 12
        for button, wide in self._buttons:
            if button.isVisibleTo(self):
                right -= wide + 10
                self.put(button, right, 5, wide, height - 10)
        self.put(self.text, 22, 4, right - 40, height - 8)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(
            box, theme.WRONG if self._alarmed else theme.faded(self.look.scheme.ground, 0.9)
        )
