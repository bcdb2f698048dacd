"""Importing PySide without the quarter of its time that goes on tools for programmers.

It compiles its modules for signatures and stubs from source at every start. They are needed only
to word the error for a wrong call, so here each waits until something asks it for a name.
"""

import builtins
from importlib import import_module
from types import CodeType

_SELDOM_USED = tuple(
    f"shibokensupport/signature/{name}.py"
    for name in (
        *("mapping", "parser", "layout", "errorhandler"),
        *("lib/tool", "lib/enum_sig", "lib/pyi_generator"),
    )
)
_WHEN_ASKED = """
def __getattr__(name):
    import sys
    del globals()["__getattr__"]
    exec(compile({source!r}, {file!r}, "exec"), globals())
    return getattr(sys.modules[__name__], name)
"""


def import_pyside() -> None:
    """If it is already imported, or laid out otherwise, this changes nothing."""
    usual = compile

    def put_off(source: bytes, file: str, *rest: object, **named: object) -> CodeType:
        text = _WHEN_ASKED.format(source=source, file=file) if file in _SELDOM_USED else source
        code: CodeType = usual(text, file, *rest, **named)  # type: ignore[call-overload]
        return code

    vars(builtins)["compile"] = put_off
    try:
        import_module("PySide6.QtCore")
    finally:
        vars(builtins)["compile"] = usual
    # Its import hook reads the source of every module, for a feature that we do not use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
