"""Séance cards as slips, whose words stay large however many there are."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.packing import GAP, Box
from manor_desktop.words import tr


class Questions(CardGrid):
    narrowest = 430

    def boxes(self, width: float, height: float) -> list[Box]:
        for button in self.buttons:
            button.has_lens = False
        count = len(self.cards)
        columns = min(count, max(1, int(width / self.narrowest)))
        rows = ceil(count / columns)
        wide = min(640, (width + GAP) / columns - GAP)
        tall = min(170, wide / 2.1, (height + GAP) / rows - GAP)
        left = (width + GAP - columns * (wide + GAP)) / 2
        return [
            (left + index % columns * (wide + GAP), index // columns * (tall + GAP), wide, tall)
            for index in range(count)
        ]


class Discards(Panel):
    """The questions that are not being answered, small, under a title."""

    def __init__(self, parent: QWidget, title: str = "") -> None:
        super().__init__(parent)
        self._title = Text(
            self, title or tr("Discarded, and not asked"), 30, theme.GOLD, theme.CENTRE
        )
        self.slips = Questions(self)
        self.slips.narrowest = 300
        self.hide()

    def show_slips(self, cards: Sequence[str], dim: bool = False) -> None:
        self.setVisible(bool(cards))
        self.slips.show_cards(Entry(card, dim=dim) for card in cards)

    def arrange(self, width: float, height: float) -> None:
        self.put(self._title, 0, 0, width, 40)
        self.put(self.slips, 6, 40, width - 12, height - 46)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        theme.plate(painter, box, 10 * self.look.unit, theme.faded(theme.INK, 0.9))
