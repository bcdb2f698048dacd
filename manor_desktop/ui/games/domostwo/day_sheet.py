"""A page of the debrief: the Dreams, the rest of the hand, the card meant and the guess."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from manor_desktop.bots.domostwo import why
from manor_desktop.rules.domostwo import Chapter
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.play.screens import Sheet
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.packing import best_grid
from manor_desktop.ui.widgets.tokens import PAINT
from manor_desktop.words import tr
from manor_desktop.words.common import colour_name, intended
from manor_desktop.words.domostwo import day_name, with_colour

_PER_PAGE = 3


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
                (title, dreams),
                (tr("Left in the hand") if kept else "", kept),
                (tr("The Ghost meant"), [Entry(chapter.meant)]),
                (tr("The guess") if guessed else "", guessed),
            )
            self._rows.append(
                [
                    (Text(self, title, 30, paint, theme.CENTRE), CardGrid(self, cards))
                    for title, cards in cells
                ]
            )

    def arrange(self, width: float, height: float) -> None:
        step = min(height / len(self._rows), 760)
        top = (height - step * len(self._rows)) / 2
        for index, row in enumerate(self._rows):
            dreams, kept, said = row[0][1], row[1][1], self._said[index]
            foot = 40 * bool(said.text())
            self.put(said, 0, top + (index + 1) * step - 48, width, 40)
            kept.most = (
                0.55
                * best_grid(max(1, len(dreams.cards)), 2 / 3, width * 0.44, step - 52 - foot)[0]
            )
            for (title, cards), (left, share) in zip(
                row, ((0, 0.44), (0.45, 0.17), (0.635, 0.18), (0.82, 0.18)), strict=True
            ):
                self.put(title, width * left, top + index * step, width * share, 40)
                self.put(
                    cards, width * left, top + index * step + 42, width * share, step - 52 - foot
                )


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
