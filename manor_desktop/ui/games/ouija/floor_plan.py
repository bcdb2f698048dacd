"""A plan of the three floors that turns with the manor and jumps to a room."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QRegion,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from manor_desktop.house.rooms import FLOORS, ROOM_IDS, Room, room
from manor_desktop.rules.ouija import Figure
from manor_desktop.ui.games.ouija.manor_view import ManorView
from manor_desktop.ui.games.ouija.phrases import plan_name
from manor_desktop.ui.games.ouija.textures import ornament
from manor_desktop.ui.models.rows import Role
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel, painter_on
from manor_desktop.ui.widgets.controls import Control
from manor_desktop.words import tr

_WALL = QColor("#b89a62")
_LABEL = QSizeF(78, 56)
_QUARTER = QPolygonF(QRectF(0, 0, 1, 1))
_MIDDLES = [QPointF(x, y) * 0.5 for x, y in ((1, 1), (-1, 1), (-1, -1), (1, -1))]
# The outline and the cross, in one stroke.
_STROKE = (0, 1), (0, -1), (1, -1), (1, 1), (-1, 1), (-1, -1), (1, -1), (1, 0), (-1, 0)
_WALLS = QPolygonF([QPointF(*corner) for corner in _STROKE])


class PlanRoom(Control):
    """A quarter of a floor. Its neighbours' boxes overlap its own, so only its shape is hit."""

    def __init__(self, parent: QWidget, place: Room, manor: ManorView) -> None:
        super().__init__(parent, partial(manor.rooms.opened.choose, place.id))
        self.room = place

    def reshape(self, shape: QPolygonF) -> None:
        self.setGeometry(shape.boundingRect().toAlignedRect())
        self.setMask(QRegion(shape.translated(-QPointF(self.pos())).toPolygon()))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The plan paints all twelve at once, and their focus, which is quicker as it turns."""


class FloorPlan(Panel):
    """The rooms' buttons follow the picture only at rest or under the mouse: moving is slow."""

    def __init__(self, parent: QWidget, manor: ManorView) -> None:
        super().__init__(parent)
        self._manor = manor
        self._labels: dict[tuple[Room, Figure | None, bool], QImage] = {}
        self.rooms = {name: PlanRoom(self, room(name), manor) for name in ROOM_IDS}
        self.model = manor.rooms
        self.model.dataChanged.connect(self.rearrange)
        manor.turned.connect(lambda: self.rearrange() if self.underMouse() else self.update())
        manor.rested.connect(self.rearrange)
        manor.rested.connect(self._labels.clear)

    def _figures(self) -> dict[Room, Figure]:
        return {each.room: each.figure for each in self.model.miniatures}

    def _onto(self, floor: int, quarter: int = 0) -> QTransform:
        """From a square of side 1. The side that faces the eye is at the bottom."""
        step = self.height() / len(FLOORS)
        reach = min(self.width(), step) / 2 / 1.43
        onto = QTransform.fromTranslate(self.width() / 2, self.height() - step * (floor + 0.5))
        return onto.rotate(90 - self._manor.camera.yaw + 90 * quarter).scale(reach, reach)

    def _shape(self, place: Room) -> QPolygonF:
        return self._onto(place.floor, place.quarter).map(_QUARTER)

    def arrange(self, width: float, height: float) -> None:
        for row, button in enumerate(self.rooms.values()):
            button.reshape(self._shape(button.room))
            button.setAccessibleName(self.model.index(row).data(Role.AccessibleTextRole))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, figures, turning = self.look, self._figures(), not self._manor.at_rest
        opened = self.model.opened.first
        corner = QPointF(_LABEL.width(), _LABEL.height()) * look.unit / 2
        for floor, names in enumerate(FLOORS):
            onto = self._onto(floor)
            painter.setPen(_WALL)
            painter.drawPolyline(onto.map(_WALLS))
            for name, middle in zip(names, _MIDDLES, strict=True):
                button = self.rooms[name]
                lit, focused = bool(opened and opened.room is button.room), button.focused
                if lit or focused or button.underMouse():
                    edge = QColor("white") if focused else look.scheme.accent
                    painter.setPen(QPen(edge, (5 if focused else 2) * look.unit))
                    painter.setBrush(look.scheme.accent if lit else look.scheme.glow)
                    painter.drawPolygon(self._shape(button.room))
                place, at = button.room, onto.map(middle) - corner
                if not turning:
                    self._label(painter, at, place, figures.get(place), lit)
                else:
                    painter.drawImage(at.toPoint(), self._kept(place, figures.get(place), lit))

    def _kept(self, place: Room, figure: Figure | None, lit: bool) -> QImage:
        """Setting type anew for every frame is slow."""
        if (label := self._labels.get((place, figure, lit))) is None:
            pixels = (_LABEL * self.look.unit * self.devicePixelRatioF()).toSize()
            label = QImage(pixels, QImage.Format.Format_ARGB32_Premultiplied)
            label.setDevicePixelRatio(self.devicePixelRatioF())
            label.fill(0)
            with painter_on(label) as painter:
                self._label(painter, QPointF(), place, figure, lit)
            self._labels[place, figure, lit] = label
        return label

    def _label(
        self, painter: QPainter, at: QPointF, place: Room, figure: Figure | None, lit: bool
    ) -> None:
        unit = self.look.unit
        box = QRectF(at, _LABEL * unit)
        if figure:
            bust, aside = ornament(f"figure-{figure}")[1], (box.width() - box.height()) / 2
            square = QRectF(0, 0, bust.width(), bust.width())
            painter.drawImage(box.adjusted(aside, 0, -aside, 0), bust, square)
        else:
            ink = theme.INK if lit else theme.IVORY
            theme.write(painter, box, plan_name(place.id) or tr(place.title), 21 * unit, ink)
