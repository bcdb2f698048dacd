"""The table in stage one: the tableau, the boards and the pawns."""

from collections import Counter
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QShowEvent

from manor_desktop.rules.domostwo import (
    KINDS,
    AskSigns,
    Board,
    Colour,
    Kind,
    Phase,
    PlacePawn,
    TableView,
)
from manor_desktop.ui.games.domostwo.board import BoardPanel, Pawn
from manor_desktop.ui.games.domostwo.compare import Compare
from manor_desktop.ui.games.domostwo.day_scene import HEADING, TableScene
from manor_desktop.ui.games.domostwo.phrases import called, question
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import move_to
from manor_desktop.ui.widgets.card_faces import aspect
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.dialogs import Toast
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.packing import SPARE, share_out
from manor_desktop.ui.widgets.surface import surface_of
from manor_desktop.words import listed, tr

_TITLE = 38


def _bare(entry: Entry, selected: bool) -> Entry:
    """Here the pawns are widgets of their own."""
    return replace(entry, pawns=())


class Reconstruction(TableScene):
    def build(self) -> None:
        self.build_table(tr("Ask for the signs"), lambda: self.act(AskSigns()))
        models = self.models
        self._focused_for: object = None
        self._titles = [Text(self, size=32, align=theme.CENTRE) for _ in KINDS]
        self.tableau = [
            CardGrid(
                self, models.tableau.pile(self, kind), models.card_chosen, _bare, choosable=True
            )
            for kind in KINDS
        ]
        for kind, cards in zip(KINDS, self.tableau, strict=True):
            cards.chosen.connect(partial(self._card_clicked, kind))
        self.boards = {
            b.colour: BoardPanel(self, models, row, partial(self._compare, b.colour))
            for row, b in enumerate(self.view.boards)
        }
        self.pawns = {}
        for index, colour in enumerate(self.boards):
            pawn = self.pawns[colour] = Pawn(
                self, colour, partial(self._pawn_clicked, colour), Key.Key_1 + index
            )
            pawn.lifted.connect(partial(self._pick, colour))
            pawn.dropped.connect(partial(self._drop, colour))

    @property
    def _picked(self) -> Colour | None:
        chosen = self.models.board_chosen.first
        return chosen.board.colour if chosen else None

    def _guessers(self) -> list[Board]:
        """Those whom a click on a card may mean, the likeliest first."""
        served = [board for board in self.view.boards if board.served and not board.computer]
        return sorted(served, key=lambda board: (board.colour != self._picked, bool(board.pawn)))

    def _in_hand(self) -> Board | None:
        return next((b for b in self._guessers() if b.colour == self._picked or not b.pawn), None)

    def _pick(self, colour: Colour | None) -> None:
        self.models.board_chosen.choose(colour)
        self.redraw()

    def _pawn_clicked(self, colour: Colour) -> None:
        """Pawns can crowd a card, and a click meant for the card must not pick one of them up."""
        board, waiting = self.view.board(colour), self._in_hand()
        by_mouse = self.pawns[colour].by_mouse
        if (
            by_mouse
            and board.pawn
            and waiting
            and not waiting.pawn
            and waiting.seeks is board.seeks
        ):
            self._place(waiting.colour, board.pawn)
        else:
            self._pick(colour)

    def _card_clicked(self, kind: Kind, card: str) -> None:
        seekers = [board for board in self._guessers() if board.seeks is kind]
        if seekers and (
            len(seekers) == 1 or not seekers[0].pawn or seekers[0].colour == self._picked
        ):
            self._place(seekers[0].colour, card)
        else:
            self.tableau[KINDS.index(kind)].magnify(card)

    def _drop(self, colour: Colour, point: QPoint) -> None:
        board = self.view.board(colour)
        if card := self.tableau[len(board.found)].card_at(point):
            self._place(colour, card)
        elif self.boards[colour].geometry().contains(point):
            self._place(colour, None)
        elif board.seeks:
            seeks = (
                tr("{name} seeks an Item."),
                tr("{name} seeks a Location."),
                tr("{name} seeks a Character."),
            )
            Toast(self, seeks[len(board.found)].format(name=called(self.view, board)))

    def _place(self, colour: Colour, card: str | None) -> None:
        self.models.board_chosen.clearSelection()
        self.models.card_chosen.choose(card)
        self.look.play("pawn")
        if card != self.view.board(colour).pawn:
            self.act(PlacePawn(colour, card))
        self.redraw()

    def _compare(self, colour: Colour) -> None:
        Compare(self, self.view, self.models, colour, self._place).open()

    def show_view(self, view: TableView) -> None:
        if any(
            len(new.dreams) > len(old.dreams)
            for old, new in zip(self.view.boards, view.boards, strict=True)
        ):
            self.look.play("dream")
        super().show_view(view)
        for overlay in surface_of(self).overlays:
            if isinstance(overlay, Compare):
                overlay.show_view(view)

    def refresh(self) -> None:
        super().refresh()
        view, in_hand = self.view, self._in_hand()
        self.main.setEnabled(view.signs_ready)
        self.status.setText(self._advice(in_hand))
        for kind, title, grid in zip(KINDS, self._titles, self.tableau, strict=True):
            seekers = [called(view, board) for board in view.boards if board.seeks is kind]
            grid.most = 9999 if seekers else SPARE / aspect(kind) ** 0.5
            title.colour = theme.GOLD if seekers else theme.MUTED
            title.setText(f"{question(kind)}  {listed(seekers)}" if seekers else question(kind))
        for board in view.boards:
            self.boards[board.colour].active = board is in_hand
            pawn = self.pawns[board.colour]
            pawn.in_hand = board is in_hand
            pawn.setEnabled(board.served and not board.computer)
            pawn.faded = not board.served
            pawn.setAccessibleDescription(self.look.library[board.pawn].title if board.pawn else "")

    def _advice(self, in_hand: Board | None) -> str:
        view = self.view
        if view.phase is Phase.CHOOSING_SETS:
            return tr(
                "The Ghost is choosing the secret sets. Meanwhile, click any card to study it."
            )
        if in_hand and in_hand.seeks:
            advice = (
                tr("{name}: read your Dreams, then click an Item or drag your pawn to it."),
                tr("{name}: read your Dreams, then click a Location or drag your pawn to it."),
                tr("{name}: read your Dreams, then click a Character or drag your pawn to it."),
            )
            return advice[len(in_hand.found)].format(name=called(view, in_hand))
        if view.signs_ready:
            return tr("Every pawn is placed. Move any, or ask for the signs.")
        waiting = [called(view, board) for board in view.boards if board.waiting]
        if not waiting:
            return tr("The computer is thinking…")
        return tr("The Ghost is dreaming for {names}…", names=listed(waiting))

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        boards = height * 0.33
        self.put_row(list(self.boards.values()), 16, height - boards - 6, width - 32, boards, 10)
        seekers = Counter(board.seeks for board in self.view.boards)
        first, second, third = (
            (len(cards), aspect(kind), seekers[kind] ** 0.5 or 0.15)
            for kind, cards in zip(KINDS, self.view.tableau, strict=True)
        )
        places = share_out(
            (first, second, third), width - 32, height - boards - HEADING - 18, _TITLE
        )
        for title, grid, (x, y, wide, tall) in zip(self._titles, self.tableau, places, strict=True):
            self.put(grid, x + 16, HEADING + y + _TITLE, wide, tall - _TITLE)
            top = (
                grid.place_of(grid.cards[0], self).top() / self.look.unit
                if grid.cards
                else HEADING + y + _TITLE
            )
            self.put(title, x + 16, top - _TITLE, wide, _TITLE - 2)
        for board in self.view.boards:
            move_to(self.pawns[board.colour], self._pawn_place(board), glide=True)
        self._follow_with_focus()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_with_focus()

    def _follow_with_focus(self) -> None:
        """To the cards that the next guesser seeks, and at last to the main button."""
        board, window = self._in_hand(), surface_of(self)
        turn = self.view.day, board and board.colour, self.view.signs_ready
        if turn != self._focused_for and window.top is self and self.isVisible():
            self._focused_for = turn
            goals = self.tableau[len(board.found)].buttons if board else [self.main]
            if window.focusWidget() not in goals:
                window.mend_focus(goals[0])

    def _pawn_place(self, board: Board) -> QRect:
        if not board.pawn:
            return self.boards[board.colour].pawn_place()
        card = self.tableau[len(board.found)].place_of(board.pawn, self)
        sharers = [other for other in self.view.boards if other.pawn == board.pawn]
        tall = round(min(92 * self.look.unit, card.height() * 0.55))
        wide = round(tall * 0.74)
        step = min(wide, (card.width() - wide) // max(1, len(sharers) - 1))
        return QRect(
            card.right() - wide - sharers.index(board) * step, card.bottom() - tall, wide, tall
        )
