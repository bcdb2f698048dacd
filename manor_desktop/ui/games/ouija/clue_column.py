"""The clues beside the easel: every one so far, and a larger look at the one pointed at."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.ouija import TableView
from manor_desktop.ui.games.ouija.pose_picture import PosePicture
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.packing import GAP, Box, grid
from manor_desktop.words import tr


def clue_places(count: int, latest: int, width: float, height: float) -> list[Box]:
    """The `latest` are as large as the earlier ones, two abreast, leave room for."""
    even, earlier, side = grid(count, 1, width, height), count - latest, (width - GAP) / 2
    top = -(-earlier // 2) * (side + GAP)
    large = grid(latest, 1, width, max(1, height - top))
    if not earlier or large[0][2] <= even[0][2]:
        return even
    small = [(at % 2 * (side + GAP), at // 2 * (side + GAP), side, side) for at in range(earlier)]
    return small + [(x, top + y, wide, tall) for x, y, wide, tall in large]


class CluePicture(PosePicture):
    """Drag it onto a card, or click it and then the card. A right click opens its room."""

    looked_at = Signal(bool)

    def __init__(self, parent: QWidget, view: TableView, at: int, pick: Callable[[], None]) -> None:
        super().__init__(parent, view.clues[at], view.sheets, pick, small=len(view.clues) > 4)
        self._number = at + 1
        self.draggable, self.in_hand = True, False
        self.setAccessibleName(", ".join((tr("Clue {n}", n=self._number), self.accessibleName())))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.MouseButtonPress):
            self.looked_at.emit(event.type() == QEvent.Type.Enter)
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.magnify()
        else:
            super().mousePressEvent(event)

    def draw_label(self, painter: QPainter, box: QRectF) -> None:
        unit = self.look.unit
        edge = theme.GOLD if self.in_hand else theme.faded(theme.GOLD, 0.5)
        theme.plate(painter, box, 10 * unit, None, edge, (6 if self.in_hand else 1.5) * unit)
        disc = QRectF(3 * unit, 3 * unit, 30 * unit, 30 * unit)
        theme.plate(painter, disc, 15 * unit, theme.GHOST.glow, theme.PAPER)
        theme.write(painter, disc, str(self._number), 22 * unit)
