"""A game being played: the only place where the referee and the windows meet."""

import gc
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from manor_desktop.match.computers import Computers
from manor_desktop.match.referee import Occupant, Referee
from manor_desktop.match.saved_game import SavedGame
from manor_desktop.match.seating import alone
from manor_desktop.rules import GHOST_SEAT, GiveUp, IllegalAction, Seat, TakeSeat
from manor_desktop.rules.core import Record
from manor_desktop.rules.gestures import Gesture
from manor_desktop.rules.seats import SeatChange
from manor_desktop.ui.play.computer_pace import ComputerPace
from manor_desktop.ui.play.guide import Guide, Hints
from manor_desktop.ui.play.presenter import GhostPresenter, TablePresenter
from manor_desktop.ui.play.registry import screens_of
from manor_desktop.ui.play.rulebook import Rulebook
from manor_desktop.ui.play.scene import Request
from manor_desktop.ui.system import native
from manor_desktop.ui.system.awake import keep_awake
from manor_desktop.ui.system.settings import lesson
from manor_desktop.ui.widgets.dialogs import Dialog, Toast
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.ui.windows.ghost_window import GhostWindow
from manor_desktop.ui.windows.input_router import InputRouter
from manor_desktop.ui.windows.monitors import Monitors
from manor_desktop.words import explain, tr

_USUAL_PAUSE = 500


