"""Games as objects, the referee, seats, saved games and the record."""

from manor_desktop.match.games import Setup
from manor_desktop.match.match import Match
from manor_desktop.match.registry import GAMES

__all__ = ["GAMES", "Match", "Setup"]
