"""One card as large as the window allows."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtGui import QImage, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.cards.pack import KINDS
from manor_desktop.rules.gestures import PointAt
from manor_desktop.ui.models.cards import caption, spoken
from manor_desktop.ui.widgets.base import Tween
from manor_desktop.ui.widgets.card_faces import aspect, draw_card
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.packing import grid
from manor_desktop.ui.widgets.theme import CENTRE, MUTED
from manor_desktop.words import tr


class Loupe(Overlay):
    def __init__(
        self, parent: QWidget, cards: Sequence[str], first: str, origin: QRect | None = None
    ) -> None:
        """A picture grows out of `origin`, a place in the window. Words would jump about."""
        super().__init__(parent)
        self._cards, self._index = list(cards), list(cards).index(first)
        self._title = Text(self, size=36, colour=self.look.scheme.accent, align=CENTRE)
        self.close_button = Button(self, tr("Close"), self.shut, Key.Key_Space, primary=True)
        self._steps = [
            Button(self, tr("Previous"), lambda: self._step(-1), Key.Key_Left),
            Button(self, tr("Next"), lambda: self._step(1), Key.Key_Right),
        ]
        for button in self._steps:
            button.repeats = True
            button.setVisible(len(cards) > 1)
        self._advice = Text(self, size=26, colour=MUTED, align=CENTRE, italic=True)
        self.look.ring.changed.connect(self._ring_changed)
        self._step(0)
        origin = origin if self.card.kind in KINDS else None
        self._origin, self._grown = QRectF(origin or QRect()), 0.0 if origin else 1.0
        if origin:
            Tween(self, self._grow).run(160, coast=True)

    def _ring_changed(self, card: str) -> None:
        self.update()

    @property
    def _pointable(self) -> bool:
        return self.look.can_point and self.card.kind in KINDS

    def _grow(self, share: float) -> None:
        before, self._grown = self._place(), share
        self.update(before.united(self._place()).toAlignedRect())

    def _step(self, by: int) -> None:
        self._index = (self._index + by) % len(self._cards)
        self.card = self.look.library[self._cards[self._index]]
        self._title.setText(caption(self.card))
        self._advice.setText(tr("Click a spot to point at it.") if self._pointable else "")
        self.setAccessibleName(spoken(self.card))
        self.update()

    def arrange(self, width: float, height: float) -> None:
        self.put(self._title, 20, 110, 220, 160)
        self.put(self._advice, 20, height - 130, 220, 110)
        self.put(self.close_button, 20, 24, 210, 60)
        self.put(self._steps[0], 20, height / 2 - 30, 210, 60)
        self.put(self._steps[1], width - 230, height / 2 - 30, 210, 60)

    def _room(self) -> tuple[float, float]:
        return self.width() / self.look.unit - 500, self.height() / self.look.unit - 30

    def _picture(self) -> QImage | None:
        if self.card.labels.form or not self.isVisible():
            return None
        size = QSizeF(*self._room()) * self.look.unit
        return self.look.pictures.get(self.card.picture, size, self)

    def _place(self) -> QRectF:
        picture, kind = self._picture(), self.card.kind
        shape = picture.width() / picture.height() if picture and kind in KINDS else aspect(kind)
        x, y, width, height = grid(1, shape, *self._room())[0]
        start, end, share = self._origin, self.pixels(x + 250, y + 15, width, height), self._grown
        return QRectF(
            start.topLeft() + (end.topLeft() - start.topLeft()) * share,
            start.size() + (end.size() - start.size()) * share,
        )

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(self.rect(), self.look.scheme.ground)
        picture = self._picture()
        if self._grown < 1 and picture:
            painter.setRenderHints(painter.renderHints(), False)
            painter.drawImage(self._place(), picture)
        else:
            draw_card(painter, self._place(), self.card, picture, self.look.unit)
            self.look.ring.draw(painter, self._place(), self.card.id, self.look.unit)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self._place()
        if self.look.clicks.is_stray(self, event):
            return
        if self._pointable and place.contains(event.position()):
            at = event.position() - place.topLeft()
            self.look.gesture(
                PointAt(self.card.id, at.x() / place.width(), at.y() / place.height())
            )
        else:
            self.shut()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of the click that opened it must not close it."""
