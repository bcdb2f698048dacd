"""A game being played: the only place where the match and the windows meet."""

import os
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from manor_desktop.match.match import Action
from manor_desktop.match.saved_game import SavedGame
from manor_desktop.rules import IllegalAction, Seat, ouija
from manor_desktop.ui.games.domostwo import scenes as domostwo_scenes
from manor_desktop.ui.games.ouija import scenes as ouija_scenes
from manor_desktop.ui.games.ouija.peek import Peek
from manor_desktop.ui.games.ouija.phrases import lone
from manor_desktop.ui.play.computer_pace import ComputerSeats
from manor_desktop.ui.play.footers import Footers
from manor_desktop.ui.play.presenter import Presenter
from manor_desktop.ui.play.rulebook import Rulebook, leaf_for
from manor_desktop.ui.play.scene import Request
from manor_desktop.ui.system import heap
from manor_desktop.ui.system.awake import keep_awake
from manor_desktop.ui.widgets.base import application, discard
from manor_desktop.ui.widgets.dialogs import Dialog, Toast
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.ui.windows.ghost_window import GhostWindow
from manor_desktop.ui.windows.input_router import InputRouter
from manor_desktop.ui.windows.monitors import Monitors
from manor_desktop.words import explain, role_name, tr


def get_ready(table: Surface) -> None:
    """Do now what is slow only the first time. PySide builds each Qt class at its first use."""
    table.glow()
    application().style()
    discard(Dialog(table, "", cards=[next(iter(table.look.library))]))


