"""Moving the planchette. The answer that it will spell is already fixed."""

from typing import ClassVar

from manor_desktop.rules.core import Seat
from manor_desktop.rules.gestures import Gesture


class Steer(Gesture, frozen=True, tag="steer"):
    """The Spirit has the planchette here, on a board of 1200 by 800, and may try to rest it."""

    side: ClassVar[Seat] = Seat.GHOST
    x: float
    y: float
    rest: bool = False


class LetGlide(Gesture, frozen=True, tag="let-glide"):
    side: ClassVar[Seat] = Seat.GHOST


class Spelling(Gesture, frozen=True, tag="spelling"):
    """The table has read so many signs of that turn's answer: the séance's or the `final`."""

    turn: int
    final: bool
    given: int
    gliding: bool
