"""The list of packs."""

from collections import Counter
from dataclasses import dataclass

from PySide6.QtCore import QObject

from manor_desktop.cards import Library
from manor_desktop.ui.models.rows import RowModel
from manor_desktop.words import tr, trn


def pack_name(name: str) -> str:
    return name or tr("The built-in deck")


@dataclass(frozen=True)
class PackRow:
    """The built-in pack's name is empty."""

    name: str
    cards: int


class PacksModel(RowModel[PackRow]):
    def __init__(self, parent: QObject, library: Library) -> None:
        super().__init__(parent)
        self._library = library
        self.count_again()

    def count_again(self) -> None:
        counts = Counter(card.pack for card in self._library.values() if not card.labels.form)
        self.assign(PackRow(name, counts[name]) for name in ("", *self._library.packs))

    def key(self, row: PackRow) -> str:
        return row.name

    def title(self, row: PackRow) -> str:
        return pack_name(row.name)

    def detail(self, row: PackRow) -> str:
        return trn("{n} card", "{n} cards", row.cards)
