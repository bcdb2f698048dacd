"""Settings, as an overlay so that it also serves as the menu during a game."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from manor_desktop.ui.menus.monitor_chooser import MonitorButtons
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.layouts import Cell, centred, column, row
from manor_desktop.ui.widgets.page import MenuOverlay
from manor_desktop.ui.widgets.surface import surface_of
from manor_desktop.ui.windows.monitors import Monitors
from manor_desktop.words import tr


class SettingsPage(MenuOverlay):
    """During a game, `commands` are what can be done with that game."""

    def __init__(
        self,
        parent: QWidget,
        monitors: Monitors,
        remember: Callable[[], None],
        commands: Mapping[str, Callable[[], object]],
    ) -> None:
        super().__init__(parent)
        self._monitors, self._remember = monitors, remember
        self._title = Text(
            self, tr("Menu") if commands else tr("Settings"), 72, theme.GOLD, theme.CENTRE
        )
        rows: dict[str, tuple[str, dict[object, str]]] = {
            "sound": (tr("Sound"), {True: tr("On"), False: tr("Muted")}),
            "volume": (tr("Volume"), {0.15: tr("Soft"), 0.45: tr("Medium"), 1.0: tr("Loud")}),
            "full_screen": (
                tr("The table's window"),
                {True: tr("Full screen"), False: tr("In a window")},
            ),
            "text_size": (
                tr("Text size"),
                {0.85: tr("Smaller"), 1.0: tr("Usual"), 1.25: tr("Larger")},
            ),
            "reduced_motion": (tr("Motion"), {False: tr("Full"), True: tr("Reduced")}),
            "one_monitor": (
                tr("Monitors"),
                {False: tr("Two, if there are two"), True: tr("Always one")},
            ),
        }
        self._labels = [Text(self, label, 36) for label, _ in rows.values()]
        self.choices = {
            field: {
                value: Button(self, text, partial(self._set, field, value))
                for value, text in options.items()
            }
            for field, (_, options) in rows.items()
        }
        self.monitors = MonitorButtons(self, monitors, remember)
        self.devices = Text(self, size=26, colour=theme.MUTED, align=theme.CENTRE, italic=True)
        self.hints = Button(self, tr("Show the hints again"), self._forget)
        self.commands = {text: Button(self, text, action) for text, action in commands.items()}
        self.done = Button(
            self,
            tr("Back to the game") if commands else tr("Done"),
            self.shut,
            Key.Key_Escape,
            primary=True,
        )
        self._lay_out()
        self._refresh()

    def _set(self, field: str, value: object) -> None:
        setattr(self.look.settings, field, value)
        self._remember()
        if field in ("full_screen", "one_monitor"):
            self._monitors.place()
        if field == "volume":
            self.look.play("knock")
        self._refresh()
        surface_of(self).update()

    def _forget(self) -> None:
        self.look.settings.learnt.clear()
        self._remember()
        self._refresh()

    def _refresh(self) -> None:
        for field, buttons in self.choices.items():
            for value, button in buttons.items():
                button.choose(getattr(self.look.settings, field) == value)
        self.hints.setEnabled(bool(self.look.settings.learnt))

    def _lay_out(self) -> None:
        lines: list[Cell] = [10, (self._title, 100)]
        if self.commands:
            lines += [(row(*((button, 300) for button in self.commands.values()), gap=14), 84), 10]
        for label, buttons in zip(self._labels, self.choices.values(), strict=True):
            choices = row(*((button, 300) for button in buttons.values()), gap=14)
            lines.append((row((label, 440), (choices, 860)), 72))
        lines.append((row(440, (self.monitors, 860)), 64))
        lines += [
            10,
            (row((self.hints, 420), 20, (self.done, 560), 300), 80),
            (self.devices, 70),
        ]
        self.setLayout(centred(column(*lines, gap=16), 1300))
