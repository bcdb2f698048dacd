"""Obituaries in rows, lined up by deck."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from manor_desktop.rules.ouija import DECKS
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import deck_name
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.packing import Box

_HEAD, _MARGIN, _APART = 34, 34, 14


class Obituaries(CardGrid):
    """A card's `group` is its row. If the rows are named, the first is framed."""

    @property
    def _rows(self) -> dict[Hashable, str]:
        """Each row's name."""
        return {button.entry.group: button.entry.place for button in self.buttons}

    @property
    def _names(self) -> list[str]:
        return list(filter(None, self._rows.values()))

    def _cell(self, row: int, deck: int, width: float, height: float) -> Box:
        left, top, apart = (_MARGIN + 6, _HEAD + 8, _APART) if self._names else (0, 0, 0)
        wide = (width - left + (0 if self._names else 8)) / len(DECKS)
        tall = (height - top - apart + 8) / len(self._rows)
        return left + deck * wide, top + row * tall + apart * (row > 0), wide - 8, tall - 8

    def boxes(self, width: float, height: float) -> list[Box]:
        rows, library = list(self._rows), self.look.library
        return [
            self._cell(
                rows.index(entry.group), DECKS.index(library[entry.card].kind), width, height
            )
            for entry in (button.entry for button in self.buttons)
        ]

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
