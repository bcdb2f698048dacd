"""Choosing a picture for a written card."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from manor_desktop.cards.pack import KINDS
from manor_desktop.ui.menus.library.card_list import CardList
from manor_desktop.ui.models.cards import CardModel
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.words import tr


class PicturePicker(Overlay):
    """Every picture in the library, the players' own first."""

    def __init__(self, parent: QWidget, then: Callable[[Path], None]) -> None:
        super().__init__(parent)
        library, self._then = self.look.library, then
        self.setAccessibleName(tr("Choose a picture"))
        self._title = Text(self, self.accessibleName(), 52, theme.GOLD)
        model = CardModel(self, library)
        pictures = (card for card in library.values() if card.kind in KINDS)
        model.show_cards(card.id for card in sorted(pictures, key=lambda card: not card.own))
        self.cards = CardList(self, model)
        self.cards.kind = "items"
        self.take = Button(self, tr("Take this one"), self._take, primary=True)
        self._cancel = Button(self, tr("Cancel"), self.shut, Key.Key_Escape)

    def _take(self) -> None:
        if (index := self.cards.currentIndex()).isValid():
            self.shut()
            self._then(self.look.library[self.cards.cards[index.row()]].picture)

    def arrange(self, width: float, height: float) -> None:
        self.put(self._title, 40, 10, width - 800, 76)
        self.put_row([self._cancel, self.take], width - 700, 16, 660, 64)
        self.put(self.cards, 40, 100, width - 80, height - 120)
