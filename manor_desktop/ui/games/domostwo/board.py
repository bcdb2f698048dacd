"""An Investigator's board and pawn."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.cards import Library
from manor_desktop.rules.domostwo import KINDS, Colour
from manor_desktop.ui.games.domostwo.models import TableModels
from manor_desktop.ui.games.domostwo.phrases import question
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.models.rows import Part, Role
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel, Tween
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text, draw_key_cap
from manor_desktop.ui.widgets.draggable import Draggable
from manor_desktop.ui.widgets.framing import draw_picture
from manor_desktop.ui.widgets.packing import grid
from manor_desktop.ui.widgets.pictures import decor
from manor_desktop.ui.widgets.theme import faded, inset, plate, write
from manor_desktop.ui.widgets.tokens import PAINT, draw_pawn, draw_symbol
from manor_desktop.words import tr
from manor_desktop.words.common import colour_name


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


def _is_found(library: Library, colour: Colour, kind: str, entry: Entry) -> bool:
    return entry.group == colour and library[entry.card].kind == kind


class BoardPanel(Panel):
    """Wide, with the track beside the Dreams, or narrow, with the track above them."""

    def __init__(
        self, parent: QWidget, models: TableModels, row: int, compare: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._models, self._row = models, row
        self.board, self.active = (board := models.boards.rows[row].board), False
        self._name = Text(self, size=34)
        self.compare = Button(self, tr("Compare"), compare, size=25)
        self.dreams = CardGrid(self, models.dreams.pile(self, board.colour))
        self.dreams.least = 78
        library = self.look.library
        self._found = [
            CardGrid(
                self, Part(self, models.found, partial(_is_found, library, board.colour, kind))
            )
            for kind in KINDS
        ]
        self._set = CardGrid(self, models.found.pile(self, board.colour))
        self._idle = Text(self, size=26, colour=theme.MUTED, align=theme.CENTRE, italic=True)
        self._steps: list[QRectF] = []
        self._token = float(len(board.found))
        self._slide = Tween(self, self._move_token)
        models.boards.dataChanged.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        board = self._models.boards.rows[self._row].board
        advanced, self.board = len(board.found) > len(self.board.found), board
        self._name.setText(board.name)
        self._set.setVisible(not board.seeks)
        self.compare.setEnabled(bool(board.dreams))
        idle = (
            tr("Waiting for a Dream")
            if board.waiting
            else tr("No Dream was left")
            if board.seeks
            else tr("All found. Help the others!")
        )
        self._idle.setText("" if board.dreams else idle)
        self.setAccessibleName(self._models.boards.index(self._row).data(Role.AccessibleTextRole))
        if advanced:
            self._slide.run(500)

    def _move_token(self, share: float) -> None:
        self._token = len(self.board.found) - 1 + share
        self.update()

    def pawn_place(self) -> QRect:
        return self.pixels(10, 6, 52, 66).toRect().translated(self.pos())

    def arrange(self, width: float, height: float) -> None:
        if width > 440:
            step = (height - 140) / 3
            steps = [(12.0, 80 + index * step, 170.0, step - 6) for index in range(3)]
            self.put(self._name, 64, 10, 124, 60)
            self.put(self.compare, 12, height - 56, 170, 46)
            dreams = 194, 12, width - 206, height - 24
        else:
            step = (width - 16) / 3
            steps = [(10 + index * step, 74.0, step - 4, 46.0) for index in range(3)]
            self.put(self._name, 62, 8, width - 190, 60)
            self.put(self.compare, width - 122, 16, 114, 44)
            dreams = 8, 126, width - 16, height - 134
        self._steps = [self.pixels(*box) for box in steps]
        for slot, box in zip(self._found, steps, strict=True):
            self.put(slot, *box)
        self.put(self.dreams, *dreams)
        left, top, room, high = dreams
        self.put(self._set, left, top, room, high - 40)
        self.put(self._idle, left, top + high - 38, room, 38)
        x, y, wide, tall = grid(1, 2 / 3, room, high - 42)[0]
        self._back = self.pixels(left + x, top + y, wide, tall)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        board, unit, paint = self.board, self.look.unit, PAINT[self.board.colour]
        fill = faded(paint, 0.16) if self.active else faded(theme.INK, 0.6)
        plate(
            painter,
            box,
            16 * unit,
            fill,
            faded(paint, 1 if self.active else 0.6),
            (4 if self.active else 2) * unit,
        )
        if board.pawn:
            draw_symbol(painter, QPointF(36, 40) * unit, 15 * unit, board.colour, paint)
        if board.waiting and not board.dreams:
            painter.setOpacity(0.4)
            back = self.look.pictures.get(decor("back-dreams"), self._back.size(), self)
            draw_picture(painter, self._back, back, 10 * unit)
            painter.setOpacity(1)
        if board.seeks and self._steps:
            first, second = self._steps[:2]
            token = first.translated((second.topLeft() - first.topLeft()) * self._token)
            plate(painter, token, 10 * unit, paint)
        for index, step in list(enumerate(self._steps))[len(board.found) :]:
            current = index == len(board.found)
            plate(painter, step, 10 * unit, None, faded(paint, 0.4), unit)
            if current and step.width() > 140 * unit:
                centre = step.center()
                centre.setX(step.left() + 24 * unit)
                draw_symbol(painter, centre, 12 * unit, board.colour, theme.INK)
                step = step.adjusted(30 * unit, 0, 0, 0)
            write(
                painter,
                step,
                question(KINDS[index]),
                self.look.type_size(27),
                theme.INK if current else theme.MUTED,
            )