class RunningGame(QObject):
    """The windows show it once the referee has published.

    `store` writes the game, or raises OSError. `remember` writes the settings.
    """

    requested = Signal(object)
    # After every move and gesture, and whenever the table shows something else.
    changed = Signal()
    _came_to_end = Signal()

    def __init__(
        self,
        saved: SavedGame,
        table: Surface,
        ghost: GhostWindow,
        monitors: Monitors,
        *,
        store: Callable[[], None],
        remember: Callable[[], None],
        open_menu: Callable[[], None],
        with_opening: bool,
    ) -> None:
        super().__init__()
        self.saved, self._table, self._ghost, self._monitors = saved, table, ghost, monitors
        match, game = saved.match, saved.match.game
        self.referee, self._screens = Referee(match, store), screens_of(game.name)
        self._warned = self._ended = False
        self._phones: Mapping[int, Occupant] = {}
        opening = self._screens.opening if with_opening else lambda view: ()
        self.at_table = TablePresenter(
            self, table, self._screens.table, self._screens.reveals, opening
        )
        self.at_ghost = GhostPresenter(self, ghost, self._screens.ghost, self._screens.performance)
        self._computers = Computers(self.referee, table.look.library, Random())
        self._pace = ComputerPace(self, self._computers)
        self.referee.seat_table(self.at_table)
        self.referee.seat_device(GHOST_SEAT, self.at_ghost)
        self._hints = {
            window: Hints(
                window, self._screens, lesson(game.name, side, alone(match.setup)), remember
            )
            for window, side in ((table, Seat.TABLE), (ghost, Seat.GHOST))
        }
        self.router = InputRouter(self, table, ghost, monitors)
        self.guide = Guide(
            table,
            ghost,
            self.router,
            game.wording(),
            (self._hints[table], self._hints[ghost]),
            open_menu=open_menu,
            open_rules=self._open_rules,
            hand_over=self._hand_over,
        )
        self._let_sleep = keep_awake()
        native.return_large_blocks()
        # The last game's pictures wait on the collector, and then on the system's heap.
        QTimer.singleShot(1000, self, lambda: gc.collect())
        QTimer.singleShot(1100, self, native.trim_heap)
        self._connect()
        self._seat_ghost()
        # A new game is dealt here, and saved before anyone sees the deal.
        stored = len(match.actions) if os.access(saved.path, os.F_OK) else -1
        if len(match.settle().actions) != stored:
            self.referee.save()

    def _connect(self) -> None:
        for presenter in (self.at_table, self.at_ghost):
            presenter.acted.connect(partial(self.submit, presenter))
            presenter.window.look.send = partial(self._relay, presenter)
            presenter.requested.connect(self._request)
            presenter.window.top_changed.connect(self.explain)
        self._pace.acted.connect(partial(self.submit, self._computers))
        self.at_table.peeked.connect(self._peek)
        self.at_table.changed.connect(self._table_changed)
        self.router.changed.connect(self._routing_changed)
        self._ghost.veil_moved.connect(self._veil_moved)
        self._ghost.veil.back.clicked.connect(self._hand_back)

    def stop(self) -> None:
        self.save_again()
        self._pace.stop()
        self.router.stop()
        self._ghost.veil_moved.disconnect(self._veil_moved)
        self._ghost.veil.back.clicked.disconnect(self._hand_back)
        self._let_sleep()
        self._table.look.on_phones = frozenset()
        for presenter in (self.at_table, self.at_ghost):
            presenter.window.top_changed.disconnect(self.explain)
            presenter.stop()
        self._monitors.want_ghost(False)
        for window in (self._table, self._ghost):
            window.show_page(None)
            window.show_floating(())
        self.deleteLater()

    @property
    def over(self) -> bool:
        """As far as the table has been shown."""
        return bool(self.at_table.shown and self.at_table.shown.table.verdict)

    def when_over(self, call: Callable[[], None]) -> None:
        """Once the table has been shown the verdict, which may be now."""
        self._came_to_end.connect(call)
        if self._ended:
            call()

    def save_again(self) -> bool:
        """If the last save failed. Tells whether the game is safe."""
        if self.referee.save_error:
            self.referee.save()
        return not self.referee.save_error

    def submit(self, occupant: Occupant, action: Record, seen: int) -> None:
        try:
            self.referee.submit(occupant, action, seen)
        except IllegalAction as refusal:
            # A refusal may speak of a secret, so it goes only to whoever was refused.
            if occupant is self._computers:
                raise
            Toast(self._ghost if occupant is self.at_ghost else self._table, explain(refusal))
            return
        if occupant is self.at_ghost and not self.saved.match.table.ghost_to_act:
            self._hand_back()

    def _relay(self, occupant: Occupant, gesture: Gesture) -> None:
        # A window that has just lost its seat may still be in the middle of one.
        with suppress(IllegalAction):
            self.referee.relay(occupant, gesture)
        self.changed.emit()

    def give_up(self) -> None:
        self.submit(self.at_table, GiveUp(), len(self.saved.match.actions))

    def decide(self, action: SeatChange) -> None:
        """The table changes a seat. Raises `IllegalAction`."""
        self.referee.submit(self.at_table, action, len(self.saved.match.actions))
        if isinstance(action, TakeSeat) and action.seat == GHOST_SEAT:
            self._seat_ghost()

    def seat_phones(self, phones: Mapping[int, Occupant], again: bool) -> None:
        """With `again`, they are sent their views even if they sit as they did.

        Every other seat is the table's, or the Ghost's window's.
        """
        if phones == self._phones and not again:
            return
        before, self._phones = self._phones, dict(phones)
        self.referee.seat_devices({GHOST_SEAT: self.at_ghost, **phones})
        pieces = (piece for seat in phones for piece in self.referee.seating.pieces(seat))
        self._table.look.on_phones = frozenset(pieces)
        if (GHOST_SEAT in before) != (GHOST_SEAT in phones):
            self._seat_ghost()
        self.referee.publish()
        self.at_table.redraw()

    def _seat_ghost(self) -> None:
        """Whoever comes to the Ghost's window finds the veil down."""
        needed = GHOST_SEAT in self.referee.seats_of(self.at_ghost)
        self._monitors.want_ghost(needed)
        self.router.need(needed)

    def _table_changed(self) -> None:
        if self.referee.save_error and not self._warned:
            self._warned = True
            QTimer.singleShot(0, self, partial(self._warn, self.referee.save_error))
        if self.over and not self._ended:
            self._end()
        if self.at_table.held_up:
            self._pace.stop()
        else:
            pause = self._screens.pauses.get(type(self.saved.match.actions[-1]), _USUAL_PAUSE)
            self._pace.wake(pause // (5 if self._table.look.settings.reduced_motion else 1))
        self.explain()

    def _end(self) -> None:
        self._ended = True
        self.router.lend(True)
        if self.referee.seating.attended:
            self._hints[self._table].learn()
        if self.router.needed:
            self._hints[self._ghost].learn()
        self._came_to_end.emit()

    def _warn(self, error: OSError) -> None:
        text = tr(
            "{reason}: {folder}\nYou can play on. Saving is tried again after every move; "
            "until it works, closing the app would lose this game.",
            reason=error.strerror or error,
            folder=self.saved.path.parent,
        )
        Dialog(self._table, tr("This game cannot be saved"), text, tr("Play on")).open()

    def _peek(self, piece: int) -> None:
        if shown := self.at_table.shown:
            own = list(shown.views.values())
            act = partial(self.submit, self.at_table, seen=shown.seen)
            if overlay := self._screens.peek(self._table, self.at_table.models, own, piece, act):
                overlay.open()

    def _request(self, request: Request) -> None:
        if request is Request.HAND_OVER:
            self._hand_over()
        else:
            self.requested.emit(request)

    def _hand_over(self) -> None:
        self._monitors.set_curtain(True)
        if not self.referee.seating.attended:
            # There is no one to hide from.
            self._ghost.lift_veil()

    def _hand_back(self) -> None:
        self._monitors.set_curtain(False)

    def _open_rules(self, window: Surface) -> None:
        if not isinstance(window.top, Rulebook):
            page = self._screens.leaf_for(self.at_table.shown.table) if self.at_table.shown else 0
            Rulebook(window, self.saved.match.setup, page).open()

    def _veil_moved(self) -> None:
        self.at_ghost.cover(self._ghost.veiled)
        self.explain()

    def _routing_changed(self) -> None:
        self._table.look.curtained = self._monitors.curtain
        if self.at_table.latest:
            self.at_table.cover(self._monitors.curtain)
        for presenter in (self.at_table, self.at_ghost):
            presenter.redraw()

    def explain(self) -> None:
        """Bring the corners, the hints and the veil's words up to date."""
        seating, table, playing = self.referee.seating, self.at_table, not self.over
        self._table.look.ghost_performs = GHOST_SEAT in self._phones or (
            self.router.by_keys and not self._ghost.veiled
        )
        # The people at the table hear out what it is telling before they look away.
        free = not (seating.attended and table.revealing)
        self.guide.explain(not self.referee.save_error, self.over, free, seating.names[GHOST_SEAT])
        # A remark waits while the table is behind the game.
        caught_up = not (table.covered or table.held_up)
        if self._computers.update and caught_up:
            self._hints[self._table].hear(self._computers.update)
        self._hints[self._table].show(seating.attended and playing, caught_up and playing)
        self._hints[self._ghost].show(not self._ghost.veiled and playing, may_remark=False)
        self.changed.emit()
