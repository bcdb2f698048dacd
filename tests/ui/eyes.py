"""All that a person, or a screen reader, can get from a window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QRawFont
from PySide6.QtWidgets import QLabel, QWidget

from manor_desktop.ui.widgets import theme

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


def _level_the_type():
    """FreeType's outline of a large letter varies by a hair with the last letter that it loaded."""
    font = QRawFont.fromFont(theme.font(20))
    font.setPixelSize(19)
    font.alphaMapForGlyph(
        font.glyphIndexesForString("x")[0], font.AntialiasingType.PixelAntialiasing
    )


def perceived(hands, window=None):
    window = window or hands.table
    hands.settle(window)
    # A pointer that lay on the Ghost's monitor is fetched to the table's middle after a second.
    for widget in window.findChildren(QWidget):
        widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    _level_the_type()
    return window.grab().toImage(), spoken(window)
