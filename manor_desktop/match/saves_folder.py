"""The folder of saved games: those under way, those finished and those damaged."""

import os
from bisect import bisect_left
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec

from manor_desktop.cards import Library
from manor_desktop.files import names_in
from manor_desktop.match.box import dealt
from manor_desktop.match.match import Match
from manor_desktop.match.record import GroupRecord
from manor_desktop.match.saved_game import BadSave, SavedGame, read
from manor_desktop.rules.core import Cards

# For the latest games, only so many of the last to be begun are asked when they changed.
_LOOKED_AT = 100


class Listing(msgspec.Struct):
    """Each list has the latest first."""

    unfinished: list[SavedGame] = []
    finished: list[SavedGame] = []
    damaged: list[tuple[Path, BadSave]] = []


def new_game(folder: Path, match: Match, case: str = "") -> SavedGame:
    """The random part of the name keeps two running copies apart."""
    now = datetime.now().astimezone().replace(microsecond=0)
    name = f"{now:%Y-%m-%d-%H%M}-{match.game.name}-{os.urandom(3).hex()}.manor"
    return SavedGame(folder / name, match, now, case)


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


def _names(folder: Path) -> list[str]:
    """The games that we named, oldest first, and then any others. Raises OSError."""
    names = sorted(names_in(folder, ".manor"))
    first = bisect_left(names, "0")
    return names[first:] + names[:first]


def is_in_sight(folder: Path, path: Path) -> bool:
    """Whether the `latest` games can include it without being told."""
    with suppress(OSError):
        inside = folder.resolve() in (path.resolve().parent, path.parent.resolve())
        return inside and path.name not in _names(folder)[: -_LOOKED_AT // 2]
    return False


def look_through(
    folder: Path,
    library: Library,
    latest: int | None = None,
    elsewhere: Mapping[str, float] | None = None,
    unfinished: int | None = None,
) -> Listing:
    """Each game is replayed, so a screen asks only for the `latest` few that it needs.

    It stops early at so many that are `unfinished`.
    `elsewhere` are games that are not in sight, with the time when each was last opened.
    """
    listing, times = Listing(), {}
    with suppress(OSError):
        names = _names(folder)[-_LOOKED_AT:] if latest else _names(folder)
        times = {path: _changed(path) for path in map(folder.joinpath, names)}
    for name, opened in (elsewhere or {}).items():
        if changed := _changed(Path(name)):
            times[Path(name)] = max(changed, opened)
    for path in sorted(times, key=times.__getitem__, reverse=True)[:latest]:
        try:
            game = read(path, library)
        except BadSave as fault:
            if recovery_path(folder, path) not in times:
                listing.damaged.append((path, fault))
        else:
            (listing.finished if game.match.verdict else listing.unfinished).append(game)
            if len(listing.unfinished) == unfinished:
                break
    return listing


def just_seen(listing: Listing, game: str) -> Cards:
    """The cards of the last two games of that kind, once for each game that they were in."""
    games = [each for each in listing.finished + listing.unfinished if each.match.game.name == game]
    latest = sorted(games, key=lambda each: (each.started, _changed(each.path)))[-2:]
    return tuple(card for each in latest for card in sorted(dealt(each.match)))


def add_to_record(record: GroupRecord, path: Path) -> None:
    """Even a game whose cards are gone. Raises OSError."""
    with suppress(BadSave):
        record.add(read(path, None))


def complete_record(record: GroupRecord, listing: Listing) -> None:
    """With the games that were finished elsewhere, or before the record had a file of its own."""
    for game in listing.finished:
        with suppress(OSError):
            record.add(game)
    for path, _ in listing.damaged:
        with suppress(OSError):
            add_to_record(record, path)


def delete(path: Path, record: GroupRecord) -> None:
    """Raises OSError, and then the game is still there."""
    add_to_record(record, path)
    path.unlink(missing_ok=True)
