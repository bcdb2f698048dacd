"""Points and faces. One unit is a room's width.

In a room, x runs from the inner corner along the right wall, y along the left wall, and z up.
"""

from functools import cached_property

import msgspec

Point = tuple[float, float, float]

HEIGHT = 0.7
SLAB = 0.05
STOREY = HEIGHT + SLAB
HALF_WALL = 0.02
REACH = 1 + HALF_WALL


def add(a: Point, b: Point, times: float = 1) -> Point:
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


def dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Point, b: Point) -> Point:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def between(a: Point, b: Point, share: float) -> Point:
    return add(a, add(b, a, -1), share)


def turned(point: Point, quarters: int) -> Point:
    x, y, z = point
    return ((x, y, z), (-y, x, z), (-x, -y, z), (y, -x, z))[quarters % 4]


class Face(msgspec.Struct, frozen=True, dict=True):
    """A rectangle whose picture starts at `origin` and runs `across` and `down`.

    `patch` is the picture's place in the room's atlas, in thousandths of a unit.
    """

    origin: Point
    across: Point
    down: Point
    patch: tuple[int, int, int, int]

    @cached_property
    def normal(self) -> Point:
        return cross(self.across, self.down)

    @cached_property
    def corners(self) -> tuple[Point, ...]:
        return self.at(0, 0), self.at(1, 0), self.at(1, 1), self.at(0, 1)

    def at(self, u: float, v: float) -> Point:
        return add(add(self.origin, self.across, u), self.down, v)

    def faces(self, eye: Point) -> bool:
        return dot(self.normal, add(eye, self.origin, -1)) > 0

    def hit(self, eye: Point, ray: Point) -> tuple[float, float, float] | None:
        """How far along the ray it is met, and where on the picture."""
        slope = dot(self.normal, ray)
        if abs(slope) < 1e-12:
            return None
        distance = dot(self.normal, add(self.origin, eye, -1)) / slope
        offset = add(add(eye, ray, distance), self.origin, -1)
        u = dot(offset, self.across) / dot(self.across, self.across)
        v = dot(offset, self.down) / dot(self.down, self.down)
        return (distance, u, v) if distance > 0 and 0 <= u < 1 and 0 <= v < 1 else None


FLOOR = Face((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 0, 0))
