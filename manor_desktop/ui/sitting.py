"""A game being played: the only place where the match and the windows meet."""

import os
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from manor_desktop.match.match import Action
from manor_desktop.match.saved_game import SavedGame
from manor_desktop.rules import IllegalAction, Seat, ouija
from manor_desktop.ui.awake import keep_awake
from manor_desktop.ui.domostwo import scenes as domostwo_scenes
from manor_desktop.ui.footer import Footer
from manor_desktop.ui.ghost_window import GhostWindow
from manor_desktop.ui.monitors import Monitors
from manor_desktop.ui.ouija import scenes as ouija_scenes
from manor_desktop.ui.ouija.peek import Peek
from manor_desktop.ui.sharing import Sharing
from manor_desktop.ui.usher import Usher
from manor_desktop.ui.widgets.controls import Button, Key
from manor_desktop.ui.widgets.dialogs import Dialog, Toast
from manor_desktop.ui.widgets.scene import Wish
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.ui.words import explain, role_name, tr


class Sitting(QObject):
    wished = Signal(object)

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
        is_ouija = isinstance(game.match.setup, ouija.Setup)
        self._role = role_name(is_ouija)
        scenes = ouija_scenes if is_ouija else domostwo_scenes
        self._ushers = {
            Seat.TABLE: Usher(self, table, scenes.table_scene, scenes.interlude),
            Seat.GHOST: Usher(self, ghost, scenes.ghost_scene),
        }
        for seat, usher in self._ushers.items():
            usher.acted.connect(partial(self.act, seat))
            usher.wished.connect(self._wish)
        self._ushers[Seat.TABLE].peeked.connect(self._peek)
        self._build_footers(open_menu)
        self.sharing = Sharing(self, table, ghost, monitors)
        self.sharing.changed.connect(self._sharing_changed)
        ghost.veil_moved.connect(self._explain)
        ghost.veil.back.clicked.connect(self._hand_back)
        self._let_sleep = keep_awake()
        monitors.want_ghost(True)
        # A new game is dealt here, and saved before anyone sees the deal.
        stored = len(game.match.actions) if os.access(game.path, os.F_OK) else -1
        if len(game.match.settle().actions) != stored:
            self._save()
        self._deliver()

    def stop(self) -> None:
        self.sharing.stop()
        self._ghost.veil_moved.disconnect(self._explain)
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
        self._explain()

    def _peek(self, player: int) -> None:
        peek = Peek(self._table, self.game.match.view(player))
        peek.passed.connect(partial(self.act, player))
        peek.open()

    def _wish(self, wish: Wish) -> None:
        if wish is Wish.HAND_OVER:
            self._monitors.set_curtain(True)
        else:
            self.wished.emit(wish)

    def _hand_back(self) -> None:
        self._monitors.set_curtain(False)

    def _build_footers(self, open_menu: Callable[[], None]) -> None:
        self._footers = table, ghost = Footer(self._table), Footer(self._ghost)
        table.add(Button(table, tr("Menu"), open_menu, Key.Key_F10), 170)
        hand_over = tr("Hand over to {role}", role=self._role)
        self._hand_over = table.add(
            Button(table, hand_over, lambda: self._wish(Wish.HAND_OVER), Key.Key_G), 360
        )
        self._veil = ghost.add(
            Button(ghost, tr("Draw the veil"), self._ghost.draw_veil, Key.Key_Escape), 270
        )
        self._table.show_footer(table)
        self._ghost.show_footer(ghost)

    def _sharing_changed(self) -> None:
        self._ushers[Seat.TABLE].cover(self._monitors.curtain)
        for usher in self._ushers.values():
            usher.redraw()
        self._explain()

    def _explain(self) -> None:
        """Say on both windows who has the keyboard and the mouse."""
        sharing, single, role = self.sharing, self._monitors.single, self._role
        table_keys = tr("Arrows or Tab move, Enter chooses, Z looks closer.")
        if single:
            table = tr("One monitor.") + " " + table_keys
            ghost = tr("One monitor. Esc draws the veil; Esc again returns to the table.")
        elif sharing.lent:
            table = table_keys + " " + tr("K gives the keyboard back to {role}.", role=role)
            ghost = tr("The table has the keyboard. Press K to take it back.")
        else:
            table = tr(
                "The mouse is yours: a right click magnifies any card. The keyboard is with {role}; K lends it to the table.",
                role=role,
            )
            mouse = (
                tr("M leaves the mouse to the table.")
                if sharing.ghost_mouse
                else tr("M lets you use the mouse too.")
            )
            ghost = tr("The keyboard is yours. K lends it to the table.") + " " + mouse
        if sharing.elsewhere:
            table = ghost = tr(
                "Another program has the keyboard. Click the table's window to get it back."
            )
        elif not self.saved:
            table = tr("Not saved.") + " " + table
        self._hand_over.setVisible(single and not self.game.match.verdict)
        self._veil.setVisible(not self._ghost.veiled)
        for footer, text in zip(self._footers, (table, ghost), strict=True):
            footer.say(text, sharing.elsewhere)
        veil = self._ghost.veil
        veil.lift.show()
        veil.back.setVisible(single)
        veil.title.setText(
            tr("Hand over to {role}", role=role) if single else tr("For {role} alone", role=role)
        )
        veil.text.setText(
            tr("The game is over. You may speak now.")
            if self.game.match.verdict
            else tr(
                "{name}, when no one else can see this monitor, hold V for a second.",
                name=self.game.match.setup.names[0],
            )
        )
