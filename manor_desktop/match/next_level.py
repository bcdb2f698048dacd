"""The level to suggest after a game."""

from manor_desktop.match.match import Match


def next_level(match: Match) -> str:
    """The one above, after a win at the lowest level or a quick win at any. Otherwise none."""
    levels = list(match.game.levels())
    at = levels.index(match.game.level_of(match.setup))
    with_ease = match.stars >= (3 if at else 1)
    return levels[at + 1] if with_ease and at + 1 < len(levels) else ""
