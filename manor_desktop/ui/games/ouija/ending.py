"""The verdict, with the true obituary and the questions that were answered."""

from manor_desktop.rules import Verdict
from manor_desktop.rules.ouija import TableView
from manor_desktop.ui.games.ouija.models import TableModels
from manor_desktop.ui.games.ouija.obituaries import ObituaryRow
from manor_desktop.ui.games.ouija.questions import Questions
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.play.scene import Ending
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.theme import GOLD
from manor_desktop.words import tr
from manor_desktop.words.ouija import answer_words


class OuijaEnding(Ending[TableView, TableModels]):
    def build(self) -> None:
        super().build()
        view, secrets = self.view, self.view.revealed
        assert secrets is not None
        if view.verdict is Verdict.WON:
            self.give_verdict(
                True,
                tr("The Spirit is remembered"),
                tr("This was its life and its end, just as you told it."),
            )
        else:
            self.give_verdict(
                False,
                tr("The Spirit fades away"),
                tr("This was its true obituary. A tick marks each card that you had right."),
            )
        self.look.play(str(view.verdict))
        self._solution = ObituaryRow(
            self, [Entry(card, sign=card in view.rows[0]) for card in secrets.solution]
        )
        self.debrief.setEnabled(bool(view.clues))
        self._seances = [
            (
                Questions(self, [card]),
                Text(self, answer_words(seance.answer or ""), 48, GOLD),
            )
            for card, seance in zip(secrets.answered, view.seances, strict=False)
        ]

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        self.put(self._solution, 60, self.TOP, 1100, 420)
        for index, (question, answer) in enumerate(self._seances):
            self.put(question, 60, self.TOP + 440 + index * 88, 640, 80)
            self.put(answer, 710, self.TOP + 440 + index * 88, 220, 80)
