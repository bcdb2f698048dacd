"""Painting dust sheets over things, on the pictures of a room's panels."""

from collections.abc import Collection
from itertools import pairwise
from math import pi, sin
from random import Random

from PIL import Image, ImageFilter
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPen

from manor_desktop.house.geometry import Face
from manor_desktop.house.picking import map_of_things
from manor_desktop.house.rooms import FIRST_THING, MAP, Room
from manor_desktop.ui.widgets.give_way import give_way

_LIT, _SHADED, _CREASE = QColor("#e4dccf"), QColor("#9f9aac"), QColor(62, 54, 88)
# In thousandths of a unit: how far a sheet overhangs its thing, and the width of a fold.
_SLACK, _FOLD = 7, 30
_BANDS = 7


def _mask(things: Image.Image, values: Collection[int]) -> Image.Image:
    return things.point([255 * (value in values) for value in range(256)])


def _bell(mask: Image.Image, box: QRectF) -> tuple[list[QPointF], list[QPointF]]:
    """Down its left and its right side. Cloth never narrows, so no shape shows through it."""
    left = right = box.center().x()
    sides: tuple[list[QPointF], list[QPointF]] = [], []
    for band in range(_BANDS):
        top, foot = (box.top() + box.height() * at / _BANDS for at in (band, band + 1))
        rows = mask.crop((0, int(max(0, top * MAP)), mask.width, int(foot * MAP) + 2))
        if found := rows.getbbox():
            left, right = min(left, found[0] / MAP - _SLACK), max(right, found[2] / MAP + _SLACK)
        share = ((band + 1) / _BANDS) ** 0.35
        sides[0].append(QPointF(min(left, box.center().x() - box.width() / 2 * share), top))
        sides[1].append(QPointF(max(right, box.center().x() + box.width() / 2 * share), top))
    return sides


def _outline(mask: Image.Image, box: QRectF, folds: int, random: Random) -> QPainterPath:
    left, right = (
        [QPointF(min(box.right(), max(box.left(), p.x())), p.y()) for p in side]
        for side in _bell(mask, box)
    )
    ripple, path = min(7.0, box.height() * 0.06), QPainterPath(box.bottomLeft())
    over = [*left[::-1], *right]
    path.lineTo(over[0])
    for point, following in pairwise(over):
        path.quadTo(point, (point + following) / 2)
    path.lineTo(over[-1])
    path.lineTo(box.bottomRight())
    for fold in range(folds):
        middle, end = (box.right() - box.width() * (fold + by) / folds for by in (0.5, 1))
        path.quadTo(middle, box.bottom() - ripple * random.uniform(0.6, 2), end, box.bottom())
    return path


def _cloth(painter: QPainter, shape: QPainterPath, folds: int, random: Random) -> None:
    box = shape.boundingRect()
    light = QLinearGradient(box.topLeft(), box.bottomRight())
    light.setStops([(0.15, _LIT), (1, _SHADED)])
    painter.fillPath(shape, light)
    painter.save()
    painter.setClipPath(shape)
    for fold in range(folds):
        across, wide = (fold + random.uniform(0.3, 0.7)) / folds, box.width() / folds
        foot = box.left() + box.width() * across
        head = QPointF(
            foot + (box.center().x() - foot) * min(0.6, 60 / box.width()),
            box.top() + box.height() * random.uniform(0.05, 0.4),
        )
        for aside, colour in ((-0.42, QColor(255, 252, 244, 110)), (0, QColor(62, 54, 88, 64))):
            x, bend = foot + wide * aside, head.y() + box.height() * 0.3
            wedge = QPainterPath(head)
            wedge.quadTo(x + wide * 0.1 * sin(across * pi), bend, x + wide * 0.2, box.bottom())
            wedge.lineTo(x - wide * 0.2, box.bottom())
            wedge.quadTo(QPointF(x, bend), head)
            painter.fillPath(wedge, colour)
    painter.restore()


def _restore(painter: QPainter, picture: QImage, mask: Image.Image) -> None:
    """Other things on the same panel stay in sight."""
    soft = mask.resize(picture.size().toTuple(), Image.Resampling.BICUBIC)
    alpha = soft.filter(ImageFilter.GaussianBlur(0.6)).tobytes()
    kept = picture.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    kept.setAlphaChannel(QImage(alpha, *soft.size, soft.width, QImage.Format.Format_Grayscale8))
    painter.drawImage(0, 0, kept)


def sheeted(picture: QImage, room: Room, face: Face, sheets: Collection[str]) -> QImage:
    """One face's picture, with those things covered."""
    left, top, width, height = face.patch
    edges = left, top, left + width, top + height
    x0, y0, x1, y1 = (int(edge * MAP) for edge in edges)
    things = map_of_things(room).crop((x0, y0, x1, y1))
    here = [value for value, n in enumerate(things.histogram()) if n and value >= FIRST_THING]
    hidden = [value for value in here if room.things[value - FIRST_THING].name in sheets]
    if not hidden:
        return picture
    covered, whole = picture.copy(), QRectF(0, 0, width, height)
    furniture = any(face in piece.faces for piece in room.pieces if len(piece.faces) > 1)
    with QPainter(covered) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for value in hidden:
            give_way()
            mask, random = _mask(things, [value]), Random(value)
            a, b, c, d = (edge / MAP for edge in mask.getbbox() or (0, 0, 0, 0))
            box = QRectF(a - _SLACK, b - _SLACK, c - a + 2 * _SLACK, d - b + 2 * _SLACK) & whole
            folds, shape = max(2, round(box.width() / _FOLD)), QPainterPath()
            if (furniture and box.width() > 0.9 * width) or not face.down[2]:
                shape.addRoundedRect(box, 12 * (not furniture), 12 * (not furniture))
            else:
                shape = _outline(mask, box, folds, random)
            painter.resetTransform()
            painter.scale(picture.width() / width, picture.height() / height)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillPath(shape.translated(4, 4), QColor(16, 8, 24, 90))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            _cloth(painter, shape, folds if face.down[2] else folds // 2, random)
            painter.strokePath(shape, QPen(_CREASE, 1.2, j=Qt.PenJoinStyle.RoundJoin))
        painter.resetTransform()
        # On a piece, what was drawn first lies behind: the bath under the octopus.
        first = FIRST_THING if face in room.shell else hidden[0]
        if others := {value for value in here if value >= first} - set(hidden):
            _restore(painter, picture, _mask(things, others))
    return covered
