"""The whole truth of a game, secrets included."""

from enum import StrEnum

from manor_desktop.rules.core import Cards, Record, Stock, Verdict, without
from manor_desktop.rules.domostwo.actions import Note, Suspect
from manor_desktop.rules.domostwo.setup import (
    DAYS,
    KINDS,
    Colour,
    Kind,
    NewHands,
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
    # The order in which it seeks the kinds, and so of `found`.
    order: tuple[Kind, ...] = KINDS

    @property
    def seeks(self) -> Kind | None:
        return self.order[len(self.found)] if len(self.found) < len(KINDS) else None

    @property
    def step(self) -> int:
        """The place of what it seeks in a set and in the tableau. Once done, it is past the end."""
        return KINDS.index(self.seeks) if self.seeks else len(KINDS)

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
    def extra_sets(self) -> tuple[SecretSet, ...]:
        """The extra suspects, each with a thing and a place, once every set is found."""
        if any(board.seeks for board in self.boards):
            return ()
        found = [card for board in self.boards for card in board.found]
        items, locations, characters = (without(cards, found) for cards in self.laid)
        left = tuple(zip(items, locations, characters, strict=True))
        return left[: self.setup.house.extra_suspects]

    @property
    def suspects(self) -> Cards:
        done = (board for board in self.boards if board.seeks is None)
        found = (board.found[board.order.index(Kind.CHARACTER)] for board in done)
        return (*found, *(each[-1] for each in self.extra_sets))

    @property
    def exchanges_left(self) -> int:
        if self.setup.new_hands == NewHands.DAILY:
            return 1 - self.exchange_days.count(self.day)
        allowed = {NewHands.THREE: 3, NewHands.ONE: 1}.get(self.setup.new_hands, 0)
        return allowed - len(self.exchange_days)

    @property
    def sand_runs(self) -> bool:
        guessing = self.phase in (Phase.RECONSTRUCTING, Phase.SHARED_INVESTIGATION)
        return bool(self.setup.house.timer) and guessing and not self.gift_due

    @property
    def gift_due(self) -> bool:
        if self.phase is Phase.RECONSTRUCTING:
            return any(board.waiting for board in self.boards)
        return self.phase is Phase.SHARED_DREAM

    @property
    def out_of_reach(self) -> bool:
        unfound = max(len(KINDS) - len(board.found) for board in self.boards)
        return self.verdict is None and unfound + 1 > DAYS - self.day
