"""Colours and type. Sizes everywhere are in units: pixels of a 1920×1080 screen."""

from functools import cache, lru_cache

import fontpkg_eb_garamond
import msgspec
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPainter, QPen, QRawFont

from manor_desktop.ui.widgets.stamps import stretched

FONTS = fontpkg_eb_garamond.ROOT / "files"

GOLD = QColor("#e2bd72")
INK = QColor("#1a1016")
IVORY = QColor("#f3e9d6")
MUTED = QColor("#c2b5a2")
RIGHT = QColor("#8fe3a2")
WRONG = QColor("#ff9585")
PAPER = QColor("#f0e4c8")


class Scheme(msgspec.Struct, frozen=True):
    glow: QColor
    ground: QColor
    accent: QColor


TABLE = Scheme(QColor("#33203a"), QColor("#110b16"), GOLD)
GHOST = Scheme(QColor("#15323b"), QColor("#071118"), QColor("#9fe6da"))

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_DONT_CLIP = int(Qt.TextFlag.TextDontClip)


@cache
def family() -> str:
    for path in FONTS.glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(path))
    return "EB Garamond"


@lru_cache(maxsize=256)
def font(pixels: int, italic: bool = False) -> QFont:
    face = QFont(family(), weight=QFont.Weight.Medium, italic=italic)
    face.setPixelSize(max(1, pixels))
    # Hinting distorts Garamond at these sizes, and is slow.
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Garamond's old-style 1 reads as I, which will not do on a key.
    face.setFeature(QFont.Tag("lnum"), 1)
    return face


@cache
def _italic_letters() -> QRawFont:
    return QRawFont.fromFont(font(20, italic=True))


@lru_cache(maxsize=256)
def _has_italic(text: str) -> bool:
    """For other scripts Qt would take some system font's italic, which often lacks them."""
    return all(each.isspace() or _italic_letters().supportsCharacter(ord(each)) for each in text)


def faded(colour: QColor, alpha: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(alpha * 255))


@lru_cache(maxsize=1024)
def _fit(
    text: str, width: int, height: int, pixels: int, italic: bool
) -> tuple[int, int, str, float]:
    """The size, the way to wrap, the text to show, and how far to raise it."""
    box = QRectF(0, 0, width, height)
    smallest = max(1, pixels // 2)
    for wrap in (Qt.TextFlag.TextWordWrap, Qt.TextFlag.TextWrapAnywhere):
        for size in range(pixels, smallest - 1, -max(1, pixels // 20)):
            needed = QFontMetricsF(font(size, italic)).boundingRect(box, wrap, text)
            # A line's box has air above, which may overhang. Its tails reach the very bottom.
            if needed.width() <= width and needed.height() <= height + size * 0.25:
                return size, wrap, text, max(0, needed.height() - height) / 2
    metrics = QFontMetricsF(font(smallest, italic))
    room = width * max(1, int(height / metrics.height())) * 0.94
    return smallest, wrap, metrics.elidedText(text, Qt.TextElideMode.ElideRight, room), 0


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    pixels: float,
    colour: QColor = IVORY,
    align: Qt.AlignmentFlag = CENTRE,
    italic: bool = False,
) -> None:
    """Plain text, wrapped and shrunk until it fits its box."""
    italic = italic and (text.isascii() or _has_italic(text))
    size, wrap, shown, up = _fit(text, int(box.width()), int(box.height()), round(pixels), italic)
    painter.setFont(font(size, italic))
    painter.setPen(colour)
    painter.drawText(box.translated(0, -up), int(align) | int(wrap) | _DONT_CLIP, shown)


def plate(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: QColor | None = None,
    edge: QColor | None = None,
    width: float = 1,
) -> None:
    """A rounded rectangle whose edge lies inside the box."""
    radius, width = round(radius), round(width, 1)

    def draw(painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(edge, width) if edge else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(fill or Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(inset(box, width / 2), radius, radius)

    colours = fill and fill.rgba(), edge and edge.rgba()
    stretched(painter, box, radius + width, (radius, colours, width), draw, fill, edge is not None)


def inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)
