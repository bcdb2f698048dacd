"""A plan of the three floors that names every room, and opens it with a click."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from manor_desktop.house.rooms import FLOORS
from manor_desktop.ui.games.ouija.manor_view import ManorView
from manor_desktop.ui.games.ouija.models import RoomsModel
from manor_desktop.ui.games.ouija.textures import ornament
from manor_desktop.ui.models.rows import Role
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel, painter_on
from manor_desktop.ui.widgets.controls import Control

# Going round the house, the quarters go round the plan.
_CELLS = ((0, 1), (1, 1), (1, 0), (0, 0))


class PlanRoom(Control):
    def __init__(self, parent: QWidget, model: RoomsModel, row: int) -> None:
        self.room = model.rows[row].room
        super().__init__(parent, partial(model.opened.choose, self.room.id))
        self._model, self._row = model, row
        self.facing = False

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, unit, index = self.look, self.look.unit, self._model.index(self._row)
        lit, accent = self._model.opened.isSelected(index), look.scheme.accent
        fill = (
            accent if lit else look.scheme.glow if self.facing or self.underMouse() else theme.INK
        )
        theme.plate(
            painter, box, 5 * unit, fill, theme.faded(accent, 1 if self.facing else 0.4), unit
        )
        words = box.adjusted(3 * unit, 0, -3 * unit, 0)
        if miniature := self._model.rows[self._row].miniature:
            bust, side = ornament(f"figure-{miniature.figure}")[1], box.height() - 8 * unit
            head = QRectF(bust.width() * 0.2, 0, bust.width() * 0.6, bust.width() * 0.9)
            painter.drawImage(QRectF(unit, 4 * unit, side * 2 / 3, side), bust, head)
            words.setLeft(side * 2 / 3 + unit)
        ink = theme.INK if lit else theme.IVORY
        theme.write(painter, words, index.data().replace(" ", "\u00a0"), 22 * unit, ink)


class FloorPlan(Panel):
    """The rooms that face the eye are outlined, so it follows the house as that turns."""

    def __init__(self, parent: QWidget, manor: ManorView) -> None:
        super().__init__(parent)
        self._manor, self.model = manor, manor.rooms
        self._still: tuple[object, QPixmap] | None = None
        self.rooms = {
            row.room.id: PlanRoom(self, self.model, at) for at, row in enumerate(self.model.rows)
        }
        self.model.dataChanged.connect(self._follow)
        self.model.opened.selectionChanged.connect(self._follow)
        manor.stirred.connect(self._follow)
        manor.rested.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        near = None if self._manor.room else int(self._manor.camera.yaw // 90) % 4
        for row, button in enumerate(self.rooms.values()):
            button.facing = button.room.quarter == near
            button.setAccessibleName(self.model.index(row).data(Role.AccessibleTextRole))
            # Over a moving picture, one copy of them all is much quicker to paint.
            button.setUpdatesEnabled(self._manor.at_rest)
        self._still = None
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self._manor.at_rest:
            return
        ratio, buttons = self.devicePixelRatioF(), self.rooms.values()
        state = self.size(), ratio, [button.underMouse() for button in buttons]
        if not self._still or self._still[0] != state:
            self._still = state, QPixmap(self.size() * ratio)
            self._still[1].setDevicePixelRatio(ratio)
            self._still[1].fill(Qt.GlobalColor.transparent)
            for button in buttons:
                with painter_on(self._still[1]) as own:
                    own.translate(button.pos())
                    button.draw(own, QRectF(button.rect()))
        painter.drawPixmap(0, 0, self._still[1])

    def arrange(self, width: float, height: float) -> None:
        floor = (height + 10) / len(FLOORS)
        wide, tall = width / 2, (floor - 10) / 2
        for button in self.rooms.values():
            column, row = _CELLS[button.room.quarter]
            top = (len(FLOORS) - 1 - button.room.floor) * floor + row * tall
            self.put(button, column * wide, top, wide - 1, tall - 1)
