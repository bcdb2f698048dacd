"""Reading and naming keys the same way on every system and every layout.

A digit is a place in the top row. A letter is whichever key types it or, where no key does, the
key in its place on a US keyboard.
"""

from functools import cache

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from manor_desktop.ui.system import native
from manor_desktop.words import tr

Key = Qt.Key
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
RULES, MENU = Key.Key_I, Key.Key_O
# These work too, but many keyboards need a second key for them.
FUNCTION_KEYS: dict[int, int] = {Key.Key_F1: RULES, Key.Key_F10: MENU}

_released_at: dict[int, int] = {}


@cache
def _typed() -> dict[str, str]:
    return native.typed_by_keys() or {}


def keyboard_layout() -> object:
    return True, _typed()


def _lacks(letter: str) -> bool:
    return letter not in map(str.upper, _typed().values())


def layout_changed() -> bool:
    """Asks the system again."""
    before = _typed()
    _typed.cache_clear()
    return _typed() != before


def surprises(event: QKeyEvent) -> bool:
    """Whether this key hints that the layout has changed, which not every system announces."""
    typed = _typed().get(native.key_place(event))
    return typed is not None and typed.lower() != event.text().lower()


def key_of(event: QKeyEvent) -> int:
    key, place = event.key(), native.key_place(event)
    is_letter = Key.Key_A <= key <= Key.Key_Z
    if place.isdigit() or (place.isalpha() and not is_letter and _lacks(place)):
        return ord(place)
    return Key.Key_Return if key == Key.Key_Enter else key


def key_name(key: int) -> str:
    """A letter that the layout lacks is named with what its key does type: both may be on it."""
    special: dict[int, str] = {
        Key.Key_Return: tr("Enter"),
        Key.Key_Backspace: tr("Backspace"),
        Key.Key_Escape: tr("Esc"),
        Key.Key_Space: tr("Space"),
        Key.Key_Left: "←",
        Key.Key_Right: "→",
        Key.Key_Up: "↑",
        Key.Key_Down: "↓",
    }
    name = special.get(key) or QKeySequence(key).toString()
    own = _typed().get(name, "") if name.isalpha() and _lacks(name) else ""
    # Some letters, such as Greek's final sigma, share their capital with another key's.
    return f"{name}/{own.upper() if own.upper().lower() == own else own}" if own else name


def is_repeat(event: QKeyEvent) -> bool:
    """On X11, Qt often misses a repeat. Its press then has the very time of its release."""
    code = event.nativeScanCode()
    if event.type() == QEvent.Type.KeyRelease:
        _released_at[code] = event.timestamp()
        return event.isAutoRepeat()
    return event.isAutoRepeat() or bool(
        code and 0 <= event.timestamp() - _released_at.get(code, -9) <= 2
    )
