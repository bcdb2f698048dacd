"""The item model behind every row, pile and grid of cards."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from manor_desktop.cards import Library
from manor_desktop.rules.domostwo import Colour
from manor_desktop.ui.widgets.card_faces import spoken

Index = QModelIndex | QPersistentModelIndex
ENTRY = Qt.ItemDataRole.UserRole
_ROOT = QModelIndex()


@dataclass(frozen=True)
class Entry:
    """A card and all that is drawn on it."""

    card: str
    note: str = ""
    tag: str = ""
    hunch: str = ""
    dim: bool = False
    lit: QColor | None = None
    sign: bool | None = None
    misses: tuple[Colour, ...] = ()
    pawns: tuple[Colour, ...] = ()
    key: int = 0


class CardModel(QAbstractListModel):
    def __init__(self, parent: QObject, library: Library) -> None:
        super().__init__(parent)
        self._library = library
        self.entries: list[Entry] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        entry = self.entries[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return spoken(self._library[entry.card])
        return entry if role == ENTRY else None

    def assign(self, wanted: Iterable[Entry]) -> None:
        """Change only the rows that differ, so that a view can move what stays."""
        entries = list(wanted)
        for row, entry in enumerate(entries):
            later = [each.card for each in self.entries[row:]]
            if entry.card not in later:
                self.beginInsertRows(_ROOT, row, row)
                self.entries.insert(row, entry)
                self.endInsertRows()
                continue
            self._remove(row, later.index(entry.card))
            if self.entries[row] != entry:
                self.entries[row] = entry
                self.dataChanged.emit(self.index(row), self.index(row))
        self._remove(len(entries), len(self.entries) - len(entries))

    def _remove(self, row: int, count: int) -> None:
        if count:
            self.beginRemoveRows(_ROOT, row, row + count - 1)
            del self.entries[row : row + count]
            self.endRemoveRows()
