"""The table in stage one: the tableau, the boards and the pawns."""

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
from manor_desktop.ui.games.domostwo.close_look import CloseLook
from manor_desktop.ui.games.domostwo.day_scene import HEADING, TableScene
from manor_desktop.ui.games.domostwo.marks import laid
from manor_desktop.ui.games.domostwo.table_layout import TITLE, lay_out
from manor_desktop.ui.games.domostwo.tableau import Tableau
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import move_to
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.dialogs import Dialog, Toast
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.surface import surface_of
from manor_desktop.words import listed, tr
from manor_desktop.words.domostwo import called, question, told_apart


class Reconstruction(TableScene):
    def build(self) -> None:
        self.build_table(tr("Ask for the signs"), self._ask_for_signs)
        models = self.models
        self._focused_for: object = None
        self._titles = [Text(self, size=28, align=theme.CENTRE) for _ in KINDS]
        self.tableau = [Tableau(self, models, self.view, kind) for kind in KINDS]
        for kind, cards in zip(KINDS, self.tableau, strict=True):
            cards.chosen.connect(partial(self._card_clicked, kind))
        self.boards = {
            b.colour: BoardPanel(self, models, row, partial(self._look_closely, b.colour))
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
        served = [
            board
            for at, board in enumerate(self.view.boards)
            if board.served
            and at not in self.look.on_phones
            and (not board.computer or board.colour == self._picked)
        ]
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
        if card := self.tableau[board.step].card_at(point):
            self._place(colour, card)
        elif self.boards[colour].geometry().contains(point):
            self._place(colour, None)
        elif board.seeks:
            seeks = (
                tr("{name} seeks an Item."),
                tr("{name} seeks a Location."),
                tr("{name} seeks a Character."),
            )
            Toast(self, seeks[board.step].format(name=called(self.view, board)))

    def _place(self, colour: Colour, card: str | None) -> None:
        self.models.board_chosen.clearSelection()
        self.models.card_chosen.choose(card)
        self.look.play("pawn")
        if card != self.view.board(colour).pawn:
            self.act(PlacePawn(colour, card))
        self.redraw()

    def _look_closely(self, colour: Colour) -> None:
        CloseLook(self, self.view, self.models, colour, self.act).open()

    def press(self, key: int) -> bool:
        if key == Key.Key_C:
            seekers = (board for board in self.view.boards if board.seeks)
            self._look_closely((self._in_hand() or next(seekers)).colour)
        return key == Key.Key_C

    def _ask_for_signs(self) -> None:
        guessed = dict.fromkeys(board.pawn for board in self.view.boards if board.pawn)
        Dialog(
            self,
            tr("Are these your guesses?"),
            tr("The signs end the day."),
            tr("Ask for the signs"),
            self.prepared(AskSigns()),
            [laid(self.view, card) for card in guessed],
        ).open()

    def show_view(self, view: TableView) -> None:
        if any(
            len(new.dreams) > len(old.dreams)
            for old, new in zip(self.view.boards, view.boards, strict=True)
        ):
            self.look.play("dream")
        super().show_view(view)
        for overlay in surface_of(self).overlays:
            if isinstance(overlay, CloseLook):
                overlay.show_view(view)

    def refresh(self) -> None:
        super().refresh()
        view, in_hand = self.view, self._in_hand()
        self.main.setEnabled(view.signs_ready)
        self.status.setText(self._advice(in_hand))
        for kind, title, grid in zip(KINDS, self._titles, self.tableau, strict=True):
            seekers = [told_apart(view, board) for board in view.boards if board.seeks is kind]
            grid.view = view
            title.colour = theme.GOLD if seekers else theme.MUTED
            title.setText(f"{question(kind)}  {listed(seekers)}" if seekers else question(kind))
        for at, board in enumerate(view.boards):
            self.boards[board.colour].active = board is in_hand
            pawn = self.pawns[board.colour]
            pawn.in_hand = board is in_hand
            pawn.setEnabled(board.served and at not in self.look.on_phones)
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
                tr("{name}: click an Item, or your board to look closer."),
                tr("{name}: click a Location, or your board to look closer."),
                tr("{name}: click a Character, or your board to look closer."),
            )
            return advice[in_hand.step].format(name=told_apart(view, in_hand))
        if view.signs_ready:
            return tr("Every pawn is placed. Drag one to move it, or ask for the signs.")
        waiting = [called(view, board) for board in view.boards if board.waiting]
        guessing = [called(view, b) for b in view.boards if b.served and not (b.pawn or b.computer)]
        if guessing and not waiting:
            return tr("Still guessing: {names}", names=listed(guessing))
        if not waiting:
            return tr("The computer is thinking…")
        return tr("The Ghost is dreaming for {names}…", names=listed(waiting))

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        count = len(self.view.laid[0])
        kinds, boards = lay_out(self.view.boards, count, width - 16, height - HEADING - 6)
        for title, grid, (x, y, wide, tall) in zip(self._titles, self.tableau, kinds, strict=True):
            for widget in (title, grid):
                widget.setVisible(wide > 0)
            if wide:
                self.put(title, 8 + x, HEADING + y, wide, TITLE)
                self.put(grid, 8 + x, HEADING + y + TITLE, wide, tall - TITLE)
        for panel, (x, y, wide, tall) in zip(self.boards.values(), boards, strict=True):
            self.put(panel, 8 + x, HEADING + y, wide, tall)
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
            goals = self.tableau[board.step].buttons if board else [self.main]
            if window.focusWidget() not in goals:
                window.mend_focus(goals[0])

    def _pawn_place(self, board: Board) -> QRect:
        if not board.pawn:
            return self.boards[board.colour].pawn_place()
        card = self.tableau[board.step].place_of(board.pawn, self)
        sharers = [other for other in self.view.boards if other.pawn == board.pawn]
        tall = round(min(92 * self.look.unit, card.height() * 0.55))
        wide = round(tall * 0.74)
        step = min(wide, (card.width() - wide) // max(1, len(sharers) - 1))
        return QRect(
            card.right() - wide - sharers.index(board) * step, card.bottom() - tall, wide, tall
        )
