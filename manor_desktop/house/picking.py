"""What lies under a point of the picture."""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import dist, hypot, sqrt

from PIL import Image

from manor_desktop.house.camera import Lens, inside
from manor_desktop.house.geometry import Face, Point, add
from manor_desktop.house.rooms import FIRST_THING, FLOORS, MAP, Room, Thing, room


@dataclass(frozen=True)
class Hit:
    room: Room
    at: Point
    thing: Thing | None


@cache
def map_of_things(place: Room) -> Image.Image:
    with Image.open(place.file("-things.png")) as image:
        return image.copy()


@lru_cache(maxsize=24)
def _in_sight(place: Room, eye: Point) -> list[tuple[Face, float, float, float, float]]:
    """Each face, with the way to its middle and the cosine of a cone that holds all of it."""
    faces = [face for face in place.shell if face.faces(eye)]
    faces += [face for piece in place.pieces for face in piece.faces_from(eye)]
    cones = []
    for face in faces:
        middle = face.at(0.5, 0.5)
        far, radius = dist(middle, eye), max(dist(middle, each) for each in face.corners[:2])
        x, y, z = (part / far for part in add(middle, eye, -1))
        cones.append((face, x, y, z, sqrt(1 - (radius / far) ** 2) - 1e-9 if radius < far else -2))
    return cones


def cast(place: Room, eye: Point, ray: Point) -> Hit | None:
    """The first paint that a ray meets, in the room's coordinates."""
    a, b, c = add((0, 0, 0), ray, 1 / (hypot(*ray) or 1))
    near = [face for face, x, y, z, least in _in_sight(place, eye) if a * x + b * y + c * z > least]
    met = [(hit, face.patch) for face in near if (hit := face.hit(eye, ray))]
    for (distance, u, v), (left, top, width, height) in sorted(met):
        spot = int((left + u * width) * MAP), int((top + v * height) * MAP)
        value = map_of_things(place).getpixel(spot)
        if isinstance(value, int) and value:
            thing = place.things[value - FIRST_THING] if value >= FIRST_THING else None
            x, y, z = (round(min(1.0, max(0.0, part)), 4) for part in add(eye, ray, distance))
            return Hit(place, (x, y, z), thing)
    return None


def pick_in(place: Room, lens: Lens, x: float, y: float) -> Hit | None:
    local = lens.within(place)
    return cast(place, local.eye, local.ray(x, y))


def pick(lens: Lens, x: float, y: float) -> Hit | None:
    """The nearest hit in the whole house."""
    rooms = [room(floor[quarter]) for floor in FLOORS for quarter in lens.quarters()]
    hits = [hit for place in rooms if (hit := pick_in(place, lens, x, y))]
    return min(hits, key=lambda hit: dist(lens.within(hit.room).eye, hit.at), default=None)


@cache
def usual_lens(place: Room) -> Lens:
    """The view of the whole room, on a picture of one unit square."""
    return Lens(inside(place), 1, 1).within(place)


def seen_at(place: Room, point: Point) -> Thing | None:
    """The thing that shows at a point, in the usual view of the room."""
    eye = usual_lens(place).eye
    hit = cast(place, eye, add(point, eye, -1))
    return hit.thing if hit else None
