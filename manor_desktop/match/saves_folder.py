"""The folder of saved games: those under way, those finished and those damaged."""

import os
from collections import Counter
from datetime import datetime
from pathlib import Path

import msgspec

from manor_desktop.cards import Library
from manor_desktop.match.match import Match
from manor_desktop.match.saved_game import BadSave, SavedGame, read
from manor_desktop.rules import Verdict, domostwo


class Listing(msgspec.Struct):
    """Each list has the latest first."""

    unfinished: list[SavedGame] = []
    finished: list[SavedGame] = []
    damaged: list[tuple[Path, BadSave]] = []

    def record(self) -> dict[domostwo.Difficulty | None, Counter[Verdict | None]]:
        """Wins and losses by difficulty. Ouija Manor has none, and is counted under None."""
        record: dict[domostwo.Difficulty | None, Counter[Verdict | None]] = {}
        for game in self.finished:
            difficulty = getattr(game.match.setup, "difficulty", None)
            record.setdefault(difficulty, Counter())[game.match.verdict] += 1
        return record


def new_game(folder: Path, match: Match) -> SavedGame:
    """The random part of the name keeps two running copies apart."""
    now = datetime.now().astimezone().replace(microsecond=0)
    name = f"{now:%Y-%m-%d-%H%M}-{match.setup.__struct_config__.tag}-{os.urandom(3).hex()}.manor"
    return SavedGame(folder / name, match, now)


def recovery_path(folder: Path, damaged: Path) -> Path:
    return folder / f"{damaged.stem}-recovered.manor"


def recovered(folder: Path, part: SavedGame) -> SavedGame:
    """The sound part of a damaged game, bound for a file of its own."""
    return msgspec.structs.replace(part, path=recovery_path(folder, part.path))


def _changed(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def look_through(folder: Path, library: Library, latest: int | None = None) -> Listing:
    """Each game is replayed, so a screen that needs only the `latest` few asks for no more."""
    shelf = Listing()
    try:
        paths = [path for path in folder.glob("*.manor") if not path.name.startswith(".")]
    except OSError:
        return shelf
    for path in sorted(paths, key=_changed, reverse=True)[:latest]:
        try:
            game = read(path, library)
        except BadSave as fault:
            if recovery_path(folder, path) not in paths:
                shelf.damaged.append((path, fault))
        else:
            (shelf.finished if game.match.verdict else shelf.unfinished).append(game)
    return shelf
