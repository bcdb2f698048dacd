"""One kind of card on the table. A card that is found leaves its place empty."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.domostwo import KINDS, Kind, TableView
from manor_desktop.ui.games.domostwo.models import TableModels
from manor_desktop.ui.games.domostwo.table_layout import shape_of
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.packing import GAP, Box
from manor_desktop.ui.widgets.stamps import stamp
from manor_desktop.ui.widgets.tokens import draw_result


def _bare(entry: Entry, selected: bool) -> Entry:
    """Here the pawns are widgets of their own."""
    return replace(entry, pawns=())


class Tableau(CardGrid):
    def __init__(self, parent: QWidget, models: TableModels, view: TableView, kind: Kind) -> None:
        cards = models.tableau.pile(parent, kind)
        super().__init__(parent, cards, models.card_chosen, _bare, choosable=True)
        self.view, self._slots = view, view.laid[KINDS.index(kind)]

    def _slot(self, card: str, width: float, height: float) -> Box:
        rows, columns = shape_of(len(self._slots))
        row, column = divmod(self._slots.index(card), columns)
        wide, tall = (width + GAP) / columns, (height + GAP) / rows
        return column * wide, row * tall, wide - GAP, tall - GAP

    def boxes(self, width: float, height: float) -> list[Box]:
        return [self._slot(card, width, height) for card in self.cards]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        """Each empty place keeps the guesses that its card drew."""
        unit = self.look.unit
        for card in set(self._slots) - set(self.cards):
            place = self.pixels(*self._slot(card, box.width() / unit, box.height() / unit))
            stamp(painter, place, ("empty", unit), self._draw_empty)
            guesses = [(g.colour, g.right) for g in self.view.guesses if g.card == card]
            radius = min(20 * unit, place.width() / 7)
            for at, (colour, right) in enumerate(dict.fromkeys(guesses)):
                centre = place.topLeft() + QPointF(at % 2 * 2.5 + 1.5, at // 2 * 2.5 + 1.5) * radius
                draw_result(painter, centre, radius, colour, right)

    def _draw_empty(self, painter: QPainter, box: QRectF) -> None:
        unit = self.look.unit
        painter.setPen(QPen(theme.faded(theme.GOLD, 0.3), 2 * unit, Qt.PenStyle.DashLine))
        painter.setBrush(theme.faded(theme.INK, 0.35))
        painter.drawRoundedRect(theme.inset(box, 2 * unit), 8 * unit, 8 * unit)
