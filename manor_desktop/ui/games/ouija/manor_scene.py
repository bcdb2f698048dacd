"""What the table's and the Spirit's screens share: the manor, its plan and the obituaries."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from manor_desktop.house.picking import Hit
from manor_desktop.ui.games.ouija.dolls_house import NIGHT
from manor_desktop.ui.games.ouija.floor_plan import FloorPlan
from manor_desktop.ui.games.ouija.manor_view import ManorView
from manor_desktop.ui.games.ouija.models import SpiritModels, TableModels
from manor_desktop.ui.games.ouija.obituaries import Obituaries
from manor_desktop.ui.play.corner import CORNER
from manor_desktop.ui.play.scene import Scene, View
from manor_desktop.ui.widgets.card_button import CardButton
from manor_desktop.ui.widgets.controls import Button, Control
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.packing import Box
from manor_desktop.words import tr

ManorModels = TypeVar("ManorModels", bound=TableModels | SpiritModels)
# The top bar's height, the main button's width, and the cards' beside the manor.
TOP, MAIN, _CARDS = 80, 330, 664
_HINT = 170


class ManorScene(Scene[View, ManorModels]):
    """The manor's buttons lie in the corners that a room leaves empty."""

    hint_top: float | None = TOP + 54.0

    def build(self) -> None:
        self.title.type_size, self.status.type_size = 46, 28
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.manor = ManorView(self, self.models.rooms)
        self.plan = FloorPlan(self, self.manor)
        self.obituaries = Obituaries(self, self.models.obituaries)
        self._filled = False
        self.manor.room_changed.connect(self.redraw)
        self.manor.stirred.connect(self._keep_faces)
        self.manor.rested.connect(self._keep_faces)
        self.manor.pointed.connect(self.pointed)
        self.out = Button(
            self, tr("Whole house"), lambda: self.manor.enter(None), Key.Key_H, size=24
        )
        self.fill = Button(self, "", self._toggle_fill, Key.Key_L, size=24)
        self.steps = [
            Button(self, arrow, partial(self.manor.step, along, up), key, size=26)
            for arrow, key, along, up in (
                ("←", Key.Key_Q, -1, 0),
                ("→", Key.Key_E, 1, 0),
                ("↑", Key.Key_U, 0, 1),
                ("↓", Key.Key_J, 0, -1),
            )
        ]
        for button in self.steps:
            button.repeats = True
        self.manor_widgets = self.manor, self.plan, self.out, self.fill, *self.steps

    def _keep_faces(self) -> None:
        for control in self.findChildren(Control):
            if not isinstance(control, CardButton):
                control.keep_face(not self.manor.at_rest)

    def _toggle_fill(self) -> None:
        self._filled = not self._filled
        self.redraw()

    def pointed(self, hit: Hit | None) -> None:
        """A click goes into a room, then up to a thing, then back."""
        if hit is None:
            self.manor.enter(None)
        else:
            self.manor.enter(
                hit.room, hit.at if self.manor.room and not self.manor.close_up else None
            )

    def refresh(self) -> None:
        inside = self.manor.room is not None
        self._keep_faces()
        self.out.setVisible(inside)
        self.fill.say(tr("Show the cards") if self._filled else tr("Fill the window"))
        self.obituaries.setVisible(not self._filled)
        names = (
            (tr("Room to the left"), tr("Room to the right"), tr("Floor above"), tr("Floor below"))
            if inside
            else (tr("Turn left"), tr("Turn right"), tr("Tilt up"), tr("Tilt down"))
        )
        for button, name in zip(self.steps, names, strict=True):
            button.setAccessibleName(name)
            button.setToolTip(name)

    def place_heading(self, width: float, buttons: Sequence[QWidget] = ()) -> None:
        """Its smaller `buttons` stand to the left of the main one."""
        right = width - CORNER - MAIN - 12 - 176 * len(buttons)
        self.put(self.title, 16, 6, 250, 66)
        self.put(self.status, 270, 2, right - 276, TOP - 4)
        self.put_row(buttons, right, 16, 176 * len(buttons) - 6, 52, 6)

    def place_main(self, width: float, *buttons: QWidget) -> None:
        for button in buttons:
            self.put(button, width - CORNER - MAIN - 4, 10, MAIN, 64)

    def place_figures(self, figures: Sequence[QWidget]) -> None:
        foot = self.stage[1] + self.stage[3] - 6
        for at, button in enumerate(figures):
            self.put(button, 8, foot - 66 * (len(figures) - at), 226, 62)

    def arrange(self, width: float, height: float) -> None:
        cards: Box = width - _CARDS - 6, TOP, _CARDS, height - TOP - 6
        self.stage: Box = 0, TOP, width if self._filled else cards[0] - 4, height - TOP
        if height > width:
            self.stage = 0, TOP, width, height - TOP if self._filled else height * 0.48
            cards = 200, TOP + self.stage[3] + 10, width - 400, height - TOP - self.stage[3] - 20
        _, _, wide, tall = self.stage
        self.hint_margin = 0 if self.hint_top is None else width - wide + 210
        self.put(self.manor, *self.stage)
        self.hint_place = None
        if not self.obituaries.wordy:
            self.put(self.obituaries, *cards)
            # Below the cards, if they leave room, a hint hides nothing that can be pointed at.
            used = self.obituaries.height_used(*cards[2:]) + 8
            if not self._filled and cards[3] - used >= _HINT:
                self.hint_place = cards[0], cards[1] + used, cards[2], _HINT
        self.put(self.plan, wide - 288, TOP + tall - 222, 284, 216)
        step = 96 if self.look.has_keyboard else 62
        self.put_row(self.steps, 8, TOP + 4, 4 * step, 46, 4)
        self.put(self.fill, wide - 236, TOP + 4, 230, 46)
        self.put(self.out, wide - 206, TOP + 54, 200, 46)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.manor.crowded = event.rect() == self.rect()
        super().paintEvent(event)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, NIGHT)
