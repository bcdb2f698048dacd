"""The table through a turn: Position, Possession, Séance and Hypothesis."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QSize

from manor_desktop.house.rooms import Room, room
from manor_desktop.rules import ouija
from manor_desktop.rules.ouija import Figure, Opinion, Phase, TableView
from manor_desktop.ui.games.ouija.knocks import Knocks
from manor_desktop.ui.games.ouija.manor_scene import FOOT, PLAN, ManorScene
from manor_desktop.ui.games.ouija.models import TableModels
from manor_desktop.ui.games.ouija.notes import Notes
from manor_desktop.ui.games.ouija.phrases import called
from manor_desktop.ui.games.ouija.tray import FigureButton, MarkButton, TurnButton
from manor_desktop.ui.widgets.base import move_to
from manor_desktop.ui.widgets.controls import Button
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.words import sentences, tr
from manor_desktop.words.ouija import figure_name, turn_name


class Investigation(ManorScene[TableView, TableModels]):
    def build(self) -> None:
        super().build()
        self._picked: Figure | None = None
        self._knocks = Knocks(self.manor, self.view.posed, self.redraw)
        self.main = Button(self, "", self._go_on, Key.Key_A, primary=True)
        self.hand_over = self.hand_over_button(tr("Hand over to the Spirit"))
        self.here = Button(self, "", self._act_in_room, Key.Key_P, primary=True, size=27)
        self.figures = {}
        for index, figure in enumerate(
            player.figure for player in self.view.players if player.figure
        ):
            button = self.figures[figure] = FigureButton(
                self, figure, partial(self._pick, figure), Key.Key_1 + index
            )
            button.dropped.connect(partial(self._drop_figure, figure))
        self.marks = {
            card: MarkButton(self, partial(self._mark, card))
            for row in self.view.rows
            for card in row
        }
        self.turns = [
            TurnButton(self, partial(self._open_notes, turn)) for turn in range(ouija.TURNS)
        ]
        self.obituaries.chosen.connect(self._card_clicked)
        self.obituaries.dropped.connect(self._drop_card)

    def _in_hand(self) -> Figure | None:
        if self.view.phase is not Phase.POSITION:
            return None
        people = [each for each in self.view.players if not each.computer]
        picked = (each.figure for each in people if each.figure == self._picked)
        return next(picked, None) or next((each.figure for each in people if not each.room), None)

    def _choosing(self) -> list[int]:
        return [each for each in self.view.choosing if not self.view.players[each].computer]

    def _clue_here(self) -> ouija.Clue | None:
        return next(
            (clue for clue in self._knocks.shown if room(clue.room) is self.manor.room), None
        )

    def _pick(self, figure: Figure) -> None:
        owner = next(each for each in self.view.players if each.figure == figure)
        if self.view.phase is Phase.POSITION and not owner.computer:
            self._picked = figure
            self.redraw()
        elif owner.room:
            self.manor.enter(room(owner.room))

    def _drop_figure(self, figure: Figure, point: QPoint) -> None:
        hit = self.manor.hit_at(QPointF(self.manor.mapFrom(self.window(), point)))
        self.plan.rearrange()
        on_plan = self.plan.childAt(self.plan.mapFrom(self.window(), point))
        if place := hit.room if hit else getattr(on_plan, "room", None):
            self._position(figure, place)

    def _position(self, figure: Figure, place: Room) -> None:
        self._picked = None
        self.look.play("pawn")
        self.act(ouija.Position(figure, place.id))
        self.redraw()

    def _act_in_room(self) -> None:
        figure, place, clue = self._in_hand(), self.manor.room, self._clue_here()
        if figure and place:
            self._position(figure, place)
            self.manor.enter(None)
        elif clue:
            self.manor.enter(place, None if self.manor.close_up else clue.pose.aim)

    def _card_clicked(self, card: str) -> None:
        if card in self.view.rows[0]:
            self.obituaries.magnify(card)
        else:
            self.look.play("card")
            self.act(ouija.Swap(card))

    def _drop_card(self, card: str, point: QPoint) -> None:
        """Onto the easel, or from the easel onto a row."""
        onto, easel = self.obituaries.card_at(point), self.view.rows[0]
        if onto and (card in easel) != (onto in easel):
            row = next(row for row in self.view.rows if onto in row)
            self._card_clicked(row[easel.index(card)] if card in easel else card)

    def _mark(self, card: str) -> None:
        steps = (None, *Opinion, None)
        self.act(ouija.Mark(card, steps[steps.index(self.marks[card].opinion) + 1]))

    def _open_notes(self, turn: int) -> None:
        Notes(self, self.view, turn).open()

    def _go_on(self) -> None:
        view = self.view
        if view.phase is Phase.POSITION:
            self.act(ouija.Summon())
        elif view.phase is Phase.SEANCE:
            self.peeked.emit(self._choosing()[0])
        else:
            again = (
                tr("The Spirit has already refused this very obituary.")
                if view.rows[0] in view.refused
                else ""
            )
            if view.turn == ouija.TURNS - 1:
                again = sentences(again, tr("This is your last chance."))
            Dialog(
                self,
                tr("“Spirit, was this your fate?”"),
                again,
                tr("Ask"),
                self.prepared(ouija.Check()),
                view.rows[0],
            ).open()

    def show_view(self, view: TableView) -> None:
        new_turn, self.view = view.turn != self.view.turn, view
        self._knocks.hear(view.posed)
        if new_turn:
            self.manor.enter(None)
        self.redraw()

    def refresh(self) -> None:
        super().refresh()
        view, in_hand, place = self.view, self._in_hand(), self.manor.room
        self.title.setText(turn_name(view.turn))
        self._advise(in_hand)
        self.offer(self.main, self.hand_over, view.ghost_to_act)
        free = place is not None and all(each.room != place.id for each in view.players)
        self.here.setVisible(bool((in_hand and free) or self._clue_here()))
        if in_hand:
            self.here.say(tr("Put the figure here"))
        else:
            self.here.say(tr("The whole room") if self.manor.close_up else tr("Examine the clue"))
        for player, button in zip(view.players, self.figures.values(), strict=True):
            button.draggable = view.phase is Phase.POSITION and not player.computer
            button.say(
                player.name,
                tr(room(player.room).title) if player.room else tr("not placed"),
                player.figure == in_hand,
            )
        for turn, summary in enumerate(self.turns):
            summary.show_turn(view, turn)
        self._refresh_cards()

    def _refresh_cards(self) -> None:
        view, opinions = self.view, {mark.card: mark.opinion for mark in self.view.marks}
        self.obituaries.choosable = view.phase is Phase.HYPOTHESIS
        for card, mark in self.marks.items():
            self.obituaries.button(card).draggable = self.obituaries.choosable
            mark.show_opinion(self.look.library[card].title, opinions.get(card))

    def _advise(self, in_hand: Figure | None) -> None:
        view, ready = self.view, True
        if view.phase is Phase.POSITION:
            main, ready = tr("Summon the Spirit"), all(each.room for each in view.players)
            status = (
                tr("Every figure is placed. Move any, or summon the Spirit.")
                if ready
                else tr("The computer is choosing a room…")
            )
            if in_hand:
                status = tr(
                    "{name}, drag your figure from below into a room. Drag the house to turn it; "
                    "click a room to look in.",
                    name=called(view, [each.figure for each in view.players].index(in_hand)),
                )
        elif view.phase is Phase.SEANCE and not self._choosing():
            main, status, ready = (
                tr("The séance"),
                tr("The computer is choosing a question…"),
                False,
            )
        elif view.phase is Phase.SEANCE:
            done = len(view.players) - len(view.choosing)
            main = tr("Choose a question")
            if len(view.players) > 1:
                main = tr("Choose question {n} of {all}", n=done + 1, all=len(view.players))
            status = tr(
                "Examine the clues. Then {name} chooses a question for the séance.",
                name=called(view, self._choosing()[0]),
            )
        elif view.phase is Phase.HYPOTHESIS:
            main = tr("Ask the Spirit")
            status = tr(
                "Click a card to put it on the easel, or its ? to mark it likely or unlikely. "
                "Then ask the Spirit."
            )
        else:
            main, ready = tr("The Spirit is at work"), False
            status = tr("The Spirit is reading your questions…")
            if view.phase is Phase.POSSESSION:
                status = tr(
                    "The Spirit is moving the figures. After each knock, see what the arm points "
                    "at, and talk it over."
                )
        if clue := self._knocks.current:
            status = tr("Knock, knock! {figure} moves.", figure=figure_name(clue.figure))
        self.main.say(main)
        self.main.setEnabled(ready)
        self.status.setText(status)

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        for button in (self.main, self.hand_over):
            self.put(button, width - 400, 8, 386, 66)
        self.put(self.here, (self.split + PLAN) / 2 - 190, height - FOOT - 114, 380, 56)
        foot = height - FOOT + 8
        self.put_row(
            list(self.figures.values()),
            10,
            foot,
            min(self.split - 16, 300 * len(self.figures)),
            FOOT - 12,
            8,
        )
        self.put_row(self.turns, self.split + 8, foot, width - self.split - 18, FOOT - 12, 8)
        side = round(38 * self.look.unit)
        for card, mark in self.marks.items():
            place = self.obituaries.place_of(card, self).translated(-side // 8, -side // 8)
            place.setSize(QSize(side, side))
            move_to(mark, place, glide=True)
