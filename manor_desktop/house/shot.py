"""A still picture of a room, described so that it can be painted elsewhere."""

from dataclasses import dataclass

from manor_desktop.house.camera import Lens, inside
from manor_desktop.house.geometry import Point
from manor_desktop.house.picking import Hit, pick_in
from manor_desktop.house.rooms import room
from manor_desktop.house.standing import Spot

# Its height over its width.
SHAPE = 0.84


@dataclass(frozen=True)
class Shot:
    """With a `figure`, that stands in it. `width` is in pixels."""

    room: str
    width: int
    figure: str | None = None
    stand: Spot | None = None
    aim: Point | None = None
    # From the whole room at 0, to a close look at the aim at 1.
    closeness: float = 0
    sheets: tuple[str, ...] = ()
    bare: bool = False

    def hit(self, x: float, y: float) -> Hit | None:
        """At those shares of its width and height."""
        place = room(self.room)
        return pick_in(place, Lens(inside(place), 1, SHAPE), x, y * SHAPE)
