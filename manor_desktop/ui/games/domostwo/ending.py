"""The verdict, with every secret shown."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from manor_desktop.rules import Verdict
from manor_desktop.rules.domostwo import TableView
from manor_desktop.ui.games.domostwo.models import TableModels
from manor_desktop.ui.games.domostwo.phrases import called
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.play.scene import Ending
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.packing import grid
from manor_desktop.ui.widgets.tokens import PAINT
from manor_desktop.words import tr


class DomostwoEnding(Ending[TableView, TableModels]):
    def build(self) -> None:
        super().build()
        view, secrets = self.view, self.view.revealed
        assert secrets is not None
        if view.verdict is Verdict.WON:
            text = tr("You named the culprit, and proved the Ghost innocent.")
            self.announce(True, tr("The Ghost rests at last"), text)
        else:
            text = tr("The culprit goes unnamed. This is what the Ghost was trying to tell you.")
            if not secrets.sets:
                text = tr("The Ghost had not yet chosen its secrets.")
            self.announce(False, tr("The manor stays haunted"), text)
        self.look.play(str(view.verdict))
        culprit = secrets.culprit
        title = self.look.library[culprit].title if culprit else ""
        self._culprit = CardGrid(self, [Entry(culprit, title, lit=theme.GOLD)] if culprit else [])
        self.debrief.setEnabled(bool(view.guesses) or any(board.served for board in view.boards))
        self._plates: list[QRectF] = []
        self._sets = []
        for board, secret in zip(view.boards, secrets.sets, strict=False):
            entries = [
                Entry(card, tr("Culprit"), lit=theme.GOLD)
                if card == secrets.culprit
                else Entry(card, sign=card in board.found)
                for card in secret
            ]
            self._sets.append(
                (Text(self, called(view, board), 32, PAINT[board.colour]), CardGrid(self, entries))
            )

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        places = grid(len(self._sets), 2.55, 1100, height - self.TOP - 116)
        self._plates = [self.pixels(60 + x, self.TOP + y, *size) for x, y, *size in places]
        for (name, cards), (x, y, wide, tall) in zip(self._sets, places, strict=True):
            self.put(name, 72 + x, self.TOP + y + 2, wide - 24, 42)
            self.put(cards, 72 + x, self.TOP + y + 44, wide - 24, tall - 52)
        self.put(self._culprit, 1190, height - 504, 320, 480)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        for (name, _), place in zip(self._sets, self._plates, strict=False):
            theme.plate(
                painter, place, 14 * self.look.unit, theme.faded(theme.INK, 0.8), name.colour
            )
