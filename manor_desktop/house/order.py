"""Which piece of furniture is drawn over which, by the planes that separate them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from manor_desktop.house.geometry import Point, dot

Hull = tuple[Point, ...]
Plane = tuple[Point, float]

_AXES: tuple[Point, ...] = ((0, 0, 1), (1, 0, 0), (0, 1, 0), (1, 1, 0), (1, -1, 0))
_TOUCH = 0.004


@lru_cache(maxsize=4096)
def separating_planes(a: Hull, b: Hull) -> list[Plane]:
    """The planes with all of `a` behind them and all of `b` before them."""
    planes: list[Plane] = []
    for x, y, z in _AXES:
        for normal in ((x, y, z), (-x, -y, -z)):
            end = max(dot(normal, corner) for corner in a)
            start = min(dot(normal, corner) for corner in b)
            if end <= start + _TOUCH:
                planes += [(normal, end), (normal, start)]
    return planes


@lru_cache(maxsize=64)
def _pairs(hulls: tuple[Hull, ...]) -> list[tuple[int, int, list[Plane]]]:
    pairs = combinations(range(len(hulls)), 2)
    return [(a, b, separating_planes(hulls[a], hulls[b])) for a, b in pairs]


def back_to_front(hulls: Sequence[Hull], eye: Point) -> list[int]:
    x, y, z = eye
    covers: list[set[int]] = [set() for _ in hulls]
    for a, b, planes in _pairs(tuple(hulls)):
        sides = {n[0] * x + n[1] * y + n[2] * z > offset for n, offset in planes}
        # Where the planes disagree, the eye looks between the two and neither hides the other.
        if sides == {True}:
            covers[b].add(a)
        elif sides == {False}:
            covers[a].add(b)
    order: list[int] = []
    waiting = set(range(len(hulls)))
    while waiting:
        hindmost = min(waiting, key=lambda index: (len(covers[index] & waiting), index))
        waiting.remove(hindmost)
        order.append(hindmost)
    return order
