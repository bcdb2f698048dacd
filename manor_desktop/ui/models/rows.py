"""A list model of immutable rows, a part of one, and a selection in one."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar, cast

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSortFilterProxyModel,
    Qt,
)

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
# The whole row, for a view that paints it.
ROW = Role.UserRole
RowT = TypeVar("RowT")
_ROOT = QModelIndex()


class RowModel(QAbstractListModel, Generic[RowT]):
    """A row keeps its identity, and so its widget and its selection, for as long as its key."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[RowT] = []

    def key(self, row: RowT) -> Hashable:
        raise NotImplementedError

    def title(self, row: RowT) -> str:
        raise NotImplementedError

    def spoken(self, row: RowT) -> str:
        return self.title(row)

    def detail(self, row: RowT) -> str:
        return ""

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        match role:
            case Role.DisplayRole:
                return self.title(row)
            case Role.AccessibleTextRole:
                return self.spoken(row)
            case Role.AccessibleDescriptionRole:
                return self.detail(row)
        return row if role == ROW else None

    def index_of(self, key: Hashable) -> QModelIndex:
        keys = [self.key(row) for row in self.rows]
        return self.index(keys.index(key)) if key in keys else QModelIndex()

    def assign(self, wanted: Iterable[RowT]) -> None:
        """Change only the rows that differ, so that a view can move what stays."""
        rows = list(wanted)
        keys = [self.key(row) for row in rows]
        self._keep_only(set(keys))
        held = [self.key(row) for row in self.rows]
        for at, (row, key) in enumerate(zip(rows, keys, strict=True)):
            if at == len(held):
                self._insert(at, rows[at:])
                return
            if key not in held:
                self._insert(at, [row])
                held.insert(at, key)
            elif (was := held.index(key, at)) != at:
                self.beginMoveRows(_ROOT, was, was, _ROOT, at)
                self.rows.insert(at, self.rows.pop(was))
                held.insert(at, held.pop(was))
                self.endMoveRows()
            if self.rows[at] != row:
                self.rows[at] = row
                self.dataChanged.emit(self.index(at), self.index(at))

    def _insert(self, at: int, rows: list[RowT]) -> None:
        self.beginInsertRows(_ROOT, at, at + len(rows) - 1)
        self.rows[at:at] = rows
        self.endInsertRows()

    def _keep_only(self, keys: set[Hashable]) -> None:
        end = len(self.rows)
        for at in range(len(self.rows) - 1, -2, -1):
            if at < 0 or self.key(self.rows[at]) in keys:
                if at + 1 < end:
                    self.beginRemoveRows(_ROOT, at + 1, end - 1)
                    del self.rows[at + 1 : end]
                    self.endRemoveRows()
                end = at


class Part(QSortFilterProxyModel, Generic[RowT]):
    """Some of a model's rows, for a view that needs no more."""

    def __init__(
        self, parent: QObject, whole: RowModel[RowT], keep: Callable[[RowT], bool] = lambda _: False
    ) -> None:
        super().__init__(parent)
        self.whole, self._keep = whole, keep
        self.setSourceModel(whole)

    @property
    def rows(self) -> list[RowT]:
        return [cast(RowT, self.index(at, 0).data(ROW)) for at in range(self.rowCount())]

    def narrow(self, keep: Callable[[RowT], bool]) -> None:
        self.beginFilterChange()
        self._keep = keep
        self.endFilterChange()

    def filterAcceptsRow(self, row: int, parent: Index) -> bool:
        return self._keep(self.whole.rows[row])


class Selection(QItemSelectionModel, Generic[RowT]):
    """Of a whole model, by key, so that the views of its parts can share it."""

    def __init__(self, model: RowModel[RowT]) -> None:
        super().__init__(model, model)
        self._model = model

    @property
    def rows(self) -> list[RowT]:
        chosen = sorted(index.row() for index in self.selectedIndexes())
        return [self._model.rows[at] for at in chosen]

    @property
    def first(self) -> RowT | None:
        return next(iter(self.rows), None)

    def choose(self, key: Hashable) -> None:
        """That row alone, or none if no row has that key."""
        self.setCurrentIndex(self._model.index_of(key), self.SelectionFlag.ClearAndSelect)

    def toggle(self, key: Hashable) -> None:
        self.setCurrentIndex(self._model.index_of(key), self.SelectionFlag.Toggle)
