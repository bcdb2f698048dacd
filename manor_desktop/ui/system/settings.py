"""What the app remembers between evenings."""

from typing import Annotated

import msgspec

from manor_desktop.rules.core import Colour

VERSION = 2


class Settings(msgspec.Struct):
    version: int = VERSION
    full_screen: bool = True
    sound: bool = True
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 1.0
    reduced_motion: bool = False
    text_size: Annotated[float, msgspec.Meta(ge=0.5, le=2)] = 1.0
    one_monitor: bool = False
    ghost_monitor: str = ""
    table_monitor: str = ""
    people: Annotated[int, msgspec.Meta(ge=2, le=7)] = 4
    names: list[str] = []
    colours: list[Colour] = []
    computers: list[int] = []
    # The choices in set-up, by GAME/OPTION.
    options: dict[str, str] = {}
    # The built-in pack's name is empty.
    packs: list[str] = msgspec.field(default_factory=lambda: [""])
    # The roles whose hints are over, as `lesson` names them.
    learnt: list[str] = []
    # Games outside the saves folder, or begun long ago, with the time when each was last opened.
    elsewhere: dict[str, float] = {}

    def options_for(self, game: str) -> dict[str, str]:
        pairs = ((key.partition("/"), value) for key, value in self.options.items())
        return {option: value for (name, _, option), value in pairs if name == game}

    def choose(self, game: str, option: str, value: str) -> None:
        self.options[f"{game}/{option}"] = value


def lesson(game: str, side: str, alone: bool = False) -> str:
    """What one person has learnt alone, the group has not."""
    return f"{game}-{side}{'-alone' * alone}"
