"""Each game's screens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from manor_desktop.ui.play.registry import register_screens

if TYPE_CHECKING:
    from manor_desktop.ui.games.domostwo.screens import DomostwoScreens
    from manor_desktop.ui.games.ouija.screens import OuijaScreens


def _domostwo() -> DomostwoScreens:
    from manor_desktop.ui.games.domostwo.screens import DomostwoScreens

    return DomostwoScreens()


def _ouija() -> OuijaScreens:
    from manor_desktop.ui.games.ouija.screens import OuijaScreens

    return OuijaScreens()


def register_games() -> None:
    register_screens("domostwo", _domostwo)
    register_screens("ouija", _ouija)
