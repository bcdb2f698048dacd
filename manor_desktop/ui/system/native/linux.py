"""libxkbcommon and glibc."""

from collections.abc import Sequence
from contextlib import ExitStack
from ctypes import CDLL, c_int32, c_uint32, c_void_p
from typing import cast

from PySide6.QtGui import QGuiApplication, QNativeInterface

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_LAYOUT_EFFECTIVE = 1 << 7


def typed_by(codes: Sequence[int]) -> list[str]:
    """Through the libraries and the connection that Qt itself uses."""
    xkb, app = CDLL("libxkbcommon-x11.so.0"), cast(QGuiApplication, QGuiApplication.instance())
    server = c_void_p(cast(QNativeInterface.QX11Application, app.nativeInterface()).connection())
    with ExitStack() as stack:

        def make(new: str, unref: str, *arguments: object) -> c_void_p:
            function = getattr(xkb, new)
            function.restype = c_void_p
            if not (made := c_void_p(function(*arguments))):
                raise OSError(new)
            stack.callback(getattr(xkb, unref), made)
            return made

        device = c_int32(xkb.xkb_x11_get_core_keyboard_device_id(server))
        context = make("xkb_context_new", "xkb_context_unref", 0)
        keymap = make(
            "xkb_x11_keymap_new_from_device", "xkb_keymap_unref", context, server, device, 0
        )
        state = make("xkb_x11_state_new_from_device", "xkb_state_unref", keymap, server, device)
        # The layout in use, without whichever modifiers are held.
        layout = xkb.xkb_state_serialize_layout(state, _LAYOUT_EFFECTIVE)
        xkb.xkb_state_update_mask(state, 0, 0, 0, 0, 0, layout)
        return [
            chr(xkb.xkb_state_key_get_utf32(state, c_uint32(code))).strip("\0") for code in codes
        ]


def return_large_blocks() -> None:
    """Left to itself, glibc keeps freed blocks of up to 32 MB, for each thread apart."""
    tune = CDLL(None).mallopt
    tune(_MMAP_THRESHOLD, 1_000_000)
    tune(_TRIM_THRESHOLD, 4_000_000)
    tune(_ARENA_MAX, 1)


def trim_heap() -> None:
    CDLL(None).malloc_trim(0)
