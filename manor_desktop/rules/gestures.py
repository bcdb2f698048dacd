"""What people do that all may see, but that changes nothing and is not saved."""

from typing import ClassVar

from manor_desktop.rules.core import Record, Seat


class Gesture(Record, frozen=True):
    """Only those on its `side` may make it, so nothing of the Ghost's shows by mistake."""

    side: ClassVar[Seat] = Seat.TABLE


class PointAt(Gesture, frozen=True, tag="point-at"):
    """A spot in a card's picture, in shares of its width and height."""

    card: str
    x: float
    y: float
