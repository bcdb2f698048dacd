"""The table in the manor: Position, Possession and the séance's questions."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPoint, QPointF

from manor_desktop.house.rooms import Room, room
from manor_desktop.rules import ouija
from manor_desktop.rules.ouija import Figure, Phase, TableView
from manor_desktop.ui.games.ouija.floor_plan import PlanRoom
from manor_desktop.ui.games.ouija.knocks import Knocks
from manor_desktop.ui.games.ouija.manor_scene import TOP, ManorScene
from manor_desktop.ui.games.ouija.models import TableModels
from manor_desktop.ui.games.ouija.notes import Notes
from manor_desktop.ui.games.ouija.privacy import RECALL, has_sent
from manor_desktop.ui.games.ouija.questions import Discards
from manor_desktop.ui.games.ouija.tray import FigureButton
from manor_desktop.ui.widgets.controls import Button
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.words import listed, tr
from manor_desktop.words.ouija import called, figure_name, turn_name


class Investigation(ManorScene[TableView, TableModels]):
    def build(self) -> None:
        super().build()
        self._picked: Figure | None = None
        self.main = Button(self, "", self._go_on, Key.Key_A, primary=True)
        self.hand_over = self.hand_over_button(tr("Hand over to the Spirit"))
        self.here = Button(self, "", self._act_in_room, Key.Key_P, primary=True, size=27)
        self.notes = Button(self, tr("Earlier turns"), self._open_notes, Key.Key_N, size=23)
        self.recall = Button(
            self, tr("What I sent"), lambda: self.peeked.emit(RECALL), Key.Key_Y, size=23
        )
        self.discards = Discards(self)
        self.hide_discards = Button(self, tr("Hide"), self._put_discards_away, Key.Key_D, size=22)
        self._put_away_in = -1
        self.figures = {}
        for index, figure in enumerate(each.figure for each in self.view.players if each.figure):
            button = self.figures[figure] = FigureButton(
                self, figure, partial(self._pick, figure), Key.Key_1 + index
            )
            button.dropped.connect(partial(self._drop_figure, figure))
        self._knocks = Knocks(self.manor, self.models, self.redraw)
        self._knocks.hear(self.view)

    def _in_hand(self) -> Figure | None:
        if self.view.phase is not Phase.POSITION:
            return None
        people = [each for at, each in enumerate(self.view.players) if self._at_table(at)]
        picked = (each.figure for each in people if each.figure == self._picked)
        return next(picked, None) or next((each.figure for each in people if not each.room), None)

    def _at_table(self, player: int) -> bool:
        return not (self.view.players[player].computer or player in self.look.on_phones)

    def _choosing(self) -> list[int]:
        return list(filter(self._at_table, self.view.choosing))

    def _waiting_for(self, players: Iterable[int]) -> str:
        names = dict.fromkeys(self.view.players[each].name for each in players)
        return tr("Still choosing: {names}", names=listed(names))

    def _clue_here(self) -> ouija.Clue | None:
        return next(
            (clue for clue in self._knocks.shown if room(clue.room) is self.manor.room), None
        )

    def _pick(self, figure: Figure) -> None:
        at, owner = next(each for each in enumerate(self.view.players) if each[1].figure == figure)
        if self.view.phase is Phase.POSITION and self._at_table(at):
            self._picked = figure
            self.redraw()
        elif owner.room:
            self.manor.enter(room(owner.room))

    def _drop_figure(self, figure: Figure, point: QPoint) -> None:
        on_plan = self.plan.childAt(self.plan.mapFrom(self.window(), point))
        if isinstance(on_plan, PlanRoom):
            self._position(figure, on_plan.room)
        elif hit := self.manor.hit_at(QPointF(self.manor.mapFrom(self.window(), point))):
            self._position(figure, hit.room)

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

    def _put_discards_away(self) -> None:
        """They lie over the floor, where a clue may be. The answer shows them again."""
        self._put_away_in = self.view.turn
        self.redraw()

    def _open_notes(self) -> None:
        Notes(self, self.view, self.view.turn - 1).open()

    def _go_on(self) -> None:
        if self._knocks.waiting:
            self._knocks.show_next()
        elif self.view.phase is Phase.POSITION:
            rooms = "\n".join(
                " · ".join((called(self.view, at), tr(room(each.room).title)))
                for at, each in enumerate(self.view.players)
                if each.room
            )
            summon = self.prepared(ouija.Summon())
            Dialog(
                self, tr("Summon the Spirit to these rooms?"), rooms, tr("Summon"), summon
            ).open()
        else:
            self.peeked.emit(self._choosing()[0])

    def show_view(self, view: TableView) -> None:
        self.view = view
        self._knocks.hear(view)
        self.redraw()

    def refresh(self) -> None:
        super().refresh()
        view, in_hand, place = self.view, self._in_hand(), self.manor.room
        self.title.setText(turn_name(view.turn))
        main, status, ready = self._advice(in_hand)
        self.main.say(main)
        self.main.setEnabled(ready)
        self.status.setText(status)
        self.offer(self.main, self.hand_over, view.ghost_to_act and not self._knocks.waiting)
        free = place is not None and all(each.room != place.id for each in view.players)
        self.here.setVisible(bool((in_hand and free) or self._clue_here()))
        if in_hand:
            self.here.say(tr("Put the figure here"))
        else:
            self.here.say(tr("The whole room") if self.manor.close_up else tr("Examine the clue"))
        for at, (player, button) in enumerate(
            zip(view.players, self.figures.values(), strict=True)
        ):
            button.draggable = view.phase is Phase.POSITION and self._at_table(at)
            where = tr(room(player.room).title) if player.room else tr("not placed")
            button.say(player.name, where, player.figure == in_hand)
        self.notes.setVisible(view.turn > 0)
        self.recall.setVisible(has_sent(view, self.look.on_phones))
        shown = view.phase is Phase.ANSWER and view.turn != self._put_away_in
        self.discards.show_slips(view.seances[-1].discarded if shown else ())
        self.hide_discards.setVisible(not self.discards.isHidden())

    def _advice(self, in_hand: Figure | None) -> tuple[str, str, bool]:
        """The main button, the status line, and whether the button can be used."""
        view, knocks = self.view, self._knocks
        if view.phase is Phase.POSITION:
            return self._while_placing(in_hand)
        asked = ""
        if clue := knocks.current:
            asked = tr(
                "Knock, knock! {figure} is pointing. What could it mean?",
                figure=figure_name(clue.figure),
            )
        if knocks.waiting:
            return tr("Next clue"), asked or tr("The Spirit has knocked again."), True
        if view.phase is Phase.POSSESSION:
            status = asked or tr("The Spirit is moving the figures. Listen for a knock.")
            return tr("The Spirit is at work"), status, False
        if view.phase is not Phase.SEANCE:
            return tr("The Spirit is at work"), tr("The Spirit is reading your questions…"), False
        if not self._choosing():
            return tr("The séance"), self._waiting_for(view.choosing), False
        status = tr(
            "Examine the clues. Then {name} chooses a question for the séance.",
            name=called(view, self._choosing()[0]),
        )
        return tr("Choose a question"), status, True

    def _while_placing(self, in_hand: Figure | None) -> tuple[str, str, bool]:
        view = self.view
        ready = all(each.room for each in view.players)
        status = tr("Every figure is placed. Move any, or summon the Spirit.")
        if in_hand:
            status = tr(
                "{name}, drag your figure into a room. Drag the house to turn it.",
                name=called(view, [each.figure for each in view.players].index(in_hand)),
            )
        elif not ready:
            status = self._waiting_for(at for at, each in enumerate(view.players) if not each.room)
        return tr("Summon the Spirit"), status, ready

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        self.place_heading(
            width, [each for each in (self.notes, self.recall) if not each.isHidden()]
        )
        self.place_main(width, self.main, self.hand_over)
        self.place_figures(list(self.figures.values()))
        _, _, wide, tall = self.stage
        self.put(self.here, wide / 2 - 170, TOP + tall - 62, 340, 56)
        left, top, across = wide / 2 - 370, TOP + tall - 250, 690.0
        # Below the hint, if there is room, they hide no clue.
        if (hint := self.hint_place) and hint[1] + hint[3] + 190 <= height:
            left, top, across = hint[0], hint[1] + hint[3] + 6, hint[2]
        self.put(self.discards, left, top, across, 182)
        self.put(self.hide_discards, left + across - 136, top + 2, 130, 38)
