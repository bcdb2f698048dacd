"""Collecting Python's garbage on the main thread alone.

Left to itself, the collector runs on whichever thread happens to allocate. A Qt object that it
destroys there takes one of Qt's locks and then waits for Python's, which can freeze the app.
"""

import gc

from PySide6.QtCore import QObject, QTimer

# New objects that make a round worth its while.
_ENOUGH = 700
# Every so many rounds reach the older objects, and the oldest.
_OLDER, _OLDEST = 10, 200


class Collector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=500)
        self._rounds = 0
        self.timeout.connect(self._collect)
        gc.disable()
        self.start()

    def _collect(self) -> None:
        if gc.get_count()[0] >= _ENOUGH:
            self._rounds += 1
            gc.collect((self._rounds % _OLDER == 0) + (self._rounds % _OLDEST == 0))
