"""Importing PySide without its tools for programmers, which it compiles anew at every start."""

import builtins
import sys
from importlib import import_module
from types import CodeType

from manor_desktop.quick_start import enums

# Another version may need them sooner, and is imported whole.
TRIED_WITH = (6, 11)
# We need these only to word the error for a wrong call.
_SELDOM_USED = {
    "shibokensupport/feature.py",
    "shibokensupport/signature/errorhandler.py",
    "shibokensupport/signature/layout.py",
    "shibokensupport/signature/mapping.py",
    "shibokensupport/signature/parser.py",
    "shibokensupport/signature/lib/enum_sig.py",
    "shibokensupport/signature/lib/pyi_generator.py",
    "shibokensupport/signature/lib/tool.py",
}
# The import hook calls the first two, for a feature that we do not use. PySide's C++ looks for the
# third in the module's dictionary, and ends the program if it is not there.
_STAND_IN = """
feature_import = feature_imported = lambda *arguments, **named: None
update_mapping = lambda: __getattr__("update_mapping")()
def __getattr__(name):
    if name in ("__file__", "__path__"):
        raise AttributeError(name)
    del globals()["__getattr__"]
    modules = __import__("sys").modules
    exec(compile(modules[{home!r}]._sources[{file!r}], {file!r}, "exec"), globals())
    return getattr(modules[__name__], name)
"""
_sources: dict[str, bytes] = {}


def import_pyside() -> None:
    """Each seldom used module waits until it is asked for a name."""
    if "PySide6" in sys.modules:
        return
    usual = compile

    def put_off(source: bytes, file: str, *rest: object, **named: object) -> CodeType:
        waits = file in _SELDOM_USED and sys.modules["PySide6"].__version_info__[:2] == TRIED_WITH
        text: bytes | str = source
        if waits:
            _sources[file], text = source, _STAND_IN.format(home=__name__, file=file)
        code: CodeType = usual(text, file, *rest, **named)  # type: ignore[call-overload]
        return code

    enums.hasten()
    vars(builtins)["compile"] = put_off
    try:
        import_module("PySide6")
    finally:
        vars(builtins)["compile"] = usual
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
