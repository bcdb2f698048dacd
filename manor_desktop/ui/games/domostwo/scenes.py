"""Which scene shows which view."""

from typing import Any

from PySide6.QtWidgets import QWidget

from manor_desktop.rules.domostwo import GhostView, Phase, TableView
from manor_desktop.ui.games.domostwo.choosing import Choosing
from manor_desktop.ui.games.domostwo.culprit import Culprit
from manor_desktop.ui.games.domostwo.dreaming import Dreaming
from manor_desktop.ui.games.domostwo.ending import DomostwoEnding
from manor_desktop.ui.games.domostwo.reconstruction import Reconstruction
from manor_desktop.ui.games.domostwo.signs import Signs
from manor_desktop.ui.play.scene import Epilogue, Scene
from manor_desktop.ui.widgets.surface import Overlay


def table_scene(view: TableView) -> type[Scene[Any]]:
    if view.verdict:
        return DomostwoEnding
    return Reconstruction if view.phase in (Phase.CHOOSING_SETS, Phase.RECONSTRUCTING) else Culprit


def ghost_scene(view: GhostView) -> type[Scene[Any]]:
    if view.table.verdict:
        return Epilogue
    return Choosing if view.table.phase is Phase.CHOOSING_SETS else Dreaming


def interlude(window: QWidget, before: TableView, after: TableView) -> Overlay | None:
    return Signs(window, before, after) if after.guesses != before.guesses else None
