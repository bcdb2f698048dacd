"""One card on the screen."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from manor_desktop.cards.pack import KINDS
from manor_desktop.rules.gestures import PointAt
from manor_desktop.rules.ouija import DECKS
from manor_desktop.ui.models.cards import Entry, described
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import draw_card
from manor_desktop.ui.widgets.controls import draw_key_cap, key_cap_width
from manor_desktop.ui.widgets.draggable import Draggable
from manor_desktop.ui.widgets.framing import corner_radius, picture_place
from manor_desktop.ui.widgets.long_press import LongPress
from manor_desktop.ui.widgets.theme import faded, plate, write
from manor_desktop.ui.widgets.tokens import draw_note, draw_pawn, draw_result, draw_sign
from manor_desktop.words import tr


class CardButton(Draggable):
    """A right click, or a click on the lens in its corner, magnifies. A long press points."""

    magnified = Signal()

    def __init__(self, parent: QWidget, entry: Entry) -> None:
        super().__init__(parent)
        self.draggable = False
        self.has_lens = True
        # The size it is gliding to, so that its picture is decoded once.
        self.goal = QSizeF()
        self._picture = QRectF()
        self._pressed_at = QPointF()
        self._hold: LongPress | None = None
        self.show_entry(entry)

    def nextCheckState(self) -> None:
        """Only its entry changes it."""

    def _point(self) -> None:
        if self.isDown() and self._picture.contains(self._pressed_at):
            self.setDown(False)
            at, picture = self._pressed_at - self._picture.topLeft(), self._picture
            self.look.gesture(
                PointAt(self.entry.card, at.x() / picture.width(), at.y() / picture.height())
            )

    def show_entry(self, entry: Entry) -> None:
        self.entry, self.key = entry, entry.key
        self.setCheckable(entry.picked)
        self.setChecked(entry.picked)
        self.setAccessibleDescription(described(entry))
        self.update()

    def magnify(self) -> None:
        self.magnified.emit()

    def _lens(self) -> QRectF:
        size = self.face_size()
        side = min(46 * self.look.unit, size.width() / 3) * self.has_lens
        # On the picture, where words stand beside it.
        wordy = self.look.library[self.entry.card].kind in DECKS and size.width() > size.height()
        return QRectF(size.width() * (0.5 if wordy else 1) - side * 1.1, side * 0.1, side, side)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton or self._lens().contains(event.position()):
            self.magnify()
        else:
            super().mousePressEvent(event)
            if self.look.can_point:
                self._pressed_at = event.position()
                # Made only now, since a table has many cards and few are pressed.
                if not self._hold:
                    self._hold = LongPress(self, 550)
                    self._hold.done.connect(self._point)
                self._hold.let_go()
                self._hold.start()

    def face_size(self) -> QSize:
        """On its way to another size it is stretched, and not drawn anew for each."""
        return self.size() if self.goal.isEmpty() else self.goal.toSize()

    def face_state(self) -> object:
        look, picture = self.look, self.picture()
        if look.ring.spot and look.ring.spot.card == self.entry.card:
            return None
        return self.entry, picture and picture.cacheKey(), self.underMouse(), look.style

    def picture(self) -> QImage | None:
        card = self.look.library[self.entry.card]
        return None if card.labels.form else self.look.pictures.get(card.picture, self.goal, self)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, entry, unit = self.look, self.entry, self.look.unit
        card, whole = look.library[entry.card], box
        keyed = bool(entry.key) and card.kind == "dreams"
        band = min(36 * unit, max(28 * unit, box.height() * 0.12)) * bool(entry.note or keyed)
        if card.kind == "dreams":
            # Any corner of a Dream may be the clue, so its note or key goes below it.
            box = box.adjusted(band / 3, 0, -band / 3, -band)
        if card.labels.form and entry.key and look.has_keyboard:
            # A question's words fill it, so its key stands beside it.
            draw_key_cap(painter, look, 4 * unit, box.center().y(), entry.key)
            box = box.adjusted(key_cap_width(look, entry.key) + 8 * unit, 0, 0, 0)
        radius = corner_radius(box)
        picture = self.picture()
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
        if entry.new:
            self._draw_new(painter, box)
        self._draw_marks(painter, box, floor := note.top() - 6 * unit)
        if entry.key and look.has_keyboard and not card.labels.form:
            middle = whole.bottom() - 17 * unit if keyed and not entry.note else floor - 20 * unit
            left = box.center().x() - key_cap_width(look, entry.key) / 2
            draw_key_cap(painter, look, left, middle, entry.key)
        if card.kind in KINDS:
            self._picture = picture_place(box, picture)
            look.ring.draw(painter, self._picture, entry.card, unit)
        if self.has_lens and self.underMouse():
            self._draw_lens(painter, self._lens())

    def _draw_new(self, painter: QPainter, box: QRectF) -> None:
        unit, mint = self.look.unit, theme.GHOST.accent
        plate(painter, box, corner_radius(box), None, mint, 4 * unit)
        tag = QRectF(box.left(), box.top(), 52 * unit, 24 * unit)
        plate(painter, tag, 7 * unit, mint)
        write(painter, tag, tr("new"), 21 * unit, theme.INK)

    def _draw_marks(self, painter: QPainter, box: QRectF, floor: float) -> None:
        look, entry, unit = self.look, self.entry, self.look.unit
        side = min(box.width(), box.height())
        badge = min(24 * unit, max(15 * unit, side * 0.11))
        across = max(1, int(box.width() / (badge * 2.4)))
        for index, colour in enumerate(entry.misses):
            at = QPointF(index % across * 2.4 + 1.3, index // across * 2.4 + 1.3) * badge
            draw_result(painter, at, badge, colour, right=False)
        notes = [
            *((each, True) for each in entry.stars),
            *((each, False) for each in entry.crosses),
        ]
        for index, (colour, starred) in enumerate(notes, len(entry.misses)):
            at = QPointF(index % across * 2.4 + 1.3, index // across * 2.4 + 1.3) * badge
            draw_note(painter, at, badge * 0.9, colour, starred)
        if entry.picked:
            seal = min(34 * unit, side * 0.12)
            draw_sign(painter, QPointF(box.right() - seal * 1.3, seal * 1.3), seal, right=True)
        if entry.sign is not None:
            # A question's heading starts near its corner.
            share = 0.07 if look.library[entry.card].labels.form else 0.12
            seal = min(44 * unit, max(15 * unit, side * share))
            draw_sign(painter, QPointF(seal, seal) * 1.25, seal, entry.sign)
        tall = min(max(90 * unit, side * 0.24), side * 0.5)
        step = min(tall * 0.6, (box.width() - tall * 0.8) / max(1, len(entry.pawns) - 1))
        for index, colour in enumerate(entry.pawns):
            place = QRectF(box.right() - tall * 0.9 - index * step, floor - tall, tall, tall)
            draw_pawn(painter, place, colour)

    def _draw_lens(self, painter: QPainter, box: QRectF) -> None:
        side = box.width()
        plate(painter, box, side / 2, faded(theme.INK, 0.85))
        painter.setPen(QPen(theme.IVORY, side * 0.07))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(box.topLeft() + QPointF(0.44, 0.44) * side, side * 0.2, side * 0.2)
        painter.drawLine(
            box.topLeft() + QPointF(0.6, 0.6) * side, box.topLeft() + QPointF(0.75, 0.75) * side
        )
