"""What the Ghost's phone and an Investigator's both show."""

from collections.abc import Sequence

from manor_desktop.phones.games.verdict import last_screen
from manor_desktop.phones.offers import Offers
from manor_desktop.phones.screen import Badge, Button, Card, Part, Screen
from manor_desktop.rules.core import Opinion
from manor_desktop.rules.domostwo import Board, Colour, TableView
from manor_desktop.words import tr
from manor_desktop.words.domostwo import called, day_name

# The symbols of the table's screens, as text.
_SYMBOLS = dict(zip(Colour, ("♥\ufe0e", "☾", "◆", "★", "▲", "■"), strict=True))


def tab_name(table: TableView, board: Board) -> str:
    return f"{_SYMBOLS[board.colour]} {called(table, board)}"


def laid(
    table: TableView, card: str, offers: Offers, buttons: Sequence[Button] = (), dim: bool = False
) -> Card:
    """With the pawns, notes and wrong guesses that it has drawn."""
    pawns = [board.colour for board in table.boards if board.pawn == card]
    pawns += [each.colour for each in table.suspicions if each.character == card]
    marks = [(colour, "♟\ufe0e", tr("The pawn of {name}")) for colour in pawns]
    missed = dict.fromkeys(miss.colour for miss in table.misses(card))
    marks += [(colour, "✗", tr("A wrong guess of {name}")) for colour in missed if colour]
    marks += [
        (note.colour, "☆", tr("Starred by {name}"))
        if note.opinion is Opinion.LIKELY
        else (note.colour, "⊘", tr("Crossed out by {name}"))
        for note in table.notes
        if note.card == card
    ]
    badges = [
        Badge(_SYMBOLS[colour] + sign, words.format(name=table.board(colour).name), colour)
        for colour, sign, words in marks
    ]
    cleared = None in missed
    note = tr("Cleared") if cleared else ""
    return offers.card(card, note=note, badges=badges, dim=dim or cleared, buttons=buttons)


def dreams(table: TableView, board: Board, offers: Offers) -> Part:
    new = [card for gift in table.gifts if gift.day == table.day for card in gift.dreams]
    cards = tuple(offers.card(c, note=tr("new") * (c in new)) for c in board.dreams[::-1])
    title = tr("The Dreams of {name}", name=called(table, board))
    return Part(title, "" if cards else tr("Waiting for a Dream"), cards, "dreams")


def shared_dreams(table: TableView, offers: Offers) -> tuple[Part, ...]:
    clue = tuple(offers.card(card) for day in table.shared for card in day.clue)
    unfitting = tuple(offers.card(card) for day in table.shared for card in day.unfitting)
    parts = (
        Part(tr("These point to the culprit"), "", clue, "dreams"),
        Part(tr("These do not fit"), "", unfitting, "characters"),
    )
    return tuple(part for part in parts if part.cards)


def ending(table: TableView, offers: Offers) -> Screen:
    sets = zip(table.boards, table.revealed.sets if table.revealed else (), strict=False)
    culprit = table.revealed and table.revealed.culprit
    parts = tuple(
        Part(tab_name(table, b), "", tuple(offers.card(c, lit=c == culprit) for c in cards), "set")
        for b, cards in sets
    )
    return last_screen(table.verdict, day_name(table.day), parts, offers)
