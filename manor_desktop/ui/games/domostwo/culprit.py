"""The table in stage two: the suspects, the clue, and apart from it what does not fit."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from manor_desktop.rules.domostwo import DAYS, Accuse, Phase, TableView
from manor_desktop.ui.games.domostwo.day_scene import HEADING, TableScene
from manor_desktop.ui.games.domostwo.phrases import laid
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.packing import share_out
from manor_desktop.words import day_name, tr


class Culprit(TableScene):
    def build(self) -> None:
        self.build_table(tr("Accuse"), lambda: self.acted.emit(Accuse(self._suspect)))
        self._suspect = ""
        self.suspects, self.clue, self.unfitting = CardGrid(self), CardGrid(self), CardGrid(self)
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

    def _choose(self, card: str) -> None:
        if self.view.misses(card):
            self.suspects.magnify(card)
        else:
            self._suspect = card
            self.look.play("pawn")
            self.redraw()

    def show_view(self, view: TableView) -> None:
        if view.shared != self.view.shared:
            self.look.play("dream")
        if view.day != self.view.day:
            self._suspect = ""
        super().show_view(view)

    def refresh(self) -> None:
        super().refresh()
        view = self.view
        self.title.setText(tr("{day}: who did it?", day=day_name(view.day)))
        self.suspects.choosable = view.phase is Phase.SHARED_INVESTIGATION
        self.main.setEnabled(bool(self._suspect))
        if not self.suspects.choosable:
            self.status.setText(tr("The Ghost is preparing one Dream for you all…"))
        elif view.day == DAYS - 1:
            self.status.setText(
                tr("The last accusation: if it is wrong, you all lose. Click your suspect.")
            )
        elif self._suspect:
            self.status.setText(
                tr("Accuse, or pick another suspect. You have one accusation a day.")
            )
        else:
            self.status.setText(
                tr("Read the Shared Dream, then click the Character whom you suspect.")
            )
        entries = [laid(view, card) for card in view.tableau[-1]]
        self.suspects.show_cards(
            replace(e, lit=theme.GOLD, note=tr("Suspected")) if e.card == self._suspect else e
            for e in entries
        )
        self.clue.show_cards(
            Entry(card, day_name(day.day)) for day in view.shared for card in day.clue
        )
        self.unfitting.show_cards(
            Entry(card, day_name(day.day)) for day in view.shared for card in day.unfitting
        )
        self._waiting.setVisible(not view.shared)
        for title in self._titles:
            title.setVisible(bool(view.shared))

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        room = width - 40, height - HEADING - 16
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
        unit = self.look.unit
        for title, place in zip(
            self._titles, self._plates if self.view.shared else (), strict=False
        ):
            theme.plate(
                painter, place, 16 * unit, theme.faded(title.colour, 0.07), title.colour, 2 * unit
            )
