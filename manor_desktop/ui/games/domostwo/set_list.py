"""The secret sets, always in the Ghost's sight."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.cards.shipped import back_of
from manor_desktop.rules.domostwo import KINDS, Board
from manor_desktop.ui.models.cards import spoken
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.card_faces import aspect
from manor_desktop.ui.widgets.controls import Control
from manor_desktop.ui.widgets.framing import stamp_picture
from manor_desktop.ui.widgets.loupe import Loupe
from manor_desktop.ui.widgets.theme import faded, plate, write
from manor_desktop.ui.widgets.tokens import PAINT, draw_pawn, draw_sign


class SetRow(Control):
    """A card not yet chosen shows its back. The last place shows where the pawn stands now."""

    def __init__(self, parent: QWidget, deck: str, action: Callable[[], None]) -> None:
        super().__init__(parent, action)
        self._deck = deck
        self._places: dict[str, QRectF] = {}

    def mousePressEvent(self, event: QMouseEvent) -> None:
        under = [card for card, place in self._places.items() if place.contains(event.position())]
        if under and event.button() == Qt.MouseButton.RightButton:
            Loupe(self, list(self._places), under[0]).open()
        else:
            super().mousePressEvent(event)

    def show_set(
        self, board: Board, cards: Sequence[str | None], current: int, active: bool, note: str
    ) -> None:
        self._board, self._cards, self._current, self._active, self._note = (
            board,
            cards,
            current,
            active,
            note,
        )
        named = [spoken(self.look.library[card]) for card in cards if card]
        self.setAccessibleName(" ".join((board.name, note, *named)))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, board, unit = self.look, self._board, self.look.unit
        paint, self._places = PAINT[board.colour], {}
        edge = faded(paint, 1 if self._active else 0.45)
        plate(
            painter,
            box,
            14 * unit,
            faded(paint, 0.2 * self._active),
            edge,
            (3.5 if self._active else 1.5) * unit,
        )
        # A high row has its words above the cards, and a low one beside them.
        high = box.height() > 150 * unit
        if high:
            tall = min(box.height() - 70 * unit, box.width() * 0.215)
            top, middle = box.bottom() - tall - 10 * unit, 32 * unit
        else:
            tall = min(box.height() - 12 * unit, box.width() * 0.145)
            top, middle = box.center().y() - tall / 2, box.center().y()
        draw_pawn(painter, QRectF(6 * unit, middle - 27 * unit, 42 * unit, 54 * unit), board.colour)
        left = box.right() - tall * (sum(map(aspect, KINDS)) + 1) - 34 * unit
        words = QRectF(
            52 * unit, middle - (34 if self._note else 16) * unit, left - 56 * unit, 34 * unit
        )
        note = words.translated(0, 28 * unit)
        if high:
            words = QRectF(56 * unit, 10 * unit, box.width() - 180 * unit, 44 * unit)
            note = QRectF(words.right() + 10 * unit, words.top(), 106 * unit, words.height())
        write(painter, words, board.name, look.type_size(32 if high else 28), align=theme.LEFT)
        write(
            painter,
            note,
            self._note,
            look.type_size(23),
            theme.MUTED,
            theme.LEFT,
            True,
        )
        for index, (kind, card) in enumerate(zip(KINDS, self._cards, strict=True)):
            place = QRectF(left, top, tall * aspect(kind), tall)
            path = look.library[card].picture if card else back_of(kind, self._deck)
            self._places |= {card: place} if card else {}
            found = card in board.found
            painter.setOpacity(1 if index == self._current or (card and not found) else 0.45)
            stamp_picture(painter, place, look.pictures.get(path, place.size(), self), 5 * unit)
            painter.setOpacity(1)
            if index == self._current:
                plate(painter, place, 5 * unit, None, look.scheme.accent, 3 * unit)
            if found:
                draw_sign(painter, place.center(), 15 * unit, right=True)
            left = place.right() + 6 * unit
        if board.pawn:
            place = QRectF(left + 8 * unit, top, tall, tall)
            self._places.setdefault(board.pawn, place)
            stamp_picture(
                painter,
                place,
                look.pictures.get(look.library[board.pawn].picture, place.size() * 1.5, self),
                tall / 2,
            )
            draw_pawn(painter, place.adjusted(tall * 0.55, tall * 0.45, 0, 0), board.colour)


class SetList(Panel):
    def __init__(
        self, parent: QWidget, count: int, deck: str, choose: Callable[[int], None]
    ) -> None:
        super().__init__(parent)
        self.rows = [SetRow(self, deck, partial(choose, index)) for index in range(count)]

    def arrange(self, width: float, height: float) -> None:
        step = min(190, (height + 6) / len(self.rows))
        for index, row in enumerate(self.rows):
            self.put(row, 0, index * step, width, step - 6)
