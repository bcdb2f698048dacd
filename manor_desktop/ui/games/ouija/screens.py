"""Ouija Manor's screens: which scene shows which view."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from PySide6.QtWidgets import QWidget

from manor_desktop.cards import Library
from manor_desktop.rules import Verdict
from manor_desktop.rules.core import Record
from manor_desktop.rules.ouija import (
    Chapter,
    Knock,
    Phase,
    PlayerView,
    Position,
    SpiritView,
    TableView,
)
from manor_desktop.ui.games.ouija import hints, remarks, rules_pages
from manor_desktop.ui.games.ouija.ending import OuijaEnding
from manor_desktop.ui.games.ouija.introductions import Introductions
from manor_desktop.ui.games.ouija.investigation import Investigation
from manor_desktop.ui.games.ouija.models import SpiritModels, TableModels
from manor_desktop.ui.games.ouija.notes import told
from manor_desktop.ui.games.ouija.peek import Peek
from manor_desktop.ui.games.ouija.phrases import lone
from manor_desktop.ui.games.ouija.reply import Reply
from manor_desktop.ui.games.ouija.spirit_screen import SpiritScreen
from manor_desktop.ui.play.scene import Epilogue, Hint, Scene
from manor_desktop.ui.play.screens import Leaf, Reminder, Reveal, Screens, Sheet, Side
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.surface import Overlay
from manor_desktop.words import tr
from manor_desktop.words.ouija import turn_name

OwnViews = tuple[PlayerView, ...]


def _table_scene(view: TableView) -> type[Scene[TableView, TableModels]]:
    if view.verdict:
        return OuijaEnding
    return Introductions if view.phase is Phase.INTRODUCTIONS else Investigation


def _ghost_scene(view: SpiritView) -> type[Scene[SpiritView, SpiritModels]]:
    return Epilogue if view.table.verdict else SpiritScreen


def _each(own: Sequence[OwnViews]) -> list[PlayerView]:
    return [view for views in own for view in views]


class OuijaScreens(Screens[TableView, SpiritView, OwnViews, Chapter]):
    table = Side.of(TableModels, _table_scene)
    ghost = Side.of(SpiritModels, _ghost_scene)
    pauses: ClassVar[Mapping[type, int]] = {Knock: 3000, Position: 900}

    def leaves(self) -> Sequence[Leaf]:
        return rules_pages.leaves()

    def leaf_for(self, table: TableView) -> int:
        return rules_pages.leaf_for(table)

    def debrief(self, story: Sequence[Chapter], explained: bool) -> Sequence[Sheet]:
        return [
            (turn_name(chapter.turn), partial(told, chapter=chapter, explained=explained))
            for chapter in story
        ]

    def reveal(self, before: TableView, after: TableView) -> Reveal | None:
        won = after.verdict is Verdict.WON and not before.verdict
        if won or after.refused != before.refused:
            return partial(
                Reply,
                title=tr("“Spirit, was this your fate?”"),
                answer="yes" if won else "no",
                afterword=tr("Every card is right.")
                if won
                else tr("At least one of these is wrong."),
                cards=after.rows[0],
                slow=True,
            )
        if after.seances == before.seances:
            return None
        seance = after.seances[-1]
        if seance.answer:
            return partial(
                Reply,
                title=tr("The Spirit answers one question"),
                answer=seance.answer,
                afterword=tr("This answers a question that was sent in.\nIt is not the answer to:"),
                cards=seance.unanswered + seance.discarded,
            )
        text = tr("The Spirit gets only what was sent face down.")
        return partial(
            Dialog, title=tr("Discarded, and not asked"), text=text, cards=seance.discarded
        )

    def hint(self, layer: QWidget | None) -> Hint:
        return hints.hint(layer)

    def remark(
        self, before: TableView, after: TableView, own: Sequence[OwnViews], library: Library
    ) -> str:
        return remarks.remark(_each(own), library)

    def peek(
        self, window: QWidget, own: Sequence[OwnViews], piece: int, act: Callable[[Record], None]
    ) -> Overlay | None:
        return next((Peek(window, view, act) for view in _each(own) if view.player == piece), None)

    def reminder(self, own: Sequence[OwnViews]) -> Reminder | None:
        """Where there are more people, each one's question is a secret."""
        sent = tuple(card for view in _each(own) if lone(view.table) for card in view.asked[-1:])
        return Reminder(tr("My question"), tr("You last sent the Spirit"), sent) if sent else None
