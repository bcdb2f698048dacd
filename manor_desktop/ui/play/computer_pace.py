"""Letting the computer players move: off the main thread, and at a pace that can be followed."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from manor_desktop.cards import Library
from manor_desktop.match.computers import thinking
from manor_desktop.match.match import Action, Match
from manor_desktop.rules import domostwo, ouija

_THINKER = ThreadPoolExecutor(1, "computers")
# Milliseconds for which people should see a move before a computer makes the next.
_USUAL_PAUSE = 500
_PAUSES: dict[type, int] = {
    domostwo.PlacePawn: 1800,
    domostwo.ShareDream: 2500,
    ouija.Knock: 3000,
    ouija.Position: 900,
}


class ComputerSeats(QObject):
    moved = Signal(object)

    def __init__(
        self,
        parent: QObject,
        match: Match,
        library: Library,
        busy: Callable[[], bool],
        brisk: Callable[[], bool],
    ) -> None:
        super().__init__(parent)
        self._match, self._library, self._busy, self._brisk = match, library, busy, brisk
        self._thought: Future[Action | None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._collect)

    def wake(self) -> None:
        """Think afresh: an earlier thought was about a game that has moved on."""
        self.stop()
        match = self._match
        if match.setup.computers and not match.verdict and not self._busy():
            self._thought = _THINKER.submit(thinking(match, self._library, Random()))
            self._timer.start(
                _PAUSES.get(type(match.actions[-1]), _USUAL_PAUSE) // (5 if self._brisk() else 1)
            )

    def stop(self) -> None:
        self._timer.stop()
        if self._thought:
            self._thought.cancel()

    def _collect(self) -> None:
        if self._thought and not self._thought.done():
            self._timer.start(30)
        elif self._thought and (action := self._thought.result()) is not None:
            self.moved.emit(action)
