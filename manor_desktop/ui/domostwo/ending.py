"""The verdict, with every secret shown."""

from manor_desktop.rules import Verdict
from manor_desktop.rules.domostwo import TableView
from manor_desktop.ui import theme
from manor_desktop.ui.domostwo.phrases import called
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.card_model import Entry
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.packing import grid
from manor_desktop.ui.widgets.scene import Ending
from manor_desktop.ui.widgets.tokens import PAINT
from manor_desktop.ui.words import day_name, tr


class DomostwoEnding(Ending[TableView]):
    def build(self) -> None:
        super().build()
        view, secrets = self.view, self.view.revealed
        assert secrets is not None
        if view.verdict is Verdict.WON:
            text = tr(
                "You named the culprit on {day}. The Ghost is proved innocent, and may speak.",
                day=day_name(view.day),
            )
            self.announce(True, tr("The Ghost rests at last"), text)
        else:
            text = tr("The culprit goes unnamed. This is what the Ghost was trying to tell you.")
            self.announce(False, tr("The manor stays haunted"), text)
        self.look.play(str(view.verdict))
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
        for (name, cards), (x, y, wide, tall) in zip(self._sets, places, strict=True):
            self.put(name, 60 + x, self.TOP + y, wide, 40)
            self.put(cards, 60 + x, self.TOP + y + 40, wide - 10, tall - 40)
