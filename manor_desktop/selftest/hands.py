"""A player's hands and eyes. Input goes to the windows, so it meets all that real input meets."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QAbstractAnimation, QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QWidget

from manor_desktop.rules import Seat
from manor_desktop.ui.app import App
from manor_desktop.ui.games.ouija.manor_view import ManorView
from manor_desktop.ui.games.ouija.pose_picture import PosePicture
from manor_desktop.ui.widgets.controls import Control
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.surface import Surface

Layer = TypeVar("Layer")
_LEFT = Qt.MouseButton.LeftButton


class Hands:
    def __init__(self, app: App, screenshots: Path | None = None, game: str = "") -> None:
        self.app, self.table, self.ghost = app, app.table, app.ghost
        self._screenshots, self._game = screenshots, game
        self._taken: set[str] = set()

    def view(self, seat: Seat | int = Seat.TABLE) -> object:
        assert self.app.running is not None
        return self.app.running.saved.match.view(seat)

    def knows(self, kind: type[Layer], seat: Seat = Seat.TABLE) -> Layer:
        view = self.view(seat)
        assert isinstance(view, kind)
        return view

    def pause(self, milliseconds: int = 5) -> None:
        end = time.monotonic() + milliseconds / 1000
        while True:
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if time.monotonic() >= end:
                return
            # Unlike QTest.qWait, this lets the threads that decode pictures run.
            time.sleep(0.002)

    def until(self, condition: Callable[[], object], what: str) -> None:
        end = time.monotonic() + 30
        while not condition():
            if time.monotonic() > end:
                raise TimeoutError(f"waited in vain for {what}")
            self.pause()

    def see(self, kind: type[Layer], window: Surface | None = None) -> Layer:
        """Wait until that page or overlay is on top."""
        surface = window or self.table
        self.until(lambda: isinstance(surface.top, kind), kind.__name__)
        assert isinstance(surface.top, kind)
        return surface.top

    def settle(self, window: Surface) -> None:
        """Wait until nothing moves and every picture is there."""
        self.pause()
        self._stillness(window)
        self.until(
            lambda: all(view.at_rest for view in window.findChildren(ManorView)),
            "the manor to rest",
        )
        for pose in window.findChildren(PosePicture):
            pose.picture.result()
        window.grab()
        window.look.pictures.wait()
        for view in window.findChildren(ManorView):
            # The night's picture may just have come, and then the sharp frame is begun anew.
            view.grab()
            view.wait()

    def _stillness(self, window: QWidget) -> None:
        running = QAbstractAnimation.State.Running
        self.until(
            lambda: all(
                each.state() != running for each in window.findChildren(QAbstractAnimation)
            ),
            "things to stop moving",
        )

    def look(self, step: str, window: Surface | None = None) -> None:
        """Draw a window, and keep the first picture of each step."""
        surface = window or self.table
        name = f"{self._game}-{step}-{'table' if surface is self.table else 'ghost'}.png"
        if name not in self._taken:
            self._taken.add(name)
            self.settle(surface)
            if self._screenshots and not self.picture(surface).save(
                str(self._screenshots / name), quality=85
            ):
                raise OSError(f"could not save {name}")

    def picture(self, window: Surface) -> QPixmap:
        return window.grab()

    def _point(self, widget: QWidget, at: QPoint | None) -> QPoint:
        self.until(
            lambda: widget.isVisible() and widget.isEnabled(), f"a usable {type(widget).__name__}"
        )
        self._stillness(widget.window())
        return widget.mapTo(widget.window(), widget.rect().center() if at is None else at)

    def click(self, widget: QWidget, at: QPoint | None = None) -> None:
        window, point = widget.window(), self._point(widget, at)
        self.mouse(window, point, True)
        self.mouse(window, point, False)

    def corner(self, key: int, window: Surface | None = None) -> Control:
        """The button with that key among those that float over a game."""
        floating = (window or self.table).floating
        return next(c for each in floating for c in each.findChildren(Control) if c.key == key)

    def click_row(self, view: QAbstractItemView, row: int) -> None:
        index = view.model().index(row, 0)
        self.pause()
        view.scrollTo(index)
        self.click(view.viewport(), view.visualRect(index).center())

    def drag(
        self,
        widget: QWidget,
        onto: QWidget,
        at: QPoint | None = None,
        meanwhile: Callable[[], None] | None = None,
    ) -> None:
        window, start, end = widget.window(), self._point(widget, None), self._point(onto, at)
        self.mouse(window, start, True)
        self.mouse(window, (start + end) / 2, None)
        if meanwhile:
            meanwhile()
        self.mouse(window, end, None)
        self.mouse(window, end, False)

    def mouse(self, window: QWidget, point: QPoint, down: bool | None) -> None:
        """Press, release, or with None only move."""
        if down is None:
            QTest.mouseMove(window.windowHandle(), point)
        else:
            (QTest.mousePress if down else QTest.mouseRelease)(
                window.windowHandle(), _LEFT, pos=point
            )
        self.pause(0)

    def key(self, key: int, down: bool) -> None:
        (QTest.keyPress if down else QTest.keyRelease)(self.table.windowHandle(), Key(key))
        self.pause(0)

    def press(self, *keys: int) -> None:
        for key in keys:
            self.key(key, True)
            self.key(key, False)

    def become_ghost(self) -> None:
        """Hand over if there is one monitor, and lift the veil if it is down."""
        if self.app.monitors.single and not self.app.monitors.curtain:
            self.until(lambda: not self.table.overlays, "the table to be free")
            self.press(Key.Key_G)
        self.until(self.ghost.isVisible, "the Ghost's window")
        if self.ghost.veiled:
            self.look("veil", self.ghost)
            self.key(Key.Key_V, True)
            self.until(lambda: not self.ghost.veiled, "the veil to lift")
            self.key(Key.Key_V, False)


def expect(condition: object, what: str) -> None:
    """An `assert` would vanish from an optimised build."""
    if not condition:
        raise AssertionError(f"expected {what}")
