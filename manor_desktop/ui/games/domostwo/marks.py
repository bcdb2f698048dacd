"""The card marks that the table's and the Ghost's screens share."""

from manor_desktop.rules.core import Opinion
from manor_desktop.rules.domostwo import TableView
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets.tokens import PAINT
from manor_desktop.words import tr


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
