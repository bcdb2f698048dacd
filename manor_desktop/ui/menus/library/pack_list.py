"""The list of packs."""

from collections import Counter
from dataclasses import dataclass

from PySide6.QtCore import QObject

from manor_desktop.cards import Library
from manor_desktop.cards.card import FIRST_DECK, MIDNIGHT, SHIPPED
from manor_desktop.ui.models.rows import RowModel
from manor_desktop.words import tr, trn


def pack_name(name: str) -> str:
    return {FIRST_DECK: tr("The first deck"), MIDNIGHT: tr("Midnight")}.get(name, name)


@dataclass(frozen=True)
class PackRow:
    name: str
    cards: int


class PacksModel(RowModel[PackRow]):
    def __init__(self, parent: QObject, library: Library, shipped: bool) -> None:
        super().__init__(parent)
        self._library, self._shipped = library, SHIPPED if shipped else ()
        self.count_again()

    def count_again(self) -> None:
        counts = Counter(
            card.pack for card in self._library.values() if card.own or not card.labels.form
        )
        self.assign(PackRow(name, counts[name]) for name in (*self._shipped, *self._library.packs))

    def key(self, row: PackRow) -> str:
        return row.name

    def title(self, row: PackRow) -> str:
        return pack_name(row.name)

    def detail(self, row: PackRow) -> str:
        return trn("{n} card", "{n} cards", row.cards)
