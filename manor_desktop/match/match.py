"""A game's log, and the state that follows from it."""

from collections.abc import Sequence
from random import Random
from typing import cast

from manor_desktop.match.registry import game_of
from manor_desktop.rules import GHOST_SEAT, Seat, Verdict
from manor_desktop.rules.core import Party, PublicView, Record, require


class Match:
    """A set-up and the actions so far, with the outcomes of chance and the changes of seat.

    `act` and `view` go by the rules' own sides. Where several people play at once, a `Referee`
    stands in front of it, and goes by seat.
    """

    def __init__(self, setup: Party, random: Random | None = None) -> None:
        self.setup, self.game = setup, game_of(setup)
        self.rules = self.game.rules
        self.actions: list[Record] = []
        self._state = self.rules.start(setup)
        self._random = random or Random()
        # With one, each move of chance follows from it and the state alone, on any computer.
        self.seed = ""

    @property
    def table(self) -> PublicView:
        return self.game.table_view(self._state)

    @property
    def present_setup(self) -> Party:
        """With the people who sit there now."""
        return self.game.present_setup(self._state)

    @property
    def verdict(self) -> Verdict | None:
        return self.table.verdict

    @property
    def stars(self) -> int:
        """From 1 to 3 for a win, by how soon it came. Otherwise 0."""
        game = self.game
        return game.stars[game.round_of(self.table)] if self.verdict is Verdict.WON else 0

    def replay(self, action: Record) -> None:
        self._state = self.rules.apply(self._state, action)
        self.actions.append(action)

    def settle(self) -> "Match":
        """Make the moves of chance that are due."""
        while (action := self.rules.chance(self._state, self._dice())) is not None:
            self.replay(action)
        return self

    def _dice(self) -> Random:
        return Random(self.seed) if self.seed else self._random

    def act(self, seat: Seat | int, action: Record) -> None:
        allowed = seat != Seat.CHANCE and self.rules.actor(action) == seat
        require(allowed, "That action belongs to another seat.")
        self.replay(action)
        self.settle()

    def view(self, seat: Seat | int) -> object:
        # Rules that take no number refuse it.
        return self.rules.view(self._state, cast(Seat, seat))

    def seat_view(self, seat: int) -> object:
        if seat == GHOST_SEAT:
            return self.game.ghost_view(self._state)
        return self.game.own_view(self._state, seat)

    def moves(self, seat: int) -> tuple[Record, ...]:
        return self.rules.moves(self._state, seat)

    def story(self) -> Sequence[object]:
        return self.rules.story(self.setup, self.actions)
