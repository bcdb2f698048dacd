"""Every call into the system that Qt does not offer. Any of them may fail, and play goes on."""

import logging
import sys
from collections.abc import Callable
from functools import cache, wraps
from typing import ParamSpec, TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor, QGuiApplication, QKeyEvent, QScreen

from manor_desktop.ui.system.native import key_places

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def platform() -> str:
    """Qt's name for it: "windows", "cocoa" or "xcb". Under any other, nothing is called."""
    return QGuiApplication.platformName()


@cache
def _report(name: str, kind: str) -> None:
    logging.getLogger(__name__).info("%s is not to be had on this system: %s", name, kind)


def _may_fail(call: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result | None]:
    @wraps(call)
    def guarded(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result | None:
        try:
            return call(*arguments, **named)
        except Exception as error:
            _report(call.__name__, type(error).__name__)
            return None

    return guarded


def _key_codes() -> dict[str, int]:
    codes = {"windows": key_places.WINDOWS, "cocoa": key_places.MAC, "xcb": key_places.X11}
    return codes.get(platform(), {})


def key_place(event: QKeyEvent) -> str:
    """The sign that this key has on a US keyboard, if any."""
    # A Mac gives no scan code, but its virtual keys are places.
    code = event.nativeVirtualKey() if platform() == "cocoa" else event.nativeScanCode()
    # Its A is 0, which is also what an event made by a program has.
    if not code and not 128 <= event.key() < Qt.Key.Key_Escape:
        return ""
    return next((place for place, each in _key_codes().items() if each == code), "")


@_may_fail
def typed_by_keys() -> dict[str, str]:
    """What the present layout types, by each key's place."""
    codes = _key_codes()
    if platform() == "windows":
        from manor_desktop.ui.system.native.windows import typed_by
    elif platform() == "cocoa":
        from manor_desktop.ui.system.native.macos import typed_by
    elif platform() == "xcb":
        from manor_desktop.ui.system.native.linux import typed_by
    else:
        return {}
    return dict(zip(codes, typed_by(list(codes.values())), strict=True))


@_may_fail
def move_pointer(screen: QScreen, point: QPoint) -> None:
    if platform() == "cocoa":
        # Qt's own way posts an event, for which a Mac asks the players' permission.
        from manor_desktop.ui.system.native.macos import warp_pointer

        warp_pointer(point.x(), point.y())
    else:
        QCursor.setPos(screen, point)


@_may_fail
def before_displays_change(warn: Callable[[], None]) -> None:
    """Only a Mac gives such notice."""
    if platform() == "cocoa":
        from manor_desktop.ui.system.native.macos import before_displays_change

        before_displays_change(warn)


@_may_fail
def stop_move(message: int) -> bool:
    """If that message of Windows would move its window, have it hide the window instead."""
    from manor_desktop.ui.system.native.windows import stop_move

    return stop_move(message)


@_may_fail
def return_large_blocks() -> None:
    if sys.platform == "linux":
        from manor_desktop.ui.system.native.linux import return_large_blocks

        return_large_blocks()


@_may_fail
def trim_heap() -> None:
    if sys.platform == "linux":
        from manor_desktop.ui.system.native.linux import trim_heap

        trim_heap()
