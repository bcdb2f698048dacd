"""Which monitor is the Ghost's: a label on each, and one click to swap."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from manor_desktop.match.game import Wording
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.layouts import centred, column, row
from manor_desktop.ui.widgets.page import Plate
from manor_desktop.ui.windows.monitors import Monitors
from manor_desktop.words import tr


class MonitorChooser(Plate):
    scheme = theme.GHOST

    def __init__(
        self, parent: QWidget, monitors: Monitors, wording: Wording, remember: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._monitors, self._wording, self._remember = monitors, wording, remember
        self._title = Text(self, size=36, colour=theme.GOLD)
        self._text = Text(self, size=29)
        self.swap = Button(self, tr("Swap monitors"), self._swap, size=27)
        heading = row((self._title, 400), (self.swap, 220), gap=10)
        self.setLayout(centred(column(14, (heading, 56), 6, (self._text, 122), 12), 630, 670))
        self._needed: bool | None = None
        monitors.changed.connect(self._refresh)
        self._refresh()

    def need(self, needed: bool) -> None:
        if needed != self._needed:
            self._needed = needed
            self._monitors.want_ghost(needed)

    def _swap(self) -> None:
        self._monitors.swap()
        self._remember()

    def _refresh(self) -> None:
        single = self._monitors.single
        self.swap.setVisible(bool(self._needed) and not single)
        self._title.setText(tr("One monitor") if single else tr("This monitor is the table's"))
        if not self._needed:
            self._title.setText(tr("One monitor is enough"))
            self._text.setText(self._wording.monitors_unneeded)
        else:
            self._text.setText(self._wording.monitors_one if single else self._wording.monitors_two)
