"""Which window is on which monitor, and what happens when the monitors change."""

from PySide6.QtCore import QEvent, QObject, QRect, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen, QWindow
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.system import native
from manor_desktop.ui.widgets.base import application
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.ui.windows.ghost_window import GhostWindow

_TABLE_MOVED = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange)


def separate_screens() -> list[QScreen]:
    """The monitors that mirror no other, the primary one first."""
    screens = QGuiApplication.screens()
    return [
        screen
        for screen in screens
        if not any(
            other is not screen and other.geometry().intersects(screen.geometry())
            for other in screens
        )
    ]


def screen_of(window: QWidget) -> QScreen:
    """Not `QWidget.screen`, whose result PySide invalidates along with the widget."""
    return QGuiApplication.screenAt(window.geometry().center()) or QGuiApplication.primaryScreen()


def _usable(screen: QScreen) -> QRect:
    """On a Mac, the menu bar with its notch and the Dock lie over every window of ours."""
    return screen.availableGeometry() if native.platform() == "cocoa" else screen.geometry()


class Monitors(QObject):
    """With no monitor of its own, the Ghost's window is a curtain laid over the table's.

    Its own is only ever the one that the players chose, or saw proposed in set-up.
    """

    changed = Signal()

    def __init__(self, table: Surface, ghost: GhostWindow, remembered: bool) -> None:
        super().__init__(table)
        self._table, self._ghost, self._settings = table, ghost, table.look.settings
        self._ghost_name = self._settings.ghost_monitor if remembered else ""
        self._table_name = self._settings.table_monitor if remembered else ""
        self._proposing = not self._ghost_name
        self._ghost_wanted = False
        self.ghost_screen: QScreen | None = None
        self.curtain = False
        self._settled = QTimer(self, singleShot=True, interval=400)
        self._settled.timeout.connect(self.place)
        app = application()
        app.screenAdded.connect(self._watch)
        for signal in (app.screenAdded, app.screenRemoved, app.primaryScreenChanged):
            signal.connect(self._disturbed)
        for screen in app.screens():
            self._watch(screen)
        table.installEventFilter(self)
        ghost.displaced.connect(self._think_again)
        native.before_displays_change(self._disturbed)
        app.focusWindowChanged.connect(self._keep_focus)

    @property
    def single(self) -> bool:
        return self.ghost_screen is None

    def _keep_focus(self, window: QWindow | None) -> None:
        """For a system that gives the Ghost's window the focus although it was asked not to."""
        if window and window is self._ghost.windowHandle():
            self._table.activateWindow()

    def _watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._disturbed)

    def _disturbed(self) -> None:
        """Hide first and think later: the change may have put the Ghost's window anywhere."""
        self._ghost.withdraw()
        self._think_again()

    def _think_again(self) -> None:
        self.ghost_screen, self.curtain = None, False
        self._settled.start()
        self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide or (
            event.type() == QEvent.Type.WindowStateChange and self._table.isMinimized()
        ):
            # People get up and walk about when the table is put away.
            self._ghost.draw_veil()
        if event.type() in _TABLE_MOVED:
            if self.curtain:
                self.set_curtain(False)
            elif self.ghost_screen and self._is_on(self.ghost_screen):
                self._disturbed()
        return False

    def _is_on(self, screen: QScreen) -> bool:
        return screen.geometry().contains(self._table.geometry().center())

    def want_ghost(self, wanted: bool) -> None:
        self._ghost_wanted, self.curtain = wanted, False
        self._ghost.draw_veil()
        self._place_ghost()

    def set_curtain(self, up: bool) -> None:
        if self.single and up != self.curtain:
            self.curtain = up
            self._place_ghost()

    @property
    def choices(self) -> list[QScreen]:
        """From left to right, if the players can choose between any."""
        screens = separate_screens()
        # Wayland lets no program say where its windows go.
        barred = self._settings.one_monitor or application().platformName() == "wayland"
        if barred or len(screens) < 2:
            return []
        return sorted(screens, key=lambda screen: screen.geometry().topLeft().toTuple())

    def propose(self) -> None:
        """For set-up, which shows the players which monitor is whose."""
        self._proposing = True
        if self.single and self.choices:
            self.place()

    def keep(self) -> None:
        """For a game: from now on, no other monitor will do."""
        self._proposing = False
        if self.ghost_screen:
            self._ghost_name = self.ghost_screen.name()

    def choose(self, ghost: QScreen | None = None, table: QScreen | None = None) -> None:
        """Either one. If that monitor is the other's, they swap."""
        was_ghost, was_table = self.ghost_screen, screen_of(self._table)
        ghost = ghost or (was_table if table is was_ghost else was_ghost)
        table = table or (was_ghost if ghost is was_table else was_table)
        if ghost:
            self._ghost_name = self._settings.ghost_monitor = ghost.name()
        self._table_name = self._settings.table_monitor = table.name() if table else ""
        self.place()

    def swap(self) -> None:
        """Of two monitors. If the Ghost has neither, it gets the one that the table has not."""
        others = [screen for screen in self.choices if screen is not screen_of(self._table)]
        self.choose(ghost=others[0] if self.single and others else screen_of(self._table))

    def place(self) -> None:
        self._settled.stop()
        self._ghost.withdraw()
        self.ghost_screen, self.curtain = None, False
        ghost_screen = next((s for s in self.choices if s.name() == self._ghost_name), None)
        if not ghost_screen and self._proposing and self.choices:
            ghost_screen = sorted(separate_screens(), key=lambda s: s.name() != self._table_name)[1]
        free = [screen for screen in QGuiApplication.screens() if screen is not ghost_screen]
        shown = self._table.isVisible()
        free.sort(key=lambda s: (s.name() != self._table_name, not (shown and self._is_on(s))))
        if free:
            self._place_table(free[0])
        self.ghost_screen = ghost_screen
        self._place_ghost()

    def _place_table(self, screen: QScreen) -> None:
        table = self._table
        # A full-screen window on a Mac gets a Space of its own, which no curtain could cover.
        full = self._settings.full_screen and native.platform() != "cocoa"
        if table.isVisible() and self._is_on(screen) and table.isFullScreen() == full:
            return
        table.hide()
        table.setWindowState(table.windowState() & ~table.windowState())
        table.setScreen(screen)
        table.setGeometry(
            screen.geometry() if full else screen.availableGeometry().adjusted(40, 60, -40, -40)
        )
        if full:
            table.showFullScreen()
        else:
            table.showMaximized()
        table.activateWindow()

    def _place_ghost(self) -> None:
        if self._ghost_wanted and (self.ghost_screen or self.curtain):
            if not self._ghost.isVisible():
                screen = self.ghost_screen or screen_of(self._table)
                self._ghost.appear(
                    screen, self._table.geometry() if self.curtain else _usable(screen)
                )
        else:
            self._ghost.withdraw()
        self.changed.emit()
