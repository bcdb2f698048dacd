"""A view of a card model: a button for each row, as large as the space allows."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QPoint, QRect, QSizeF, Signal
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.models.cards import CardModel, Entry
from manor_desktop.ui.models.rows import Part, Role, Selection
from manor_desktop.ui.widgets.base import Panel, discard, move_to
from manor_desktop.ui.widgets.card_button import CardButton
from manor_desktop.ui.widgets.card_faces import aspect
from manor_desktop.ui.widgets.loupe import Loupe
from manor_desktop.ui.widgets.packing import Box, grid

Cards = CardModel | Part[Entry] | Iterable[Entry | str]
# How one view draws a card, given whether it is selected.
Dress = Callable[[Entry, bool], Entry]


class CardGrid(Panel):
    """A click opens the loupe, unless the grid is `choosable`: then it emits `chosen`.

    Cards in play come as the running game's model. Those that only illustrate a dialog or a
    reveal come as a list, and can be changed with `show_cards`.
    """

    button_type: type[CardButton] = CardButton
    chosen = Signal(str)
    dropped = Signal(str, QPoint)

    def __init__(
        self,
        parent: QWidget,
        cards: Cards = (),
        selection: Selection[Entry] | None = None,
        dress: Dress = lambda entry, selected: entry,
        choosable: bool = False,
    ) -> None:
        super().__init__(parent)
        self.choosable, self.selection, self._dress = choosable, selection, dress
        self.least, self.most = 0.0, 9999.0
        self._buttons: dict[str, CardButton] = {}
        self._places: dict[str, QRect] = {}
        self.model: CardModel | Part[Entry]
        if isinstance(cards, CardModel | Part):
            self.model = cards
        else:
            self.model = CardModel(self, self.look.library)
            self.model.show_cards(cards)
        model = self.model
        for signal in (model.rowsInserted, model.rowsRemoved, model.rowsMoved, model.layoutChanged):
            signal.connect(self._follow_rows)
        model.dataChanged.connect(self.redress)
        self.look.ring.changed.connect(self._ring_changed)
        if selection:
            selection.selectionChanged.connect(self.redress)
        self._follow_rows()

    @property
    def cards(self) -> list[str]:
        return list(self._buttons)

    @property
    def buttons(self) -> list[CardButton]:
        return list(self._buttons.values())

    def show_cards(self, cards: Iterable[Entry | str]) -> None:
        assert isinstance(self.model, CardModel)
        self.model.show_cards(cards)
        self.rearrange()

    def button(self, card: str) -> CardButton:
        return self._buttons[card]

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

    def _ring_changed(self, card: str) -> None:
        if card in self._buttons:
            self._buttons[card].update()

    def _follow_rows(self) -> None:
        before = self._buttons
        self._buttons = {
            entry.card: before.pop(entry.card)
            if entry.card in before
            else self._new_button(row, entry)
            for row, entry in enumerate(self.model.rows)
        }
        for button in before.values():
            discard(button)
        self.redress()

    def _new_button(self, row: int, entry: Entry) -> CardButton:
        button = self.button_type(self, entry)
        button.setAccessibleName(self.model.index(row, 0).data(Role.AccessibleTextRole))
        button.clicked.connect(lambda: self._click(entry.card))
        button.magnified.connect(partial(self.magnify, entry.card))
        button.dropped.connect(partial(self.dropped.emit, entry.card))
        return button

    def redress(self) -> None:
        selected = [entry.card for entry in self.selection.rows] if self.selection else []
        for entry in self.model.rows:
            button, dressed = (
                self._buttons.get(entry.card),
                self._dress(entry, entry.card in selected),
            )
            if button and button.entry != dressed:
                button.show_entry(dressed)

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
