"""What the Spirit's phone and an Investigator's both show."""

from collections.abc import Sequence
from dataclasses import replace

from manor_desktop.house.rooms import ROOM_IDS, room
from manor_desktop.house.shot import Shot
from manor_desktop.phones.games.verdict import last_screen
from manor_desktop.phones.offers import Offers
from manor_desktop.phones.screen import Badge, Button, Card, Part, Screen, Tab
from manor_desktop.rules.ouija import Check, Mark, Opinion, Position, Swap, TableView
from manor_desktop.words import tr
from manor_desktop.words.ouija import (
    answer_words,
    called,
    figure_name,
    holder,
    how_many_right,
    turn_name,
)

SMALL, LARGE = 440, 1300


def obituary(table: TableView, card: str, offers: Offers, note: str = "") -> Card:
    opinion = next((mark.opinion for mark in table.marks if mark.card == card), None)
    badges = [
        Badge(str(pin.clue + 1), tr("Clue {n}", n=pin.clue + 1))
        for pin in table.pins
        if pin.card == card
    ]
    if opinion is Opinion.LIKELY:
        badges.append(Badge("★", tr("Likely"), "yellow"))
    elif opinion:
        badges.append(Badge("✗", tr("Ruled out"), "red"))
    buttons = (
        *offers.if_open(tr("Likely"), Mark(card, Opinion.LIKELY)),
        *offers.if_open(tr("Ruled out"), Mark(card, Opinion.RULED_OUT)),
        *offers.if_open(tr("No mark"), Mark(card, None)),
        *offers.if_open(tr("Put it on the easel"), Swap(card), primary=True),
    )
    dim = opinion is Opinion.RULED_OUT
    return offers.card(card, note=note, badges=badges, dim=dim, buttons=buttons)


def row(title: str, table: TableView, cards: Sequence[str], offers: Offers) -> Part:
    return Part(title, "", tuple(obituary(table, card, offers) for card in cards), "words")


def cards_tab(table: TableView, offers: Offers) -> Tab:
    rows = (row(holder(table, at), table, cards, offers) for at, cards in enumerate(table.rows))
    ask = offers.if_open(tr("Ask the Spirit"), Check(), tr("“Spirit, was this your fate?”"), True)
    return Tab(tr("Cards"), tuple(rows), buttons=ask)


def _shot(key: str, shot: Shot, note: str, offers: Offers, buttons: Sequence[Button] = ()) -> Card:
    near = replace(shot, width=700, closeness=0.6) if shot.aim else replace(shot, width=SMALL)
    small, large = offers.picture(near), offers.picture(replace(shot, width=LARGE))
    return Card(key, note, small, large, note=note, buttons=tuple(buttons))


def rooms_tab(table: TableView, offers: Offers) -> Tab:
    def card(name: str) -> Card:
        here = [at for at, each in enumerate(table.players) if each.room == name]
        figure = table.players[here[0]].figure if here else None
        note = " · ".join((tr(room(name).title), *(called(table, at) for at in here)))
        moves = [m for m in offers.moves if isinstance(m, Position) and m.room == name]
        buttons = [
            offers.button(
                tr("Put the figure here") if len(moves) == 1 else figure_name(move.figure),
                move,
                primary=True,
            )
            for move in moves
        ]
        return _shot(name, Shot(name, 0, figure, sheets=table.sheets), note, offers, buttons)

    return Tab(tr("Rooms"), (Part("", "", tuple(map(card, ROOM_IDS)), "rooms"),))


def clues_tab(table: TableView, offers: Offers, sent: Sequence[Sequence[str]] = ()) -> Tab:
    """The latest turn first. `sent` are this seat's own questions, turn by turn."""
    parts = []
    for turn in range(table.turn, -1, -1):
        clues = tuple(
            _shot(
                f"clue {at}",
                Shot(
                    clue.room,
                    0,
                    clue.figure,
                    clue.pose.stand,
                    clue.pose.aim,
                    0,
                    table.sheets,
                    clue.bare,
                ),
                f"{at + 1} · "
                + " · ".join((tr(room(clue.room).title), *_pinned(table, at, offers))),
                offers,
            )
            for at, clue in enumerate(table.clues)
            if clue.turn == turn
        )
        parts.append(
            Part(turn_name(turn), "" if clues else tr("Listen for a knock."), clues, "clues")
        )
        if turn < len(table.seances) and (answer := table.seances[turn].answer):
            seance, own = table.seances[turn], sent[turn] if turn < len(sent) else ()
            others = (*seance.unanswered, *seance.discarded)
            asked = [seance.question] if seance.question and seance.question not in own else []
            cards = (
                *(offers.card(card, note=tr("Answered"), lit=True) for card in asked),
                *(
                    offers.card(card, note=tr("You sent this"), lit=card not in others)
                    for card in own
                ),
                *(offers.card(card, note=tr("Not answered")) for card in others if card not in own),
            )
            title = tr("The answer: {answer}", answer=answer_words(answer))
            parts.append(Part(title, "", cards, "questions"))
        if told := how_many_right(table, turn):
            parts.append(Part(told, "", tuple(map(offers.card, table.refused[turn])), "words"))
    return Tab(tr("Clues"), tuple(parts))


def _pinned(table: TableView, clue: int, offers: Offers) -> list[str]:
    return [offers.library[pin.card].title for pin in table.pins if pin.clue == clue and pin.card]


def ending(table: TableView, offers: Offers) -> Screen:
    solution = table.revealed.solution if table.revealed else ()
    part = Part(tr("The true obituary"), "", tuple(map(offers.card, solution)), "words")
    return last_screen(table.verdict, turn_name(table.turn), (part,), offers)
