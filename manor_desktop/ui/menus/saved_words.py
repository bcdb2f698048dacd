"""A saved game in two lines, from what the table has seen."""

from PySide6.QtCore import QDateTime, QLocale

from manor_desktop.match.saved_game import SavedGame
from manor_desktop.rules import Verdict
from manor_desktop.words import tr


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def headline(saved: SavedGame) -> str:
    match, game = saved.match, saved.match.game
    level = game.levels()[game.level_of(match.setup)]
    name = game.wording().title
    if saved.case:
        from manor_desktop.match.casebook.daily import episode_of

        episode = episode_of(saved.case, game.name)
        name = episode.case.title if episode else name
    return _joined(name, level, game.progress(match.table)[0])


def particulars(saved: SavedGame) -> str:
    """The date is the one on the players' own clock when they began."""
    started = QDateTime(*saved.started.timetuple()[:6])
    locale = QLocale()
    date = locale.toString(started, "d MMM yyyy")
    time = locale.toString(started.time(), QLocale.FormatType.ShortFormat)
    return _joined(f"{date}, {time}", ", ".join(saved.match.present_setup.names))


def standing(saved: SavedGame) -> str:
    """The headline, with the verdict or how far the table has come."""
    match = saved.match
    verdicts = {Verdict.WON: tr("Won"), Verdict.LOST: tr("Lost")}
    so_far = verdicts[match.verdict] if match.verdict else match.game.progress(match.table)[1]
    return _joined(headline(saved), so_far)
