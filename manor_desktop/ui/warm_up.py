"""Loading the other screens while people look at the first, so that a click need not wait."""

import gc
from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from PySide6.QtGui import QIcon

from manor_desktop.files import thumbnail
from manor_desktop.ui.app import App
from manor_desktop.ui.system import native
from manor_desktop.ui.widgets.base import application, discard
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.give_way import step_by_step
from manor_desktop.ui.widgets.pictures import decor

# Each before those that use it, so that no one import brings many.
_PACKAGES = ("models", "widgets", "play", "menus", "games.domostwo", "games.ouija")


def _steps(app: App) -> Iterator[None]:
    """PySide builds each Qt class at its first use, which is much of an import's time."""
    # In case the window began minimised, and was never painted.
    app.catch_up()
    application().setWindowIcon(QIcon(str(thumbnail(decor("icon")))))
    for name in _PACKAGES:
        package = import_module(f"manor_desktop.ui.{name}")
        for module in iter_modules(package.__path__, f"{package.__name__}."):
            import_module(module.name)
            yield
    # Every game wants it, at a time when the cores are busy with its first pictures.
    import_module("wakepy")
    yield
    native.return_large_blocks()
    yield
    app.table.glow()
    discard(Dialog(app.table, "", cards=[next(iter(app.library))]))
    if not app.running:
        # What was imported lives for ever, and the collector need never walk it.
        gc.freeze()


def warm_up(app: App) -> None:
    step_by_step(app, _steps(app))
