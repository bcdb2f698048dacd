"""The one authority over a game. Actions come in by seat, and only views go out."""

from random import Random
from typing import Any

from manor_desktop.rules import Seat, Verdict, domostwo, ouija
from manor_desktop.rules.core import require

Setup = domostwo.Setup | ouija.Setup
Action = domostwo.Action | ouija.Action


class Match:
    """A set-up and the actions so far, the outcomes of chance among them."""

    def __init__(self, setup: Setup, random: Random | None = None) -> None:
        self.setup = setup
        self.rules: Any = domostwo if isinstance(setup, domostwo.Setup) else ouija
        self.actions: list[Action] = []
        self._state = self.rules.start(setup)
        self._random = random or Random()

    @property
    def verdict(self) -> Verdict | None:
        verdict: Verdict | None = self._state.verdict
        return verdict

    def replay(self, action: Action) -> None:
        self._state = self.rules.apply(self._state, action)
        self.actions.append(action)

    def settle(self) -> "Match":
        """Make the moves of chance that are due."""
        while (action := self.rules.chance(self._state, self._random)) is not None:
            self.replay(action)
        return self

    def act(self, seat: Seat | int, action: Action) -> None:
        allowed = seat != Seat.CHANCE and self.rules.actor(action) == seat
        require(allowed, "That action belongs to another seat.")
        self.replay(action)
        self.settle()

    def view(self, seat: Seat | int) -> Any:
        return self.rules.view(self._state, seat)

    def story(self) -> Any:
        return self.rules.story(self.setup, self.actions)
