"""The window that everyone sees."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent

from manor_desktop.cards import Library
from manor_desktop.ui import theme
from manor_desktop.ui.settings import Settings
from manor_desktop.ui.sound import Speaker
from manor_desktop.ui.widgets.base import application
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.ui.words import tr


class TableWindow(Surface):
    """While `guarded`, closing it asks first."""

    close_asked = Signal()
    closed = Signal()

    def __init__(self, settings: Settings, library: Library, speaker: Speaker) -> None:
        super().__init__(theme.TABLE, settings, library, speaker.play)
        self.setWindowTitle(tr("Manor Desktop"))
        self.setMinimumSize(800, 450)
        self.guarded = False

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.guarded and not application().isSavingSession():
            event.ignore()
            self.close_asked.emit()
        else:
            self.closed.emit()
