"""A plan of the three floors that turns with the manor and jumps to a room."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from manor_desktop.house.rooms import FLOORS, ROOM_IDS, Room, room
from manor_desktop.rules.ouija import Figure
from manor_desktop.ui import theme
from manor_desktop.ui.ouija.manor_view import ManorView
from manor_desktop.ui.ouija.phrases import figure_name
from manor_desktop.ui.ouija.textures import ornament
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.controls import Control
from manor_desktop.ui.words import tr


class PlanRoom(Control):
    """A quarter of a floor. Its neighbours' boxes overlap its own, so only its shape is hit."""

    def __init__(self, parent: QWidget, place: Room, manor: ManorView) -> None:
        super().__init__(parent, partial(manor.enter, place))
        self.room, self._manor = place, manor
        self._shape = QPolygonF()

    def reshape(self, shape: QPolygonF) -> None:
        self.setGeometry(shape.boundingRect().toAlignedRect())
        self._shape = shape.translated(-QPointF(self.pos()))
        self.setMask(QRegion(self._shape.toPolygon()))
        figure = self.figure()
        self.setAccessibleName(
            ", ".join((tr(self.room.title), *([figure_name(figure)] if figure else [])))
        )
        self.update()

    def figure(self) -> Figure | None:
        standing = (*self._manor.miniatures, *filter(None, [self._manor.draft]))
        return next((each.figure for each in standing if each.room is self.room), None)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, lit = self.look, self._manor.room is self.room
        painter.setPen(
            QPen(look.scheme.accent if self.underMouse() else QColor("#8d7650"), 4 * look.unit)
        )
        painter.setBrush(look.scheme.accent if lit else theme.faded(look.scheme.ground, 0.85))
        painter.drawPolygon(self._shape)
        words = QRectF(0, 0, 72 * look.unit, 40 * look.unit)
        words.moveCenter(box.center())
        if figure := self.figure():
            side = 46 * look.unit
            bust = ornament(f"figure-{figure}")[1]
            painter.drawImage(
                QRectF(box.center().x() - side / 2, box.center().y() - side / 2, side, side),
                bust,
                QRectF(0, 0, bust.width(), bust.width()),
            )
        else:
            theme.write(
                painter,
                words,
                tr(self.room.title),
                19 * look.unit,
                theme.INK if lit else theme.IVORY,
            )


class FloorPlan(Panel):
    def __init__(self, parent: QWidget, manor: ManorView) -> None:
        super().__init__(parent)
        self._manor = manor
        self.rooms = {name: PlanRoom(self, room(name), manor) for name in ROOM_IDS}
        manor.turned.connect(self.rearrange)

    def arrange(self, width: float, height: float) -> None:
        unit, step = self.look.unit, height / len(FLOORS)
        reach = min(width, step) / 2 / 1.43 * unit
        for button in self.rooms.values():
            onto = QTransform.fromTranslate(
                width / 2 * unit, (height - step * (button.room.floor + 0.5)) * unit
            )
            # The side that faces the eye is at the bottom.
            onto.rotate(90 - self._manor.camera.yaw + 90 * button.room.quarter)
            button.reshape(onto.map(QPolygonF(QRectF(0, 0, reach, reach))))
