"""Long work, in the windows' spare moments.

PySide holds Python's lock for as long as Qt draws, so a thread that draws without a pause leaves
the windows almost no time of their own.
"""

from collections.abc import Iterator
from threading import Event, current_thread, main_thread
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal

# Seconds of work between two turns of the event loop.
_SLICE = 0.004
# An event loop that has not turned for this long is waiting for the work, or has ended.
_PATIENCE = 0.1


class _Turns(QObject):
    _asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._turned, self._since = Event(), 0.0
        self._turned.set()
        self._asked.connect(self._answer, Qt.ConnectionType.QueuedConnection)

    def _answer(self) -> None:
        self._since = perf_counter()
        self._turned.set()

    def wait(self) -> None:
        if self._turned.is_set():
            if perf_counter() < self._since + _SLICE:
                return
            self._turned.clear()
            self._since = perf_counter()
            self._asked.emit()
        self._turned.wait(self._since + _PATIENCE - perf_counter())


_turns = _Turns()


def give_way() -> None:
    """Call it between the steps of a long drawing. On the main thread it does nothing."""
    if current_thread() is not main_thread():
        _turns.wait()


def step_by_step(owner: QObject, steps: Iterator[None]) -> None:
    """Work on the main thread, a step for each turn of the event loop, while its owner lasts."""

    def step() -> None:
        for _ in steps:
            step_by_step(owner, steps)
            return

    QTimer.singleShot(1, owner, step)
