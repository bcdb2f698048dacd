"""Where the eye is. It stays outside the house, and zooms by focal length."""

from dataclasses import dataclass, replace
from math import cos, radians, sin

from manor_desktop.house.geometry import STOREY, Point, add, between, dot, turned
from manor_desktop.house.rooms import Room

# The floors above an open room rise this far, out of the picture.
LIFT = 2.2


@dataclass(frozen=True)
class Camera:
    """Angles are in degrees. `span` is the width and height that must fit at the target."""

    yaw: float = 30
    pitch: float = 9
    target: Point = (0, 0, 1.42)
    distance: float = 10
    span: tuple[float, float] = (3.4, 3.72)
    lifts: tuple[float, ...] = (0, 0, 0)

    def rise(self, floor: int) -> float:
        """How far this floor is lifted off the one below; the roof is floor 3."""
        return sum(self.lifts[:floor])

    def turned_by(self, yaw: float, pitch: float = 0) -> "Camera":
        return replace(self, yaw=self.yaw + yaw, pitch=min(42, max(0, self.pitch + pitch)))

    def towards(self, goal: "Camera", share: float) -> "Camera":
        def mix(a: float, b: float) -> float:
            return a + (b - a) * share

        return Camera(
            self.yaw + angle_between(self.yaw, goal.yaw) * share,
            mix(self.pitch, goal.pitch),
            between(self.target, goal.target, share),
            mix(self.distance, goal.distance),
            (mix(self.span[0], goal.span[0]), mix(self.span[1], goal.span[1])),
            tuple(map(mix, self.lifts, goal.lifts)),
        )


def angle_between(start: float, end: float) -> float:
    return (end - start + 180) % 360 - 180


def inside(room: Room, look_at: Point | None = None) -> Camera:
    """The whole room, or a close look at one point from the same eye."""
    lifts = tuple(LIFT * (floor == room.floor) for floor in range(3))
    middle = room.to_house((0.5, 0.5, 0.275))
    whole = Camera(45 + 90 * room.quarter, 23, middle, 4.5, (1.52, 1.27), lifts)
    if look_at is None:
        return whole
    return replace(whole, target=room.to_house(look_at), span=(0.62, 0.62))


class Lens:
    """A camera fitted to a picture's size."""

    def __init__(self, camera: Camera, width: float, height: float) -> None:
        yaw, pitch = radians(camera.yaw), radians(camera.pitch)
        self.camera = camera
        self.back: Point = (cos(yaw) * cos(pitch), sin(yaw) * cos(pitch), sin(pitch))
        self.right: Point = (sin(yaw), -cos(yaw), 0)
        self.up: Point = (-cos(yaw) * sin(pitch), -sin(yaw) * sin(pitch), cos(pitch))
        self.eye = add(camera.target, self.back, camera.distance)
        self.focal = camera.distance * min(width / camera.span[0], height / camera.span[1])
        self.centre = width / 2, height / 2

    def within(self, room: Room) -> "Lens":
        """The same lens in a room's own coordinates."""
        local = self.lifted(room.floor)
        local.eye = room.from_house(local.eye)
        local.back, local.right, local.up = (
            turned(axis, -room.quarter) for axis in (self.back, self.right, self.up)
        )
        return local

    def lifted(self, floor: int) -> "Lens":
        """The same lens for a floor that may have risen."""
        moved = object.__new__(Lens)
        vars(moved).update(vars(self), eye=add(self.eye, (0, 0, self.camera.rise(floor)), -1))
        return moved

    def scale(self, point: Point) -> float:
        """Pixels to a unit at this point."""
        return self.focal / dot(add(self.eye, point, -1), self.back)

    def project(self, point: Point) -> tuple[float, float]:
        # Spelled out: this runs hundreds of times a frame.
        eye, back, right, up = self.eye, self.back, self.right, self.up
        x, y, z = point[0] - eye[0], point[1] - eye[1], point[2] - eye[2]
        scale = -self.focal / (x * back[0] + y * back[1] + z * back[2])
        return (
            self.centre[0] + (x * right[0] + y * right[1]) * scale,
            self.centre[1] - (x * up[0] + y * up[1] + z * up[2]) * scale,
        )

    def matrix(self) -> list[float]:
        """`project` as a matrix, row by row: x, y and the depth that divides them."""
        (ex, ey, ez), (bx, by, bz), focal = self.eye, self.back, self.focal
        cells: list[float] = []
        for (x, y, z), centre, zoom in (
            (self.right, self.centre[0], focal),
            (self.up, self.centre[1], -focal),
            (self.back, 1, 0),
        ):
            x, y, z = x * zoom - bx * centre, y * zoom - by * centre, z * zoom - bz * centre
            cells += x, y, z, -(x * ex + y * ey + z * ez)
        return cells

    def ray(self, x: float, y: float) -> Point:
        ahead = add((0, 0, 0), self.back, -self.focal)
        return add(add(ahead, self.right, x - self.centre[0]), self.up, self.centre[1] - y)

    def floors(self) -> list[int]:
        """The floors and the roof, farthest from the eye first."""
        level = sum(self.lifted(floor).eye[2] > floor * STOREY for floor in (1, 2, 3))
        return [*range(level), *range(3, level, -1), level]

    def quarters(self) -> list[int]:
        """The two side rooms of a floor, then the near one. The far one is always hidden."""
        near = next(q for q in range(4) if min(turned(self.eye, -q)[:2]) >= 0)
        return [(near + 1) % 4, (near + 3) % 4, near]
