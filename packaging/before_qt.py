"""A frozen build runs this first, since PyInstaller's own start-up code imports PySide."""

from manor_desktop.quick_start.pyside import import_pyside

import_pyside()
