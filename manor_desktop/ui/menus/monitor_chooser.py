"""Which monitor is the Ghost's: a label on each, and one click to swap."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.windows.monitors import Monitors
from manor_desktop.words import tr


class MonitorChooser(Panel):
    def __init__(
        self, parent: QWidget, monitors: Monitors, role: str, remember: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._monitors, self._role, self._remember = monitors, role, remember
        self._title = Text(self, size=36, colour=theme.GOLD)
        self._text = Text(self, size=29)
        self.swap = Button(self, tr("Swap monitors"), self._swap)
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
            text = tr("The computer plays {role}, so there is nothing to hide.", role=self._role)
        elif single:
            text = tr(
                "A curtain hides the secrets while you hand over to {role}. With a second "
                "monitor, set to extend the desktop, everyone plays at once.",
                role=self._role,
            )
        else:
            text = tr(
                "Turn the other so that only {role} sees it. The table takes the mouse, and "
                "{role} takes the keyboard.",
                role=self._role,
            )
        self._text.setText(text)

    def arrange(self, width: float, height: float) -> None:
        self.put(self._title, 22, 14, width - 330, 58)
        self.put(self.swap, width - 290, 16, 270, 56)
        self.put(self._text, 22, 76, width - 44, height - 88)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        ghost = theme.GHOST
        theme.plate(
            painter,
            box,
            18 * self.look.unit,
            theme.faded(ghost.glow, 0.9),
            theme.faded(ghost.accent, 0.6),
        )
