"""The twelve rooms, as the bake describes them."""

from functools import cache, cached_property
from pathlib import Path

import msgspec

from manor_desktop.files import RESOURCES
from manor_desktop.house.geometry import HALF_WALL, STOREY, Face, Point, add, turned

FLOORS = (
    ("hall", "kitchen", "conservatory", "workshop"),
    ("library", "music-room", "games-room", "bathroom"),
    ("bedroom", "nursery", "laboratory", "attic"),
)
ROOM_IDS = tuple(room for floor in FLOORS for room in floor)

# Pixels to a thousandth of a unit, in each of a room's three atlases.
SHARP, SMALL, MAP = 1.2, 0.36, 0.25
# In the map of things, the values below this one are a hole and plain paint.
FIRST_THING = 2


class Thing(msgspec.Struct, frozen=True):
    name: str
    themes: tuple[str, ...]
    at: Point


class Piece(msgspec.Struct, frozen=True, dict=True):
    """Furniture: a box or an upright cut-out. Unless it is solid, its far faces show too."""

    faces: tuple[Face, ...]
    solid: bool

    @cached_property
    def corners(self) -> tuple[Point, ...]:
        return tuple({corner for face in self.faces for corner in face.corners})

    def faces_from(self, eye: Point) -> list[Face]:
        """The faces to draw, farthest first."""
        near = [face for face in self.faces if face.faces(eye)]
        return near if self.solid else [face for face in self.faces if face not in near] + near


class Room(msgspec.Struct, frozen=True, dict=True, eq=False):
    id: str
    title: str
    shell: tuple[Face, ...]
    pieces: tuple[Piece, ...]
    things: tuple[Thing, ...]

    @cached_property
    def floor(self) -> int:
        return ROOM_IDS.index(self.id) // 4

    @cached_property
    def quarter(self) -> int:
        return ROOM_IDS.index(self.id) % 4

    @property
    def faces(self) -> tuple[Face, ...]:
        return *self.shell, *(face for piece in self.pieces for face in piece.faces)

    def file(self, ending: str) -> Path:
        return RESOURCES / "rooms" / (self.id + ending)

    def to_house(self, point: Point) -> Point:
        return turned(add(point, (HALF_WALL, HALF_WALL, self.floor * STOREY)), self.quarter)

    def from_house(self, point: Point) -> Point:
        return add(turned(point, -self.quarter), (HALF_WALL, HALF_WALL, self.floor * STOREY), -1)


@cache
def room(identifier: str) -> Room:
    return msgspec.json.decode((RESOURCES / "rooms" / f"{identifier}.json").read_bytes(), type=Room)
