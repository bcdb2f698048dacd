"""user32."""

from collections.abc import Sequence
from ctypes import CDLL, Structure, byref, c_int, create_string_buffer, create_unicode_buffer
from ctypes.wintypes import HWND, MSG, RECT, UINT

_WM_WINDOWPOSCHANGING, _WM_DISPLAYCHANGE = 0x46, 0x7E
_SWP_NOSIZE, _SWP_NOMOVE, _SWP_SHOWWINDOW, _SWP_HIDEWINDOW = 0x1, 0x2, 0x40, 0x80
_MAPVK_VSC_TO_VK, _KEEP_KEYBOARD_STATE = 1, 0x4
# 64-bit Windows has one calling convention, so this is as good as WinDLL.
_user32 = CDLL("user32")


class _WindowPos(Structure):
    _fields_ = (
        ("hwnd", HWND),
        ("hwndInsertAfter", HWND),
        *((name, c_int) for name in ("x", "y", "cx", "cy")),
        ("flags", UINT),
    )


def typed_by(codes: Sequence[int]) -> list[str]:
    _user32.GetKeyboardLayout.restype = HWND
    layout, nothing_held = HWND(_user32.GetKeyboardLayout(0)), create_string_buffer(256)

    def typed(code: int) -> str:
        key, text = (
            _user32.MapVirtualKeyExW(code, _MAPVK_VSC_TO_VK, layout),
            create_unicode_buffer(8),
        )
        count = _user32.ToUnicodeEx(key, code, nothing_held, text, 7, _KEEP_KEYBOARD_STATE, layout)
        return text.value[: max(0, count)]

    return list(map(typed, codes))


def stop_move(address: int) -> bool:
    """Tells whether the window's place is in doubt."""
    message = MSG.from_address(address)
    if message.message != _WM_WINDOWPOSCHANGING:
        return bool(message.message == _WM_DISPLAYCHANGE)
    wanted, now = _WindowPos.from_address(message.lParam), RECT()
    _user32.GetWindowRect(HWND(message.hWnd), byref(now))
    moves = not wanted.flags & _SWP_NOMOVE and (wanted.x, wanted.y) != (now.left, now.top)
    size = now.right - now.left, now.bottom - now.top
    if not (moves or (not wanted.flags & _SWP_NOSIZE and (wanted.cx, wanted.cy) != size)):
        return False
    wanted.flags = wanted.flags & ~_SWP_SHOWWINDOW | _SWP_NOMOVE | _SWP_NOSIZE | _SWP_HIDEWINDOW
    return True
