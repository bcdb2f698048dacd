"""Letting the computer players move: off the main thread, and at a pace that can be followed."""

from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QObject, QTimer, Signal

from manor_desktop.match.computers import Computers
from manor_desktop.rules.core import Record

_THINKER = ThreadPoolExecutor(1, "computers")


class ComputerPace(QObject):
    acted = Signal(object, int)

    def __init__(self, parent: QObject, computers: Computers) -> None:
        super().__init__(parent)
        self._computers, self._seen = computers, -1
        self._thought: Future[Record | None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._collect)

    def wake(self, pause: int) -> None:
        """Think afresh if the game has moved on, and move after so many milliseconds."""
        update = self._computers.update
        if update and update.seen != self._seen:
            self.stop()
            if update.views:
                self._seen, self._thought = update.seen, _THINKER.submit(self._computers.thought())
                self._timer.start(pause)

    def stop(self) -> None:
        self._seen = -1
        self._timer.stop()
        if self._thought:
            self._thought.cancel()

    def _collect(self) -> None:
        if self._thought and not self._thought.done():
            self._timer.start(30)
        elif self._thought and (action := self._thought.result()) is not None:
            self.acted.emit(action, self._seen)
