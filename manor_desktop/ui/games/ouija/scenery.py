"""Drawing one room, its furniture and the miniature in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, degrees, dist

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPen,
    QPolygonF,
    QRadialGradient,
    QRegion,
)

from manor_desktop.house.camera import Lens
from manor_desktop.house.geometry import Point
from manor_desktop.house.rooms import Room
from manor_desktop.house.standing import (
    ARM,
    FIGURE_HEIGHT,
    SHOULDER_ASIDE,
    SHOULDER_UP,
    Spot,
    ordering,
)
from manor_desktop.rules.ouija import Figure
from manor_desktop.ui.games.ouija.panels import PanelPainter
from manor_desktop.ui.games.ouija.textures import Textures, fitting, ornament

_FLOOR_CORNERS = (1, 0, 0), (1, 1, 0), (0, 1, 0)
_HANGING = 76.0
# How wide a cut-out looks at the moment when its room turns aside.
_TURNED = 0.71


@dataclass(frozen=True)
class Miniature:
    """`raised` runs from a hanging arm at 0 to a pointing one at 1."""

    figure: Figure
    room: Room
    stand: Spot
    aim: Point | None = None
    raised: float = 1
    # In mid-step it is this far off the floor, as a share of its height.
    hop: float = 0
    # A bare arm has no beam and no ring.
    bare: bool = False


def outline(lens: Lens, corners: Sequence[Point]) -> QPolygonF:
    return QPolygonF([QPointF(*lens.project(corner)) for corner in corners])


def in_picture(lens: Lens, shape: QPolygonF) -> bool:
    return shape.boundingRect().intersects(QRectF(0, 0, lens.centre[0] * 2, lens.centre[1] * 2))


def draw_room(
    painter: QPainter,
    lens: Lens,
    room: Room,
    textures: Textures,
    shown: QRegion,
    miniature: Miniature | None = None,
    sharp: bool = True,
    aside: bool = False,
) -> None:
    """The lens is in the room's coordinates. What is not `shown` may be left out.

    Seen from `aside`, cut-outs would be slivers, so they turn towards the eye.
    """
    cuttings = textures.of(room, lens.scale((0.5, 0.5, 0.3)), wait=sharp)
    panels = PanelPainter(painter, lens, sharp, shown)
    groups = [*cuttings.pieces, None, cuttings.shell]
    flats = cuttings.flats if aside else {}
    bounds = shown.boundingRect()
    order = ordering(room, miniature.stand if miniature else None).back_to_front(lens.eye)
    # Most of a side room is hidden. The scale is that of its nearest corner, with some to spare.
    left, right, scale = bounds.left(), bounds.right(), 1.1 * max(map(lens.scale, _FLOOR_CORNERS))
    for index in (-1, *order):
        if aside and 0 <= index < len(cuttings.reaches) and index not in flats:
            middle, reach = cuttings.reaches[index]
            if not left - reach * scale < lens.project(middle)[0] < right + reach * scale:
                continue
        if flat := flats.get(index):
            image, top, foot, width = flat
            (across, high), (_, low) = lens.project(top), lens.project(foot)
            wide = width * (low - high) / lens.up[2] * _TURNED
            box = QRectF(across - wide / 2, high, wide, low - high)
            if shown.intersects(box.toAlignedRect()):
                painter.resetTransform()
                painter.drawImage(box, image)
        elif (group := groups[index]) is not None:
            panels.draw(group)
        elif miniature:
            painter.resetTransform()
            draw_miniature(painter, lens, miniature)
    painter.resetTransform()
    if miniature:
        draw_beam(painter, lens, miniature)


def _posture(lens: Lens, miniature: Miniature) -> tuple[QPointF, float, int, QPointF]:
    """Its feet, its height in pixels, the side it faces and its shoulder."""
    feet = QPointF(*lens.project((*miniature.stand, 0)))
    height = lens.scale((*miniature.stand, FIGURE_HEIGHT / 2)) * FIGURE_HEIGHT
    side = -1 if miniature.aim and lens.project(miniature.aim)[0] < feet.x() else 1
    return feet, height, side, feet + QPointF(side * SHOULDER_ASIDE, -SHOULDER_UP) * height


def miniature_box(lens: Lens, miniature: Miniature) -> QRectF:
    feet, height, _, _ = _posture(lens, miniature)
    return QRectF(feet.x() - height / 5, feet.y() - height, height / 2.5, height * 1.05)


def posed_box(lens: Lens, miniature: Miniature) -> QRectF:
    """All that its arm and its beam may cover, too."""
    box = miniature_box(lens, miniature)
    reach, tall = box.height() * 0.35, box.height() * 0.15
    box.adjust(-reach, -tall, reach, tall)
    if miniature.aim:
        radius = lens.scale(miniature.aim) * 0.08
        x, y = lens.project(miniature.aim)
        box |= QRectF(x - radius, y - radius, 2 * radius, 2 * radius)
    return box


def draw_miniature(painter: QPainter, lens: Lens, miniature: Miniature) -> None:
    feet, height, side, shoulder = _posture(lens, miniature)
    angle = _HANGING
    if miniature.aim:
        reach = QPointF(*lens.project(miniature.aim)) - shoulder
        angle += (degrees(atan2(reach.y(), reach.x() * side)) - angle) * miniature.raised
    draw_figure(
        painter, miniature.figure, feet - QPointF(0, miniature.hop * height), height, side, angle
    )


def draw_figure(
    painter: QPainter,
    figure: Figure,
    feet: QPointF,
    height: float,
    side: int = 1,
    angle: float = _HANGING,
) -> None:
    def part(name: str, box: QRectF) -> None:
        wanted = box.width() * painter.device().devicePixelRatioF()
        painter.drawImage(box, fitting(ornament(name), wanted))

    length = height * ARM
    painter.save()
    painter.translate(feet)
    painter.scale(side, 1)
    painter.save()
    painter.translate(height * SHOULDER_ASIDE, -height * SHOULDER_UP)
    painter.rotate(angle)
    part(f"figure-{figure}-arm", QRectF(-length * 0.1, -length * 0.15, length, length * 0.3))
    painter.restore()
    part(f"figure-{figure}", QRectF(-height / 4, -height * 0.96, height / 2, height))
    painter.restore()


def draw_beam(painter: QPainter, lens: Lens, miniature: Miniature) -> None:
    """A faint cone from the fingertip, and a ring that leaves the thing itself uncovered."""
    if miniature.aim is None or miniature.bare or miniature.raised < 1:
        return
    _, height, _, shoulder = _posture(lens, miniature)
    end = QPointF(*lens.project(miniature.aim))
    length = max(1.0, dist(lens.project(miniature.aim), (shoulder.x(), shoulder.y())))
    along = (end - shoulder) / length
    radius = lens.scale(miniature.aim) * 0.048
    finger = shoulder + along * min(length, height * ARM * 0.9)
    rim, aside = end - along * radius * 0.8, QPointF(-along.y(), along.x()) * radius * 0.6
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    # Its dark edge shows against a pale wall.
    painter.setPen(QPen(QColor(6, 40, 44, 150), max(1.0, radius * 0.08)))
    fade = QLinearGradient(finger, end)
    fade.setStops([(0, QColor(160, 255, 240, 230)), (1, QColor(160, 255, 240, 110))])
    painter.setBrush(fade)
    painter.drawPolygon(QPolygonF([finger, rim + aside, rim - aside]))
    painter.setPen(Qt.PenStyle.NoPen)
    halo = QRadialGradient(end, radius * 1.5)
    clear = QColor(190, 255, 240, 0)
    halo.setStops([(0.5, clear), (0.67, QColor(190, 255, 240, 130)), (1, clear)])
    painter.setBrush(halo)
    painter.drawEllipse(end, radius * 1.5, radius * 1.5)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((QColor(6, 40, 44, 200), 0.26), (QColor("#9dfff0"), 0.13)):
        painter.setPen(QPen(colour, max(1.0, radius * width)))
        painter.drawEllipse(end, radius, radius)
    painter.restore()
