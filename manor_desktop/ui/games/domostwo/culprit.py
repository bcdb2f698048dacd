"""The table in stage two: the suspects, the clue, and apart from it what does not fit."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPainter

from manor_desktop.rules.core import Record
from manor_desktop.rules.domostwo import DAYS, Accuse, Colour, Phase, Suspect, TableView
from manor_desktop.ui.games.domostwo.board import Pawn
from manor_desktop.ui.games.domostwo.day_scene import HEADING, TableScene
from manor_desktop.ui.games.domostwo.models import CLUE, UNFITTING
from manor_desktop.ui.games.domostwo.side_by_side import SideBySide
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.packing import share_out
from manor_desktop.words import tr
from manor_desktop.words.domostwo import called, day_name


def _suspected(entry: Entry, selected: bool) -> Entry:
    return replace(entry, lit=theme.GOLD, note=tr("To be accused")) if selected else entry


class Culprit(TableScene):
    backdrop = "gallery"

    def build(self) -> None:
        self.build_table(tr("Accuse"), self._accuse)
        models = self.models
        self.suspects = CardGrid(self, models.tableau, models.card_chosen, _suspected)
        self.clue = CardGrid(self, models.dreams.pile(self, CLUE), choosable=True)
        self.unfitting = CardGrid(self, models.dreams.pile(self, UNFITTING), choosable=True)
        for dreams in (self.clue, self.unfitting):
            dreams.chosen.connect(self._set_side_by_side)
        self.pawns, self._names = {}, {}
        for at, colour in enumerate(board.colour for board in self.view.boards):
            pawn = self.pawns[colour] = Pawn(
                self, colour, partial(self._pick_up, colour), Key.Key_1 + at
            )
            pawn.dropped.connect(partial(self._drop, colour))
            self._names[colour] = Text(self, size=28)
        self._invitation = Text(
            self,
            tr("Not sure? Mark the one you suspect with your pawn."),
            27,
            theme.MUTED,
            italic=True,
        )
        self.suspects.chosen.connect(self._choose)
        self._titles = [
            Text(self, text, 34, colour, theme.CENTRE)
            for text, colour in (
                (tr("The suspects"), theme.IVORY),
                (tr("These point to the culprit"), theme.GOLD),
                (tr("These do not fit"), theme.WRONG),
            )
        ]
        self._waiting = Text(
            self,
            tr("One of these is the culprit. Only the Ghost knows which."),
            40,
            theme.MUTED,
            theme.CENTRE,
            True,
        )
        self._plates: list[QRectF] = []

    @property
    def _suspect(self) -> str:
        chosen = self.models.card_chosen.first
        return chosen.card if chosen else ""

    def _choose(self, card: str) -> None:
        if self.view.misses(card):
            self.suspects.magnify(card)
        elif place := self.models.board_chosen.first:
            self._show_suspicion(place.board.colour, card)
        else:
            self.models.card_chosen.choose(card)
            self.look.play("pawn")
            self.redraw()

    def _pick_up(self, colour: Colour) -> None:
        self.models.board_chosen.choose(None if self.pawns[colour].in_hand else colour)
        self.redraw()

    def _drop(self, colour: Colour, point: QPoint) -> None:
        self._show_suspicion(colour, self.suspects.card_at(point))

    def _show_suspicion(self, colour: Colour, card: str | None) -> None:
        """On the same Character again, it is taken back."""
        self.models.board_chosen.clear()
        self.look.play("pawn")
        self.act(Suspect(colour, None if Suspect(colour, card) in self.view.suspicions else card))
        self.redraw()

    def _set_side_by_side(self, dream: str) -> None:
        suspects = [card for card in self.suspects.cards if not self.view.misses(card)]
        beside = SideBySide(
            self, self.clue.cards + self.unfitting.cards, dream, suspects, self.models.card_chosen
        )
        beside.gone.connect(self.redraw)
        beside.open()

    @property
    def _last_chance(self) -> bool:
        return self.view.day == DAYS - 1 or self.view.house.one_accusation

    def last_word(self) -> Record:
        return Accuse(self._suspect) if self._suspect else super().last_word()

    def _accuse(self) -> None:
        last = tr("If this is wrong, you all lose.") if self._last_chance else ""
        accuse = self.prepared(Accuse(self._suspect))
        Dialog(self, tr("Accuse this one?"), last, tr("Accuse"), accuse, [self._suspect]).open()

    def show_view(self, view: TableView) -> None:
        if view.shared != self.view.shared:
            self.look.play("dream")
        super().show_view(view)

    def refresh(self) -> None:
        super().refresh()
        view = self.view
        self.title.setText(tr("{day}: who did it?", day=day_name(view.day)))
        self.suspects.choosable = view.phase is Phase.SHARED_INVESTIGATION
        self.main.setEnabled(bool(self._suspect))
        if not self.suspects.choosable:
            self.status.setText(tr("The Ghost is preparing one Dream for you all…"))
        elif self._last_chance:
            self.status.setText(
                tr("The last accusation: if it is wrong, you all lose. Click your suspect.")
            )
        elif self._suspect:
            self.status.setText(
                tr("Accuse, or pick another suspect. You have one accusation a day.")
            )
        else:
            self.status.setText(tr("Read the Shared Dream, then click the Character to accuse."))
        chosen = self.models.board_chosen.first
        for board in view.boards:
            pawn, name = self.pawns[board.colour], self._names[board.colour]
            pawn.in_hand = bool(chosen and chosen.board.colour == board.colour)
            pawn.faded = any(each.colour == board.colour for each in view.suspicions)
            name.setText(called(view, board))
            for widget in (pawn, name, self._invitation):
                widget.setVisible(self.suspects.choosable)
        self._waiting.setVisible(not view.shared)
        for title in self._titles:
            title.setVisible(bool(view.shared))

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        room = width - 40, height - HEADING - 84
        self.put(self._invitation, 20, height - 72, 420, 68)
        step = min(280, (width - 480) / len(self.pawns))
        for at, colour in enumerate(self.pawns):
            self.put(self.pawns[colour], 460 + at * step, height - 72, 52, 66)
            self.put(self._names[colour], 514 + at * step, height - 66, step - 60, 56)
        if not self.view.shared:
            self.put(self.suspects, 20, HEADING + 8, room[0], room[1] - 140)
            self.put(self._waiting, 20, height - 130, room[0], 120)
            return
        grids = self.suspects, self.clue, self.unfitting
        first, second, third = (
            (max(1, len(each.cards)), 2 / 3, weight)
            for each, weight in zip(grids, (1.0, 1.0, 0.6), strict=True)
        )
        places = share_out((first, second, third), *room, 66)
        self._plates = []
        for title, cards, (x, y, wide, tall) in zip(self._titles, grids, places, strict=True):
            x, y = x + 20, y + HEADING + 8
            self._plates.append(self.pixels(x, y, wide, tall - 4))
            self.put(title, x + 12, y + 4, wide - 24, 46)
            self.put(cards, x + 12, y + 52, wide - 24, tall - 68)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        unit, shade = self.look.unit, theme.faded(theme.INK, 0.85)
        painter.fillRect(QRectF(0, 0, box.width(), HEADING * unit), shade)
        foot = (78 if self.view.shared else 130) + self.look.hint_strip
        painter.fillRect(box.adjusted(0, box.height() - foot * unit, 0, 0), shade)
        for title, place in zip(
            self._titles, self._plates if self.view.shared else (), strict=False
        ):
            theme.plate(
                painter, place, 16 * unit, theme.faded(theme.INK, 0.8), title.colour, 2 * unit
            )
