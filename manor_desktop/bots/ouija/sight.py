"""What a person would make of a pose: the thing in its ring, or those along a bare arm."""

from collections.abc import Collection
from functools import lru_cache
from math import atan2, dist, exp, pi

from manor_desktop.house.picking import seen_at, usual_lens
from manor_desktop.house.rooms import Thing, room
from manor_desktop.house.standing import shoulder
from manor_desktop.rules.ouija import Clue

# How far off an arm's line a thing may look, in radians, and how far away, in picture widths.
_ASIDE, _AWAY = 0.13, 0.22


def pointed_at(clue: Clue) -> Thing:
    """What anyone who follows the beam would take it for."""
    place = room(clue.room)
    return seen_at(place, clue.pose.aim) or min(
        place.things, key=lambda thing: dist(thing.at, clue.pose.aim)
    )


def uncovered(name: str, sheets: Collection[str]) -> list[Thing]:
    return [thing for thing in room(name).things if thing.name not in sheets]


@lru_cache(maxsize=64)
def taken_for(clue: Clue, sheets: tuple[str, ...]) -> dict[Thing, float]:
    """The chance that each thing is the one pointed at. A dust sheet is no thing."""
    things = uncovered(clue.room, sheets)
    if not clue.bare:
        return {thing: 1.0 for thing in things if thing == pointed_at(clue)}
    place = room(clue.room)
    lens, start = usual_lens(place), shoulder(place, clue.pose.stand, clue.pose.aim)

    def way(x: float, y: float) -> float:
        return atan2(y - start[1], x - start[0])

    def odd(at: tuple[float, float]) -> float:
        aside = (way(*at) - way(*lens.project(clue.pose.aim)) + pi) % (2 * pi) - pi
        return exp(-((aside / _ASIDE) ** 2) / 2 - dist(start, at) / _AWAY)

    odds = {thing: odd(lens.project(thing.at)) for thing in things}
    return {thing: each / sum(odds.values()) for thing, each in odds.items() if each}
