"""An Investigator's board and pawn."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.cards.shipped import back_of
from manor_desktop.rules.domostwo import Colour
from manor_desktop.ui.games.domostwo.models import TableModels
from manor_desktop.ui.models.rows import Role
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.card_faces import aspect
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Control, draw_key_cap
from manor_desktop.ui.widgets.draggable import Draggable
from manor_desktop.ui.widgets.framing import stamp_picture
from manor_desktop.ui.widgets.packing import GAP, Box, grid
from manor_desktop.ui.widgets.theme import faded, inset, plate, write
from manor_desktop.ui.widgets.tokens import PAINT, draw_pawn, draw_symbol
from manor_desktop.words import tr
from manor_desktop.words.common import colour_name
from manor_desktop.words.domostwo import called_among, question

_HEAD, _EDGE = 58, 5


class Pawn(Draggable):
    def __init__(
        self, parent: QWidget, colour: Colour, action: Callable[[], None], key: int
    ) -> None:
        super().__init__(parent, action)
        self.colour, self.key = colour, key
        self.in_hand = self.faded = self.by_mouse = False
        self.setAccessibleName(tr("Pawn: {colour}", colour=colour_name(colour)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.by_mouse = True
        super().mouseReleaseEvent(event)
        self.by_mouse = False

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.in_hand:
            plate(
                painter,
                box,
                box.width() / 2.5,
                faded(theme.GOLD, 0.45),
                theme.GOLD,
                2.5 * self.look.unit,
            )
        painter.setOpacity(0.45 if self.faded else 1)
        draw_pawn(painter, inset(box, box.height() * 0.05), self.colour)
        if self.look.has_keyboard and self.isEnabled():
            painter.scale(0.75, 0.75)
            draw_key_cap(painter, self.look, 0, 17 * self.look.unit, self.key)


class Frame(Control):
    """The whole board, as something to click. The board paints it."""

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.underMouse():
            plate(painter, box, 14 * self.look.unit, faded(theme.IVORY, 0.07))


class Found(CardGrid):
    """Side by side in a board's head, and one under another on a finished board."""

    def boxes(self, width: float, height: float) -> list[Box]:
        shapes = [aspect(self.look.library[card].kind) for card in self.cards]
        if width > height:
            return [
                (sum(shapes[:at]) * height + 3 * at, 0, shape * height, height)
                for at, shape in enumerate(shapes)
            ]
        wide = min(width, (height - 2 * GAP) / sum(1 / shape for shape in shapes))
        tops = [sum(wide / shape + GAP for shape in shapes[:at]) for at in range(len(shapes))]
        return [
            ((width - wide) / 2, top, wide, wide / shape)
            for top, shape in zip(tops, shapes, strict=True)
        ]


class BoardPanel(Panel):
    """A click anywhere on it asks for its close look."""

    def __init__(
        self, parent: QWidget, models: TableModels, row: int, look_closely: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._models, self._row = models, row
        self.board, self.active = models.boards.rows[row].board, False
        self.frame = Frame(self, look_closely)
        self.dreams = CardGrid(self, models.dreams.pile(self, self.board.colour), choosable=True)
        self.dreams.chosen.connect(lambda card: look_closely())
        self.dreams.least = 78
        self._found = Found(self, models.found.pile(self, self.board.colour))
        self._name = self._sought = self._back = QRectF()
        models.boards.dataChanged.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.board = self._models.boards.rows[self._row].board
        self._called = called_among((row.board for row in self._models.boards.rows), self.board)
        self.frame.setAccessibleName(
            self._models.boards.index(self._row).data(Role.AccessibleTextRole)
        )
        self.frame.setEnabled(self.board.seeks is not None)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Between the Dreams."""
        if not self.look.clicks.is_stray(self, event):
            self.frame.click()

    def pawn_place(self) -> QRect:
        return self.pixels(8, 4, 40, 52).toRect().translated(self.pos())

    def arrange(self, width: float, height: float) -> None:
        self.put(self.frame, 0, 0, width, height)
        self.dreams.setVisible(self.board.seeks is not None)
        self._found.setVisible(bool(self.board.found))
        if not self.board.seeks:
            self._name = self.pixels(4, 54, width - 8, 30)
            self.put(self._found, 8, 88, width - 16, max(width, height - 96))
            return
        side = 30 if width < 400 else 42
        found = sum(map(aspect, self.board.order[: len(self.board.found)])) * side + 3 * len(
            self.board.found
        )
        sought = 84 if width < 400 else 120
        self._name = self.pixels(50, 6, width - 66 - sought - found, _HEAD - 10)
        self.put(
            self._found, width - 12 - sought - found, (_HEAD - side) / 2, max(found, side + 1), side
        )
        self._sought = self.pixels(width - 10 - sought, 12, sought, _HEAD - 24)
        room = width - 2 * _EDGE, height - _HEAD - _EDGE - 2
        self.put(self.dreams, _EDGE, _HEAD, *room)
        x, y, wide, tall = grid(1, 2 / 3, room[0], room[1] - 44)[0]
        self._back = self.pixels(_EDGE + x, _HEAD + y, wide, tall)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, board, unit, paint = self.look, self.board, self.look.unit, PAINT[self.board.colour]
        fill = faded(paint, 0.16) if self.active else faded(theme.INK, 0.6)
        plate(painter, box, 14 * unit, fill, paint, (4 if self.active else 2) * unit)
        if board.pawn:
            draw_symbol(painter, QPointF(28, 30) * unit, 14 * unit, board.colour, paint)
        if not board.seeks:
            write(painter, self._name, board.name, look.type_size(26))
            return
        write(painter, self._name, self._called, look.type_size(32), align=theme.LEFT)
        plate(painter, self._sought, self._sought.height() / 2, paint)
        write(painter, self._sought, question(board.seeks), look.type_size(25), theme.INK)
        if not board.dreams:
            painter.setOpacity(0.45 * board.waiting)
            back = look.pictures.get(back_of("dreams", self._models.deck), self._back.size(), self)
            stamp_picture(painter, self._back, back, 10 * unit)
            painter.setOpacity(1)
            idle = tr("Waiting for a Dream") if board.waiting else tr("No Dream was left")
            below = box.adjusted(0, box.height() - 46 * unit, 0, -6 * unit)
            write(painter, below, idle, look.type_size(26), theme.MUTED, italic=True)
