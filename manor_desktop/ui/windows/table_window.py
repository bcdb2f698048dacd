"""The window that everyone sees."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent

from manor_desktop.cards import Library
from manor_desktop.ui.system.settings import Settings
from manor_desktop.ui.system.sound import Speaker
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import application
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.words import tr


class TableWindow(Surface):
    """While `guarded`, closing it asks first."""

    close_asked = Signal()
    closed = Signal()
    files_dropped = Signal(list)

    def __init__(self, settings: Settings, library: Library, speaker: Speaker) -> None:
        super().__init__(theme.TABLE, settings, library, speaker.play)
        self.setWindowTitle(tr("Manor Desktop"))
        self.setMinimumSize(800, 450)
        self.guarded = False
        self.setAcceptDrops(True)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if (
            not self.guarded
            and not self.overlays
            and any(url.isLocalFile() for url in event.mimeData().urls())
        ):
            self._copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._copy(event)
        self.files_dropped.emit(
            [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        )

    @staticmethod
    def _copy(event: QDropEvent) -> None:
        """Accepting a move would let the file manager delete the originals."""
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.guarded and not application().isSavingSession():
            event.ignore()
            self.close_asked.emit()
        else:
            self.closed.emit()
