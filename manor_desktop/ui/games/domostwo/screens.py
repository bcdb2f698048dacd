"""Tajemnicze Domostwo's screens: which scene shows which view."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from PySide6.QtWidgets import QWidget

from manor_desktop.cards import Library
from manor_desktop.rules.domostwo import Chapter, GhostView, Phase, PlacePawn, ShareDream, TableView
from manor_desktop.rules.domostwo.gestures import SignShown
from manor_desktop.rules.gestures import Gesture
from manor_desktop.ui.games.domostwo import day_sheet, hints, remarks, rules_pages
from manor_desktop.ui.games.domostwo.choosing import Choosing
from manor_desktop.ui.games.domostwo.culprit import Culprit
from manor_desktop.ui.games.domostwo.dreaming import Dreaming
from manor_desktop.ui.games.domostwo.ending import DomostwoEnding
from manor_desktop.ui.games.domostwo.models import GhostModels, TableModels
from manor_desktop.ui.games.domostwo.reconstruction import Reconstruction
from manor_desktop.ui.games.domostwo.signs import GhostSigns, Signs
from manor_desktop.ui.games.domostwo.story_scenes import Arrival, Crime, Gallery, crime_of
from manor_desktop.ui.play.scene import Epilogue, Hint, Scene
from manor_desktop.ui.play.screens import Leaf, Reveal, Screens, Sheet, Side


def _table_scene(view: TableView) -> type[Scene[TableView, TableModels]]:
    if view.verdict:
        return DomostwoEnding
    return Reconstruction if view.phase in (Phase.CHOOSING_SETS, Phase.RECONSTRUCTING) else Culprit


def _ghost_scene(view: GhostView) -> type[Scene[GhostView, GhostModels]]:
    if view.table.verdict:
        return Epilogue
    return Choosing if view.table.phase is Phase.CHOOSING_SETS else Dreaming


class DomostwoScreens(Screens[TableView, GhostView, TableView, Chapter]):
    table = Side.of(TableModels, _table_scene)
    ghost = Side.of(GhostModels, _ghost_scene)
    pauses: ClassVar[Mapping[type, int]] = {PlacePawn: 1800, ShareDream: 2500}

    def leaves(self) -> Sequence[Leaf]:
        return rules_pages.leaves()

    def leaf_for(self, table: TableView) -> int:
        return rules_pages.leaf_for(table)

    def debrief(self, story: Sequence[Chapter], explained: bool) -> Sequence[Sheet]:
        return list(day_sheet.pages(story, explained))

    def opening(self, table: TableView) -> Sequence[Reveal]:
        return [Arrival]

    def reveals(self, before: TableView, after: TableView) -> Sequence[Reveal]:
        reveals: list[Reveal] = []
        if after.guesses != before.guesses:
            reveals.append(partial(Signs, view=after, day=before.day))
        if before.phase is Phase.RECONSTRUCTING and after.phase is Phase.SHARED_DREAM:
            reveals.append(partial(Gallery, view=after))
        if not before.verdict and (crime := crime_of(after)):
            reveals.append(partial(Crime, view=after, crime=crime))
        return reveals

    def performance(self, view: GhostView, gesture: Gesture) -> Reveal | None:
        if isinstance(gesture, SignShown):
            beats = 2 * sum(guess.day == gesture.day for guess in view.table.guesses)
            if 0 <= gesture.beat < beats:
                return partial(GhostSigns, view=view.table, day=gesture.day)
        return None

    def hint(self, layer: QWidget | None) -> Hint:
        return hints.hint(layer)

    def remark(
        self, before: TableView, after: TableView, own: Sequence[TableView], library: Library
    ) -> str:
        return remarks.remark(before, after, library)
