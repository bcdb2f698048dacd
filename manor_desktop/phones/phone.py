"""One phone, as an occupant of a seat."""

import secrets
import time
from collections import deque

from manor_desktop.match.referee import Update
from manor_desktop.phones.offers import Deed, Draft
from manor_desktop.rules.core import Seat
from manor_desktop.rules.gestures import Gesture, PointAt

# A phone that is awake opens a new stream more often than this, in seconds.
_PATIENCE = 25


class Phone:
    """`claim` is the seat and the name that it asks for. Its `number` shows on both screens."""

    def __init__(self) -> None:
        self.number = 10 + secrets.randbelow(90)
        self.seat: int | None = None
        self.claim: tuple[int, str] | None = None
        self.heard = time.monotonic()
        self.notice_text = ""
        self.deeds: dict[str, Deed] = {}
        self.serials: deque[str] = deque(maxlen=200)
        self.draft: Draft = {}
        self.update: Update | None = None
        self.performing: Gesture | None = None

    @property
    def awake(self) -> bool:
        return time.monotonic() - self.heard < _PATIENCE

    def move_to(self, seat: int | None) -> None:
        """It keeps nothing of its last seat."""
        self.seat = seat
        self.update = self.performing = None
        self.deeds, self.draft = {}, {}

    def receive(self, update: Update) -> None:
        self.update = update

    def notice(self, gesture: Gesture) -> None:
        if gesture.side == Seat.TABLE and not isinstance(gesture, PointAt):
            self.performing = gesture
