"""The case of the day. All of it follows from the date, so every computer deals the same."""

from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from manor_desktop.match.casebook.case import Case, Episode
from manor_desktop.match.casebook.cases import cases
from manor_desktop.match.game import LEVEL
from manor_desktop.words import tr

_PREFIX = "daily/"
# Cases that lend it their game, twist and pictures. They take turns, and so do the games.
_MODELS = (
    *("cold-tea", "wet-footprints", "night-shift", "curtain-call"),
    *("gatecrashers", "small-knocks", "last-train", "menagerie"),
)


def of_the_day(day: date) -> Case:
    key = _MODELS[day.toordinal() % len(_MODELS)]
    model = next(each for each in cases() if each.key == key)
    opening = tr(
        "The morning post has brought another haunting. It has gone to every manor in the land, "
        "with the same cards in the same order.\n\nYou have one try. Tomorrow there will be "
        "another, as there is no shortage."
    )
    part = model.parts[0]
    part = replace(part, opening=opening, options={**part.options, LEVEL: "normal"})
    if model.key == "menagerie":
        part = replace(part, twist=tr("Every card is beastly."))
    ending = tr("Solved, stamped and filed. The departed thanks you, and has departed.")
    name = f"{_PREFIX}{day}"
    return Case(name, tr("The case of the day"), (part,), ending, model.picture, seed=name)


def day_of(key: str) -> date | None:
    with suppress(ValueError):
        if key.startswith(_PREFIX):
            return date.fromisoformat(key.removeprefix(_PREFIX))
    return None


def episode_of(tag: str, game: str) -> Episode | None:
    """What a saved game of that kind names, if this version knows it."""
    known = [of_the_day(day)] if (day := day_of(tag)) else cases()
    episodes = (Episode(case, number) for case in known for number in range(len(case.parts)))
    return next((e for e in episodes if (e.tag, e.part.game_name) == (tag, game)), None)
