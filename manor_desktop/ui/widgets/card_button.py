"""One card on the screen."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.ouija import DECKS
from manor_desktop.ui.models.cards import Entry, described
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import draw_card
from manor_desktop.ui.widgets.controls import draw_key_cap, key_cap_width
from manor_desktop.ui.widgets.draggable import Draggable
from manor_desktop.ui.widgets.framing import corner_radius
from manor_desktop.ui.widgets.theme import faded, plate, write
from manor_desktop.ui.widgets.tokens import draw_pawn, draw_result, draw_sign


class CardButton(Draggable):
    """A right click, or a click on the lens in its corner, asks for the loupe."""

    magnified = Signal()

    def __init__(self, parent: QWidget, entry: Entry) -> None:
        super().__init__(parent)
        self.draggable = False
        self.has_lens = True
        # The size it is gliding to, so that its picture is decoded once.
        self.goal = QSizeF()
        self.show_entry(entry)

    def show_entry(self, entry: Entry) -> None:
        self.entry, self.key = entry, entry.key
        self.setAccessibleDescription(described(entry))
        self.update()

    def magnify(self) -> None:
        self.magnified.emit()

    def _lens(self) -> QRectF:
        side = min(46 * self.look.unit, self.width() / 3) * self.has_lens
        # On the picture, where words stand beside it.
        wordy = self.look.library[self.entry.card].kind in DECKS and self.width() > self.height()
        return QRectF(self.width() * (0.5 if wordy else 1) - side * 1.1, side * 0.1, side, side)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton or self._lens().contains(event.position()):
            self.magnify()
        else:
            super().mousePressEvent(event)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, entry, unit = self.look, self.entry, self.look.unit
        card, whole = look.library[entry.card], box
        band = min(36 * unit, max(28 * unit, box.height() * 0.12)) if entry.note else 0
        if card.kind == "dreams":
            # Any corner of a Dream may be the clue, so its note goes below it.
            box = box.adjusted(band / 3, 0, -band / 3, -band)
        radius = corner_radius(box)
        picture = None if card.labels.form else look.pictures.get(card.picture, self.goal, self)
        draw_card(painter, box, card, picture, unit)
        if entry.dim:
            plate(
                painter, box, radius, faded(look.scheme.ground, 0.4 if card.labels.text else 0.55)
            )
        if entry.lit:
            plate(painter, box, radius, None, theme.INK, 7 * unit)
            plate(painter, box, radius, None, entry.lit, 5 * unit)
        else:
            edge = faded(look.scheme.accent, 1 if self.underMouse() else 0.5)
            plate(painter, box, radius, None, edge, 1.5 * unit)
        note = QRectF(2 * unit, whole.bottom() - band, whole.width() - 4 * unit, band)
        if entry.note:
            plate(painter, note, 6 * unit, faded(theme.INK, 0.88))
            write(painter, note, entry.note, look.type_size(24))
        self._draw_marks(painter, box, note.top() - 6 * unit)
        if self.has_lens and self.underMouse():
            self._draw_lens(painter, self._lens())

    def _draw_marks(self, painter: QPainter, box: QRectF, floor: float) -> None:
        look, entry, unit = self.look, self.entry, self.look.unit
        side = min(box.width(), box.height())
        badge = min(24 * unit, max(15 * unit, side * 0.11))
        across = max(1, int(box.width() / (badge * 2.4)))
        for index, colour in enumerate(entry.misses):
            at = QPointF(index % across * 2.4 + 1.3, index // across * 2.4 + 1.3) * badge
            draw_result(painter, at, badge, colour, right=False)
        if entry.sign is not None:
            # A question's heading starts near its corner.
            share = 0.07 if look.library[entry.card].labels.form else 0.12
            seal = min(44 * unit, max(15 * unit, side * share))
            draw_sign(painter, QPointF(seal, seal) * 1.25, seal, entry.sign)
        # Both lie on the picture, clear of the words.
        wide = box.width() > 1.1 * box.height()
        low = (min(box.height(), box.width() * 0.47) if wide else box.height() * 0.56) - 26 * unit
        for words, top, fill in (
            (entry.tag, low, theme.GOLD),
            (entry.hunch, 4 * unit, theme.IVORY),
        ):
            if words:
                tag = QRectF(6 * unit, top, (14 + 9 * len(words)) * unit, 24 * unit)
                plate(painter, tag, 6 * unit, fill, theme.INK)
                write(painter, tag, words, 22 * unit, theme.INK)
        tall = min(max(90 * unit, side * 0.24), side * 0.5)
        step = min(tall * 0.6, (box.width() - tall * 0.8) / max(1, len(entry.pawns) - 1))
        for index, colour in enumerate(entry.pawns):
            place = QRectF(box.right() - tall * 0.9 - index * step, floor - tall, tall, tall)
            draw_pawn(painter, place, colour)
        if entry.key and look.has_keyboard:
            left = box.center().x() - key_cap_width(look, entry.key) / 2
            draw_key_cap(painter, look, left, floor - 20 * unit, entry.key)

    def _draw_lens(self, painter: QPainter, box: QRectF) -> None:
        side = box.width()
        plate(painter, box, side / 2, faded(theme.INK, 0.85))
        painter.setPen(QPen(theme.IVORY, side * 0.07))
        painter.drawEllipse(box.topLeft() + QPointF(0.44, 0.44) * side, side * 0.2, side * 0.2)
        painter.drawLine(
            box.topLeft() + QPointF(0.6, 0.6) * side, box.topLeft() + QPointF(0.75, 0.75) * side
        )
