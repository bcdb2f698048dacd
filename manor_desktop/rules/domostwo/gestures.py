"""Turning the signs over. The rules have already decided what each will show."""

from typing import ClassVar

from manor_desktop.rules.core import Seat
from manor_desktop.rules.gestures import Gesture


class TurnSign(Gesture, frozen=True, tag="turn-sign"):
    """The Ghost asks for that beat of that day's signs."""

    side: ClassVar[Seat] = Seat.GHOST
    day: int
    beat: int


class SignShown(Gesture, frozen=True, tag="sign-shown"):
    """The table has come to that beat. Each guess has two: the question, then the answer."""

    day: int
    beat: int
