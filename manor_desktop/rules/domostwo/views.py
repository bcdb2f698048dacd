"""What each seat may see, built up field by field."""

from typing import Literal, overload

from manor_desktop.rules.core import Cards, Record, Seat, Verdict, require
from manor_desktop.rules.domostwo.actions import Note, Suspect
from manor_desktop.rules.domostwo.setup import Colour, Difficulty, HouseRules, SecretSet
from manor_desktop.rules.domostwo.state import Board, Gift, Guess, Phase, SharedDream, State


class Secrets(Record, frozen=True):
    sets: tuple[SecretSet, ...]
    culprit: str | None
    extra_sets: tuple[SecretSet, ...] = ()

    @property
    def crime(self) -> SecretSet | None:
        """The culprit's set."""
        return next(
            (each for each in self.sets + self.extra_sets if each[-1] == self.culprit), None
        )


class TableView(Record, frozen=True):
    """`revealed` is None until the game is over. `laid` is the tableau as it was at the start."""

    ghost: str
    computer_ghost: bool
    difficulty: Difficulty
    phase: Phase
    day: int
    tableau: tuple[Cards, ...]
    boards: tuple[Board, ...]
    guesses: tuple[Guess, ...]
    shared: tuple[SharedDream, ...]
    exchange_days: tuple[int, ...]
    exchanges_left: int
    gift_due: bool
    out_of_reach: bool
    verdict: Verdict | None
    revealed: Secrets | None
    laid: tuple[Cards, ...] = ((), (), ())
    gifts: tuple[Gift, ...] = ()
    notes: tuple[Note, ...] = ()
    suspicions: tuple[Suspect, ...] = ()
    house: HouseRules = HouseRules()
    sand_runs: bool = False

    @property
    def ghost_to_act(self) -> bool:
        return self.gift_due or self.phase is Phase.CHOOSING_SETS

    @property
    def signs_ready(self) -> bool:
        placed = all(board.pawn for board in self.boards if board.seeks)
        return self.phase is Phase.RECONSTRUCTING and placed

    def board(self, colour: Colour) -> Board:
        return next(board for board in self.boards if board.colour == colour)

    def dreams_behind(self, guess: Guess) -> Cards:
        """All that the guess rested on, though the Dreams may since have been discarded."""
        if guess.colour is None:
            return tuple(card for day in self.shared if day.day <= guess.day for card in day.clue)
        found = (each.day for each in self.guesses if each.right and each.colour == guess.colour)
        since = max((day for day in found if day < guess.day), default=-1)
        gifts = (gift for gift in self.gifts if gift.colour == guess.colour)
        return tuple(
            card for gift in gifts if since < gift.day <= guess.day for card in gift.dreams
        )

    def misses(self, card: str) -> tuple[Guess, ...]:
        """The wrong guesses of this card in the present stage."""
        stage_one = self.phase is Phase.RECONSTRUCTING
        return tuple(
            guess
            for guess in self.guesses
            if guess.card == card and not guess.right and (guess.colour is not None) == stage_one
        )


class GhostView(Record, frozen=True):
    table: TableView
    secrets: Secrets
    hand: Cards


@overload
def view(state: State, seat: Literal[Seat.TABLE]) -> TableView: ...
@overload
def view(state: State, seat: Literal[Seat.GHOST]) -> GhostView: ...
@overload
def view(state: State, seat: Seat) -> TableView | GhostView: ...
def view(state: State, seat: Seat) -> TableView | GhostView:
    if seat == Seat.GHOST:
        return GhostView(view(state, Seat.TABLE), _secrets(state), state.hand)
    require(seat == Seat.TABLE, "Only the table and the Ghost have a view.")
    return TableView(
        ghost=state.setup.ghost,
        computer_ghost=0 in state.setup.computers,
        difficulty=state.setup.difficulty,
        phase=state.phase,
        day=state.day,
        tableau=state.tableau,
        boards=state.boards,
        guesses=state.guesses,
        shared=state.shared,
        exchange_days=state.exchange_days,
        exchanges_left=state.exchanges_left,
        gift_due=state.gift_due,
        out_of_reach=state.out_of_reach,
        verdict=state.verdict,
        revealed=_secrets(state) if state.verdict else None,
        laid=state.laid,
        gifts=state.gifts,
        notes=state.notes,
        suspicions=state.suspicions,
        house=state.setup.house,
        sand_runs=state.sand_runs,
    )


def _secrets(state: State) -> Secrets:
    return Secrets(state.sets, state.culprit, state.extra_sets)
