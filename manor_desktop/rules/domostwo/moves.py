"""The moves open to each seat. They are worked out from that seat's view, so they tell no more."""

from collections.abc import Iterator
from random import Random

from manor_desktop.rules.core import Cards, Choice, Colour, Opinion, Record, Seat
from manor_desktop.rules.domostwo import actions
from manor_desktop.rules.domostwo.play import deal_sets
from manor_desktop.rules.domostwo.state import Board, Phase, State
from manor_desktop.rules.domostwo.views import GhostView, TableView, view
from manor_desktop.rules.seats import GHOST_SEAT, seat_of


class AnySets(Choice, frozen=True, tag="any-sets"):
    """`count` secret sets from the tableau."""

    tableau: tuple[Cards, ...]
    count: int

    def pick(self, random: Random) -> actions.ChooseSets:
        return actions.ChooseSets(deal_sets(self.tableau, self.count, random))


class AnyDreams(Choice, frozen=True, tag="any-dreams"):
    """One or more of the hand, for that colour or, with none, as the Shared Dream."""

    colour: Colour | None
    hand: Cards

    def pick(self, random: Random) -> actions.Give | actions.ShareDream:
        dreams = tuple(random.sample(self.hand, random.randint(1, len(self.hand))))
        return actions.Give(self.colour, dreams) if self.colour else actions.ShareDream(dreams)


def moves(state: State, seat: int) -> tuple[Record, ...]:
    """Actions and `Choice`s. Changes of seat and giving up are always open, and not listed."""
    if seat == GHOST_SEAT:
        return tuple(_ghost(view(state, Seat.GHOST)))
    return tuple(_investigator(view(state, Seat.TABLE), seat, state.setup.people))


def _ghost(seen: GhostView) -> Iterator[Record]:
    table = seen.table
    if table.phase is Phase.CHOOSING_SETS:
        yield AnySets(table.tableau, len(table.boards))
    if table.phase is Phase.SHARED_DREAM:
        yield AnyDreams(None, seen.hand)
    if table.phase is Phase.RECONSTRUCTING:
        yield from (AnyDreams(board.colour, seen.hand) for board in table.boards if board.waiting)
    if table.gift_due and table.exchanges_left:
        yield actions.Exchange()


def _investigator(table: TableView, seat: int, people: int) -> Iterator[Record]:
    for index, board in enumerate(table.boards):
        own = seat_of(index, people) == seat
        # The table may overrule a computer's pawn.
        if table.phase is Phase.RECONSTRUCTING and board.seeks and (own or board.computer):
            yield from _for_board(table, board)
        if table.phase is Phase.SHARED_INVESTIGATION and (own or board.computer):
            suspects = (*(card for card in table.tableau[-1] if not table.misses(card)), None)
            now = next((s.character for s in table.suspicions if s.colour == board.colour), None)
            yield from (actions.Suspect(board.colour, card) for card in suspects if card != now)
    if table.signs_ready:
        yield actions.AskSigns()
    if table.phase is Phase.SHARED_INVESTIGATION:
        yield from (actions.Accuse(card) for card in table.tableau[-1] if not table.misses(card))
    if table.sand_runs:
        yield actions.TimeUp()
    if table.out_of_reach:
        yield actions.Concede()


def _for_board(table: TableView, board: Board) -> Iterator[Record]:
    cards = table.tableau[board.step]
    for place in (*cards, None) if board.served else ():
        if place != board.pawn:
            yield actions.PlacePawn(board.colour, place)
    opinions = {note.card: note.opinion for note in table.notes if note.colour == board.colour}
    for card in cards:
        others = (each for each in (*Opinion, None) if each != opinions.get(card))
        yield from (actions.Note(board.colour, card, opinion) for opinion in others)
