"""The picture of a written card that has none: its initials, on colours of its own."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from manor_desktop.ui.widgets import theme


def emblem(name: str, side: int) -> QImage:
    random, image = Random(name), QImage(side, side, QImage.Format.Format_RGB32)
    hue, rays = random.random(), random.choice((5, 8, 12, 18))
    image.fill(QColor.fromHsvF(hue, 0.6, 0.62))
    disc = theme.inset(QRectF(image.rect()), side * 0.19)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor.fromHsvF((hue + random.choice((0.1, 0.3, 0.5))) % 1, 0.45, 0.88))
        around = QRectF(QPointF(-side, -side), QPointF(2 * side, 2 * side))
        for ray in range(rays):
            painter.drawPie(around, 5760 * ray // rays, 2880 // rays)
        corner = disc.width() * random.choice((0.08, 0.5))
        theme.plate(painter, disc, corner, theme.PAPER, theme.INK, side * 0.02)
        initials = "".join(word[0] for word in name.upper().split()[:3])
        theme.write(painter, theme.inset(disc, side * 0.05), initials, side * 0.3, theme.INK)
    return image
