"""What the app remembers between evenings."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from manor_desktop.files import UNREADABLE, plain_utf8, write_atomically
from manor_desktop.rules.domostwo import Colour, Difficulty


class Settings(msgspec.Struct):
    version: int = 1
    full_screen: bool = True
    sound: bool = True
    reduced_motion: bool = False
    text_size: Annotated[float, msgspec.Meta(ge=0.5, le=2)] = 1.0
    one_monitor: bool = False
    ghost_monitor: str = ""
    people: Annotated[int, msgspec.Meta(ge=2, le=7)] = 4
    names: list[str] = []
    colours: list[Colour] = []
    difficulty: Difficulty = Difficulty.EASY
    two_each: bool = False
    computers: list[int] = []
    # The built-in pack's name is empty.
    packs: list[str] = msgspec.field(default_factory=lambda: [""])
    # The roles, such as "ouija-ghost", whose hints are over.
    learnt: list[str] = []


class SettingsFile:
    """A file that cannot be read gives the defaults, and is put aside before it is replaced."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.settings = Settings()
        self.fault = ""
        try:
            with path.open("rb") as file:
                self.settings = msgspec.json.decode(plain_utf8(file.read(1_000_000)), type=Settings)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, *UNREADABLE) as error:
            self.fault = str(error)

    def write(self) -> None:
        # A full disk is reported once, for the game, which matters more.
        with suppress(OSError):
            if self.fault:
                self.path.replace(self.path.with_suffix(".unreadable"))
                self.fault = ""
            write_atomically(self.path, msgspec.json.format(msgspec.json.encode(self.settings)))
