"""A page of the debrief: each gift beside the hand it came from, the card meant and the guess."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from manor_desktop.bots.domostwo import why
from manor_desktop.rules.domostwo import Chapter
from manor_desktop.ui.games.domostwo.phrases import with_colour
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.play.screens import Sheet
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.tokens import PAINT
from manor_desktop.words import listed, sentences, tr
from manor_desktop.words.common import colour_name
from manor_desktop.words.domostwo import day_name

_PER_PAGE = 3


class DaySheet(Panel):
    def __init__(self, parent: QWidget, chapters: Sequence[Chapter], explained: bool) -> None:
        super().__init__(parent)
        self._rows: list[list[tuple[Text, CardGrid]]] = []
        for chapter in chapters:
            paint = PAINT[chapter.colour] if chapter.colour else theme.GOLD
            right = chapter.guessed == chapter.meant
            hand = [Entry(card, dim=True) for card in chapter.hand if card not in chapter.gift]
            hand += [Entry(card, tr("given"), lit=paint) for card in chapter.gift]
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
            if not hand:
                title = tr("No Dream was left for {name}.", name=whose)
            elif chapter.colour:
                title = tr("The Ghost's hand, for {name}.", name=whose)
            else:
                title = tr("The Ghost's hand, for everyone.")
            if explained and (reasons := why(self.look.library, chapter.gift, chapter.meant)):
                said = tr("“What I had in mind: {reasons}.”", reasons=listed(map(tr, reasons)))
                title = sentences(title, said)
            cells = (
                (title, hand),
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
            for (title, cards), (left, share) in zip(
                row, ((0, 0.58), (0.6, 0.195), (0.805, 0.195)), strict=True
            ):
                self.put(title, width * left, top + index * step, width * share, 40)
                self.put(cards, width * left, top + index * step + 42, width * share, step - 52)


def pages(story: Sequence[Chapter], explained: bool) -> Iterator[Sheet]:
    for day, group in groupby(story, lambda chapter: chapter.day):
        chapters = list(group)
        per_page = 2 if len(chapters) == 4 else _PER_PAGE
        for first in range(0, len(chapters), per_page):
            yield (
                day_name(day),
                partial(DaySheet, chapters=chapters[first : first + per_page], explained=explained),
            )
