"""What a window shows only while it matters: a warning, or a card that the table points at."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import announce
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.overlay import Floating
from manor_desktop.ui.widgets.packing import Box
from manor_desktop.words import tr


class Notice(Floating):
    """A strip along the foot."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.text = Text(self, size=26, align=theme.CENTRE)
        self._alarmed = False
        self.hide()

    def say(self, text: str, alarmed: bool) -> None:
        if text and text != self.text.text():
            announce(self, text)
        self._alarmed, self.text.colour = alarmed, theme.INK if alarmed else theme.IVORY
        self.text.setText(text)
        self.setVisible(bool(text))
        self.update()

    def place(self, width: float, height: float) -> Box:
        return 0, height - 38, width, 38

    def arrange(self, width: float, height: float) -> None:
        self.put(self.text, 20, 0, width - 40, height)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, theme.WRONG if self._alarmed else self.look.scheme.glow)


class PointedAt(Floating):
    """For the Ghost, whose screen may not have that card on it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._title = Text(self, tr("They are pointing at this"), 26, theme.GOLD, theme.CENTRE)
        self.card = CardGrid(self)
        self.look.ring.changed.connect(self._follow)
        self.hide()

    def _follow(self) -> None:
        spot = self.look.ring.spot
        if self.card.cards != (cards := [spot.card] if spot else []):
            self.card.show_cards(cards)
            self.setVisible(bool(cards))

    def place(self, width: float, height: float) -> Box:
        return 14, 120, 500, 500

    def arrange(self, width: float, height: float) -> None:
        self.put(self._title, 10, 6, width - 20, 40)
        self.put(self.card, 12, 48, width - 24, height - 60)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme.plate(painter, box, 16 * self.look.unit, theme.INK, theme.GOLD, 2 * self.look.unit)
