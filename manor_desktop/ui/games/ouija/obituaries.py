"""Obituaries in rows, lined up by deck: as pictures with titles, or with their words."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QImage, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.ouija import DECKS
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.card_button import CardButton
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.framing import draw_picture
from manor_desktop.ui.widgets.packing import Box
from manor_desktop.ui.widgets.theme import INK, PAPER, faded, plate, write

_MARGIN, _APART, _GAP = 28, 8, 4
# Round the picture, and the strip below it that holds the title or the tags.
_EDGE, _STRIP = 3, 27
_WRAP = int(Qt.TextFlag.TextWordWrap)


def _rows_of(cards: CardGrid) -> dict[Hashable, str]:
    """Each row's name."""
    return {button.entry.group: button.entry.place for button in cards.buttons}


class ObituaryRow(CardGrid):
    """One obituary, as large as a space allows."""

    def boxes(self, width: float, height: float) -> list[Box]:
        wide = (width + 8) / len(DECKS)
        decks = (DECKS.index(self.look.library[card].kind) for card in self.cards)
        return [(deck * wide, 0, wide - 8, height) for deck in decks]


@lru_cache(maxsize=32)
def _one_size(texts: tuple[str, ...], width: int, height: int, wanted: int) -> int:
    """The largest type, up to the wanted one, in which every text fits with no word broken."""
    box = QRectF(0, 0, width, height)
    for size in range(wanted, 1, -1):
        needs = (QFontMetricsF(theme.font(size)).boundingRect(box, _WRAP, text) for text in texts)
        if all(need.width() <= width and need.height() <= height for need in needs):
            return size
    return 1


class ObituaryButton(CardButton):
    """Nothing is drawn over its picture."""

    looked_at = Signal(bool)

    @property
    def _grid(self) -> Obituaries:
        grid = self.parentWidget()
        assert isinstance(grid, Obituaries)
        return grid

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.looked_at.emit(event.type() == QEvent.Type.Enter)
        elif event.type() == QEvent.Type.FocusIn and self.look.shows_focus:
            self.looked_at.emit(True)
        return super().event(event)

    def picture_box(self, box: QRectF) -> QRectF:
        unit, wordy = self.look.unit, self._grid.wordy
        side = min(
            box.height() - (_EDGE + _STRIP) * unit,
            box.width() * (0.41 if wordy else 1) - 2 * _EDGE * unit * (not wordy),
        )
        if not wordy:
            return QRectF((box.width() - side) / 2, _EDGE * unit, side, side)
        top = max(_EDGE * unit, (box.height() - side - _STRIP * unit) / 2)
        return QRectF(min(top, 10 * unit), top, side, side)

    def words_box(self, box: QRectF) -> QRectF:
        unit = self.look.unit
        picture = self.picture_box(box)
        return box.adjusted(
            picture.right() + picture.left() + 4 * unit, unit, -picture.left(), -unit
        )

    def strip_box(self, box: QRectF) -> QRectF:
        picture = self.picture_box(box)
        left, right = (
            (picture.left(), picture.right()) if self._grid.wordy else (2, box.right() - 2)
        )
        foot = min(box.bottom(), picture.bottom() + 44 * self.look.unit)
        return QRectF(QPointF(left, picture.bottom()), QPointF(right, foot))

    def picture(self) -> QImage | None:
        size = self.picture_box(QRectF(QPointF(), self.goal)).size()
        return self.look.pictures.get(self.look.library[self.entry.card].picture, size, self)

    def face_state(self) -> object:
        return super().face_state(), self._grid.wordy

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, entry, unit = self.look, self.entry, self.look.unit
        card, picture, strip = look.library[entry.card], self.picture_box(box), self.strip_box(box)
        plate(painter, box, 7 * unit, PAPER.darker(135) if entry.dim else PAPER)
        painter.setOpacity(0.45 if entry.dim else 1)
        draw_picture(painter, picture, self.picture(), 3 * unit)
        painter.setOpacity(1)
        if self._grid.wordy:
            write(painter, self.words_box(box), card.text, self._grid.word_size(), INK, theme.LEFT)
            self._draw_tags(painter, strip)
        else:
            # A long title is drawn narrower, and not smaller.
            squeeze = min(1, max(0.8, 16 / max(1, len(card.title))))
            painter.scale(squeeze, 1)
            wider = QRectF(strip.x() / squeeze, strip.y(), strip.width() / squeeze, strip.height())
            write(painter, wider, card.title, look.type_size(22), INK)
            painter.scale(1 / squeeze, 1)
        if entry.lit or self.underMouse():
            plate(painter, box, 7 * unit, None, entry.lit or look.scheme.accent, 3 * unit)

    def _draw_tags(self, painter: QPainter, strip: QRectF) -> None:
        """From the right, since the table's mark button is at the left."""
        entry, unit, right = self.entry, self.look.unit, strip.right()
        side = min(strip.height() - 2 * unit, 25 * unit)
        step = min(side + unit, (strip.width() - 36 * unit) / max(1, len(entry.pins)))
        for number in entry.pins[::-1]:
            disc = QRectF(right - side, strip.top() + unit, side, side)
            plate(painter, disc, side / 2, theme.GHOST.glow, PAPER)
            write(painter, disc, str(number), 19 * unit, theme.IVORY)
            right -= step
        strip.setRight(right)
        words = " · ".join(filter(None, (entry.tag, entry.hunch)))
        write(painter, strip, words, 21 * unit, INK, theme.LEFT, italic=True)


