"""Painting a picture into a box with round corners."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QRegion,
    QTransform,
)

from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.pictures import covering
from manor_desktop.ui.widgets.stamps import stamp
from manor_desktop.ui.widgets.theme import INK, plate


def corner_radius(box: QRectF) -> float:
    return min(box.width(), box.height()) * 0.05


def draw_picture(painter: QPainter, box: QRectF, picture: QImage | None, radius: float) -> None:
    if not picture:
        plate(painter, box, radius, QColor(255, 255, 255, 16))
        return
    place = covering(picture, box)
    scale = place.width() / picture.width()
    brush = QBrush(picture)
    brush.setTransform(QTransform(scale, 0, 0, scale, place.x(), place.y()))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    if box.height() < 120 or painter.hasClipping() or painter.transform().isRotating():
        painter.drawRoundedRect(box, radius, radius)
        return
    # A brush is three times slower than a plain draw, so it paints only the top and the bottom.
    middle = box.adjusted(0, radius, 0, -radius).toRect()
    painter.setClipRegion(QRegion(box.toAlignedRect()) - QRegion(middle.adjusted(-2, 0, 2, 0)))
    painter.drawRoundedRect(box, radius, radius)
    painter.setClipRect(middle)
    painter.drawImage(place, picture)
    painter.setClipping(False)


def picture_place(box: QRectF, picture: QImage | None) -> QRectF:
    """The whole box, unless the picture has another shape."""
    if picture:
        size = QSizeF(picture.size()).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
        if size.width() * size.height() < 0.94 * box.width() * box.height():
            place = QRectF(box.topLeft(), size)
            place.moveCenter(box.center())
            return place
    return box


def draw_whole(painter: QPainter, box: QRectF, picture: QImage | None) -> None:
    """A picture of another shape than its card is neither stretched nor cut, but matted."""
    radius = corner_radius(box)
    draw_picture(painter, box, picture, radius)
    if (place := picture_place(box, picture)) != box:
        plate(painter, box, radius, theme.faded(INK, 0.86))
        draw_picture(painter, place, picture, radius / 3)


def stamp_picture(painter: QPainter, box: QRectF, picture: QImage | None, radius: float) -> None:
    """For one that is painted again and again, at one size."""
    key = picture and picture.cacheKey(), round(radius)
    stamp(painter, box, key, lambda own, place: draw_picture(own, place, picture, round(radius)))