class RunningGame(QObject):
    requested = Signal(object)
    settings_changed = Signal()

    def __init__(
        self,
        game: SavedGame,
        table: Surface,
        ghost: GhostWindow,
        monitors: Monitors,
        open_menu: Callable[[], None],
    ) -> None:
        super().__init__()
        self.game, self._table, self._ghost, self._monitors = game, table, ghost, monitors
        self.saved = True
        self._warned = False
        setup = game.match.setup
        self._is_ouija = is_ouija = isinstance(setup, ouija.Setup)
        human_ghost = 0 not in setup.computers
        # Whether any person sits at the table.
        self._attended = bool(set(range(1, setup.people)) - set(setup.computers))
        scenes = ouija_scenes if is_ouija else domostwo_scenes
        self._ushers = {
            Seat.TABLE: Presenter(
                self, table, scenes.table_scene, scenes.interlude, self._attended
            ),
        }
        if human_ghost:
            self._ushers[Seat.GHOST] = Presenter(self, ghost, scenes.ghost_scene)
        for seat, usher in self._ushers.items():
            usher.acted.connect(partial(self.act, seat))
            usher.requested.connect(self._wish)
        self._ushers[Seat.TABLE].peeked.connect(self._peek)
        self._counsel = HintLine(game.match, table, self.settings_changed.emit)
        self._footers = Footers(
            table,
            ghost,
            role_name(is_ouija),
            open_menu=open_menu,
            open_rules=self._open_rules,
            hand_over=self._hand_over,
            stop_hints=self._stop_hints,
            recall=self._recall,
        )
        self._computers = ComputerSeats(
            self,
            game.match,
            table.look.library,
            lambda: self._ushers[Seat.TABLE].playing,
            lambda: table.look.settings.reduced_motion,
        )
        self._computers.moved.connect(
            lambda action: self.act(game.match.rules.actor(action), action)
        )
        self._ushers[Seat.TABLE].resumed.connect(self._deliver)
        self.sharing = InputRouter(self, table, ghost, monitors, human_ghost)
        self.sharing.changed.connect(self._sharing_changed)
        ghost.veil_moved.connect(self.explain)
        for window in (table, ghost):
            window.top_changed.connect(self._advise)
        ghost.veil.back.clicked.connect(self._hand_back)
        self._let_sleep = keep_awake()
        heap.return_large_blocks()
        QTimer.singleShot(1000, self, heap.tidy)
        monitors.want_ghost(human_ghost)
        # A new game is dealt here, and saved before anyone sees the deal.
        stored = len(game.match.actions) if os.access(game.path, os.F_OK) else -1
        if len(game.match.settle().actions) != stored:
            self._save()
        self._deliver()

    def stop(self) -> None:
        self._computers.stop()
        self.sharing.stop()
        self._ghost.veil_moved.disconnect(self.explain)
        for window in (self._table, self._ghost):
            window.top_changed.disconnect(self._advise)
        self._ghost.veil.back.clicked.disconnect(self._hand_back)
        self._let_sleep()
        for usher in self._ushers.values():
            usher.stop()
        self._monitors.want_ghost(False)
        for window in (self._table, self._ghost):
            window.show_page(None)
            window.show_footer(None)
        self.deleteLater()

    def act(self, seat: Seat | int, action: Action) -> None:
        """Check, apply, save, and only then show."""
        match = self.game.match
        try:
            match.act(seat, action)
        except IllegalAction as refusal:
            Toast(self._ghost if seat == Seat.GHOST else self._table, explain(refusal))
            return
        self._save()
        self._deliver()
        if seat == Seat.GHOST and not match.view(Seat.TABLE).ghost_to_act:
            self._hand_back()

    def _save(self) -> None:
        try:
            self.game.write()
            self.saved = True
        except OSError as error:
            self.saved = False
            if not self._warned:
                self._warned = True
                self._reason = error.strerror or str(error)
                QTimer.singleShot(0, self, self._warn)

    def _warn(self) -> None:
        text = tr(
            "{reason}: {folder}\nYou can play on. Saving is tried again after every move; "
            "until it works, closing the app would lose this game.",
            reason=self._reason,
            folder=self.game.path.parent,
        )
        Dialog(self._table, tr("This game cannot be saved"), text, tr("Play on")).open()

    def _deliver(self) -> None:
        for seat, usher in self._ushers.items():
            usher.deliver(self.game.match.view(seat))
        if self.game.match.verdict:
            self.sharing.lend(True)
            for window, played in (
                (self._table, self._attended),
                (self._ghost, self.sharing.needed),
            ):
                if played:
                    self._counsel.learn(window)
        self._computers.wake()
        self.explain()

    def _peek(self, player: int) -> None:
        peek = Peek(self._table, self.game.match.view(player))
        peek.passed.connect(partial(self.act, player))
        peek.open()

    def _wish(self, wish: Request) -> None:
        if wish is Request.HAND_OVER:
            self._hand_over()
        else:
            self.requested.emit(wish)

    def _hand_over(self) -> None:
        self._monitors.set_curtain(True)
        if not self._attended:
            # There is no one to hide from.
            self._ghost.lift_veil()

    def _hand_back(self) -> None:
        self._monitors.set_curtain(False)

    def _open_rules(self, window: Surface) -> None:
        if not isinstance(window.top, Rulebook):
            Rulebook(window, leaf_for(self.game.match.view(Seat.TABLE))).open()

    def _sharing_changed(self) -> None:
        self._ushers[Seat.TABLE].cover(self._monitors.curtain)
        for usher in self._ushers.values():
            usher.redraw()
        self.explain()

    def _stop_hints(self, window: Surface) -> None:
        self._counsel.learn(window)
        self.explain()

    def _own_questions(self) -> list[str]:
        """What a lone Investigator has sent. Where there are more, each one's is a secret."""
        match = self.game.match
        if not self._is_ouija or not lone(table := match.view(Seat.TABLE)):
            return []
        own = [match.view(seat) for seat, each in enumerate(table.players) if not each.computer]
        return [card for view in own for card in view.asked[-1:]]

    def _recall(self) -> None:
        if not isinstance(self._table.top, Dialog):
            Dialog(self._table, tr("You last sent the Spirit"), cards=self._own_questions()).open()

    def explain(self) -> None:
        match = self.game.match
        self._footers.recall.setVisible(not match.verdict and bool(self._own_questions()))
        # The people at the table hear out what it is telling before they look away.
        free = not (self._attended and self._ushers[Seat.TABLE].playing)
        over, name = bool(match.verdict), match.setup.names[0]
        self._footers.explain(self.sharing, self.saved, over, free, name)
        self._advise()

    def _advise(self) -> None:
        behind = self._ushers[Seat.TABLE].busy
        for window, footer in self._footers.of.items():
            watched = self._attended if window is self._table else not self._ghost.veiled
            self._counsel.advise(window, footer, watched, behind)
