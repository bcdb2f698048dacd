"""The menu bar of a Mac, which moves these to its own menus and expects these shortcuts."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar, QWidget

from manor_desktop.words import tr


def menu_bar(table: QWidget, about: Callable[[], None], settings: Callable[[], None]) -> QMenuBar:
    bar, Role, Standard = QMenuBar(), QAction.MenuRole, QKeySequence.StandardKey
    menu = bar.addMenu(tr("Window"))
    menu.setObjectName("window")
    for text, role, shortcut, action in (
        (tr("About Manor Desktop"), Role.AboutRole, QKeySequence(), about),
        (tr("Settings…"), Role.PreferencesRole, QKeySequence(Standard.Preferences), settings),
        (tr("Quit"), Role.QuitRole, QKeySequence(Standard.Quit), table.close),
        (tr("Minimise"), Role.NoRole, QKeySequence("Ctrl+M"), table.showMinimized),
        (tr("Close"), Role.NoRole, QKeySequence(Standard.Close), table.close),
    ):
        menu.addAction(text, shortcut, action).setMenuRole(role)
    return bar
