"""What each seat may see, built up field by field."""

from math import dist
from typing import Literal, overload

from manor_desktop.rules.core import Cards, Record, Seat, Verdict, require
from manor_desktop.rules.ouija.actions import Mark, Pin, Pose
from manor_desktop.rules.ouija.setup import HouseRules, Question
from manor_desktop.rules.ouija.state import Clue, Phase, Player, Seance, State
from manor_desktop.rules.seats import seat_of

# The height of a figure's shoulder, and how far along a bare arm's line its aim is put.
_SHOULDER, _ALONG = 0.255, 0.33


class Secrets(Record, frozen=True):
    solution: Cards
    answered: Cards


class TableView(Record, frozen=True):
    """`rows[0]` is the easel. `revealed` is None until the game is over.

    `sheets` names the things under dust sheets. By the house rule, `counts` says how many cards
    of each refused easel were right.
    """

    spirit: str
    investigators: tuple[str, ...]
    players: tuple[Player, ...]
    phase: Phase
    turn: int
    rows: tuple[Cards, ...]
    clues: tuple[Clue, ...]
    choosing: tuple[int, ...]
    seances: tuple[Seance, ...]
    refused: tuple[Cards, ...]
    marks: tuple[Mark, ...]
    verdict: Verdict | None
    revealed: Secrets | None
    pins: tuple[Pin, ...] = ()
    sheets: tuple[str, ...] = ()
    bare_arms: bool = False
    house: HouseRules = HouseRules()
    counts: tuple[int, ...] = ()

    @property
    def ghost_to_act(self) -> bool:
        return self.phase in (Phase.POSSESSION, Phase.ANSWER)

    @property
    def posed(self) -> tuple[Clue, ...]:
        """This turn's clues."""
        return tuple(clue for clue in self.clues if clue.turn == self.turn)


class SpiritView(Record, frozen=True):
    """`clues` are as the Spirit aimed them, even where the table sees bare arms."""

    table: TableView
    secrets: Secrets
    questions: tuple[Question, ...]
    clues: tuple[Clue, ...] = ()


class PlayerView(Record, frozen=True):
    """One Investigator's private Séance cards. `asked` is what they passed on each turn."""

    table: TableView
    player: int
    pair: Cards
    passed: str | None
    asked: Cards


@overload
def view(state: State, seat: Literal[Seat.TABLE]) -> TableView: ...
@overload
def view(state: State, seat: Literal[Seat.GHOST]) -> SpiritView: ...
@overload
def view(state: State, seat: int) -> PlayerView: ...
@overload
def view(state: State, seat: Seat | int) -> TableView | SpiritView | PlayerView: ...
def view(state: State, seat: Seat | int) -> TableView | SpiritView | PlayerView:
    """A number here is a `player`, as in `Pass`. `seat_views` goes by seat."""
    if isinstance(seat, int):
        require(seat in range(len(state.players)), "There is no such Investigator.")
        pair = state.pairs[seat] if state.pairs else ()
        mine = state.passed[seat] if state.passed else None
        return PlayerView(
            _table(state), seat, pair, mine, tuple(turn[seat] for turn in state.asked)
        )
    if seat == Seat.GHOST:
        passed = filter(None, state.passed) if state.phase is Phase.ANSWER else ()
        questions = tuple(state.question(card) for card in sorted(passed))
        secrets = Secrets(state.solution, state.answered)
        return SpiritView(_table(state), secrets, questions, state.clues)
    require(seat == Seat.TABLE, "Only the table, the Spirit and the Investigators have a view.")
    return _table(state)


def seat_views(state: State, seat: int) -> tuple[PlayerView, ...]:
    """What the Investigator in that seat sees: one view, or by the house rule two."""
    players = range(len(state.players))
    return tuple(view(state, each) for each in players if seat_of(each, state.setup.people) == seat)


def _bare(clue: Clue) -> Clue:
    """The same for every point along the arm's line."""
    shoulder, aim = (*clue.pose.stand, _SHOULDER), clue.pose.aim
    share = _ALONG / (dist(shoulder, aim) or 1)
    x, y, z = (round(s + (a - s) * share, 2) for s, a in zip(shoulder, aim, strict=True))
    return Clue(clue.turn, clue.figure, clue.room, Pose(clue.pose.stand, (x, y, z)), bare=True)


def _table(state: State) -> TableView:
    setup = state.setup
    told = state.refused if setup.house.told_count else ()
    return TableView(
        spirit=setup.spirit,
        investigators=setup.investigators,
        players=state.players,
        phase=state.phase,
        turn=state.turn,
        rows=state.rows,
        clues=tuple(map(_bare, state.clues)) if setup.bare_arms else state.clues,
        choosing=tuple(index for index, card in enumerate(state.passed) if card is None),
        seances=state.seances,
        refused=state.refused,
        marks=state.marks,
        verdict=state.verdict,
        revealed=Secrets(state.solution, state.answered) if state.verdict else None,
        pins=state.pins,
        sheets=state.sheets,
        bare_arms=setup.bare_arms,
        house=setup.house,
        counts=tuple(len(set(easel) & set(state.solution)) for easel in told),
    )
