"""The words and card marks that the table's and the Ghost's screens share."""

from manor_desktop.rules.core import Opinion
from manor_desktop.rules.domostwo import KINDS, Board, Colour, Kind, TableView
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets.tokens import PAINT
from manor_desktop.words import tr
from manor_desktop.words.common import colour_name


def question(kind: Kind) -> str:
    return (tr("What?"), tr("Where?"), tr("Who?"))[KINDS.index(kind)]


def called(view: TableView, board: Board) -> str:
    """A name, with its colour where one person plays two."""
    if sum(other.name == board.name for other in view.boards) == 1:
        return board.name
    return with_colour(board.name, board.colour)


def with_colour(name: str, colour: Colour) -> str:
    return tr("{name} ({colour})", name=name, colour=colour_name(colour))


def laid(view: TableView, card: str) -> Entry:
    """A card on the table, with the guesses and pawns that it has drawn."""
    misses = view.misses(card)
    pawns = tuple(board.colour for board in view.boards if board.pawn == card)
    pawns += tuple(each.colour for each in view.suspicions if each.character == card)
    notes = [note for note in view.notes if note.card == card]
    cleared = any(miss.colour is None for miss in misses)
    return Entry(
        card,
        note=tr("Cleared") if cleared else "",
        dim=cleared,
        sign=False if cleared else None,
        lit=PAINT[pawns[0]] if pawns and not view.suspicions else None,
        stars=tuple(note.colour for note in notes if note.opinion is Opinion.LIKELY),
        crosses=tuple(note.colour for note in notes if note.opinion is Opinion.RULED_OUT),
        misses=tuple(dict.fromkeys(miss.colour for miss in misses if miss.colour)),
        pawns=pawns,
    )
