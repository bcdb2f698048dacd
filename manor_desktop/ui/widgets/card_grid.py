"""A view of a card model: a button for each row, as large as the space allows."""

from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, QPoint, QRect, QSizeF, Qt, Signal
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.models.cards import ENTRY, CardModel, Entry
from manor_desktop.ui.widgets.base import Panel, discard, move_to
from manor_desktop.ui.widgets.card_button import CardButton
from manor_desktop.ui.widgets.card_faces import aspect
from manor_desktop.ui.widgets.loupe import Loupe
from manor_desktop.ui.widgets.packing import Box, grid


class CardGrid(Panel):
    """A click opens the loupe, unless the grid is `choosable`: then it emits `chosen`."""

    chosen = Signal(str)
    dropped = Signal(str, QPoint)

    def __init__(
        self, parent: QWidget, cards: Iterable[Entry | str] = (), choosable: bool = False
    ) -> None:
        super().__init__(parent)
        self.choosable = choosable
        self.least, self.most = 0.0, 9999.0
        self.buttons: list[CardButton] = []
        self._places: dict[str, QRect] = {}
        self.model = CardModel(self, self.look.library)
        self.model.rowsInserted.connect(self._insert)
        self.model.rowsRemoved.connect(self._remove)
        self.model.dataChanged.connect(self._change)
        self.show_cards(cards)

    @property
    def cards(self) -> list[str]:
        return [entry.card for entry in self.model.entries]

    def show_cards(self, cards: Iterable[Entry | str]) -> None:
        self.model.assign(Entry(card) if isinstance(card, str) else card for card in cards)
        self.rearrange()

    def button(self, card: str) -> CardButton:
        return self.buttons[self.cards.index(card)]

    def place_of(self, card: str, within: QWidget) -> QRect:
        """Where a card lies or is gliding to."""
        return self._places[card].translated(self.mapTo(within, QPoint()))

    def card_at(self, point: QPoint) -> str | None:
        """The point is in the window's coordinates."""
        return next(
            (c for c in self.cards if self.place_of(c, self.window()).contains(point)), None
        )

    def magnify(self, card: str) -> None:
        Loupe(self, self.browsing_order(), card, self.place_of(card, self.window())).open()

    def browsing_order(self) -> list[str]:
        return self.cards

    def _insert(self, parent: QModelIndex, first: int, last: int) -> None:
        for row in range(first, last + 1):
            index = self.model.index(row)
            button = CardButton(self, index.data(ENTRY))
            button.setAccessibleName(index.data(Qt.ItemDataRole.AccessibleTextRole))
            card = button.entry.card
            button.clicked.connect(lambda _=False, card=card: self._click(card))
            button.magnified.connect(lambda card=card: self.magnify(card))
            button.dropped.connect(lambda point, card=card: self.dropped.emit(card, point))
            self.buttons.insert(row, button)

    def _remove(self, parent: QModelIndex, first: int, last: int) -> None:
        for button in self.buttons[first : last + 1]:
            discard(button)
        del self.buttons[first : last + 1]

    def _change(self, index: QModelIndex) -> None:
        self.buttons[index.row()].show_entry(index.data(ENTRY))

    def _click(self, card: str) -> None:
        if self.choosable:
            self.chosen.emit(card)
        else:
            self.magnify(card)

    def boxes(self, width: float, height: float) -> list[Box]:
        shapes = [aspect(self.look.library[card].kind) for card in self.cards]
        if len(set(shapes)) == 1:
            return grid(len(shapes), shapes[0], width, height, self.least, self.most)
        gaps = 8 * (len(shapes) - 1)
        tall = min(height, self.most, (width - gaps) / sum(shapes))
        left = (width - gaps - tall * sum(shapes)) / 2
        return [
            (left + tall * sum(shapes[:index]) + 8 * index, (height - tall) / 2, tall * shape, tall)
            for index, shape in enumerate(shapes)
        ]

    def arrange(self, width: float, height: float) -> None:
        boxes = self.boxes(width, height) if self.buttons else []
        self._places = {
            card: self.pixels(*box).toRect() for card, box in zip(self.cards, boxes, strict=True)
        }
        for button in self.buttons:
            place = self._places[button.entry.card]
            button.goal = QSizeF(place.size())
            if button.isHidden():
                button.setGeometry(QRect(place.center(), place.size() / 8))
                button.show()
            move_to(button, place, glide=True)
