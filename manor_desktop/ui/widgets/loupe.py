"""One card as large as the window allows."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.cards.pack import KINDS
from manor_desktop.ui.theme import CENTRE
from manor_desktop.ui.widgets.card_faces import aspect, caption, draw_card, spoken
from manor_desktop.ui.widgets.controls import Button, Key, Text
from manor_desktop.ui.widgets.packing import grid
from manor_desktop.ui.widgets.surface import Overlay
from manor_desktop.ui.words import tr


class Loupe(Overlay):
    def __init__(self, parent: QWidget, cards: Sequence[str], first: str) -> None:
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
        self._step(0)

    def _step(self, by: int) -> None:
        self._index = (self._index + by) % len(self._cards)
        self.card = self.look.library[self._cards[self._index]]
        self._title.setText(caption(self.card))
        self.setAccessibleName(spoken(self.card))
        self.update()

    def arrange(self, width: float, height: float) -> None:
        self.put(self._title, 20, 20, 220, 160)
        self.put(self.close_button, width - 230, 24, 210, 60)
        self.put(self._steps[0], 20, height / 2 - 30, 210, 60)
        self.put(self._steps[1], width - 230, height / 2 - 30, 210, 60)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(self.rect(), self.look.scheme.ground)
        unit, card = self.look.unit, self.card
        room = box.width() / unit - 500, box.height() / unit - 30
        picture = (
            None
            if card.labels.form
            else self.look.pictures.get(card.picture, QSizeF(*room) * unit, self)
        )
        shape = (
            picture.width() / picture.height()
            if picture and card.kind in KINDS
            else aspect(card.kind)
        )
        x, y, width, height = grid(1, shape, *room)[0]
        place = self.pixels(x + 250, y + 15, width, height)
        draw_card(painter, place, card, picture, unit)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.shut()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of the click that opened it must not close it."""
