"""Plain lists: Qt's own view, with a delegate that paints rows in the theme."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractItemModel, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from manor_desktop.ui.models.rows import Index, Role
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import look_of
from manor_desktop.ui.widgets.fields import SCROLL_BAR
from manor_desktop.ui.widgets.page import draw_tile

State = QStyle.StateFlag


class _Delegate(QStyledItemDelegate):
    def __init__(
        self, view: QListView, draw: Callable[[QPainter, QRectF, Index, State], None]
    ) -> None:
        super().__init__(view)
        self._draw = draw
        self.cell = QSize(1, 1)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.cell

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self._draw(painter, QRectF(option.rect), index, option.state)
        painter.restore()


class TileList(QListView):
    """Each row shows its title and its description."""

    def __init__(self, parent: QWidget, label: str, model: QAbstractItemModel) -> None:
        super().__init__(parent)
        self.look = look_of(parent)
        self.setAccessibleName(label)
        self.setModel(model)
        self._delegate = _Delegate(self, self._draw)
        self.setItemDelegate(self._delegate)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setStyleSheet(
            "QListView { background: transparent; border: 1px solid transparent }"
            "QListView:focus { border-color: #7d6844 }" + SCROLL_BAR
        )

    def cell(self, width: float, height: float) -> QSizeF:
        """In units, given the room for all the cells."""
        return QSizeF(width, 108)

    def draw_row(self, painter: QPainter, box: QRectF, index: Index, state: State) -> None:
        words = index.data(), index.data(Role.AccessibleDescriptionRole)
        chosen, hovered = State.State_Selected in state, State.State_MouseOver in state
        draw_tile(painter, self.look, box, words, chosen=chosen, hovered=hovered)

    def _draw(self, painter: QPainter, box: QRectF, index: Index, state: State) -> None:
        unit = self.look.unit
        self.draw_row(painter, theme.inset(box, 4 * unit), index, state)
        if State.State_HasFocus in state and self.look.shows_focus:
            theme.plate(painter, box, 20 * unit, None, theme.IVORY, 3 * unit)

    def fit_cells(self) -> None:
        # With room for a scroll bar, whether or not it shows.
        width = self.width() - self.verticalScrollBar().sizeHint().width() - 8
        unit = self.look.unit
        size = self.cell(width / unit, (self.height() - 4) / unit) * unit
        self._delegate.cell = QSize(max(1, int(size.width())), max(1, int(size.height())))
        self.doItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_cells()
