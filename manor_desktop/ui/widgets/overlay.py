"""What lies over a window's page."""

from __future__ import annotations

from functools import cache
from typing import Protocol, cast

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.packing import Box
from manor_desktop.ui.widgets.stamps import CAREFULLY
from manor_desktop.ui.widgets.theme import GHOST, faded


class _Host(Protocol):
    """The window."""

    def add_overlay(self, overlay: Overlay) -> None: ...
    def remove_overlay(self, overlay: Overlay) -> None: ...
    def glow(self) -> QImage: ...


class Overlay(Panel):
    """Covers the page. Backspace or Esc dismisses it."""

    gone = Signal()
    dimness = 1.0
    # Whether the game's next scene or reveal waits for it, rather than closing it.
    stays = False

    def __init__(self, parent: QWidget) -> None:
        _tell_screen_readers()
        super().__init__(parent.window())
        # What is wholly covered need not be painted.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, self.dimness == 1)

    @property
    def _host(self) -> _Host:
        return cast(_Host, self.window())

    @property
    def back_key(self) -> int:
        """On the Ghost's side, Esc draws the veil."""
        return Key.Key_Backspace if self.look.scheme is GHOST else Key.Key_Escape

    def open(self) -> None:
        self._host.add_overlay(self)

    def shut(self) -> None:
        self._host.remove_overlay(self)

    def dismiss(self) -> None:
        self.shut()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        picture = self.backdrop and self.look.pictures.backdrop(self.backdrop, self)
        if picture:
            painter.drawImage(self.window().rect(), picture)
        elif self.dimness == 1:
            painter.setRenderHints(CAREFULLY, False)
            painter.drawImage(self.window().rect(), self._host.glow())
            painter.setRenderHints(CAREFULLY)
        else:
            painter.fillRect(box, faded(self.look.scheme.ground, self.dimness))

    def press(self, key: int) -> bool:
        if key in (Key.Key_Escape, Key.Key_Backspace):
            self.dismiss()
            return True
        return False


@cache
def _tell_screen_readers() -> None:
    """That an overlay is a dialog. A launch does not wait for these classes."""
    from PySide6.QtGui import QAccessible
    from PySide6.QtWidgets import QAccessibleWidget

    def as_dialog(kind: str, widget: QObject) -> QAccessibleWidget | None:
        if kind == Overlay.__name__ and isinstance(widget, QWidget):
            return QAccessibleWidget(widget, QAccessible.Role.Dialog)
        return None

    QAccessible.installFactory(as_dialog)


class Floating(Panel):
    """Lies over the page and its overlays, and takes none of their room."""

    def place(self, width: float, height: float) -> Box:
        raise NotImplementedError
