"""One computer, two parties: the Ghost has the keyboard and the table has the mouse."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QKeyEvent, QSinglePointEvent

from manor_desktop.ui.system import native
from manor_desktop.ui.widgets.base import application
from manor_desktop.ui.widgets.dialogs import Toast
from manor_desktop.ui.widgets.keys import COMMAND, Key, is_repeat, key_name, key_of
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.ui.windows.ghost_window import GhostWindow
from manor_desktop.ui.windows.monitors import Monitors, screen_of
from manor_desktop.words import tr

Type = QEvent.Type
# A move or a release does nothing without a press.
_ACTS = {Type.MouseButtonPress, Type.MouseButtonDblClick, Type.Wheel, Type.NativeGesture}


class InputRouter(QObject):
    """Filters both windows' input while a game is on. A computer Ghost needs none.

    A filter on the whole application would also be called for every paint and every timer.
    """

    changed = Signal()

    def __init__(
        self, parent: QObject, table: Surface, ghost: GhostWindow, monitors: Monitors
    ) -> None:
        super().__init__(parent)
        self._table, self._ghost, self._monitors = table, ghost, monitors
        self.needed = self.lent = self._typing = False
        self.ghost_mouse = False
        self._stray = QTimer(self, singleShot=True, interval=1200)
        self._stray.timeout.connect(self._fetch_pointer)
        monitors.changed.connect(self._announce)
        application().applicationStateChanged.connect(self._state_changed)
        table.top_changed.connect(self._follow_typing)
        table.keys_renamed.connect(self.changed)
        ghost.veil.lift.held_by_mouse.connect(self._veil_lifted)
        self._announce()

    def need(self, needed: bool) -> None:
        """Whether a person is the Ghost."""
        self.needed, self.lent = needed, False
        self._announce()

    def _follow_typing(self) -> None:
        """Behind its veil, the Ghost cannot type an answer into the table's field by mistake."""
        typing = any(overlay.takes_typing for overlay in self._table.overlays)
        if typing != self._typing:
            self._typing = typing
            if typing:
                self._ghost.draw_veil()
            self._announce()

    def stop(self) -> None:
        self._filter(False)
        application().applicationStateChanged.disconnect(self._state_changed)
        self._monitors.changed.disconnect(self._announce)
        self._table.top_changed.disconnect(self._follow_typing)
        self._table.keys_renamed.disconnect(self.changed)
        self._ghost.veil.lift.held_by_mouse.disconnect(self._veil_lifted)
        self._stray.stop()
        self._table.look.has_keyboard = True

    @property
    def elsewhere(self) -> bool:
        """Whether another program has the keyboard."""
        return application().applicationState() != Qt.ApplicationState.ApplicationActive

    @property
    def by_curtain(self) -> bool:
        return self.needed and self._monitors.single

    @property
    def monitor_to_spare(self) -> bool:
        return self._monitors.single and bool(self._monitors.choices)

    @property
    def by_keys(self) -> bool:
        return self.needed and not self._monitors.single

    @property
    def ghost_has_keyboard(self) -> bool:
        return not (self.lent or self._typing) if self.by_keys else self._monitors.curtain

    def lend(self, lent: bool) -> None:
        self.lent = lent
        self._announce()

    def _state_changed(self) -> None:
        if self.elsewhere:
            self._monitors.set_curtain(False)
        self._announce()

    def _filter(self, on: bool) -> None:
        """The Ghost's window has a new handle each time that it appears."""
        for handle in filter(None, (self._table.windowHandle(), self._ghost.windowHandle())):
            (handle.installEventFilter if on else handle.removeEventFilter)(self)

    def _announce(self) -> None:
        self._filter(self.needed)
        for window in (self._table, self._ghost):
            window.look.has_keyboard = self.ghost_has_keyboard == (window is self._ghost)
            window.look.shows_focus &= window.look.has_keyboard
            window.look.one_monitor = self.by_curtain
            window.let_go()
            window.mend_focus()
            window.update()
        self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return self._route(event)
        if isinstance(event, QSinglePointEvent) and watched is self._ghost.windowHandle():
            return not (self.ghost_mouse or self._monitors.single) and self._turn_away(event)
        return False

    def _turn_away(self, event: QSinglePointEvent) -> bool:
        """The table's mouse may only lift the veil and use the corner's buttons."""
        self._stray.start()
        under = self._ghost.childAt(event.position())
        if under is self._ghost.veil.lift or (
            under and under.parentWidget() in self._ghost.floating
        ):
            return False
        if event.type() == Type.MouseButtonPress:
            text = tr(
                "The mouse is the table's. Press {key} to use it here too.", key=key_name(Key.Key_M)
            )
            Toast(self._ghost, text)
        return event.type() in _ACTS

    def _route(self, event: QKeyEvent) -> bool:
        if event.type() == Type.KeyPress:
            self._table.follow_layout(event)
        key, pressed, repeat = key_of(event), event.type() == Type.KeyPress, is_repeat(event)
        if key == Key.Key_Escape and pressed:
            if self._ghost.veiled and self._monitors.curtain and not repeat:
                self._monitors.set_curtain(False)
                return True
            self._ghost.draw_veil()
        if event.type() == Type.KeyRelease and not repeat:
            self._ghost.release(key)
        if event.modifiers() & COMMAND:
            return False
        top = self._ghost.top
        spelling = self.ghost_has_keyboard and top is not None and top.takes_letters
        commands = (Key.Key_K, Key.Key_M) if self.by_keys and not (spelling or self._typing) else ()
        if key not in commands and not self.ghost_has_keyboard:
            return False
        # Accepting the override keeps the table's shortcuts from stealing the key.
        event.accept()
        if pressed and key not in commands:
            self._ghost.press(key, repeat)
        elif pressed and not repeat:
            self._command(key)
        return True

    def _command(self, key: int) -> None:
        if key == Key.Key_K:
            self.lend(not self.lent)
        elif self.ghost_has_keyboard:
            self.toggle_mouse()

    def toggle_mouse(self) -> None:
        self.ghost_mouse = not self.ghost_mouse
        self._stray.start()
        self.changed.emit()

    def _veil_lifted(self) -> None:
        """A Ghost who lifts it with the mouse means to play with the mouse."""
        if self.by_keys and not self.ghost_mouse:
            self.toggle_mouse()

    def _fetch_pointer(self) -> None:
        screen = self._monitors.ghost_screen
        if screen and not self.ghost_mouse and screen.geometry().contains(QCursor.pos()):
            if application().mouseButtons():
                self._stray.start()
            else:
                native.move_pointer(screen_of(self._table), self._table.geometry().center())
