"""Where a miniature can stand."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from math import copysign, dist

from manor_desktop.house.geometry import Point
from manor_desktop.house.order import Hull, Ordering, separating_planes
from manor_desktop.house.picking import cast, seen_at, usual_lens
from manor_desktop.house.rooms import Room, Thing

Spot = tuple[float, float]

FIGURE_HEIGHT = 0.36
# Where the arm joins a miniature's picture, and its length, as shares of its height.
SHOULDER_ASIDE, SHOULDER_UP, ARM = 0.075, 0.66, 0.4
_BASE, _LEAST_ASIDE = 0.045, 0.08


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
    taken: set[Spot] = set()
    for piece in room.pieces:
        xs, ys, _ = zip(*piece.corners, strict=True)
        near = ([at for at in steps if min(of) - _BASE < at < max(of) + _BASE] for of in (xs, ys))
        taken |= {
            (x, y)
            for x, y in product(*near)
            if not separating_planes(figure_hull((x, y)), piece.corners)
        }
    return tuple(spot for spot in product(steps, steps) if spot not in taken)


def nearest_spot(room: Room, wish: Spot) -> Spot:
    return min(free_spots(room), key=lambda spot: dist(spot, wish))


@cache
def usual_spot(room: Room) -> Spot:
    """Where a miniature is put down."""
    spots = sorted(free_spots(room), key=lambda spot: dist(spot, (0.7, 0.7)))
    return next((spot for spot in spots if is_clear(room, spot)), spots[0])


def _things_at(room: Room, points: Iterable[tuple[float, float]]) -> set[Thing]:
    lens = usual_lens(room)
    hits = (cast(room, lens.eye, lens.ray(*point)) for point in points)
    return {hit.thing for hit in hits if hit and hit.thing}


def _height(room: Room, spot: Spot) -> float:
    return usual_lens(room).scale((*spot, FIGURE_HEIGHT / 2)) * FIGURE_HEIGHT


def shoulder(room: Room, spot: Spot, aim: Point) -> tuple[float, float]:
    """Where the raised arm starts, in the usual view of the room."""
    lens, height = usual_lens(room), _height(room, spot)
    x, y = lens.project((*spot, 0))
    return x + copysign(SHOULDER_ASIDE, lens.project(aim)[0] - x) * height, y - SHOULDER_UP * height


def under_fingertip(room: Room, spot: Spot, aim: Point) -> set[Thing]:
    """What the end of the raised arm covers, in the usual view of the room."""
    (x, y), end = shoulder(room, spot, aim), usual_lens(room).project(aim)
    reach = ARM * _height(room, spot) / max(1e-6, dist((x, y), end))
    along = (reach * share for share in (0.8, 0.9, 1))
    return _things_at(room, ((x + (end[0] - x) * by, y + (end[1] - y) * by) for by in along))


@lru_cache(maxsize=1024)
def is_clear(room: Room, spot: Spot) -> bool:
    """Whether bare floor shows all round the feet. A cut-out takes up more than its thin base."""
    lens = usual_lens(room)
    for x, y in ((0, 0), *product((-_BASE, _BASE), repeat=2)):
        hit = cast(room, lens.eye, lens.ray(*lens.project((spot[0] + x, spot[1] + y, 0))))
        if not hit or hit.at[2] > 0.01:
            return False
    return True


@lru_cache(maxsize=64)
def spot_for(room: Room, aim: Point) -> Spot:
    """A clear place near the aim and not in front of it, with a fingertip on nothing else."""
    lens, meant = usual_lens(room), {seen_at(room, aim)}
    across = lens.project(aim)[0]

    def awkwardness(spot: Spot) -> float:
        aside = abs(lens.project((*spot, 0))[0] - across)
        return 4 * max(0, 0.2 - aside) + dist(spot, aim[:2]) + 0.9 * dist(spot, (0.66, 0.66))

    spots = sorted(free_spots(room), key=awkwardness)
    good = (
        spot
        for spot in spots
        if abs(lens.project((*spot, 0))[0] - across) > _LEAST_ASIDE
        and is_clear(room, spot)
        and under_fingertip(room, spot, aim) <= meant
    )
    return next(good, spots[0])
