"""The Spirit's screen: the solution and its rivals, the room, and the figure in hand."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from manor_desktop.bots.ouija.aiming_help import place_for, pointing_at
from manor_desktop.house import aiming
from manor_desktop.house.geometry import Point
from manor_desktop.house.picking import Hit
from manor_desktop.house.rooms import room
from manor_desktop.house.standing import Spot, nearest_spot
from manor_desktop.rules.ouija import Figure, Knock, Phase, Pose, SpiritView
from manor_desktop.ui.games.ouija.composer import Composer
from manor_desktop.ui.games.ouija.manor_scene import TOP, ManorScene
from manor_desktop.ui.games.ouija.models import SpiritModels
from manor_desktop.ui.games.ouija.notes import Notes
from manor_desktop.ui.games.ouija.questions import Questions
from manor_desktop.ui.games.ouija.scenery import Miniature
from manor_desktop.ui.games.ouija.tray import FigureButton
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import ARROWS, Key, key_name
from manor_desktop.words import sentences, tr
from manor_desktop.words.ouija import knock_warning, turn_name

_STEPS: dict[int, aiming.Way] = {
    Key.Key_A: (-1, 0),
    Key.Key_D: (1, 0),
    Key.Key_W: (0, -1),
    Key.Key_S: (0, 1),
}


class SpiritScreen(ManorScene[SpiritView, SpiritModels]):
    def build(self) -> None:
        super().build()
        self._fine = self._other_layout = False
        self.manor.draft_dragged.connect(self._stand_at)
        self.knock = Button(
            self, tr("Knock"), self._confirm_knock, Key.Key_Return, primary=True, size=34
        )
        self._aimed = Text(self, size=30, colour=self.look.scheme.accent, align=theme.CENTRE)
        self._aimed.backed = True
        self._fine_button = Button(self, tr("Free aim"), self._toggle_fine, Key.Key_F, size=25)
        self._tools = [
            self._fine_button,
            Button(self, tr("Zoom"), self._zoom, Key.Key_Space, size=25),
        ]
        self._switch = Button(self, "", self._switch_layout, Key.Key_C, size=23)
        self._notes = Button(self, tr("Clues"), self._open_notes, Key.Key_N, size=23)
        self.questions = Questions(self, self.models.questions, choosable=True)
        self.questions.chosen.connect(self._compose)
        self._figures: dict[Figure, FigureButton] = {}
        self._keep_in_hand()

    @property
    def _draft(self) -> Miniature | None:
        figure = self.models.in_hand
        return self.models.drafts[figure][0] if figure else None

    def _unposed(self) -> list[Miniature]:
        """In the order of the figures' buttons."""
        table, standing = self.view.table, self.models.rooms.miniatures
        figures = [each.figure for each in table.players if table.phase is Phase.POSSESSION]
        return [each for f in figures for each in standing if each.figure == f and not each.aim]

    def _keep_in_hand(self) -> None:
        if self.models.in_hand not in [each.figure for each in self._unposed()]:
            self.models.in_hand = None
            self._take_up(None)

    def _take_up(self, figure: Figure | None) -> None:
        """That figure, or with None the first that is still to be posed."""
        chosen = next((each for each in self._unposed() if figure in (None, each.figure)), None)
        if chosen:
            self.models.in_hand = chosen.figure
            self.models.drafts.setdefault(chosen.figure, (chosen, False))
            self.manor.enter(chosen.room)
        elif stands := next(
            (each.room for each in self.view.table.players if figure and each.figure == figure),
            None,
        ):
            self.manor.enter(room(stands))

    def _pose(self, draft: Miniature, moved: bool) -> None:
        self.models.drafts[draft.figure] = draft, moved
        if self.manor.room is not draft.room or self.manor.close_up:
            self.manor.enter(draft.room, draft.aim if self.manor.close_up else None)
        self._refresh_draft()

    def _aim_at(self, aim: Point) -> None:
        if draft := self._draft:
            # Until the Spirit moves it, a figure steps to wherever suits its aim.
            moved = self.models.drafts[draft.figure][1]
            stand = draft.stand if moved else place_for(self.view.table, draft.room, aim)
            self._pose(replace(draft, aim=aim, stand=stand), moved)

    def _stand_at(self, spot: Spot) -> None:
        if draft := self._draft:
            self._pose(replace(draft, stand=nearest_spot(draft.room, spot)), moved=True)

    def pointed(self, hit: Hit | None) -> None:
        if hit and self._draft and self._draft.room is self.manor.room:
            self._aim_at(hit.at)
        else:
            super().pointed(hit)

    def press(self, key: int) -> bool:
        draft = self._draft
        if self._wordy:
            if key == Key.Key_Space:
                self.obituaries.magnify(self.view.secrets.solution[0])
            return key == Key.Key_Space
        if draft and key in ARROWS:
            visible = partial(aiming.next_thing, sheets=self.view.table.sheets)
            step = aiming.nudged if self._fine and draft.aim else visible
            self._aim_at(step(draft.room, draft.aim or (0.3, 0.3, 0.2), ARROWS[key]))
        elif draft and key in _STEPS:
            self._stand_at(aiming.next_spot(draft.room, draft.stand, _STEPS[key]))
        elif key in ARROWS:
            self.manor.step(ARROWS[key][0], -ARROWS[key][1])
        return key in ARROWS or key in _STEPS

    def _toggle_fine(self) -> None:
        self._fine = not self._fine
        self.redraw()

    def _zoom(self) -> None:
        if place := self.manor.room:
            standing = (*filter(None, [self._draft]), *self.manor.miniatures)
            aim = next(
                (each.aim for each in standing if each.room is place and each.aim), (0.2, 0.2, 0.3)
            )
            self.manor.enter(place, None if self.manor.close_up else aim)

    @property
    def _wordy(self) -> bool:
        """The cards with their words have the room, unless it is the manor's turn."""
        in_manor = self.view.table.phase in (Phase.POSITION, Phase.POSSESSION)
        return bool(self.view.questions) or in_manor == self._other_layout

    def _switch_layout(self) -> None:
        self._other_layout = not self._other_layout
        self.redraw()

    def _open_notes(self) -> None:
        Notes(self, self.view.table, self.view.table.clues[-1].turn).open()

    def _confirm_knock(self) -> None:
        if (draft := self._draft) and draft.aim:
            knock = Knock(draft.figure, Pose(draft.stand, draft.aim))
            text = "\n".join((self._aimed.text(), knock_warning(self.view.table)))
            Dialog(
                self, tr("Knock, and show this pose?"), text, tr("Knock"), self.prepared(knock)
            ).open()

    def _compose(self, card: str) -> None:
        question = next(each for each in self.view.questions if each.card == card)
        Composer(self, question, self.view.secrets.solution, self.act).open()

    def show_view(self, view: SpiritView) -> None:
        self._other_layout &= view.table.phase is self.view.table.phase
        self.view = view
        self._keep_in_hand()
        self.redraw()

    def refresh(self) -> None:
        super().refresh()
        table, draft = self.view.table, self._draft
        self.title.setText(turn_name(table.turn))
        self.status.setText(self._advice())
        wordy = self.obituaries.wordy = self._wordy
        self.hint_top = None if wordy else ManorScene.hint_top
        self.questions.setVisible(bool(self.view.questions))
        for widget in (*self.manor_widgets, *self._tools, self._aimed):
            widget.setVisible(not wordy and (widget is not self.out or bool(self.manor.room)))
        if wordy:
            self.obituaries.show()
        self._switch.say(tr("Manor") if wordy else tr("Words"))
        self._switch.setVisible(not self.view.questions)
        posed = [clue.figure for clue in table.posed]
        for index, player in enumerate(table.players):
            if figure := player.figure:
                if figure not in self._figures:
                    self._figures[figure] = FigureButton(
                        self, figure, partial(self._take_up, figure), Key.Key_1 + index
                    )
                button = self._figures[figure]
                button.draggable = False
                note = (
                    tr("posed")
                    if figure in posed
                    else tr("to be posed")
                    if player.room
                    else tr("not placed")
                )
                button.say(
                    tr(room(player.room).title) if player.room else player.name,
                    note,
                    bool(draft and draft.figure == figure),
                )
                button.setVisible(not wordy)
        self.knock.setVisible(draft is not None)
        self._fine_button.choose(self._fine)
        self._fine_button.setEnabled(draft is not None)
        self._notes.setEnabled(bool(table.clues))
        self._refresh_draft()

    def _refresh_draft(self) -> None:
        draft = self._draft
        self.manor.show_draft(draft)
        self.knock.setEnabled(bool(draft and draft.aim))
        self._aimed.setText("")
        if draft and draft.aim and draft.room is self.manor.room:
            pose = Pose(draft.stand, draft.aim)
            self._aimed.setText(pointing_at(self.view.table, draft.room, pose))

    def _advice(self) -> str:
        if self._draft:
            walk = ", ".join(map(key_name, (Key.Key_W, Key.Key_A, Key.Key_S, Key.Key_D)))
            return sentences(
                tr("Point at a hint to your fate, the top row of cards, then knock."),
                tr("Arrows nudge the arm.") if self._fine else tr("Arrows aim."),
                tr("To walk: {keys}.", keys=walk),
            )
        if len(self.view.questions) == 1:
            return tr("Press 1 to answer their question.")
        if self.view.questions:
            return tr("Press the number of the one question that you will answer.")
        return {
            Phase.INTRODUCTIONS: tr(
                "The top row is your true obituary. Study it while the Investigators read theirs "
                "aloud."
            ),
            Phase.POSITION: tr(
                "The Investigators are placing their figures. Your fate is the top row of cards."
            ),
            Phase.SEANCE: tr("The Investigators are choosing their questions."),
        }.get(
            self.view.table.phase,
            tr("They are arranging the easel; the marks are their hunches. Keep a straight face."),
        )

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        self.place_heading(width, [self._switch, self._notes])
        self.place_main(width, self.knock)
        self.place_figures(list(self._figures.values()))
        _, _, wide, tall = self.stage
        across = 700 if self.view.table.bare_arms else 460
        self.put(self._aimed, wide / 2 - across / 2, TOP + tall - 100, across, 42)
        self.put_row(self._tools, wide / 2 - 200, TOP + tall - 54, 400, 48, 6)
        band = 150 * bool(self.view.questions)
        self.put(self.questions, 10, TOP + 2, width - 20, max(1, band - 10))
        if self._wordy:
            self.put(self.obituaries, 60, TOP + band, width - 120, height - TOP - band - 2)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        """The manor's night is the same on both sides, so the bar keeps this one teal."""
        if self._wordy:
            painter.fillRect(box, self.look.scheme.ground)
        else:
            super().draw(painter, box)
        painter.fillRect(QRectF(0, 0, box.width(), TOP * self.look.unit), self.look.scheme.glow)
