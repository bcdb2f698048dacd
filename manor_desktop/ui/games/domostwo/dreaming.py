"""The Ghost's day, in both stages: the target beside its rivals, and the hand."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from manor_desktop.rules.domostwo import Board, Exchange, GhostView, Give, Phase, ShareDream
from manor_desktop.ui.games.domostwo.day_scene import HEADING, DayScene
from manor_desktop.ui.games.domostwo.phrases import called, laid
from manor_desktop.ui.games.domostwo.set_list import SetList
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Key, Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import ARROWS
from manor_desktop.ui.widgets.loupe import Loupe
from manor_desktop.ui.widgets.tokens import PAINT
from manor_desktop.words import day_name, tr


def _refilled(slots: list[str], hand: tuple[str, ...]) -> list[str]:
    """A Dream that stays keeps its number, and new ones fill the gaps."""
    drawn = iter([card for card in hand if card not in slots])
    return [*filter(None, [card if card in hand else next(drawn, "") for card in slots]), *drawn]


class Dreaming(DayScene[GhostView]):
    def build(self) -> None:
        boards, accent = self.view.table.boards, self.look.scheme.accent
        self.build_heading(self.view.table.day)
        self._chosen: list[str] = []
        self._slots = list(self.view.hand)
        self._row = self._first_waiting()
        self.sets = SetList(self, len(boards), self._turn_to)
        self.target, self.rivals, self.held = CardGrid(self), CardGrid(self), CardGrid(self)
        self._titles = [Text(self, size=30, colour=accent, align=theme.CENTRE) for _ in range(3)]
        self.hand = CardGrid(self, choosable=True)
        self.hand.chosen.connect(self._toggle)
        self.send = Button(self, "", self._confirm_gift, Key.Key_Return, primary=True)
        self.exchange = Button(self, tr("New hand"), self._confirm_exchange, Key.Key_R)
        self._left = Text(self, size=26, colour=theme.MUTED, align=theme.CENTRE, italic=True)
        self._closer = Button(self, tr("Look closer"), self._magnify, Key.Key_Space)
        self._next = Button(
            self, tr("Next Investigator"), lambda: self._turn_to(self._row + 1), Key.Key_Tab
        )

    @property
    def _board(self) -> Board | None:
        """Whom the Ghost is dreaming for; no one in stage two."""
        table = self.view.table
        return table.boards[self._row] if table.phase is Phase.RECONSTRUCTING else None

    def _first_waiting(self) -> int:
        boards = self.view.table.boards
        return min(
            range(len(boards)), key=lambda row: (not boards[row].waiting, not boards[row].seeks)
        )

    def _turn_to(self, row: int, step: int = 1) -> None:
        boards = self.view.table.boards
        rows = [(row + step * ahead) % len(boards) for ahead in range(len(boards))]
        self._row = next((each for each in rows if boards[each].seeks), 0)
        self.redraw()

    def press(self, key: int) -> bool:
        if step := sum(ARROWS.get(key, ())):
            self._turn_to(self._row + step, step)
        return bool(step)

    def _toggle(self, card: str) -> None:
        if card in self._chosen:
            self._chosen.remove(card)
        elif self.view.table.gift_due:
            self._chosen.append(card)
        self.redraw()

    def _magnify(self) -> None:
        cards = self.target.cards + self.hand.cards + self.rivals.cards + self.held.cards
        cards += [card for each in self.view.secrets.sets for card in each if card not in cards]
        Loupe(self, cards, self._chosen[-1] if self._chosen else cards[0]).open()

    def _confirm_gift(self) -> None:
        chosen, board = tuple(self._chosen), self._board
        if board:
            title, text = tr("Send these to {name}?", name=called(self.view.table, board)), ""
        else:
            title, text = (
                tr("Lay these out as the clue?"),
                tr("The rest of your hand is shown too, as cards that do not fit."),
            )
        gift = Give(board.colour, chosen) if board else ShareDream(chosen)
        Dialog(self, title, text, tr("Send"), lambda: self.acted.emit(gift), chosen).open()

    def _confirm_exchange(self) -> None:
        text = tr("The table learns that you did, but does not see these cards.")
        Dialog(
            self,
            tr("Discard all these and draw a new hand?"),
            text,
            tr("Draw anew"),
            lambda: self.acted.emit(Exchange()),
            self.view.hand,
        ).open()

    def show_view(self, view: GhostView) -> None:
        old, self.view = self.view, view
        if (old.hand, old.table.day) != (view.hand, view.table.day):
            self._chosen = []
            self._slots = _refilled(self._slots, view.hand)
            if old.table.day != view.table.day or (
                view.table.gift_due and not view.table.boards[self._row].waiting
            ):
                self._row = self._first_waiting()
        self.redraw()

    def refresh(self) -> None:
        table, secrets, board = self.view.table, self.view.secrets, self._board
        self.calendar.show_view(table)
        for each, cards, row in zip(table.boards, secrets.sets, self.sets.rows, strict=True):
            note = tr("waiting") if each.waiting else tr("served") if each.seeks else tr("done")
            row.show_set(each, cards, len(each.found), each is board, note)
        if board:
            name, step = called(table, board), len(board.found)
            target, laid_out, held = (
                secrets.sets[self._row][step],
                table.tableau[step],
                list(map(Entry, board.dreams)),
            )
            self.title.setText(tr("A Dream for {name}", name=name))
            titles = tr("Lead to this"), tr("Steer away from these"), tr("Already holds")
        else:
            target, laid_out = secrets.culprit or "", table.tableau[-1]
            held = [
                Entry(card, sign=card in day.clue)
                for day in table.shared
                for card in day.clue + day.unfitting
            ]
            self.title.setText(tr("The Shared Dream"))
            titles = tr("The culprit"), tr("The innocent"), tr("Already shown")
        for title, text in zip(self._titles, titles, strict=True):
            title.setText(text)
        self._titles[2].setVisible(bool(held))
        self.target.show_cards([replace(laid(table, target), lit=self.look.scheme.accent)])
        self.rivals.show_cards(self._rival(card) for card in laid_out if card != target)
        self.held.show_cards(held)
        self._refresh_hand()

    def _rival(self, card: str) -> Entry:
        entry, board = laid(self.view.table, card), self._board
        tried = [
            miss.day
            for miss in self.view.table.misses(card)
            if board and miss.colour == board.colour
        ]
        return (
            replace(entry, dim=True, note=tr("tried {day}", day=day_name(tried[-1])))
            if tried
            else entry
        )

    def _refresh_hand(self) -> None:
        table, board, accent = self.view.table, self._board, self.look.scheme.accent
        self.hand.show_cards(
            Entry(card, key=Key.Key_1 + index, lit=accent, sign=True)
            if card in self._chosen
            else Entry(card, key=Key.Key_1 + index, dim=not table.gift_due)
            for index, card in enumerate(self._slots)
        )
        may_give = board.waiting if board else table.gift_due
        self.send.say(tr("Send {n}", n=len(self._chosen)) if self._chosen else tr("Send"))
        self.send.setEnabled(may_give and bool(self._chosen))
        self.exchange.setEnabled(table.gift_due and table.exchanges_left > 0)
        self._left.setText(tr("New hands left: {n}", n=table.exchanges_left))
        self._next.setVisible(board is not None)
        if may_give:
            self.status.setText(
                tr("Pick one or more Dreams with the keys 1 to 6, then send them with Enter.")
            )
        elif table.gift_due:
            self.status.setText(tr("Already served today. Tab goes to the next Investigator."))
        else:
            self.status.setText(
                tr("Your part is done for today. Watch them guess, and keep a straight face.")
            )

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        hand = min((width - 400) / 4, height * 0.38)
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
        self.put(self._next, width - 358, 40, 340, 66)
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
