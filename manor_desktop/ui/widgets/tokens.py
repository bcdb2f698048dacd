"""Pawns and badges. Every colour has its own symbol."""

from functools import cache, partial
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)

from manor_desktop.rules.core import Colour
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.stamps import stamp

PAINT = {
    Colour.RED: QColor("#f2695f"),
    Colour.WHITE: QColor("#efebe4"),
    Colour.BLUE: QColor("#69aef2"),
    Colour.YELLOW: QColor("#f5cf4a"),
    Colour.GREEN: QColor("#69c97c"),
    Colour.PURPLE: QColor("#c590f0"),
}


@cache
def _symbol(colour: Colour) -> QPainterPath:
    """Within a square from -1 to 1."""
    path = QPainterPath()
    if colour is Colour.RED:
        path.moveTo(0, 0.95)
        path.cubicTo(-1.7, -0.3, -0.6, -1.4, 0, -0.45)
        path.cubicTo(0.6, -1.4, 1.7, -0.3, 0, 0.95)
    elif colour is Colour.WHITE:
        bite = QPainterPath()
        path.addEllipse(QPointF(0, 0), 95, 95)
        bite.addEllipse(QPointF(50, -25), 80, 80)
        path = QTransform.fromScale(0.01, 0.01).map(path.subtracted(bite))
    elif colour is Colour.PURPLE:
        path.addRect(-0.72, -0.72, 1.44, 1.44)
    else:
        radii = {
            Colour.BLUE: [1.1, 0.75] * 2,
            Colour.YELLOW: [1.1, 0.48] * 5,
            Colour.GREEN: [1.05] * 3,
        }[colour]
        turns = [(radius, 2 * pi * index / len(radii)) for index, radius in enumerate(radii)]
        path.addPolygon(QPolygonF([QPointF(r * sin(a), -r * cos(a)) for r, a in turns]))
    return path


def draw_symbol(
    painter: QPainter, centre: QPointF, radius: float, colour: Colour, ink: QColor
) -> None:
    onto = QTransform(radius, 0, 0, radius, centre.x(), centre.y())
    painter.fillPath(onto.map(_symbol(colour)), ink)


def draw_pawn(painter: QPainter, box: QRectF, colour: Colour) -> None:
    """As tall as the box, and 0.7 of that wide."""
    tall = box.height()
    place = QRectF(box.center().x() - tall * 0.36, box.top(), tall * 0.72, tall)
    stamp(painter, place, ("pawn", colour), partial(_pawn, colour))


def _pawn(colour: Colour, painter: QPainter, box: QRectF) -> None:
    body = QPainterPath(QPointF(-9, 34))
    body.cubicTo(-30, 22, -19, 2, 0, 2)
    body.cubicTo(19, 2, 30, 22, 9, 34)
    body.cubicTo(12, 52, 32, 66, 32, 89)
    body.cubicTo(32, 100, -32, 100, -32, 89)
    body.cubicTo(-32, 66, -12, 52, -9, 34)
    shade = QLinearGradient(-30, 0, 34, 30)
    shade.setStops(
        [(0, PAINT[colour].lighter(125)), (0.5, PAINT[colour]), (1, PAINT[colour].darker(170))]
    )
    painter.save()
    painter.translate(box.center().x(), box.top())
    painter.scale(box.height() / 100, box.height() / 100)
    painter.setPen(QPen(theme.INK, 3))
    painter.setBrush(shade)
    painter.drawPath(body)
    draw_symbol(painter, QPointF(0, 73), 14, colour, theme.INK)
    painter.restore()


def draw_sign(painter: QPainter, centre: QPointF, radius: float, right: bool) -> None:
    """A tick or a cross on a dark seal."""
    colour = theme.RIGHT if right else theme.WRONG
    painter.setPen(QPen(colour, radius * 0.1))
    painter.setBrush(theme.INK)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(
        QPen(colour, radius * 0.22, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    )
    tick = [[(-0.48, 0.04), (-0.12, 0.42), (0.5, -0.38)]]
    cross = [[(-0.4, -0.4), (0.4, 0.4)], [(-0.4, 0.4), (0.4, -0.4)]]
    for stroke in tick if right else cross:
        painter.drawPolyline([centre + QPointF(x, y) * radius for x, y in stroke])


def draw_result(
    painter: QPainter, centre: QPointF, radius: float, colour: Colour | None, right: bool
) -> None:
    """Whose guess it was and how it went: a full disc for right, a crossed ring for wrong."""
    box = QRectF(centre - QPointF(radius, radius) * 1.3, QSizeF(radius, radius) * 2.6)
    stamp(painter, box, ("result", colour, right), partial(_result, colour, right))


def _result(colour: Colour | None, right: bool, painter: QPainter, box: QRectF) -> None:
    centre, radius = box.center(), box.width() / 2.6
    if colour is None:
        draw_sign(painter, centre, radius, right)
        return
    painter.setPen(QPen(PAINT[colour], radius * 0.12))
    painter.setBrush(PAINT[colour] if right else theme.INK)
    painter.drawEllipse(centre, radius, radius)
    draw_symbol(painter, centre, radius * 0.6, colour, theme.INK if right else PAINT[colour])
    draw_sign(painter, centre + QPointF(0.66, 0.66) * radius, radius * 0.56, right)


def draw_note(
    painter: QPainter, centre: QPointF, radius: float, colour: Colour, starred: bool
) -> None:
    """Someone's own star or cross: a square, so that it is not taken for a judged guess."""
    box = QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
    theme.plate(painter, box, radius * 0.3, theme.INK, PAINT[colour], radius * 0.12)
    draw_symbol(painter, centre, radius * 0.55, colour, PAINT[colour])
    if starred:
        at = centre + QPointF(0.7, 0.7) * radius
        for size, ink in ((0.85, theme.INK), (0.62, theme.GOLD)):
            draw_symbol(painter, at, radius * size, Colour.YELLOW, ink)
    else:
        for width, ink in ((0.42, theme.INK), (0.2, theme.IVORY)):
            painter.setPen(QPen(ink, radius * width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(box.bottomLeft(), box.topRight())
