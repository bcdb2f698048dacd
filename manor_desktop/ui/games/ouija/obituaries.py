"""Obituaries in rows, lined up by deck."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.ouija import DECKS
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import deck_name
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.packing import Box

_HEAD, _MARGIN, _APART = 34, 34, 14


class Obituaries(CardGrid):
    """The model keeps one order whatever the rows, so that a swapped card glides to its place."""

    def __init__(self, parent: QWidget) -> None:
        self._rows: list[list[str]] = []
        self._names: Sequence[str] = ()
        super().__init__(parent)

    def show_rows(self, rows: Iterable[Iterable[Entry | str]], names: Sequence[str] = ()) -> None:
        """With names, the first row is framed: the easel, or the Spirit's solution."""
        entries = [[Entry(card) if isinstance(card, str) else card for card in row] for row in rows]
        self._rows, self._names = [[entry.card for entry in row] for row in entries], names
        self.show_cards(
            sorted((entry for row in entries for entry in row), key=lambda entry: entry.card)
        )
        for row, name in zip(self._rows, names, strict=False):
            for button in map(self.button, row):
                button.setAccessibleDescription(f"{name} {button.entry.note}".strip())

    def browsing_order(self) -> list[str]:
        return [card for row in self._rows for card in row]

    def _cell(self, row: int, deck: int, width: float, height: float) -> Box:
        left, top, apart = (_MARGIN + 6, _HEAD + 8, _APART) if self._names else (0, 0, 0)
        wide = (width - left + (0 if self._names else 8)) / len(DECKS)
        tall = (height - top - apart + 8) / len(self._rows)
        return left + deck * wide, top + row * tall + apart * (row > 0), wide - 8, tall - 8

    def boxes(self, width: float, height: float) -> list[Box]:
        cells = {
            card: (r, deck) for r, row in enumerate(self._rows) for deck, card in enumerate(row)
        }
        return [self._cell(*cells[card], width, height) for card in self.cards]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, unit = self.look, self.look.unit
        size = box.width() / unit, box.height() / unit
        for index, deck in enumerate(DECKS if self._names else ()):
            x, _, wide, _ = self._cell(0, index, *size)
            theme.write(
                painter,
                self.pixels(x, 0, wide, _HEAD),
                deck_name(deck),
                look.type_size(26),
                theme.MUTED,
                italic=True,
            )
        for row, name in enumerate(self._names):
            _, y, _, tall = self._cell(row, 0, *size)
            if row == 0:
                theme.plate(
                    painter, self.pixels(0, y - 7, size[0], tall + 14), 8 * unit, look.scheme.accent
                )
            painter.save()
            painter.translate(0, (y + tall) * unit)
            painter.rotate(-90)
            theme.write(
                painter,
                self.pixels(0, 2, tall, _MARGIN),
                name,
                look.type_size(28),
                theme.IVORY if row else theme.INK,
            )
            painter.restore()
