"""Moving an aim or a miniature by keys, in the directions of the room's usual view."""

from collections.abc import Collection, Iterable

from manor_desktop.house.geometry import Point
from manor_desktop.house.picking import cast, usual_lens
from manor_desktop.house.rooms import Room
from manor_desktop.house.standing import Spot, free_spots

Way = tuple[int, int]


def _nearest_that_way(room: Room, start: Point, way: Way, points: Iterable[Point]) -> Point:
    lens = usual_lens(room)
    x, y = lens.project(start)
    costs = {}
    for point in points:
        dx, dy = (end - begin for end, begin in zip(lens.project(point), (x, y), strict=True))
        ahead, aside = dx * way[0] + dy * way[1], abs(dx * way[1] + dy * way[0])
        if ahead > 1e-4:
            costs[point] = ahead + 1.6 * aside
    return min(costs, key=costs.__getitem__, default=start)


def next_thing(room: Room, aim: Point, way: Way, sheets: Collection[str] = ()) -> Point:
    shown = (thing.at for thing in room.things if thing.name not in sheets)
    return _nearest_that_way(room, aim, way, shown)


def next_spot(room: Room, stand: Spot, way: Way) -> Spot:
    return _nearest_that_way(room, (*stand, 0), way, ((*spot, 0) for spot in free_spots(room)))[:2]


def nudged(room: Room, aim: Point, way: Way) -> Point:
    """A small step over whatever lies there, so that any point can be reached."""
    lens = usual_lens(room)
    x, y = lens.project(aim)
    hit = cast(room, lens.eye, lens.ray(x + way[0] * 0.008, y + way[1] * 0.008))
    return hit.at if hit else aim
