"""The names of things in Tajemnicze Domostwo."""

from manor_desktop.rules.domostwo import Difficulty
from manor_desktop.words.translation import tr


def day_name(day: int) -> str:
    weekdays = tr("Monday"), tr("Tuesday"), tr("Wednesday"), tr("Thursday"), tr("Friday")
    return (*weekdays, tr("Saturday"), tr("Sunday"))[day]


def difficulty_name(difficulty: Difficulty) -> str:
    names = tr("Easy"), tr("Normal"), tr("Hard"), tr("Very Hard")
    return names[list(Difficulty).index(difficulty)]
