"""The heading that every day's screen has: the day, the status line and the calendar."""

from collections.abc import Callable

from manor_desktop.rules.core import Record
from manor_desktop.rules.domostwo import Concede, TableView, TimeUp
from manor_desktop.ui.games.domostwo.calendar import Calendar
from manor_desktop.ui.games.domostwo.models import TableModels
from manor_desktop.ui.games.domostwo.recap import Recap
from manor_desktop.ui.games.domostwo.sand_timer import SandTimer
from manor_desktop.ui.play.corner import CORNER
from manor_desktop.ui.play.scene import ModelsT, Scene, View
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.dialogs import Dialog, Toast
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.surface import surface_of
from manor_desktop.ui.widgets.theme import CENTRE, GOLD
from manor_desktop.words import listed, sentences, tr
from manor_desktop.words.domostwo import called, day_name

HEADING = 112
MAIN = 330


class DayScene(Scene[View, ModelsT]):
    hint_top = None

    @property
    def table(self) -> TableView:
        raise NotImplementedError

    def build_heading(self, models: TableModels) -> None:
        self.title.type_size, self.status.type_size = 44, 26
        self.calendar = Calendar(
            self, models.calendar, lambda day: Recap(self, self.table, day).open()
        )

    def arrange(self, width: float, height: float) -> None:
        left = width - CORNER - MAIN - 760
        self.put(self.title, 16, 0, left - 24, 50)
        self.put(self.status, 16, 48, left - 24, 62)
        self.put(self.calendar, left, 5, 742, 104)


class TableScene(DayScene[TableView, TableModels]):
    """Adds the table's main button, and what the table may know of the Ghost."""

    @property
    def table(self) -> TableView:
        return self.view

    def build_table(self, text: str, action: Callable[[], None]) -> None:
        self.build_heading(self.models)
        self.main = Button(self, text, action, Key.Key_A, primary=True, size=30)
        self.hand_over = self.hand_over_button(tr("Hand over to the Ghost"))
        self.news = Text(self, size=25, colour=GOLD, align=CENTRE, italic=True)
        self.stop = Button(self, tr("Out of reach: stop?"), self._ask_to_stop, size=22)
        self._told_out_of_reach = self.view.out_of_reach
        seconds = self.view.house.timer
        self.sand = SandTimer(self, seconds, self.time_up) if seconds else None

    def time_up(self) -> None:
        window, view = surface_of(self), self.view
        late = [called(view, board) for board in view.boards if board.seeks and not board.pawn]
        window.shut_overlays()
        self.act(self.last_word())
        # Last, so that it lies over the signs.
        missed = tr("No guess today: {names}", names=listed(late)) if late else ""
        Toast(window, sentences(tr("The sand has run out."), missed))

    def last_word(self) -> Record:
        """The move that is made when the sand runs out."""
        return TimeUp()

    def refresh(self) -> None:
        view = self.view
        self.title.setText(day_name(view.day))
        self.offer(self.main, self.hand_over, view.ghost_to_act)
        exchanged = view.day in view.exchange_days and not view.out_of_reach
        self.news.setText(
            tr("The Ghost drew new Dreams to choose from today.") if exchanged else ""
        )
        self.stop.setVisible(view.out_of_reach)
        if self.sand:
            self.sand.follow(view.day, view.sand_runs and not all(b.computer for b in view.boards))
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
        left = width - CORNER - MAIN - 4
        for button in (self.main, self.hand_over):
            self.put(button, left, 10, MAIN, 64)
        self.put(self.stop, left, 78, MAIN, 32)
        self.put(self.news, left, 78, MAIN + (CORNER - 10 if not self.sand else 40), 32)
        if self.sand:
            self.put(self.sand, width - 156, 76, 150, 44)
