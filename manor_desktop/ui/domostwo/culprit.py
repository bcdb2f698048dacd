"""The table in stage two: the suspects, the clue, and apart from it what does not fit."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from manor_desktop.rules.domostwo import Accuse, Phase, TableView
from manor_desktop.ui import theme
from manor_desktop.ui.domostwo.day_scene import HEADING, TableScene
from manor_desktop.ui.domostwo.phrases import laid
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.card_model import Entry
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.words import day_name, tr


class Culprit(TableScene):
    def build(self) -> None:
        self.build_table(tr("Accuse"), lambda: self.acted.emit(Accuse(self._suspect)))
        self._suspect = ""
        self.suspects, self.clue, self.unfitting = CardGrid(self), CardGrid(self), CardGrid(self)
        self.suspects.chosen.connect(self._choose)
        self._titles = [
            Text(self, text, 34, colour, theme.CENTRE)
            for text, colour in (
                (tr("The Shared Dream: these point to the culprit"), theme.GOLD),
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
        elif self._suspect:
            self.status.setText(tr("If you all agree, accuse. You have one accusation a day."))
        else:
            self.status.setText(tr("Talk it over, then click the Character whom you all suspect."))
        entries = [laid(view, card) for card in view.tableau[-1]]
        self.suspects.show_cards(
            replace(e, lit=theme.GOLD, note=tr("Suspected")) if e.card == self._suspect else e
            for e in entries
        )
        self.clue.show_cards(
            Entry(card, day_name(day.day)) for day in view.shared for card in day.clue
        )
        self.unfitting.show_cards(
            Entry(card, day_name(day.day), sign=False)
            for day in view.shared
            for card in day.unfitting
        )
        self._waiting.setVisible(not view.shared)
        for title in self._titles:
            title.setVisible(bool(view.shared))

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        tall = (height - HEADING) * (0.42 if self.view.shared else 0.72)
        self.put(self.suspects, 20, HEADING + 8, width - 40, tall)
        top = HEADING + tall + 22
        self.put(self._waiting, 20, top, width - 40, 120)
        clue, rest = 1.5 * len(self.clue.cards), len(self.unfitting.cards)
        left = (width - 70) * min(0.72, max(0.36, clue / max(1, clue + rest)))
        places = ((20.0, left), (left + 50, width - 70 - left))
        self._plates = [self.pixels(x, top, wide, height - top - 8) for x, wide in places]
        for title, cards, (x, wide) in zip(
            self._titles, (self.clue, self.unfitting), places, strict=True
        ):
            self.put(title, x + 12, top + 6, wide - 24, 46)
            self.put(cards, x + 14, top + 56, wide - 28, height - top - 78)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        unit = self.look.unit
        for title, place in zip(
            self._titles, self._plates if self.view.shared else (), strict=False
        ):
            theme.plate(
                painter, place, 16 * unit, theme.faded(title.colour, 0.07), title.colour, 2 * unit
            )
