"""Starting Qt, and running the app."""

from __future__ import annotations

import gc
import os
import sys
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QPixmapCache
from PySide6.QtWidgets import QApplication

from manor_desktop import __version__
from manor_desktop.rules.core import Party
from manor_desktop.ui.system.folders import NAME, data_folder, stories_folder
from manor_desktop.ui.system.garbage import Collector
from manor_desktop.ui.widgets.pictures import foresee

if TYPE_CHECKING:
    from manor_desktop.ui.app import App


class Application(QApplication):
    """On a Mac, a double-clicked file and logging out both come as events."""

    file_opened = Signal(Path)
    quit_asked = Signal()

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        Collector(self)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        elif event.type() == QEvent.Type.Quit:
            self.quit_asked.emit()
        return super().event(event)


def start_qt() -> Application:
    if sys.platform == "linux" and "DISPLAY" in os.environ:
        # Through XWayland if need be: Wayland itself lets no program choose a monitor.
        os.environ.setdefault("QT_QPA_PLATFORM", "xcb")
    # The windows would otherwise wait 5 ms each time that another thread has Python's lock.
    sys.setswitchinterval(0.0003)
    app = Application(["manor-desktop"])
    QPixmapCache.setCacheLimit(6000)
    app.setApplicationName(NAME)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("manor-desktop")
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    return app


def _warm_up(app: App) -> None:
    from manor_desktop.ui.warm_up import warm_up

    warm_up(app)


def run(
    data: Path | None,
    file: Path | None,
    setup: Party | None,
    seed: int | None,
    phones: str | None = None,
) -> int:
    qt = start_qt()
    # One core decodes the first picture while the other imports the rest and loads the type.
    screen = qt.primaryScreen()
    foresee("home", screen.size() * screen.devicePixelRatio())
    from manor_desktop.ui.app import App
    from manor_desktop.ui.system.error_log import ErrorReporter, open_log
    from manor_desktop.ui.widgets import theme

    theme.family()
    data, stories = (data, None) if data else (data_folder(), stories_folder())
    straight_on = bool(setup or file) or phones is not None
    app = App(data, stories, table_on_primary=setup is not None, at_once=straight_on)
    sys.excepthook = ErrorReporter(partial(app.tell_of_error, open_log(data)))
    app.table.closed.connect(qt.exit)
    qt.file_opened.connect(app.open)
    qt.quit_asked.connect(app.give_way_to_system)
    if sys.platform == "darwin":
        app.add_menu_bar()
    if setup:
        app.start(setup, Random(seed), opening=False)
    elif file:
        app.open(file)
    if phones is not None:
        app.phones.use(phones)
    QTimer.singleShot(100, app, partial(_warm_up, app))
    # What was imported lives for ever, and the collector need never walk it.
    gc.freeze()
    return qt.exec()
