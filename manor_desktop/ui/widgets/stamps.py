"""Drawing a shape once and copying it after that, since smooth edges are slow to draw."""

from collections.abc import Callable, Hashable
from itertools import pairwise, product
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache

CAREFULLY = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_CLEAR = Qt.GlobalColor.transparent
# It fills the box that it is given.
Draw = Callable[[QPainter, QRectF], object]


def _kept(key: Hashable, wide: int, tall: int, ratio: float, draw: Draw) -> QPixmap:
    name, kept = f"{key} {wide} {tall} {ratio}", QPixmap()
    if not QPixmapCache.find(name, kept):
        kept = QPixmap(wide, tall)
        kept.setDevicePixelRatio(ratio)
        kept.fill(_CLEAR)
        with QPainter(kept) as own:
            own.setRenderHints(CAREFULLY)
            draw(own, QRectF(0, 0, wide / ratio, tall / ratio))
        QPixmapCache.insert(name, kept)
    return kept


def stamp(painter: QPainter, box: QRectF, key: Hashable, draw: Draw) -> None:
    """`key` is all that the drawing depends on, but for its size."""
    ratio = painter.device().devicePixelRatioF()
    wide, tall = round(box.width() * ratio), round(box.height() * ratio)
    if wide > 0 and tall > 0:
        painter.drawPixmap(box.topLeft(), _kept(key, wide, tall, ratio, draw))


def stretched(
    painter: QPainter,
    box: QRectF,
    corner: float,
    key: Hashable,
    draw: Draw,
    middle: QColor | None,
    edged: bool,
) -> None:
    """For a frame that is the same all the way between its corners, and one colour within."""
    ratio = painter.device().devicePixelRatioF()
    pixels = ceil(corner * ratio) + 1
    side, whole = pixels / ratio, box.toRect()
    x, y, wide, tall = whole.x(), whole.y(), whole.width(), whole.height()
    if min(wide, tall) < 2 * side + 40:
        stamp(painter, box, key, draw)
        return
    kept, hints = _kept(key, 2 * pixels + 2, 2 * pixels + 2, ratio, draw), painter.renderHints()
    cuts = list(pairwise((0, pixels, pixels + 2, 2 * pixels + 2)))
    columns, rows = (
        zip(
            pairwise((start, start + side, start + length - side, start + length)),
            cuts,
            strict=True,
        )
        for start, length in ((x, wide), (y, tall))
    )
    painter.setRenderHints(CAREFULLY, False)
    for ((left, right), (a, b)), ((top, foot), (c, d)) in product(columns, rows):
        place = QRectF(left, top, right - left, foot - top)
        if pixels not in (a, c) or (edged and a != c):
            painter.drawPixmap(place, kept, QRectF(a, c, b - a, d - c))
        elif middle:
            painter.fillRect(place, middle)
    painter.setRenderHints(hints)
