"""Each game's screens, under the game's name."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from manor_desktop.ui.play.screens import ChapterT, GhostT, OwnT, Screens, SomeScreens, TableT

_loaders: dict[str, Callable[[], SomeScreens]] = {}


def register_screens(
    game: str, load: Callable[[], Screens[TableT, GhostT, OwnT, ChapterT]]
) -> None:
    """They are loaded at their first use, so that the home screen comes up sooner."""
    _loaders[game] = cast("Callable[[], SomeScreens]", load)


def screens_of(game: str) -> SomeScreens:
    return _loaders[game]()
