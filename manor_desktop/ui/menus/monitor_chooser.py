"""Which monitor is whose."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from manor_desktop.match.game import Wording
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.layouts import centred, column
from manor_desktop.ui.widgets.page import Plate
from manor_desktop.ui.windows.monitors import Monitors, screen_of
from manor_desktop.words import sentences, tr

_MOST = 4


class MonitorButtons(Panel):
    """One button swaps two monitors. More are numbered from the left, and each can be chosen."""

    def __init__(self, parent: QWidget, monitors: Monitors, remember: Callable[[], None]) -> None:
        super().__init__(parent)
        self._monitors, self._remember = monitors, remember
        self.swap = Button(self, "", partial(self._change, monitors.swap), size=27)
        self._titles = [Text(self, text, 27) for text in (tr("The table"), tr("The secrets"))]
        self.for_table, self.for_ghost = (
            [Button(self, str(at + 1), partial(self._choose, side, at)) for at in range(_MOST)]
            for side in ("table", "ghost")
        )
        monitors.changed.connect(self._refresh)
        self._refresh()

    def _change(self, change: Callable[[], None]) -> None:
        change()
        self._remember()

    def _choose(self, side: str, at: int) -> None:
        self._change(partial(self._monitors.choose, **{side: self._monitors.choices[at]}))

    def _refresh(self) -> None:
        monitors = self._monitors
        screens = monitors.choices
        self.swap.setVisible(len(screens) == 2)
        self.swap.say(tr("Use both monitors") if monitors.single else tr("Swap monitors"))
        in_use = screen_of(self.window()), monitors.ghost_screen
        for title, buttons, screen in zip(
            self._titles, (self.for_table, self.for_ghost), in_use, strict=True
        ):
            title.setVisible(len(screens) > 2)
            for at, button in enumerate(buttons):
                button.setVisible(len(screens) > max(2, at))
                button.choose(screens[at : at + 1] == [screen])
                button.setAccessibleDescription(title.text())
        self.rearrange()

    def arrange(self, width: float, height: float) -> None:
        """The two kinds of button take the same place."""
        self.put(self.swap, 0, 0, min(width, 420), height)
        shown = max(1, min(_MOST, len(self._monitors.choices)))
        half, side = width / 2, min(height, (width / 2 - 140) / shown)
        for at, (title, buttons) in enumerate(
            zip(self._titles, (self.for_table, self.for_ghost), strict=True)
        ):
            self.put(title, at * half, 0, 128, height)
            self.put_row(buttons, at * half + 130, (height - side) / 2, (side + 2) * _MOST, side, 2)


class MonitorChooser(Plate):
    """For set-up, where the Ghost's monitor shows its own label."""

    _on_phone = False

    scheme = theme.GHOST

    def __init__(
        self, parent: QWidget, monitors: Monitors, wording: Wording, remember: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._monitors, self._wording = monitors, wording
        self._title = Text(self, size=34, colour=theme.GOLD)
        self._text = Text(self, size=27)
        self.buttons = MonitorButtons(self, monitors, remember)
        lines = column(8, (self._title, 46), (self._text, 104), (self.buttons, 56), 12)
        self.setLayout(centred(lines, 630, 670))
        self._needed: bool | None = None
        monitors.changed.connect(self._refresh)
        self._refresh()

    def need(self, needed: bool, on_phone: bool = False) -> None:
        """Whether a person is the Ghost, and whether they have a phone."""
        self._on_phone, needed = on_phone, needed and not on_phone
        if needed != self._needed:
            self._needed = needed
            self._monitors.want_ghost(needed)

    def _refresh(self) -> None:
        self.buttons.setVisible(bool(self._needed))
        if not self._needed:
            title, text = tr("One monitor is enough"), self._wording.monitors_unneeded
            text = tr("The secrets show only on a phone.") if self._on_phone else text
        elif self._monitors.single:
            title, text = tr("One monitor"), self._wording.monitors_one
        elif len(self._monitors.choices) > 2:
            title = tr("This monitor is the table's")
            text = sentences(self._wording.monitors_two, tr("They are numbered from the left."))
        else:
            title, text = tr("This monitor is the table's"), self._wording.monitors_two
        self._title.setText(title)
        self._text.setText(text)
