"""The group's record: a line for each finished game, which outlives its saved file."""

from collections import Counter
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec

from manor_desktop.files import UNREADABLE
from manor_desktop.match.saved_game import SavedGame
from manor_desktop.rules import Verdict


class Result(msgspec.Struct, frozen=True):
    file: str
    started: datetime
    game: str
    level: str
    verdict: Verdict
    house_rules: bool = False
    version: int = 1


class GroupRecord:
    """Lines are only ever added, so that two running copies lose none of each other's."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._results: set[Result] = set()
        with suppress(OSError):
            for line in path.read_bytes().splitlines():
                # A line that a power cut tore costs only itself.
                with suppress(*UNREADABLE):
                    self._results.add(msgspec.json.decode(line, type=Result))

    def add(self, saved: SavedGame) -> None:
        """Nothing, if the game is unfinished or is in the record. Raises OSError."""
        match = saved.match
        if verdict := match.verdict:
            level = match.game.level_of(match.setup)
            name = saved.path.resolve().stem.encode(errors="replace").decode()
            house = bool(match.game.house_rules_in(match.setup))
            result = Result(name, saved.started, match.game.name, level, verdict, house)
            if result not in self._results:
                self._results.add(result)
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with self._path.open("ab") as file:
                    file.write(b"\n" + msgspec.json.encode(result))

    def tally(self, game: str, level: str, house_rules: bool = False) -> Counter[Verdict]:
        kind = game, level, house_rules
        return Counter(r.verdict for r in self._results if (r.game, r.level, r.house_rules) == kind)
