"""Core Graphics and Carbon. These must be called from the main thread."""

from collections.abc import Callable, Sequence
from ctypes import (
    CDLL,
    CFUNCTYPE,
    Structure,
    byref,
    c_double,
    c_uint8,
    c_uint16,
    c_uint32,
    c_ulong,
    c_void_p,
)

_BEGIN_CONFIGURATION = 1 << 0
_KEY_ACTION_DISPLAY, _NO_DEAD_KEYS = 3, 1
_DisplayCallback = CFUNCTYPE(None, c_uint32, c_uint32, c_void_p)
# The system keeps only their addresses.
_callbacks: list[object] = []


class _Point(Structure):
    _fields_ = (("x", c_double), ("y", c_double))


def framework(name: str) -> CDLL:
    return CDLL(f"/System/Library/Frameworks/{name}.framework/{name}")


def warp_pointer(x: float, y: float) -> None:
    framework("CoreGraphics").CGWarpMouseCursorPosition(_Point(x, y))


def before_displays_change(warn: Callable[[], None]) -> None:
    def reconfigured(display: int, flags: int, context: int | None) -> None:
        if flags & _BEGIN_CONFIGURATION:
            warn()

    _callbacks.append(callback := _DisplayCallback(reconfigured))
    if framework("CoreGraphics").CGDisplayRegisterReconfigurationCallback(callback, None):
        raise OSError("CGDisplayRegisterReconfigurationCallback")


def typed_by(codes: Sequence[int]) -> list[str]:
    carbon, core = framework("Carbon"), framework("CoreFoundation")
    carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = c_void_p
    carbon.TISGetInputSourceProperty.restype = core.CFDataGetBytePtr.restype = c_void_p
    carbon.LMGetKbdType.restype = c_uint8
    wanted = c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
    if not (source := c_void_p(carbon.TISCopyCurrentKeyboardLayoutInputSource())):
        raise OSError("TISCopyCurrentKeyboardLayoutInputSource")

    def typed(layout: c_void_p, code: int) -> str:
        dead_key, length, text = c_uint32(), c_ulong(), (c_uint16 * 8)()
        failed = carbon.UCKeyTranslate(
            layout,
            c_uint16(code),
            c_uint16(_KEY_ACTION_DISPLAY),
            c_uint32(0),
            c_uint32(carbon.LMGetKbdType()),
            c_uint32(_NO_DEAD_KEYS),
            byref(dead_key),
            c_ulong(len(text)),
            byref(length),
            text,
        )
        return "" if failed else bytes(text)[: 2 * length.value].decode("utf-16-le", "ignore")

    try:
        if not (data := c_void_p(carbon.TISGetInputSourceProperty(source, wanted))):
            raise OSError("TISGetInputSourceProperty")
        layout = c_void_p(core.CFDataGetBytePtr(data))
        return [typed(layout, code) for code in codes]
    finally:
        core.CFRelease(source)
