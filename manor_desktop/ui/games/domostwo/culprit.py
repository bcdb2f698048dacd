"""The table in stage two: the suspects, the clue, and apart from it what does not fit."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from manor_desktop.rules.domostwo import DAYS, Accuse, Phase, TableView
from manor_desktop.ui.games.domostwo.day_scene import HEADING, TableScene
from manor_desktop.ui.games.domostwo.models import CLUE, UNFITTING
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.packing import share_out
from manor_desktop.words import tr
from manor_desktop.words.domostwo import day_name


def _suspected(entry: Entry, selected: bool) -> Entry:
    return replace(entry, lit=theme.GOLD, note=tr("Suspected")) if selected else entry


class Culprit(TableScene):
    def build(self) -> None:
        self.build_table(tr("Accuse"), lambda: self.act(Accuse(self._suspect)))
        models = self.models
        self.suspects = CardGrid(self, models.tableau, models.card_chosen, _suspected)
        self.clue = CardGrid(self, models.dreams.pile(self, CLUE))
        self.unfitting = CardGrid(self, models.dreams.pile(self, UNFITTING))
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
        else:
            self.models.card_chosen.choose(card)
            self.look.play("pawn")
            self.redraw()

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
