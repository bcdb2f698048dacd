"""Which piece of furniture is drawn over which, by the planes that separate them."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from manor_desktop.house.geometry import Point

Hull = tuple[Point, ...]
# An axis, the way along it (1 or -1), and a place on it.
Plane = tuple[int, int, float]

_TOUCH = 0.004


def _along_axes(point: Point) -> tuple[float, ...]:
    x, y, z = point
    return z, x, y, x + y, x - y


@lru_cache(maxsize=512)
def _extents(hull: Hull) -> list[tuple[float, float]]:
    return [(min(places), max(places)) for places in zip(*map(_along_axes, hull), strict=True)]


def separating_planes(a: Hull, b: Hull) -> list[Plane]:
    """The planes with all of `a` behind them and all of `b` before them."""
    planes: list[Plane] = []
    for axis, ((low_a, high_a), (low_b, high_b)) in enumerate(
        zip(_extents(a), _extents(b), strict=True)
    ):
        if high_a <= low_b + _TOUCH:
            planes += [(axis, 1, high_a), (axis, 1, low_b)]
        if high_b <= low_a + _TOUCH:
            planes += [(axis, -1, low_a), (axis, -1, high_b)]
    return planes


class Ordering:
    """The order changes only when the eye crosses a plane, so each is worked out once."""

    def __init__(self, hulls: Sequence[Hull]) -> None:
        self._count = len(hulls)
        self._pairs = [
            (a, b, separating_planes(hulls[a], hulls[b]))
            for a, b in combinations(range(len(hulls)), 2)
        ]
        self._crossings = [
            sorted({end for extent in extents for end in extent})
            for extents in zip(*map(_extents, hulls), strict=True)
        ]
        self._known: dict[tuple[int, ...], list[int]] = {}

    def back_to_front(self, eye: Point) -> list[int]:
        places = _along_axes(eye)
        cell = tuple(map(bisect_left, self._crossings, places))
        if (order := self._known.get(cell)) is None:
            if len(self._known) > 200:
                self._known.clear()
            order = self._known[cell] = self._sort(places)
        return order

    def _sort(self, eye: tuple[float, ...]) -> list[int]:
        covers: list[set[int]] = [set() for _ in range(self._count)]
        for a, b, planes in self._pairs:
            side = None
            for axis, way, place in planes:
                before = (eye[axis] - place) * way > 0
                if side is not None and before != side:
                    # The eye looks between the two, and neither hides the other.
                    break
                side = before
            else:
                if side is not None:
                    covers[b if side else a].add(a if side else b)
        order: list[int] = []
        waiting = set(range(self._count))
        while waiting:
            hindmost = min([(len(covers[index] & waiting), index) for index in waiting])[1]
            waiting.remove(hindmost)
            order.append(hindmost)
        return order
