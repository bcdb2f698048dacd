"""All that a person, or a screen reader, can get from a window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QWidget

KINDS_OF_TEXT = (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)


def spoken(window):
    """Hidden widgets too: they must not hold a secret either."""
    said = [window.windowTitle()]
    for widget in window.findChildren(QWidget):
        interface = QAccessible.queryAccessibleInterface(widget)
        said += [widget.toolTip(), widget.statusTip(), *map(interface.text, KINDS_OF_TEXT)]
    return said


def shown(window):
    return " ".join(label.text() for label in window.findChildren(QLabel) if label.isVisible())


def perceived(hands, window=None):
    window = window or hands.table
    hands.settle(window)
    # A pointer that lay on the Ghost's monitor is fetched to the table's middle after a second.
    for widget in window.findChildren(QWidget):
        widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    return window.grab().toImage(), spoken(window)
