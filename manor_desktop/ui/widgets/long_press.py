"""Telling when something has been held down for long enough."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

_TICK = 25


class LongPress(QTimer):
    """Ticks are counted, not time: while the app is busy, a release may be waiting unread."""

    done = Signal()

    def __init__(self, parent: QObject, milliseconds: int) -> None:
        super().__init__(parent, interval=_TICK, timerType=Qt.TimerType.PreciseTimer)
        self._ticks, self._needed = 0, milliseconds // _TICK
        self.timeout.connect(self._tick)

    @property
    def share(self) -> float:
        return self._ticks / self._needed

    def let_go(self) -> None:
        self.stop()
        self._ticks = 0

    def _tick(self) -> None:
        self._ticks += 1
        if self._ticks == self._needed:
            self.let_go()
            self.done.emit()
