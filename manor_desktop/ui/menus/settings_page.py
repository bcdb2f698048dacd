"""Settings, as an overlay so that it also serves as the menu during a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Key, Text
from manor_desktop.ui.widgets.surface import Overlay, surface_of
from manor_desktop.ui.windows.monitors import Monitors, separate_screens
from manor_desktop.words import tr


class SettingsPage(Overlay):
    backdrop = "home"

    def __init__(
        self,
        parent: QWidget,
        monitors: Monitors,
        remember: Callable[[], None],
        leave: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(parent)
        self._monitors, self._remember = monitors, remember
        self._title = Text(
            self, tr("Menu") if leave else tr("Settings"), 72, theme.GOLD, theme.CENTRE
        )
        rows: dict[str, tuple[str, dict[object, str]]] = {
            "sound": (tr("Sound"), {True: tr("On"), False: tr("Muted")}),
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
        self._swap = Button(self, tr("Swap the two monitors"), self._swap_monitors)
        self.hints = Button(self, tr("Show the hints again"), self._forget)
        self.leave = Button(self, tr("Save and leave"), leave)
        self.leave.setVisible(leave is not None)
        self.done = Button(
            self,
            tr("Back to the game") if leave else tr("Done"),
            self.shut,
            Key.Key_Escape,
            primary=True,
        )
        self._refresh()

    def _set(self, field: str, value: object) -> None:
        setattr(self.look.settings, field, value)
        self._remember()
        if field in ("full_screen", "one_monitor"):
            self._monitors.place()
        self._refresh()
        surface_of(self).update()

    def _forget(self) -> None:
        self.look.settings.learnt.clear()
        self._remember()
        self._refresh()

    def _swap_monitors(self) -> None:
        self._monitors.swap()
        self._remember()

    def _refresh(self) -> None:
        for field, buttons in self.choices.items():
            for value, button in buttons.items():
                button.choose(getattr(self.look.settings, field) == value)
        self.hints.setEnabled(bool(self.look.settings.learnt))
        self._swap.setVisible(len(separate_screens()) > 1 and not self.look.settings.one_monitor)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        painter.fillRect(box, theme.faded(self.look.scheme.ground, 0.82))

    def arrange(self, width: float, height: float) -> None:
        left, top = width / 2 - 560, height / 2 - 440
        self.put(self._title, left, top, 1120, 110)
        for index, (label, buttons) in enumerate(
            zip(self._labels, self.choices.values(), strict=True)
        ):
            self.put(label, left, top + 150 + 96 * index, 380, 72)
            self.put_row(list(buttons.values()), left + 400, top + 150 + 96 * index, 720, 72)
        self.put_row([self.hints, self._swap], left + 400, top + 630, 720, 72)
        self.put_row([self.leave, self.done], left, top + 780, 1120, 80, 30)
