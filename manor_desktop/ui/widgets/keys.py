"""Reading key events the same way on every system."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from manor_desktop.ui.widgets.controls import Key

# Keys held with these belong to the system.
COMMAND = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
_SAME_KEYS: dict[int, int] = {Key.Key_Enter: Key.Key_Return, Key.Key_Equal: Key.Key_Plus}
# The unshifted top row of a French keyboard.
_SAME_KEYS |= {ord(sign): Key.Key_1 + index for index, sign in enumerate("&É\"'(")}


_released_at: dict[int, int] = {}


def key_of(event: QKeyEvent) -> int:
    return _SAME_KEYS.get(event.key(), event.key())


def is_repeat(event: QKeyEvent) -> bool:
    """On X11, Qt often misses a repeat. Its press then has the very time of its release."""
    code = event.nativeScanCode()
    if event.type() == QEvent.Type.KeyRelease:
        _released_at[code] = event.timestamp()
        return event.isAutoRepeat()
    return event.isAutoRepeat() or bool(
        code and 0 <= event.timestamp() - _released_at.get(code, -9) <= 2
    )
