"""Which window is on which monitor, and what happens when the monitors change."""

import sys

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen, QWindow
from PySide6.QtWidgets import QWidget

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


class Monitors(QObject):
    """With no monitor of its own, the Ghost's window is a curtain laid over the table's."""

    changed = Signal()

    def __init__(self, table: Surface, ghost: GhostWindow, ghost_name: str) -> None:
        super().__init__(table)
        self._table, self._ghost, self._settings = table, ghost, table.look.settings
        self._ghost_name = ghost_name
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
        self.ghost_screen, self.curtain = None, False
        self._settled.start()
        self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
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

    def swap(self) -> None:
        """Give the Ghost the next monitor."""
        screens = separate_screens()
        if self.ghost_screen in screens:
            following = screens[(screens.index(self.ghost_screen) + 1) % len(screens)]
            self._ghost_name = self._settings.ghost_monitor = following.name()
            self.place()

    def place(self) -> None:
        self._settled.stop()
        self._ghost.withdraw()
        self.ghost_screen, self.curtain = None, False
        screens = separate_screens()
        ghost_screen = None
        # Wayland lets no program say where its windows go.
        if (
            len(screens) > 1
            and not self._settings.one_monitor
            and application().platformName() != "wayland"
        ):
            ghost_screen = next((s for s in screens if s.name() == self._ghost_name), screens[1])
            self._ghost_name = ghost_screen.name()
        free = [screen for screen in QGuiApplication.screens() if screen is not ghost_screen]
        if free:
            shown = self._table.isVisible()
            self._place_table(next((s for s in free if shown and self._is_on(s)), free[0]))
        self.ghost_screen = ghost_screen
        self._place_ghost()

    def _place_table(self, screen: QScreen) -> None:
        table = self._table
        # A full-screen window on a Mac gets a Space of its own, which no curtain could cover.
        full = self._settings.full_screen and sys.platform != "darwin"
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
                self._ghost.setScreen(self.ghost_screen or screen_of(self._table))
                self._ghost.setGeometry((self.ghost_screen or self._table).geometry())
                self._ghost.show()
                self._ghost.raise_()
        else:
            self._ghost.withdraw()
        self.changed.emit()
