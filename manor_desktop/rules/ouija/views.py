"""What each seat may see, built up field by field."""

from typing import Literal, overload

from manor_desktop.rules.core import Cards, Record, Seat, Verdict, require
from manor_desktop.rules.ouija.actions import Mark, Pin
from manor_desktop.rules.ouija.setup import Question
from manor_desktop.rules.ouija.state import Clue, Phase, Player, Seance, State
from manor_desktop.rules.seats import seat_of


class Secrets(Record, frozen=True):
    solution: Cards
    answered: Cards


class TableView(Record, frozen=True):
    """`rows[0]` is the easel. `revealed` is None until the game is over."""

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

    @property
    def ghost_to_act(self) -> bool:
        return self.phase in (Phase.POSSESSION, Phase.ANSWER)

    @property
    def posed(self) -> tuple[Clue, ...]:
        """This turn's clues."""
        return tuple(clue for clue in self.clues if clue.turn == self.turn)


class SpiritView(Record, frozen=True):
    table: TableView
    secrets: Secrets
    questions: tuple[Question, ...]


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
        return SpiritView(_table(state), Secrets(state.solution, state.answered), questions)
    require(seat == Seat.TABLE, "Only the table, the Spirit and the Investigators have a view.")
    return _table(state)


def seat_views(state: State, seat: int) -> tuple[PlayerView, ...]:
    """What the Investigator in that seat sees: one view, or by the house rule two."""
    players = range(len(state.players))
    return tuple(view(state, each) for each in players if seat_of(each, state.setup.people) == seat)


def _table(state: State) -> TableView:
    return TableView(
        spirit=state.setup.spirit,
        investigators=state.setup.investigators,
        players=state.players,
        phase=state.phase,
        turn=state.turn,
        rows=state.rows,
        clues=state.clues,
        choosing=tuple(index for index, card in enumerate(state.passed) if card is None),
        seances=state.seances,
        refused=state.refused,
        marks=state.marks,
        verdict=state.verdict,
        revealed=Secrets(state.solution, state.answered) if state.verdict else None,
        pins=state.pins,
    )
