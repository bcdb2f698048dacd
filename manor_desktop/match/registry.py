"""The games that can be played, by name."""

from collections.abc import Mapping
from typing import cast

from manor_desktop.match.game import (
    ActionT,
    Game,
    GhostT,
    OwnT,
    SetupT,
    SomeGame,
    StateT,
    TableT,
)
from manor_desktop.rules.core import Party

_games: dict[str, SomeGame] = {}
GAMES: Mapping[str, SomeGame] = _games


def register(game: Game[SetupT, StateT, ActionT, TableT, GhostT, OwnT]) -> None:
    _games[game.name] = cast(SomeGame, game)


def game_of(setup: Party) -> SomeGame:
    return next(game for game in _games.values() if isinstance(setup, game.setup_type))
