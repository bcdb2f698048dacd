"""Ouija Manor's screens: which scene shows which view."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from PySide6.QtWidgets import QWidget

from manor_desktop.cards import Library
from manor_desktop.house.shot import Shot
from manor_desktop.rules.core import Record
from manor_desktop.rules.gestures import Gesture
from manor_desktop.rules.ouija import (
    Chapter,
    Knock,
    Phase,
    PlayerView,
    Position,
    SpiritView,
    TableView,
)
from manor_desktop.rules.ouija.board import Spelt
from manor_desktop.rules.ouija.gestures import Spelling
from manor_desktop.ui.games.ouija import hints, remarks, rules_pages
from manor_desktop.ui.games.ouija.ending import OuijaEnding
from manor_desktop.ui.games.ouija.hypothesis import Hypothesis
from manor_desktop.ui.games.ouija.introductions import Introductions
from manor_desktop.ui.games.ouija.investigation import Investigation
from manor_desktop.ui.games.ouija.models import SpiritModels, TableModels
from manor_desktop.ui.games.ouija.notes import told
from manor_desktop.ui.games.ouija.peek import Peek, Recall
from manor_desktop.ui.games.ouija.pose_picture import photograph
from manor_desktop.ui.games.ouija.privacy import RECALL
from manor_desktop.ui.games.ouija.reply import Reply
from manor_desktop.ui.games.ouija.spirit_screen import SpiritScreen
from manor_desktop.ui.games.ouija.steering import Steering
from manor_desktop.ui.play.scene import Epilogue, Hint, Models, Scene
from manor_desktop.ui.play.screens import Leaf, Reveal, Screens, Sheet, Side
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.words.ouija import turn_name

OwnViews = tuple[PlayerView, ...]


def _table_scene(view: TableView) -> type[Scene[TableView, TableModels]]:
    if view.verdict:
        return OuijaEnding
    if view.phase is Phase.HYPOTHESIS:
        return Hypothesis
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

    def reveals(self, before: TableView, after: TableView) -> Sequence[Reveal]:
        answers = (Spelt(before.turn, final) for final in (False, True))
        new = (each for each in answers if each.is_due(after) and not each.is_due(before))
        return [partial(Reply, view=after, spelt=each) for each in new]

    def performance(self, view: SpiritView, gesture: Gesture) -> Reveal | None:
        if isinstance(gesture, Spelling) and not gesture.given:
            spelt = Spelt(gesture.turn, gesture.final)
            if spelt.is_due(view.table):
                return partial(Steering, view=view.table, spelt=spelt)
        return None

    def paint(self, picture: Hashable) -> bytes:
        assert isinstance(picture, Shot)
        return photograph(picture)

    def hint(self, layer: QWidget | None) -> Hint:
        return hints.hint(layer)

    def remark(
        self, before: TableView, after: TableView, own: Sequence[OwnViews], library: Library
    ) -> str:
        return remarks.remark(_each(own), library)

    def peek(
        self,
        window: QWidget,
        models: Models[TableView],
        own: Sequence[OwnViews],
        piece: int,
        act: Callable[[Record], None],
    ) -> Overlay | None:
        assert isinstance(models, TableModels)
        if piece == RECALL and own:
            return Recall(window, _each(own), models.obituaries)
        views = (view for view in _each(own) if view.player == piece)
        return next((Peek(window, view, models.obituaries, act) for view in views), None)
