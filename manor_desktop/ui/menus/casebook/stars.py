"""Three stars, of which some are earned."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen, QPolygonF

from manor_desktop.ui.widgets import theme
from manor_desktop.words import trn


def stars_in_words(earned: int) -> str:
    return trn("{n} star", "{n} stars", earned)


def draw_stars(painter: QPainter, box: QRectF, earned: int) -> None:
    radius = min(box.height(), box.width() / 3) * 0.46
    painter.setPen(QPen(theme.GOLD, radius * 0.1))
    for at in range(3):
        middle = QPointF(
            box.left() + box.width() * (at + 0.5) / 3, box.center().y() + radius * 0.08
        )
        points = (
            middle + QPointF(sin(n * pi / 5), -cos(n * pi / 5)) * radius * (0.45 if n % 2 else 1)
            for n in range(10)
        )
        painter.setBrush(theme.GOLD if at < earned else theme.INK)
        painter.drawPolygon(QPolygonF(list(points)))
