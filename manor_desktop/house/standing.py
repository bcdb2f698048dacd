"""Where a miniature can stand."""

from functools import cache, lru_cache
from itertools import product
from math import dist

from manor_desktop.house.geometry import Point
from manor_desktop.house.order import Hull, Ordering, separating_planes
from manor_desktop.house.picking import usual_lens
from manor_desktop.house.rooms import Room

Spot = tuple[float, float]

FIGURE_HEIGHT = 0.36
_BASE = 0.045


def figure_hull(spot: Spot) -> Hull:
    x, y = spot
    return tuple(product((x - _BASE, x + _BASE), (y - _BASE, y + _BASE), (0, FIGURE_HEIGHT)))


@lru_cache(maxsize=32)
def ordering(room: Room, spot: Spot | None) -> Ordering:
    """Of the room's pieces, followed by the miniature on that spot."""
    hulls = [piece.corners for piece in room.pieces]
    return Ordering([*hulls, figure_hull(spot)] if spot else hulls)


@cache
def free_spots(room: Room) -> tuple[Spot, ...]:
    """A grid of the places that no furniture takes up."""
    steps = [round(0.1 + 0.06 * step, 2) for step in range(15)]
    return tuple(
        spot
        for spot in product(steps, steps)
        if all(separating_planes(figure_hull(spot), piece.corners) for piece in room.pieces)
    )


def nearest_spot(room: Room, wish: Spot = (0.7, 0.7)) -> Spot:
    return min(free_spots(room), key=lambda spot: dist(spot, wish))


def spot_for(room: Room, aim: Point) -> Spot:
    """A place in plain sight, an easy reach from the aim and not in front of it."""
    lens = usual_lens(room)
    across = lens.project(aim)[0]

    def awkwardness(spot: Spot) -> float:
        aside = abs(lens.project((*spot, 0))[0] - across)
        return 4 * max(0, 0.2 - aside) + dist(spot, aim[:2]) + 0.9 * dist(spot, (0.66, 0.66))

    return min(free_spots(room), key=awkwardness)
