"""The level to suggest after a game."""

from manor_desktop.match.match import Match
from manor_desktop.rules import Verdict


def stars(match: Match) -> int:
    """From 1 to 3 for a win, by how soon it came. Otherwise 0."""
    game = match.game
    return game.stars[game.round_of(match.table)] if match.verdict is Verdict.WON else 0


def next_level(match: Match) -> str:
    """The one above, after a win at the lowest level or a quick win at any. Otherwise none."""
    levels = list(match.game.levels())
    at = levels.index(match.game.level_of(match.setup))
    with_ease = stars(match) >= (3 if at else 1)
    return levels[at + 1] if with_ease and at + 1 < len(levels) else ""
