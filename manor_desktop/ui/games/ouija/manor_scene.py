"""What the table's and the Spirit's screens share: the manor, its plan and the obituaries."""

from functools import partial
from typing import TypeVar

from manor_desktop.house.picking import Hit
from manor_desktop.ui.games.ouija.floor_plan import FloorPlan
from manor_desktop.ui.games.ouija.manor_view import ManorView
from manor_desktop.ui.games.ouija.models import SpiritModels, TableModels
from manor_desktop.ui.games.ouija.obituaries import Obituaries
from manor_desktop.ui.play.scene import Scene, View
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.words import tr

ManorModels = TypeVar("ManorModels", bound=TableModels | SpiritModels)
TOP, FOOT, PLAN = 84, 96, 216


class ManorScene(Scene[View, ManorModels]):
    def build(self) -> None:
        self.manor = ManorView(self, self.models.rooms)
        self.plan = FloorPlan(self, self.manor)
        self.obituaries = Obituaries(self, self.models.obituaries)
        self.caption = Text(self, size=30, colour=self.look.scheme.accent, align=theme.CENTRE)
        self.manor.room_changed.connect(self.redraw)
        self.manor.pointed.connect(self.pointed)
        self.out = Button(
            self, tr("Whole house"), lambda: self.manor.enter(None), Key.Key_H, size=25
        )
        self._turners = [
            Button(self, text, partial(self.manor.turn, yaw, pitch), key, size=24)
            for text, key, yaw, pitch in (
                (tr("Left"), Key.Key_Q, -45, 0),
                (tr("Right"), Key.Key_E, 45, 0),
                (tr("Up"), Key.Key_U, 0, 8),
                (tr("Down"), Key.Key_J, 0, -8),
            )
        ]
        for button in self._turners:
            button.repeats = True
        self.manor_widgets = self.manor, self.plan, self.caption, self.out, *self._turners

    def pointed(self, hit: Hit | None) -> None:
        """A click goes into a room, then up to a thing, then back."""
        if hit is None:
            self.manor.enter(None)
        else:
            self.manor.enter(
                hit.room, hit.at if self.manor.room and not self.manor.close_up else None
            )

    def refresh(self) -> None:
        self.out.setEnabled(self.manor.room is not None)
        place = self.manor.room
        self.caption.setText(tr(place.title) if place else tr("The manor"))

    def arrange(self, width: float, height: float) -> None:
        self.split = width * 0.505
        wide, tall = self.split - PLAN - 14, height - TOP - FOOT
        self.put(self.title, 16, 8, 290, 66)
        self.put(self.status, 310, 4, width - 720, 76)
        self.put(self.caption, 4, TOP, PLAN, 44)
        self.put(self.plan, 4, TOP + 44, PLAN, tall - 104)
        self.put(self.out, 10, TOP + tall - 52, PLAN - 10, 50)
        self.put(self.manor, PLAN + 8, TOP, wide, tall - 48)
        self.put_row(self._turners, PLAN + 8 + wide / 2 - 280, TOP + tall - 44, 560, 42, 8)
        self.put(self.obituaries, self.split + 8, TOP - 4, width - self.split - 18, tall)
