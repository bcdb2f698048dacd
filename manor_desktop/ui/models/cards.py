"""The item model behind every row, pile and grid of cards."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor

from manor_desktop.cards import Card, Library
from manor_desktop.rules.core import Colour
from manor_desktop.ui.models.rows import Part, RowModel
from manor_desktop.words import sentences, tr
from manor_desktop.words.common import colour_name


@dataclass(frozen=True)
class Entry:
    """A card and all that is drawn on it. `group` is its pile, and `place` that pile's name."""

    card: str
    note: str = ""
    tag: str = ""
    hunch: str = ""
    dim: bool = False
    lit: QColor | None = None
    sign: bool | None = None
    misses: tuple[Colour, ...] = ()
    pawns: tuple[Colour, ...] = ()
    stars: tuple[Colour, ...] = ()
    crosses: tuple[Colour, ...] = ()
    pins: tuple[int, ...] = ()
    new: bool = False
    picked: bool = False
    key: int = 0
    group: Hashable = None
    place: str = ""


def caption(card: Card) -> str:
    """A Dream has none, since a caption would steer the guess."""
    return "" if card.kind == "dreams" or card.labels.text else card.title


def spoken(card: Card) -> str:
    """For screen readers."""
    return sentences(caption(card), card.text, card.worded(card.labels.description)) or tr("A card")


def described(entry: Entry) -> str:
    """What is drawn on a card, for screen readers."""
    facts = [
        entry.place,
        entry.note,
        entry.tag,
        entry.hunch,
        tr("new") if entry.new else "",
        {True: tr("right"), False: tr("wrong"), None: ""}[entry.sign],
        *(tr("Wrong guess: {colour}", colour=colour_name(each)) for each in entry.misses),
        *(tr("Starred: {colour}", colour=colour_name(each)) for each in entry.stars),
        *(tr("Crossed out: {colour}", colour=colour_name(each)) for each in entry.crosses),
        *(tr("Clue {n}", n=each) for each in entry.pins),
        *(tr("Pawn: {colour}", colour=colour_name(each)) for each in entry.pawns),
    ]
    return ", ".join(filter(None, facts))


class CardModel(RowModel[Entry]):
    def __init__(self, parent: QObject, library: Library) -> None:
        super().__init__(parent)
        self._library = library

    def key(self, row: Entry) -> str:
        return row.card

    def title(self, row: Entry) -> str:
        return caption(card := self._library[row.card]) or card.text

    def spoken(self, row: Entry) -> str:
        return spoken(self._library[row.card])

    def detail(self, row: Entry) -> str:
        return described(row)

    def show_cards(self, cards: Iterable[Entry | str]) -> None:
        self.assign(Entry(card) if isinstance(card, str) else card for card in cards)

    def pile(self, view: QObject, group: Hashable) -> Part[Entry]:
        """The cards of one group, for as long as that view lasts."""
        return Part(view, self, lambda entry: entry.group == group)
