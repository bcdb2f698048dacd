"""The moves open to each seat. They are worked out from that seat's view, so they tell no more."""

from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from manor_desktop.rules.core import Choice, Record, Seat
from manor_desktop.rules.ouija import actions
from manor_desktop.rules.ouija.setup import SYMBOLS, Figure, Question
from manor_desktop.rules.ouija.state import Phase, State
from manor_desktop.rules.ouija.views import PlayerView, SpiritView, TableView, seat_views, view
from manor_desktop.rules.seats import GHOST_SEAT


class AnyPose(Choice, frozen=True, tag="any-pose"):
    figure: Figure

    def pick(self, random: Random) -> actions.Knock:
        x, y, *aim = (round(random.random(), 3) for _ in range(5))
        return actions.Knock(self.figure, actions.Pose((x, y), (aim[0], aim[1], aim[2])))


class AnyAnswer(Choice, frozen=True, tag="any-answer"):
    question: Question

    def pick(self, random: Random) -> actions.Answer:
        signs = ("yes", "no", *SYMBOLS, *ascii_uppercase, *map(str, range(10)))
        return actions.Answer(
            self.question.card, random.choice(list(filter(self.question.admits, signs)))
        )


def moves(state: State, seat: int) -> tuple[Record, ...]:
    """Actions and `Choice`s. Changes of seat and giving up are always open, and not listed."""
    if seat == GHOST_SEAT:
        return tuple(_spirit(view(state, Seat.GHOST)))
    own = (move for each in seat_views(state, seat) for move in _own(each, state.setup.rooms))
    return (*own, *_joint(view(state, Seat.TABLE)))


def _spirit(seen: SpiritView) -> Iterator[Record]:
    table = seen.table
    if table.phase is Phase.POSSESSION:
        posed = [clue.figure for clue in table.posed]
        figures = (each.figure for each in table.players)
        yield from (AnyPose(figure) for figure in figures if figure and figure not in posed)
    yield from map(AnyAnswer, seen.questions)


def _own(seen: PlayerView, rooms: tuple[str, ...]) -> Iterator[Record]:
    table, figure = seen.table, seen.table.players[seen.player].figure
    if table.phase is Phase.INTRODUCTIONS and not figure:
        taken = [each.figure for each in table.players]
        yield from (actions.ChooseFigure(seen.player, each) for each in Figure if each not in taken)
    if table.phase is Phase.POSITION and figure:
        full = [each.room for each in table.players]
        yield from (actions.Position(figure, room) for room in rooms if room not in full)
    if not seen.passed:
        yield from (actions.Pass(seen.player, card) for card in seen.pair)


def _joint(table: TableView) -> Iterator[Record]:
    if table.phase is Phase.POSITION and all(each.room for each in table.players):
        yield actions.Summon()
    if table.phase is Phase.HYPOTHESIS:
        yield from (actions.Swap(card) for row in table.rows[1:] for card in row)
        yield actions.Check()
    pinned = {pin.clue: pin.card for pin in table.pins}
    for clue in () if table.verdict else range(len(table.clues)):
        cards = (*(card for row in table.rows for card in row), None)
        yield from (actions.Pin(clue, card) for card in cards if card != pinned.get(clue))
    opinions = {mark.card: mark.opinion for mark in table.marks}
    for card in () if table.verdict else (card for row in table.rows for card in row):
        for opinion in (*actions.Opinion, None):
            if opinion != opinions.get(card):
                yield actions.Mark(card, opinion)
