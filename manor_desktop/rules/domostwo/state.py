"""The whole truth of a game, secrets included."""

from enum import StrEnum

from manor_desktop.rules.core import Cards, Record, Stock, Verdict
from manor_desktop.rules.domostwo.actions import Note, Suspect
from manor_desktop.rules.domostwo.setup import (
    DAYS,
    KINDS,
    Colour,
    Difficulty,
    Kind,
    SecretSet,
    Setup,
)


class Phase(StrEnum):
    LAYING = "laying"
    CHOOSING_SETS = "choosing-sets"
    RECONSTRUCTING = "reconstructing"
    SHARED_DREAM = "shared-dream"
    SHARED_INVESTIGATION = "shared-investigation"
    OVER = "over"


class Board(Record, frozen=True):
    """One Investigator's place at the table. All of it is public."""

    name: str
    colour: Colour
    found: Cards = ()
    dreams: Cards = ()
    served: bool = False
    pawn: str | None = None
    computer: bool = False

    @property
    def seeks(self) -> Kind | None:
        return KINDS[len(self.found)] if len(self.found) < len(KINDS) else None

    @property
    def waiting(self) -> bool:
        return self.seeks is not None and not self.served


class Guess(Record, frozen=True):
    """A judged guess. Days count from 0; an accusation has no colour."""

    day: int
    colour: Colour | None
    card: str
    right: bool


class Gift(Record, frozen=True):
    day: int
    colour: Colour
    dreams: Cards


class SharedDream(Record, frozen=True):
    day: int
    clue: Cards
    unfitting: Cards


class State(Record, frozen=True):
    setup: Setup
    stock: Stock
    boards: tuple[Board, ...]
    phase: Phase = Phase.LAYING
    day: int = 0
    tableau: tuple[Cards, ...] = ((), (), ())
    sets: tuple[SecretSet, ...] = ()
    hand: Cards = ()
    to_draw: int = 0
    exchange_days: tuple[int, ...] = ()
    guesses: tuple[Guess, ...] = ()
    shared: tuple[SharedDream, ...] = ()
    culprit: str | None = None
    verdict: Verdict | None = None
    laid: tuple[Cards, ...] = ((), (), ())
    gifts: tuple[Gift, ...] = ()
    notes: tuple[Note, ...] = ()
    suspicions: tuple[Suspect, ...] = ()

    @property
    def suspects(self) -> Cards:
        return tuple(board.found[-1] for board in self.boards if board.seeks is None)

    @property
    def exchanges_left(self) -> int:
        if self.setup.difficulty == Difficulty.EASY:
            return 1 - self.exchange_days.count(self.day)
        allowed = {Difficulty.NORMAL: 3, Difficulty.HARD: 1}.get(self.setup.difficulty, 0)
        return allowed - len(self.exchange_days)

    @property
    def gift_due(self) -> bool:
        if self.phase is Phase.RECONSTRUCTING:
            return any(board.waiting for board in self.boards)
        return self.phase is Phase.SHARED_DREAM

    @property
    def out_of_reach(self) -> bool:
        unfound = max(len(KINDS) - len(board.found) for board in self.boards)
        return self.verdict is None and unfound + 1 > DAYS - self.day
