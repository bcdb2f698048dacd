"""The heading that every day's screen has: the day, the status line and the calendar."""

from collections.abc import Callable

from manor_desktop.rules.domostwo import Concede, TableView
from manor_desktop.ui.games.domostwo.calendar import Calendar
from manor_desktop.ui.games.domostwo.models import TableModels
from manor_desktop.ui.play.scene import ModelsT, Scene, View
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.theme import CENTRE, GOLD
from manor_desktop.words import tr
from manor_desktop.words.domostwo import day_name

HEADING = 152


class DayScene(Scene[View, ModelsT]):
    def build_heading(self, models: TableModels) -> None:
        self.calendar = Calendar(self, models.calendar)

    def arrange(self, width: float, height: float) -> None:
        left = width - 1340
        self.put(self.title, 22, 4, left - 36, 62)
        self.put(self.status, 22, 64, left - 36, 80)
        self.put(self.calendar, left, 8, 966, 138)


class TableScene(DayScene[TableView, TableModels]):
    """Adds the table's main button, and what the table may know of the Ghost."""

    def build_table(self, text: str, action: Callable[[], None]) -> None:
        self.build_heading(self.models)
        self.main = Button(self, text, action, Key.Key_A, primary=True, size=32)
        self.hand_over = self.hand_over_button(tr("Hand over to the Ghost"))
        self.news = Text(self, size=25, colour=GOLD, align=CENTRE, italic=True)
        self.stop = Button(self, tr("Out of reach: stop?"), self._ask_to_stop, size=26)
        self._told_out_of_reach = self.view.out_of_reach

    def refresh(self) -> None:
        view = self.view
        self.title.setText(day_name(view.day))
        self.offer(self.main, self.hand_over, view.ghost_to_act)
        exchanged = view.day in view.exchange_days
        self.news.setText(tr("The Ghost swapped its hand today.") if exchanged else "")
        self.stop.setVisible(view.out_of_reach)
        if view.out_of_reach and not self._told_out_of_reach:
            self._told_out_of_reach = True
            self._ask_to_stop()

    def _ask_to_stop(self) -> None:
        Dialog(
            self,
            tr("A win is out of reach"),
            tr(
                "Too few days are left to find every card and then name the culprit. You may "
                "play on, or stop now and see the Ghost's secrets."
            ),
            tr("Stop and see"),
            self.prepared(Concede()),
            no=tr("Play on"),
        ).open()

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        tall = 56 if self.view.out_of_reach else 76
        for button in (self.main, self.hand_over):
            self.put(button, width - 358, 12, 340, tall)
        self.put(self.stop, width - 358, 74, 340, 42)
        self.put(self.news, width - 366, 116 if self.view.out_of_reach else 96, 356, 36)
