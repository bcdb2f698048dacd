"""casebook.json: the stars earned so far. See docs/formats.md."""

from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated

import msgspec

from manor_desktop.files import UNREADABLE, text_of, write_atomically
from manor_desktop.match.casebook.case import Episode
from manor_desktop.match.casebook.daily import day_of
from manor_desktop.rules import Refusal

VERSION = 1
LARGEST = 1_000_000
Stars = Annotated[int, msgspec.Meta(ge=0, le=3)]


class _Stamp(msgspec.Struct):
    version: int


class Halfway(msgspec.Struct):
    """A case whose first part is won."""

    stars: Stars
    findings: dict[str, str]


class Progress(msgspec.Struct):
    """`stars` are each case's best. `days` are each day's first result, with 0 for a loss."""

    version: int = VERSION
    stars: dict[str, Stars] = {}
    halfway: dict[str, Halfway] = {}
    days: dict[date, Stars] = {}

    def add(self, episode: Episode, stars: int, findings: Mapping[str, str]) -> None:
        """Adding the same game again changes nothing."""
        key = episode.case.key
        if day := day_of(key):
            self.days.setdefault(day, stars)
        elif stars and episode.sequel:
            self.halfway[key] = Halfway(stars, dict(findings))
        elif stars:
            self.stars[key] = max(self.stars.get(key, 0), self.earned(episode, stars))

    def earned(self, episode: Episode, stars: int) -> int:
        """A case in two parts earns the middle of theirs, rounded up."""
        first = self.halfway.get(episode.case.key) if episode.number and stars else None
        return (first.stars + stars + 1) // 2 if first else stars

    def findings(self, episode: Episode) -> Mapping[str, str]:
        """From the part before."""
        first = self.halfway.get(episode.case.key) if episode.number else None
        return first.findings if first else {}

    def streak(self, today: date) -> int:
        """The days won in a row. Today does not break it until it is lost."""
        day, count = today if today in self.days else today - timedelta(1), 0
        while self.days.get(day):
            day, count = day - timedelta(1), count + 1
        return count

    def write(self, path: Path) -> None:
        write_atomically(path, msgspec.json.format(msgspec.json.encode(self)))


def read(path: Path) -> Progress:
    """Raises `Refusal` for a file that is there but cannot be read."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST + 1)
        if len(content) > LARGEST:
            raise Refusal("It is larger than 1 MB.")
        if msgspec.json.decode(text := text_of(content), type=_Stamp).version > VERSION:
            raise Refusal("It was saved by a newer version of Manor Desktop. Please update.")
        return msgspec.json.decode(text, type=Progress)
    except FileNotFoundError:
        return Progress()
    except UnicodeError as error:
        raise Refusal("The file is not saved as UTF-8.") from error
    except (OSError, *UNREADABLE) as error:
        raise Refusal("It cannot be read: {reason}.", reason=error) from error
