"""What the pages outside a game share."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.controls import Button, Key, Text
from manor_desktop.ui.widgets.theme import faded, plate, write
from manor_desktop.words import tr


class Page(Panel):
    backdrop: str | None = "home"

    def __init__(self, parent: QWidget, title: str, back: Callable[[], object]) -> None:
        super().__init__(parent)
        self.title = Text(self, title, 72, theme.GOLD)
        self.back = Button(self, tr("Back"), back, Key.Key_Escape)

    def arrange(self, width: float, height: float) -> None:
        self.put(self.title, 70, 30, width - 140, 100)
        self.put(self.back, 70, height - 110, 240, 70)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, faded(self.look.scheme.ground, 0.82))


class Tile(Button):
    """A button with a second line that explains it."""

    def __init__(
        self,
        parent: QWidget,
        text: str,
        detail: str,
        action: Callable[[], object],
        size: float = 36,
    ) -> None:
        super().__init__(parent, text, action, size=size)
        self.indent = self.outdent = 0.0
        self.explain(detail)

    def explain(self, detail: str) -> None:
        self.detail = detail
        self.setAccessibleDescription(detail)
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, unit = self.look, self.look.unit
        fill = (
            look.scheme.glow.lighter(135) if self.underMouse() else faded(look.scheme.ground, 0.85)
        )
        chosen = self.isChecked()
        plate(
            painter,
            box,
            18 * unit,
            theme.GOLD if chosen else fill,
            faded(theme.GOLD, 0.8),
            1.5 * unit,
        )
        words = box.adjusted(
            (24 + self.indent) * unit, 6 * unit, -(20 + self.outdent) * unit, -8 * unit
        )
        split = min(words.height() * 0.55, self.type_size * 1.4 * unit)
        title, detail = (theme.INK, theme.INK) if chosen else (theme.GOLD, theme.IVORY)
        write(
            painter,
            words.adjusted(0, 0, 0, split - words.height()),
            self.words,
            look.type_size(self.type_size),
            title,
            theme.LEFT,
        )
        write(
            painter,
            words.adjusted(0, split, 0, 0),
            self.detail,
            look.type_size(max(27, self.type_size * 0.56)),
            detail,
            theme.LEFT,
        )
