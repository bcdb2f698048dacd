"""Telling a meant click from the second half of one that changed what lies under the pointer."""

import time

from PySide6.QtCore import QPointF
from PySide6.QtGui import QMouseEvent

_NEAR = 16
# Milliseconds, and for a button that cannot be undone, seconds.
_QUICK, _SLOW = 450, 2.0


class Clicks:
    """One window's last press."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._place, self._on, self._stamp, self._time = QPointF(-99, -99), 0, 0, 0.0

    def is_stray(self, on: object, event: QMouseEvent, final: bool = False) -> bool:
        """Whether the last press was just now, in this place, and on something else."""
        still = (event.scenePosition() - self._place).manhattanLength() < _NEAR
        soon = abs(event.timestamp() - self._stamp) < _QUICK
        soon |= final and time.monotonic() - self._time < _SLOW
        stray = still and soon and id(on) != self._on
        self._place, self._stamp, self._time = (
            event.scenePosition(),
            event.timestamp(),
            time.monotonic(),
        )
        self._on = self._on if stray else id(on)
        return stray
