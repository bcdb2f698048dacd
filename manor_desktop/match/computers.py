"""The computer players, as the occupant of their seats. They hold those seats' views alone."""

from collections.abc import Callable
from random import Random

from manor_desktop.cards import Library
from manor_desktop.match.game import SomeGame
from manor_desktop.match.match import Match
from manor_desktop.match.referee import Referee, Update
from manor_desktop.match.registry import game_of
from manor_desktop.rules import GHOST_SEAT, Verdict
from manor_desktop.rules.core import Party, Record
from manor_desktop.rules.gestures import Gesture


class Computers:
    def __init__(self, referee: Referee, library: Library, random: Random) -> None:
        self._game, self._library, self._random = referee.match.game, library, random
        self.update: Update | None = None
        referee.seat_computers(self)

    def receive(self, update: Update) -> None:
        self.update = update

    def notice(self, gesture: Gesture) -> None:
        """They take no notice."""

    def thought(self) -> Callable[[], Record | None]:
        """Ready to run on any thread: it holds only views, which never change."""
        game, update, library, random = self._game, self.update, self._library, self._random
        return lambda: _think(game, update, library, random) if update else None


def _think(game: SomeGame, update: Update, library: Library, random: Random) -> Record | None:
    if update.table.verdict:
        return None
    own = [view for seat, view in update.views.items() if seat != GHOST_SEAT]
    action = game.investigators_think(own, library) if own else None
    if action is None and GHOST_SEAT in update.views:
        return game.ghost_thinks(update.views[GHOST_SEAT], library, random)
    return action


def next_move(match: Match, library: Library, random: Random) -> Record | None:
    """What the computers would do now."""
    referee = Referee(match)
    computers = Computers(referee, library, random)
    referee.publish()
    return computers.thought()()


def simulate(setup: Party, library: Library, games: int, seed: int | None) -> list[int]:
    """How many games computers in every seat win, on each turn or day."""
    random, wins = Random(seed), [0] * len(game_of(setup).stars)
    for _ in range(games):
        referee = Referee(match := Match(setup, random).settle())
        computers = Computers(referee, library, random)
        referee.publish()
        while (action := computers.thought()()) is not None:
            referee.submit(computers, action, len(match.actions))
        wins[match.game.round_of(match.table)] += match.verdict is Verdict.WON
    return wins
