"""Painting a card: a picture, a newspaper cutting or a Séance question."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
    QTextLayout,
    QTextOption,
)

from manor_desktop.cards import Card
from manor_desktop.rules.ouija import DECKS
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.framing import corner_radius, draw_picture, draw_whole
from manor_desktop.ui.widgets.theme import INK, PAPER, inset, plate, write
from manor_desktop.words import tr
from manor_desktop.words.common import form_name

_SEPIA = QColor("#5b4126")


def aspect(kind: str) -> float:
    """Width over height."""
    return 1.55 if kind in DECKS else {"items": 1, "locations": 3 / 2}.get(kind, 2 / 3)


@lru_cache(maxsize=128)
def _column(text: str, width: int, height: int, beside: int, below: int) -> QTextLayout:
    """The largest type that flows round a picture in the top left corner."""
    for size in range(max(2, int(min(height / 5, width / 8))), 0, -1):
        layout = QTextLayout(text, theme.font(size))
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WordWrap)
        layout.setTextOption(option)
        layout.beginLayout()
        y, fits = 0.0 if beside < width * 0.7 else float(below), True
        while (line := layout.createLine()).isValid():
            left = beside if y < below else 0
            line.setLineWidth(width - left)
            line.setPosition(QPointF(left, y - size * 0.14))
            fits &= line.naturalTextWidth() <= width - left
            y += size * 1.06
        layout.endLayout()
        if fits and y <= height:
            break
    return layout


def draw_obituary(
    painter: QPainter, box: QRectF, card: Card, picture: QImage | None, unit: float
) -> None:
    margin = min(box.width(), box.height()) * 0.05
    plate(painter, box, margin / 2, PAPER)
    plate(painter, inset(box, margin * 0.35), 0, None, _SEPIA, max(0.7, margin * 0.12))
    page = inset(box, margin)
    upright = page.width() <= page.height() * 1.1
    if not upright:
        side = min(page.height(), page.width() * 0.48)
    elif page.height() < 440 * unit:
        side = min(page.width(), page.height() * 0.58)
    else:
        masthead = QRectF(page.left(), page.top(), page.width(), page.height() * 0.075)
        write(
            painter,
            masthead,
            f"† {deck_name(card.kind)} †",
            masthead.height() * 0.72,
            _SEPIA,
        )
        painter.drawLine(masthead.bottomLeft(), masthead.bottomRight())
        page.setTop(masthead.bottom() + margin * 0.6)
        side = min(page.width(), page.height() * 0.64)
    cut = QRectF(page.center().x() - side / 2 if upright else page.left(), page.top(), side, side)
    draw_picture(painter, cut, picture, 0)
    plate(painter, cut, 0, None, _SEPIA, max(0.7, margin * 0.12))
    beside, below = page.width() if upright else side + margin * 0.7, side + margin * 0.4
    painter.setPen(INK)
    sizes = map(int, (page.width(), page.height(), beside, below))
    _column(card.text, *sizes).draw(painter, page.topLeft())


def deck_name(deck: str) -> str:
    return (tr("Who"), tr("Known for"), tr("How they died"), tr("Left behind"))[DECKS.index(deck)]


def draw_question(painter: QPainter, box: QRectF, card: Card, unit: float) -> None:
    side = min(box.width(), box.height())
    plate(painter, box, corner_radius(box), PAPER)
    for margin, width in ((0.035, 0.012), (0.06, 0.004)):
        plate(painter, inset(box, side * margin), side * 0.02, None, _SEPIA, max(0.7, side * width))
    if box.width() > 1.5 * box.height():
        words = inset(box, side * 0.08).adjusted(side * 0.05, 0, -side * 0.05, 0)
        if card.labels.form and side > 126 * unit:
            foot = QRectF(words.left(), words.bottom() - 30 * unit, words.width(), 28 * unit)
            write(painter, foot, form_name(card.labels.form), 24 * unit, _SEPIA, italic=True)
            words.setBottom(foot.top() + 2 * unit)
        write(painter, words, card.text, min(side * 0.4, box.width() / 13), INK)
        return
    page = inset(box, side * 0.1).adjusted(0, 0, 0, -side * 0.05)
    band = page.height() * 0.14
    top = QRectF(page.left(), page.top(), page.width(), band)
    write(painter, top, deck_name(card.labels.about), side * 0.1, _SEPIA, italic=True)
    write(painter, page.adjusted(0, band, 0, -band), card.text, side * 0.135, INK)
    if card.labels.form:
        bottom = top.translated(0, page.height() - band)
        write(painter, bottom, form_name(card.labels.form), side * 0.1, _SEPIA, italic=True)


def draw_card(
    painter: QPainter, box: QRectF, card: Card, picture: QImage | None, unit: float
) -> None:
    if card.labels.form:
        draw_question(painter, box, card, unit)
    elif card.kind in DECKS:
        draw_obituary(painter, box, card, picture, unit)
    else:
        draw_whole(painter, box, picture)
