"""One Investigator's Dreams, large, beside the cards that they might mean."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from manor_desktop.rules.domostwo import Colour, TableView
from manor_desktop.ui.games.domostwo.models import TableModels
from manor_desktop.ui.games.domostwo.phrases import called, question
from manor_desktop.ui.games.domostwo.remarks import reasoning
from manor_desktop.ui.models.rows import Part
from manor_desktop.ui.widgets.card_faces import aspect
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.packing import best_grid
from manor_desktop.ui.widgets.surface import Overlay
from manor_desktop.ui.widgets.theme import CENTRE
from manor_desktop.ui.widgets.tokens import PAINT
from manor_desktop.words import sentences, tr


class Compare(Overlay):
    def __init__(
        self,
        parent: QWidget,
        view: TableView,
        models: TableModels,
        colour: Colour,
        place: Callable[[Colour, str], None],
    ) -> None:
        super().__init__(parent)
        self._colour = colour
        self._tabs = {
            board.colour: Button(
                self, called(view, board), partial(self._turn_to, board.colour), Key.Key_1 + index
            )
            for index, board in enumerate(view.boards)
            if board.seeks
        }
        self.close_button = Button(self, tr("Back to the table"), self.shut, Key.Key_Escape)
        self._whose, self._what = (
            Text(self, size=34, align=CENTRE),
            Text(self, size=34, align=CENTRE),
        )
        self._held, self._sought = Part(self, models.dreams), Part(self, models.tableau)
        self.dreams = CardGrid(self, self._held)
        self.candidates = CardGrid(self, self._sought, models.card_chosen)
        self.candidates.chosen.connect(lambda card: place(self._colour, card))
        self.show_view(view)

    def _turn_to(self, colour: Colour) -> None:
        self._colour = colour
        self.show_view(self._view)

    def show_view(self, view: TableView) -> None:
        self._view, board = view, view.board(self._colour)
        for colour, tab in self._tabs.items():
            tab.choose(colour == board.colour)
            tab.setEnabled(bool(view.board(colour).dreams))
        self._whose.colour = PAINT[board.colour]
        self._whose.setText(tr("The Dreams of {name}", name=called(view, board)))
        advice = (
            tr("Click a card to put the pawn on it.")
            if board.served
            else tr("Today's Dream is still to come.")
        )
        if board.pawn:
            advice = tr("The pawn is placed. Move it, or go back to the table.")
        if board.computer:
            advice = reasoning(view, board, self.look.library) if board.pawn else ""
        self._what.setText(sentences(question(board.seeks), advice) if board.seeks else "")
        self._held.narrow(lambda entry: entry.group == board.colour)
        self.candidates.choosable = board.served and not board.computer
        self._sought.narrow(lambda entry: entry.group == board.seeks)
        self.rearrange()

    def arrange(self, width: float, height: float) -> None:
        self.put_row(list(self._tabs.values()), 20, 14, min(width - 400, 280 * len(self._tabs)), 58)
        self.put(self.close_button, width - 350, 14, 330, 58)
        room, tall = width - 80, height - 154
        shape = aspect(self._view.board(self._colour).seeks or "")

        def worth(left: float) -> float:
            dreams = best_grid(len(self.dreams.cards), 2 / 3, left, tall)[0]
            return (
                dreams**2 * best_grid(len(self.candidates.cards), shape, room - left, tall)[0] ** 3
            )

        left = max((room * share / 20 for share in range(6, 14)), key=worth)
        for title, cards, x, wide in (
            (self._whose, self.dreams, 20, left),
            (self._what, self.candidates, left + 60, room - left),
        ):
            self.put(title, x, 84, wide, 48)
            self.put(cards, x, 140, wide, tall)
