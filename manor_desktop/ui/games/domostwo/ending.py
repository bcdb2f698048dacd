"""The verdict, with every secret shown."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from manor_desktop.rules import Verdict
from manor_desktop.rules.domostwo import TableView
from manor_desktop.ui.games.domostwo.models import TableModels
from manor_desktop.ui.games.domostwo.story_scenes import crime_of, told
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.play.scene import Ending
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.packing import grid
from manor_desktop.ui.widgets.tokens import PAINT
from manor_desktop.words import tr
from manor_desktop.words.domostwo import called


class DomostwoEnding(Ending[TableView, TableModels]):
    def build(self) -> None:
        super().build()
        view, secrets = self.view, self.view.revealed
        assert secrets is not None
        if view.verdict is Verdict.WON:
            text = tr("You named the culprit, and proved the Ghost innocent.")
            self.give_verdict(True, tr("The Ghost rests at last"), text)
        else:
            text = tr("The culprit goes unnamed. This is what the Ghost was trying to tell you.")
            if not secrets.sets:
                text = tr("The Ghost had not yet chosen its secrets.")
            self.give_verdict(False, tr("The manor stays haunted"), text)
        self.look.play(str(view.verdict))
        crime = crime_of(view) or ()
        self._crime = CardGrid(self, [Entry(card, lit=theme.GOLD) for card in crime[::-1]])
        titles = [self.look.library[card].title for card in crime]
        self._told = Text(self, told(titles) if crime else "", 34, theme.GOLD, theme.CENTRE)
        self.debrief.setEnabled(bool(view.guesses) or any(board.served for board in view.boards))
        self._plates: list[QRectF] = []
        self._sets = []
        for board, secret in zip(view.boards, secrets.sets, strict=False):
            entries = [
                Entry(
                    card,
                    sign=card in board.found,
                    lit=theme.GOLD if card == secrets.culprit else None,
                )
                for card in secret
            ]
            self._sets.append(
                (Text(self, called(view, board), 32, PAINT[board.colour]), CardGrid(self, entries))
            )

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        top = self.TOP + 390 * bool(self._crime.cards)
        self.put(self._crime, 60, self.TOP, 1100, 330)
        self.put(self._told, 60, self.TOP + 334, 1100, 48)
        places = grid(len(self._sets), 2.4, 1100, height - top - 110)
        self._plates = [self.pixels(60 + x, top + y, *size) for x, y, *size in places]
        for (name, cards), (x, y, wide, tall) in zip(self._sets, places, strict=True):
            self.put(name, 72 + x, top + y + 2, wide - 24, 38)
            self.put(cards, 72 + x, top + y + 40, wide - 24, tall - 48)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        for (name, _), place in zip(self._sets, self._plates, strict=False):
            theme.plate(
                painter, place, 14 * self.look.unit, theme.faded(theme.INK, 0.8), name.colour
            )
