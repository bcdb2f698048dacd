"""The few buttons in a window's top right corner during a game."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Control
from manor_desktop.ui.widgets.keys import key_name
from manor_desktop.ui.widgets.overlay import Floating
from manor_desktop.ui.widgets.packing import Box
from manor_desktop.ui.widgets.surface import surface_of

# The room that a scene leaves for it, in units.
CORNER = 206
_SIDE = 64
Stroke = tuple[tuple[float, float], ...]
# Strokes within a square from -1 to 1. Three points make a curve.
ICONS: dict[str, tuple[Stroke, ...]] = {
    "menu": tuple(((-1, y), (1, y)) for y in (-0.7, 0, 0.7)),
    "rules": (
        ((-0.55, -0.45), (0, -1.4), (0.55, -0.45)),
        ((0.55, -0.45), (0.5, -0.1), (0, 0.1)),
        ((0, 0.1), (0, 0.35)),
        ((0, 0.88), (0, 0.9)),
    ),
    "curtain": (
        ((-1, -0.9), (1, -0.9)),
        ((-0.05, -0.9), (-0.1, 0.2), (-0.9, 0.3)),
        ((0.05, -0.9), (0.1, 0.2), (0.9, 0.3)),
        ((-0.9, -0.9), (-0.9, 0.9)),
        ((0.9, -0.9), (0.9, 0.9)),
    ),
    "mouse": (
        ((-0.5, -0.9), (-0.5, 0.6)),
        ((-0.5, -0.9), (0.65, 0.2)),
        ((-0.5, 0.6), (0, 0.2)),
        ((0, 0.2), (0.65, 0.2)),
        ((0, 0.2), (0.3, 0.9)),
    ),
}


class IconButton(Control):
    def __init__(
        self, parent: QWidget, icon: str, name: str, action: Callable[[], object], key: int
    ) -> None:
        super().__init__(parent, action, key)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.lit = False
        self._path = QPainterPath()
        for start, *rest in ([QPointF(*point) for point in stroke] for stroke in ICONS[icon]):
            self._path.moveTo(start)
            self._path.quadTo(rest[0], rest[-1])

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, unit = self.look, self.look.unit
        accent, hovered = look.scheme.accent, self.underMouse()
        fill = accent if self.lit else theme.faded(look.scheme.ground, 0.9)
        theme.plate(
            painter, box, 14 * unit, fill, theme.faded(accent, 1 if hovered else 0.35), unit
        )
        middle, ink = box.center(), theme.INK if self.lit else accent
        if look.has_keyboard:
            below = box.adjusted(0, box.height() - 26 * unit, 0, -2 * unit)
            theme.write(
                painter,
                below,
                key_name(self.key),
                20 * unit,
                theme.INK if self.lit else theme.IVORY,
            )
            middle -= QPointF(0, 11 * unit)
        painter.translate(middle)
        size = (13 if look.has_keyboard else 17) * unit
        painter.scale(size, size)
        painter.strokePath(self._path, QPen(ink, 0.19, c=Qt.PenCapStyle.RoundCap))
        painter.resetTransform()


class Corner(Floating):
    """It gives way to overlays, whose own buttons may be there, but its keys still work."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.buttons: list[IconButton] = []
        self.wanted = True

    def add(self, icon: str, name: str, action: Callable[[], object], key: int) -> IconButton:
        """They line up from the right."""
        self.buttons.append(button := IconButton(self, icon, name, action, key))
        return button

    def show_if_free(self) -> None:
        self.setVisible(self.wanted and not surface_of(self).overlays)

    def press(self, key: int) -> bool:
        for button in self.buttons if self.wanted else ():
            if button.key == key and not button.isHidden():
                button.click()
                return True
        return False

    def place(self, width: float, height: float) -> Box:
        return width - CORNER, 10, CORNER, _SIDE

    def arrange(self, width: float, height: float) -> None:
        for at, button in enumerate(self.buttons, 1):
            self.put(button, width - 4 - at * (_SIDE + 2), 0, _SIDE - 2, _SIDE)
