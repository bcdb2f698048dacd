"""Which scene shows which view, and the ending."""

from typing import Any

from PySide6.QtWidgets import QWidget

from manor_desktop.rules import Verdict
from manor_desktop.rules.ouija import Phase, SpiritView, TableView
from manor_desktop.ui.games.ouija.introductions import Introductions
from manor_desktop.ui.games.ouija.investigation import Investigation
from manor_desktop.ui.games.ouija.obituaries import Obituaries
from manor_desktop.ui.games.ouija.phrases import answer_words
from manor_desktop.ui.games.ouija.questions import Questions
from manor_desktop.ui.games.ouija.reply import Reply
from manor_desktop.ui.games.ouija.spirit_screen import SpiritScreen
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.play.scene import Ending, Epilogue, Scene
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.surface import Overlay
from manor_desktop.ui.widgets.theme import GOLD
from manor_desktop.words import tr


class OuijaEnding(Ending[TableView]):
    def build(self) -> None:
        super().build()
        view, secrets = self.view, self.view.revealed
        assert secrets is not None
        if view.verdict is Verdict.WON:
            self.announce(
                True,
                tr("The Spirit is remembered"),
                tr("This was its life and its end, just as you told it."),
            )
        else:
            self.announce(
                False,
                tr("The Spirit fades away"),
                tr("This was its true obituary. A tick marks each card that you had right."),
            )
        self.look.play(str(view.verdict))
        self._solution = Obituaries(self)
        self._solution.show_rows(
            [[Entry(card, sign=card in view.rows[0]) for card in secrets.solution]]
        )
        self._seances = [
            (
                Questions(self, [card]),
                Text(self, answer_words(seance.answer or ""), 48, GOLD),
            )
            for card, seance in zip(secrets.answered, view.seances, strict=True)
        ]

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        self.put(self._solution, 60, self.TOP, 1100, 420)
        for index, (question, answer) in enumerate(self._seances):
            self.put(question, 60, self.TOP + 440 + index * 88, 640, 80)
            self.put(answer, 710, self.TOP + 440 + index * 88, 220, 80)


def table_scene(view: TableView) -> type[Scene[Any]]:
    if view.verdict:
        return OuijaEnding
    return Introductions if view.phase is Phase.INTRODUCTIONS else Investigation


def ghost_scene(view: SpiritView) -> type[Scene[Any]]:
    return Epilogue if view.table.verdict else SpiritScreen


def interlude(window: QWidget, before: TableView, after: TableView) -> Overlay | None:
    if after.verdict != before.verdict or after.refused != before.refused:
        won = after.verdict is Verdict.WON
        afterword = tr("Every card is right.") if won else tr("At least one of these is wrong.")
        return Reply(
            window,
            tr("“Spirit, was this your fate?”"),
            "yes" if won else "no",
            afterword,
            after.rows[0],
            slow=True,
        )
    if after.seances == before.seances:
        return None
    seance = after.seances[-1]
    if seance.answer:
        afterword = tr("This answers a question that was sent in.\nIt is not the answer to:")
        others = seance.unanswered + seance.discarded
        return Reply(
            window, tr("The Spirit answers one question"), seance.answer, afterword, others
        )
    text = tr("The Spirit gets only what was sent face down.")
    return Dialog(window, tr("Discarded, and not asked"), text, cards=seance.discarded)
