"""A page of the debrief: the rest of the hand, the Dreams, the card meant and the guess."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.bots.domostwo import why
from manor_desktop.rules.domostwo import Chapter
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.play.screens import Sheet
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.card_faces import aspect
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.packing import GAP, best_grid
from manor_desktop.ui.widgets.tokens import PAINT
from manor_desktop.words import tr
from manor_desktop.words.common import colour_name, intended
from manor_desktop.words.domostwo import day_name, with_colour

_PER_PAGE = 3
# Each column's least share of the width, which its title needs.
_COLUMNS = 0.135, 0.235, 0.13, 0.13


class DaySheet(Panel):
    def __init__(
        self,
        parent: QWidget,
        chapters: Sequence[Chapter],
        story: Sequence[Chapter],
        explained: bool,
    ) -> None:
        super().__init__(parent)
        self._rows: list[list[tuple[Text, CardGrid]]] = []
        self._said: list[Text] = []
        self._plates: list[QRectF] = []
        for chapter in chapters:
            paint = PAINT[chapter.colour] if chapter.colour else theme.GOLD
            right = chapter.guessed == chapter.meant
            # The earlier gifts for the same card were still on the board.
            earlier = [
                card
                for each in story
                if (each.colour, each.meant) == (chapter.colour, chapter.meant)
                and each.day < chapter.day
                for card in each.gift
            ]
            dreams = [
                *map(Entry, earlier),
                *(Entry(card, new=bool(earlier)) for card in chapter.gift),
            ]
            kept = [
                Entry(card, dim=True)
                for card in chapter.hand
                if card not in (*chapter.gift, *earlier)
            ]
            guessed = (
                [
                    Entry(
                        chapter.guessed,
                        sign=right,
                        pawns=(chapter.colour,) if chapter.colour else (),
                    )
                ]
                if chapter.guessed
                else []
            )
            whose = chapter.name
            if chapter.colour and whose != colour_name(chapter.colour):
                whose = with_colour(whose, chapter.colour)
            if not chapter.gift:
                title = tr("No Dream was left for {name}", name=whose)
            elif chapter.colour:
                title = tr("The Dreams of {name}", name=whose)
            else:
                title = tr("The Shared Dream")
            said = explained and intended(why(self.look.library, chapter.gift, chapter.meant))
            quote = tr("“{words}”", words=said) if said and chapter.gift else ""
            self._said.append(Text(self, quote, 29, align=theme.CENTRE, italic=True))
            cells = (
                (tr("Left in the hand") if kept else "", kept),
                (title, dreams),
                (tr("The Ghost meant"), [Entry(chapter.meant)]),
                (tr("The guess") if guessed else "", guessed),
            )
            self._rows.append(
                [
                    (Text(self, title, 30, paint, theme.CENTRE), CardGrid(self, cards))
                    for title, cards in cells
                ]
            )

    def _columns(self, width: float, tall: float) -> list[tuple[float, float]]:
        """Their left edges and widths, so that a lone Dream stands close to the card meant."""
        dreams = max(len(row[1][1].cards) for row in self._rows)
        meant = max(aspect(self.look.library[row[2][1].cards[0]].kind) for row in self._rows)
        wanted = tall * 0.8, dreams * (tall * aspect("dreams") + GAP), tall * meant, tall * meant
        leasts = [width * share for share in _COLUMNS]
        extra = [max(0, want - least) for want, least in zip(wanted, leasts, strict=True)]
        share = min(1, (width - 100 - sum(leasts)) / max(1, sum(extra)))
        widths = [least + more * share for least, more in zip(leasts, extra, strict=True)]
        gap = (width - sum(widths)) / 5
        return [(gap * (at + 1) + sum(widths[:at]), wide) for at, wide in enumerate(widths)]

    def arrange(self, width: float, height: float) -> None:
        step = min(height / len(self._rows), 600)
        first = (height - step * len(self._rows)) / 2
        tall = step - 62 - 40 * any(said.text() for said in self._said)
        columns, self._plates = self._columns(width, tall), []
        for index, (row, said) in enumerate(zip(self._rows, self._said, strict=True)):
            top, (kept, dreams, _, _) = first + index * step, (cards for _, cards in row)
            self._plates.append(self.pixels(0, top, width, step - 8))
            self.put(said, 0, top + step - 54, width, 40)
            kept.most = 0.55 * best_grid(max(1, len(dreams.cards)), 2 / 3, columns[1][1], tall)[0]
            for (title, cards), (left, wide) in zip(row, columns, strict=True):
                self.put(title, left, top + 2, wide, 40)
                self.put(cards, left, top + 44, wide, tall)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        unit = self.look.unit
        for row, place in zip(self._rows, self._plates, strict=False):
            edge = theme.faded(row[0][0].colour, 0.7)
            theme.plate(painter, place, 18 * unit, theme.faded(theme.INK, 0.6), edge, 2 * unit)


def pages(story: Sequence[Chapter], explained: bool) -> Iterator[Sheet]:
    for day, group in groupby(story, lambda chapter: chapter.day):
        chapters = list(group)
        per_page = 2 if len(chapters) == 4 else _PER_PAGE
        for first in range(0, len(chapters), per_page):
            yield (
                day_name(day),
                partial(
                    DaySheet,
                    chapters=chapters[first : first + per_page],
                    story=story,
                    explained=explained,
                ),
            )
