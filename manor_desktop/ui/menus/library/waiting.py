"""Covers the library while a long job changes a pack."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.overlay import Overlay


class Waiting(Overlay):
    dimness = 0.85

    def __init__(
        self, parent: QWidget, text: str, job: Future[tuple[int, bool]], then: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self.setAccessibleName(text)
        self._text, self._job, self._then = (
            Text(self, text, 64, theme.GOLD, theme.CENTRE),
            job,
            then,
        )
        self._timer = QTimer(self, interval=40)
        self._timer.timeout.connect(self.dismiss)
        self._timer.start()

    def dismiss(self) -> None:
        if self._job.done():
            self._timer.stop()
            self.shut()
            self._then()

    def arrange(self, width: float, height: float) -> None:
        self.put(self._text, 0, height / 2 - 60, width, 120)
