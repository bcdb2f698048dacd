"""The Ghost's day, in both stages: the target beside its rivals, and the hand."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from manor_desktop.rules.domostwo import Board, Exchange, GhostView, Give, ShareDream, TableView
from manor_desktop.ui.games.domostwo.day_scene import HEADING, MAIN, DayScene
from manor_desktop.ui.games.domostwo.models import CLUE, UNFITTING, GhostModels
from manor_desktop.ui.games.domostwo.set_list import SetList
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.models.rows import Part
from manor_desktop.ui.play.corner import CORNER
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import ARROWS, Key
from manor_desktop.ui.widgets.loupe import Loupe
from manor_desktop.ui.widgets.tokens import PAINT
from manor_desktop.words import tr, trn
from manor_desktop.words.domostwo import called, day_name, send_question


def _picked(entry: Entry, selected: bool) -> Entry:
    return replace(entry, lit=theme.GHOST.accent, picked=True) if selected else entry


def _shown_before(entry: Entry, selected: bool) -> Entry:
    """In stage two, whether it was part of the clue."""
    if entry.group in (CLUE, UNFITTING):
        return replace(entry, note=tr("Clue") if entry.group == CLUE else tr("Left out"))
    return entry


class Dreaming(DayScene[GhostView, GhostModels]):
    def build(self) -> None:
        boards, accent = self.view.table.boards, self.look.scheme.accent
        table = self.models.table
        self.build_heading(table)
        self.sets = SetList(self, len(boards), table.deck, self._turn_to)
        self._target, self._rivals = Part(self, table.tableau), Part(self, table.tableau)
        self._held = Part(self, table.dreams)
        self.target = CardGrid(self, self._target, dress=lambda e, _: replace(e, lit=accent))
        self.rivals = CardGrid(self, self._rivals, dress=self._rival)
        self.held = CardGrid(self, self._held, dress=_shown_before)
        self._titles = [Text(self, size=30, colour=accent, align=theme.CENTRE) for _ in range(3)]
        self.hand = CardGrid(self, self.models.hand, self.models.picked, _picked, choosable=True)
        self.hand.chosen.connect(self._toggle)
        self.send = Button(self, "", self._confirm_gift, Key.Key_Return, primary=True)
        self.exchange = Button(self, tr("New hand"), self._confirm_exchange, Key.Key_R)
        self._left = Text(self, size=26, colour=theme.MUTED, align=theme.CENTRE, italic=True)
        self._closer = Button(self, tr("Look closer"), self._magnify, Key.Key_Space)
        self._next = Button(
            self, tr("Next Investigator"), lambda: self._turn_to(self._row + 1), Key.Key_Tab
        )

    @property
    def table(self) -> TableView:
        return self.view.table

    @property
    def _board(self) -> Board | None:
        """Whom the Ghost is dreaming for; no one in stage two."""
        chosen = self.models.table.board_chosen.first
        return chosen.board if chosen else None

    @property
    def _row(self) -> int:
        return max(0, self.models.table.board_chosen.currentIndex().row())

    @property
    def _chosen(self) -> list[str]:
        return [entry.card for entry in self.models.picked.rows]

    def _turn_to(self, row: int, step: int = 1) -> None:
        boards = self.view.table.boards
        onward = (boards[(row + step * ahead) % len(boards)] for ahead in range(len(boards)))
        self.models.table.board_chosen.choose(next((b.colour for b in onward if b.seeks), None))
        self.redraw()

    def press(self, key: int) -> bool:
        if step := sum(ARROWS.get(key, ())):
            self._turn_to(self._row + step, step)
        return bool(step)

    def _toggle(self, card: str) -> None:
        self.models.picked.toggle(card)
        self.redraw()

    def _magnify(self) -> None:
        cards = self.target.cards + self.hand.cards + self.rivals.cards + self.held.cards
        cards += [card for each in self.view.secrets.sets for card in each if card not in cards]
        table = self.models.table
        cards += [e.card for e in (*table.dreams.rows, *table.tableau.rows) if e.card not in cards]
        Loupe(self, cards, self._chosen[-1] if self._chosen else cards[0]).open()

    def _confirm_gift(self) -> None:
        chosen, board = tuple(self._chosen), self._board
        if board:
            title, text = send_question(self.view.table, board, len(chosen)), ""
        else:
            title, text = (
                trn("Lay this out as the clue?", "Lay these out as the clue?", len(chosen)),
                tr("The rest of your hand is shown too, as cards that do not fit."),
            )
        gift = Give(board.colour, chosen) if board else ShareDream(chosen)
        Dialog(self, title, text, tr("Send"), self.prepared(gift), chosen).open()

    def _confirm_exchange(self) -> None:
        text = tr("The table learns that you did, but does not see these cards.")
        Dialog(
            self,
            tr("Discard all these and draw a new hand?"),
            text,
            tr("Draw anew"),
            self.prepared(Exchange()),
            self.view.hand,
        ).open()

    def refresh(self) -> None:
        table, secrets, board = self.view.table, self.view.secrets, self._board
        for each, cards, row in zip(table.boards, secrets.sets, self.sets.rows, strict=True):
            note = tr("waiting") if each.waiting else tr("sent") if each.seeks else tr("done")
            row.show_set(each, cards, each.step, each == board, note)
        if board:
            target = secrets.sets[self._row][board.step]
            self.title.setText(tr("A Dream for {name}", name=called(table, board)))
            titles = tr("Lead to this"), tr("Steer away from these"), tr("Already holds")
        else:
            target = secrets.culprit or ""
            self.title.setText(tr("The Shared Dream"))
            titles = tr("The culprit"), tr("The innocent"), tr("Already shown")
        for title, text in zip(self._titles, titles, strict=True):
            title.setText(text)
        kind = self.look.library[target].kind
        self._target.narrow(lambda entry: entry.card == target)
        self._rivals.narrow(lambda entry: entry.group == kind and entry.card != target)
        self._held.narrow(lambda entry: not board or entry.group == board.colour)
        self.rivals.redress()
        self._titles[2].setVisible(bool(self.held.cards))
        self._refresh_hand()

    def _rival(self, entry: Entry, selected: bool) -> Entry:
        board, card = self._board, entry.card
        tried = [
            miss.day
            for miss in self.view.table.misses(card)
            if board and miss.colour == board.colour
        ]
        return (
            replace(entry, dim=True, note=tr("Tried: {day}", day=day_name(tried[-1])))
            if tried
            else entry
        )

    def _refresh_hand(self) -> None:
        table, board = self.view.table, self._board
        may_give = board.waiting if board else table.gift_due
        self.send.say(tr("Send {n}", n=len(self._chosen)) if self._chosen else tr("Send"))
        self.send.setEnabled(may_give and bool(self._chosen))
        self.exchange.setEnabled(table.gift_due and table.exchanges_left > 0)
        self._left.setText(trn("{n} new hand left", "{n} new hands left", table.exchanges_left))
        self._next.setVisible(board is not None)
        if may_give:
            self.status.setText(
                tr("Pick one or more Dreams with the keys 1 to 6, then send them with Enter.")
            )
        elif table.gift_due:
            self.status.setText(tr("Today's Dream is sent. Tab goes to the next Investigator."))
        else:
            self.status.setText(
                tr("The Dreams are sent. Study your hand for tomorrow, and keep a straight face.")
            )

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        hand = min((width - 400) / 4, height * 0.36)
        top, tall = HEADING + 4, height - hand - HEADING - 34
        self.put(self.sets, 18, top, 500, tall)
        self.put(self._titles[0], 536, top, 470, 40)
        self.put(self.target, 536, top + 42, 470, tall - 42)
        held = min(380, 130 * len(self.held.cards) + 50) if self.held.cards else 0
        for title, cards, x, wide in (
            (self._titles[1], self.rivals, 1030, width - 1090 - held),
            (self._titles[2], self.held, width - held - 26, held),
        ):
            self.put(title, x, top, wide, 40)
            self.put(cards, x, top + 42, max(1, wide), tall - 42)
        self.put(self.hand, 18, height - hand - 12, width - 350, hand)
        self.put(self._next, width - CORNER - MAIN - 4, 10, MAIN, 64)
        for index, widget in enumerate((self.send, self._closer, self.exchange, self._left)):
            self.put(
                widget, width - 314, height - hand + 16 + index * 90 - 24 * (index == 3), 296, 72
            )

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.held.cards:
            unit, paint = self.look.unit, PAINT[self._board.colour] if self._board else theme.MUTED
            frame = theme.inset(
                QRectF(self.held.geometry().united(self._titles[2].geometry())), -8 * unit
            )
            theme.plate(
                painter,
                frame,
                14 * unit,
                theme.faded(paint, 0.1),
                theme.faded(paint, 0.6),
                1.5 * unit,
            )
