"""Reading and writing settings.json, which another running copy may be writing too."""

from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Literal

import msgspec

from manor_desktop.files import UNREADABLE, rename, text_of, write_atomically
from manor_desktop.ui.system.locks import editing
from manor_desktop.ui.system.settings import VERSION, Settings
from manor_desktop.words import tr

# These describe one group, so they are never taken from two.
_GROUP = ("people", "names", "colours", "computers")


class _VersionOne(msgspec.Struct):
    """Its fields that have since become `options`."""

    version: int = 1
    difficulty: Literal["easy", "normal", "hard", "very-hard"] = "easy"
    two_each: bool = False


def _read(path: Path) -> tuple[Settings | None, str]:
    """The settings if there are any, or what is wrong with the file."""
    try:
        with path.open("rb") as file:
            text = text_of(file.read(1_000_000))
        old = msgspec.json.decode(text, type=_VersionOne)
        if old.version > VERSION:
            return None, tr("They were saved by a newer version of Manor Desktop.")
        settings = msgspec.json.decode(text, type=Settings)
    except (FileNotFoundError, NotADirectoryError):
        return None, ""
    except UnicodeError:
        return None, tr("The file is not saved as UTF-8.")
    except (OSError, *UNREADABLE) as error:
        return None, str(error)
    if old.version < VERSION:
        settings.version = VERSION
        settings.choose("domostwo", "difficulty", old.difficulty)
        settings.choose("ouija", "figures", "two" if old.two_each else "one")
    return settings, ""


def _merge(was: Settings, mine: Settings, stored: Settings) -> None:
    """Bring what this copy has changed into what is stored now."""
    changed = {name for name in mine.__struct_fields__ if getattr(was, name) != getattr(mine, name)}
    for name in changed.union(_GROUP) if changed.intersection(_GROUP) else changed:
        before, now, other = (getattr(each, name) for each in (was, mine, stored))
        if isinstance(now, dict):
            kept = {key: value for key, value in other.items() if key in now or key not in before}
            now = kept | {key: value for key, value in now.items() if before.get(key) != value}
        elif isinstance(now, list) and name not in _GROUP:
            left = [each for each in other if each in now or each not in before]
            now = left + [each for each in now if each not in before and each not in left]
        setattr(stored, name, now)


class SettingsFile:
    """A file that cannot be read gives the defaults, and is put aside before it is replaced."""

    def __init__(self, path: Path) -> None:
        self.path = path
        stored, self.fault = _read(path)
        self.settings = stored or Settings()
        self._written = deepcopy(self.settings)

    def write(self) -> None:
        # A full disk is reported once, for the game, which matters more.
        with suppress(OSError), editing(self.path):
            stored, fault = _read(self.path)
            if fault:
                rename(self.path, self.path.with_suffix(".unreadable"))
            if stored:
                _merge(self._written, self.settings, stored)
            content = msgspec.json.encode(stored or self.settings)
            write_atomically(self.path, msgspec.json.format(content))
            self._written = deepcopy(self.settings)
