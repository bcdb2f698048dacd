"""One Investigator's Dreams, large, beside the cards that they might mean."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.bots.advice import advice, adviser
from manor_desktop.bots.domostwo import opinion
from manor_desktop.rules.core import Opinion, Record
from manor_desktop.rules.domostwo import Board, Colour, Note, PlacePawn, TableView
from manor_desktop.ui.games.domostwo.models import TableModels
from manor_desktop.ui.games.domostwo.side_by_side import SideBySide
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.models.rows import Part
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import announce
from manor_desktop.ui.widgets.card_faces import aspect
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.packing import Box, best_grid
from manor_desktop.ui.widgets.tokens import PAINT, draw_symbol
from manor_desktop.words import sentences, tr
from manor_desktop.words.domostwo import called, question

_SMALL, _LEAST_DREAM = 104, 302


class BoardTab(Button):
    def __init__(
        self, parent: QWidget, colour: Colour, action: Callable[[], None], key: int
    ) -> None:
        super().__init__(parent, "", action, key, size=28)
        self._colour, self.indent = colour, 26

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        unit, ink = self.look.unit, theme.INK if self.isChecked() else PAINT[self._colour]
        draw_symbol(painter, QPointF(28 * unit, box.center().y()), 12 * unit, self._colour, ink)


def _chosen(entry: Entry, selected: bool) -> Entry:
    return replace(entry, lit=theme.GOLD if selected else None)


class CloseLook(Overlay):
    """A click chooses a card, and the buttons below act on it."""

    hint_top = None

    def __init__(
        self,
        parent: QWidget,
        view: TableView,
        models: TableModels,
        colour: Colour,
        act: Callable[[Record], None],
    ) -> None:
        super().__init__(parent)
        self._view, self._colour, self._chosen, self._act = view, colour, models.card_chosen, act
        # At the far end from the table's main button, which a second click would hit.
        self.close_button = Button(
            self, tr("Back to the table"), self.shut, Key.Key_Escape, size=28
        )
        self.tabs = {
            board.colour: BoardTab(
                self, board.colour, partial(self._turn_to, board.colour), Key.Key_1 + at
            )
            for at, board in enumerate(view.boards)
            if board.seeks
        }
        self._whose, self._what = (Text(self, size=30, align=theme.CENTRE) for _ in range(2))
        self._held = Part(self, models.dreams)
        self._open, self._closed = Part(self, models.tableau), Part(self, models.tableau)
        self.dreams = CardGrid(self, self._held, choosable=True)
        self.dreams.chosen.connect(self._set_side_by_side)
        self.candidates = CardGrid(self, self._open, self._chosen, _chosen, choosable=True)
        self.ruled_out = CardGrid(self, self._closed, self._chosen, _chosen, choosable=True)
        for cards in (self.candidates, self.ruled_out):
            cards.chosen.connect(self._choose)
        self._ruled = Text(self, tr("Ruled out"), 26, theme.MUTED, theme.CENTRE, italic=True)
        self.place = Button(self, tr("Put the pawn here"), self._place, Key.Key_P, primary=True)
        self.star = Button(self, "", partial(self._note, Opinion.LIKELY), Key.Key_S)
        self.cross = Button(self, "", partial(self._note, Opinion.RULED_OUT), Key.Key_C)
        self.beside = Button(self, tr("Side by side"), self._set_side_by_side, Key.Key_E)
        self.ask = Button(self, "", self._ask, Key.Key_Q)
        self.said = Text(self, size=30, colour=theme.GHOST.accent, align=theme.CENTRE, italic=True)
        self._turn_to(colour)

    @property
    def _board(self) -> Board:
        return self._view.board(self._colour)

    @property
    def _card(self) -> Entry | None:
        entry = self._chosen.first
        return entry if entry and entry.group == self._board.seeks else None

    def _turn_to(self, colour: Colour) -> None:
        self._colour, self._asked = colour, False
        self._choose(self._board.pawn)

    def _choose(self, card: str | None) -> None:
        self._chosen.choose(card)
        self.show_view(self._view)

    def _ask(self) -> None:
        self._asked = True
        self._choose(opinion(self._view, self._board, self.look.library)[0])
        announce(self, self.said.text())

    def _place(self) -> None:
        if entry := self._card:
            self.look.play("pawn")
            self._act(PlacePawn(self._colour, entry.card))

    def _note(self, mark: Opinion) -> None:
        if entry := self._card:
            again = Note(self._colour, entry.card, mark) in self._view.notes
            self._act(Note(self._colour, entry.card, None if again else mark))

    def _set_side_by_side(self, dream: str = "") -> None:
        dreams, cards = self.dreams.cards, self.candidates.cards + self.ruled_out.cards
        beside = SideBySide(self, dreams, dream or dreams[-1], cards, self._chosen)
        beside.gone.connect(self._refresh)
        beside.open()

    def _is_ruled_out(self, entry: Entry) -> bool:
        return self._colour in (*entry.misses, *entry.crosses)

    def _advice(self) -> str:
        board = self._board
        if self._view.signs_ready:
            return tr("All are placed. Go back to ask for the signs.")
        if board.pawn:
            return tr("The pawn is placed.")
        return tr("Choose a card.") if board.served else tr("Today's Dream is still to come.")

    def show_view(self, view: TableView) -> None:
        self._view = view
        self._refresh()

    def _refresh(self) -> None:
        view, board, card = self._view, self._board, self._card
        for colour, tab in self.tabs.items():
            tab.say(called(view, view.board(colour)))
            tab.choose(colour == board.colour)
        self._whose.setText(tr("The Dreams of {name}", name=called(view, board)))
        self.setAccessibleName(self._whose.text())
        self._what.setText(sentences(question(board.seeks), self._advice()) if board.seeks else "")
        self._held.narrow(lambda entry: entry.group == board.colour)
        self._open.narrow(lambda e: e.group == board.seeks and not self._is_ruled_out(e))
        self._closed.narrow(lambda e: e.group == board.seeks and self._is_ruled_out(e))
        self._ruled.setVisible(bool(self.ruled_out.cards))
        self.place.setEnabled(bool(card and board.served and card.card != board.pawn))
        self.star.say(tr("Remove the star") if card and board.colour in card.stars else tr("Star"))
        self.cross.say(
            tr("Bring back") if card and board.colour in card.crosses else tr("Cross out")
        )
        for button in (self.star, self.cross):
            button.setEnabled(card is not None)
        speaker, library = adviser(view, board), self.look.library
        self.ask.setVisible(speaker is not None)
        self.ask.say(tr("Ask {name}", name=speaker.name) if speaker else "")
        speaks = self._asked or (board.computer and board.pawn)
        self.said.setText(advice(view, speaker, board, library) if speaker and speaks else "")
        self.beside.setEnabled(bool(board.dreams))
        self.rearrange()

    def _share(self, room: float, tall: float, small: float) -> float:
        """The Dreams' width. They get at least their least height, if there is room for that."""
        dreams, cards = len(self.dreams.cards), len(self.candidates.cards)
        shape = aspect(self._board.seeks or "")

        def worth(left: float) -> tuple[float, float]:
            dream = best_grid(max(1, dreams), 2 / 3, left, tall)[0]
            card = best_grid(max(1, cards), shape, room - left, tall - small)[0]
            return min(dream, _LEAST_DREAM), dream**2 * card**3

        return max((room * share / 20 for share in range(5, 15)), key=worth)

    def arrange(self, width: float, height: float) -> None:
        self.put(self.close_button, 14, 12, 300, 56)
        tabs = min(width - 360, 280 * len(self.tabs))
        self.put_row(list(self.tabs.values()), 340, 12, tabs, 56, 8)
        buttons = [*[self.ask] * (not self.ask.isHidden()), self.beside, self.star, self.cross]
        across = 350 * (len(buttons) + 1)
        self.put_row([*buttons, self.place], (width - across) / 2, height - 72, across, 60)
        self.put(self.said, 20, height - 120, width - 40, 44)
        small = (_SMALL + 12) * bool(self.ruled_out.cards)
        room, tall = width - 56, height - 206 - 42 * bool(self.said.text())
        left: Box
        right: Box
        if height > width:
            left, right = (
                (14, 80, room, tall * 0.45),
                (14, 130 + tall * 0.45, room, tall * 0.55 - 50),
            )
        else:
            wide = self._share(room, tall, small)
            left, right = (14, 80, wide, tall), (wide + 42, 80, room - wide, tall)
        x, y, wide, tall = map(float, left)
        self.put(self._whose, x, y, wide, 40)
        self.put(self.dreams, x, y + 44, wide, tall)
        x, y, wide, tall = map(float, right)
        self.put(self._what, x, y, wide, 40)
        self.put(self.candidates, x, y + 44, wide, tall - small)
        strip = min(
            wide - 116, len(self.ruled_out.cards) * (_SMALL * aspect(self._board.seeks or "") + 6)
        )
        x += (wide - 116 - strip) / 2
        self.put(self._ruled, x, y + 44 + tall - _SMALL, 110, _SMALL)
        self.put(self.ruled_out, x + 116, y + 44 + tall - _SMALL, max(1, strip), _SMALL)
        self.ruled_out.setVisible(bool(small))
