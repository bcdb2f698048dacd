"""A line to type in, and a long text to scroll."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QResizeEvent,
)
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import look_of
from manor_desktop.ui.widgets.theme import IVORY

SCROLL_BAR = (
    "QScrollBar { background: #1a1016 }"
    "QScrollBar::handle { background: #7d6844; min-height: 30px }"
    "QScrollBar::add-line, QScrollBar::sub-line { height: 0 }"
    "QScrollBar::add-page, QScrollBar::sub-page { background: none }"
)


class NameField(QLineEdit):
    def __init__(self, parent: QWidget, label: str) -> None:
        super().__init__(parent)
        self.setAccessibleName(label)
        self.setMaxLength(300)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def name(self) -> str:
        """As typed, or the suggested one. Half a surrogate pair could not be saved."""
        return self.text().encode(errors="replace").decode().strip() or self.placeholderText()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            look = look_of(self)
            self.setFont(theme.font(round(look.type_size(32))))
            self.setStyleSheet(
                f"QLineEdit {{ color: {IVORY.name()}; placeholder-text-color: {theme.MUTED.name()};"
                f" background: {look.scheme.ground.name()}; padding: 0 {14 * look.unit:.0f}px;"
                f" border: 1px solid #7d6844; border-radius: {10 * look.unit:.0f}px }}"
                "QLineEdit:focus { border: 2px solid white }"
            )
        return super().event(event)


class Scroll(QPlainTextEdit):
    """A long text to read."""

    def __init__(self, parent: QWidget, label: str) -> None:
        super().__init__(parent, readOnly=True, tabChangesFocus=True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAccessibleName(label)
        self.setStyleSheet(
            f"* {{ color: {IVORY.name()}; background: {theme.INK.name()} }}"
            "QPlainTextEdit { border: 1px solid #7d6844 }"
            "QPlainTextEdit:focus { border-color: white }" + SCROLL_BAR
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFont(theme.font(round(look_of(self).type_size(27))))
        super().resizeEvent(event)