class WordsBubble(Panel):
    """The words of the card that is pointed at."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.text = Text(self, size=36, colour=INK)
        self.hide()

    def arrange(self, width: float, height: float) -> None:
        self.put(self.text, 18, 8, width - 36, height - 16)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        plate(painter, box, 12 * self.look.unit, PAPER, INK, 2 * self.look.unit)


class Obituaries(CardGrid):
    """A card's `group` is its row. The first row is framed: the easel, or the Spirit's fate."""

    button_type = ObituaryButton
    wordy = False
    bubble: WordsBubble | None = None

    def _new_button(self, row: int, entry: Entry) -> CardButton:
        button = super()._new_button(row, entry)
        assert isinstance(button, ObituaryButton)
        button.has_lens = False
        button.looked_at.connect(partial(self._show_words, entry.card))
        return button

    def _show_words(self, card: str, shown: bool) -> None:
        if not (scene := self.parentWidget()) or not isinstance(scene, Panel):
            return
        self.bubble = bubble = self.bubble or WordsBubble(scene)
        bubble.setVisible(shown and not self.wordy)
        bubble.text.setText(self.look.library[card].text)
        unit = self.look.unit
        left, top = self.mapTo(scene, QPoint()).x() / unit, self.place_of(card, scene).top() / unit
        scene.put(bubble, *((left - 510, top) if left > 510 else (left + 300, top - 190)), 500, 180)
        bubble.raise_()

    def word_size(self, cards: Sequence[str] = ()) -> int:
        """One for all the cards: what the text-size setting asks for, as far as it fits."""
        button = self.buttons[0]
        assert isinstance(button, ObituaryButton)
        box = button.words_box(QRectF(QPointF(), button.goal))
        texts = tuple(sorted(self.look.library[card].text for card in cards or self.cards))
        return _one_size(texts, int(box.width()), int(box.height()), round(self.look.type_size(29)))

    def _cell(self, row: int, deck: int, width: float, height: float) -> Box:
        wide = (width - _MARGIN) / len(DECKS)
        tall = (height - _APART - _GAP) / len(_rows_of(self))
        tall = min(tall, wide * 0.75 if self.wordy else wide + _STRIP + 12)
        top = _GAP + row * tall + _APART * (row > 0)
        return _MARGIN + deck * wide, top, wide - _GAP, tall - _GAP

    def height_used(self, width: float, height: float) -> float:
        _, top, _, tall = self._cell(len(_rows_of(self)) - 1, 0, width, height)
        return top + tall + _GAP

    def boxes(self, width: float, height: float) -> list[Box]:
        rows, library = list(_rows_of(self)), self.look.library
        return [
            self._cell(
                rows.index(entry.group), DECKS.index(library[entry.card].kind), width, height
            )
            for entry in (button.entry for button in self.buttons)
        ]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, unit = self.look, self.look.unit
        size = box.width() / unit, box.height() / unit
        for row, name in enumerate(_rows_of(self).values()):
            _, y, _, tall = self._cell(row, 0, *size)
            frame = self.pixels(0, y - _GAP, size[0], tall + 2 * _GAP)
            plate(painter, frame, 9 * unit, faded(INK, 0.6) if row else look.scheme.accent)
            painter.save()
            painter.translate(0, (y + tall) * unit)
            painter.rotate(-90)
            ink = theme.IVORY if row else INK
            write(painter, self.pixels(0, 0, tall, _MARGIN), name, look.type_size(24), ink)
            painter.restore()
