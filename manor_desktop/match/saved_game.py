"""The `.manor` file: a heading, the set-up, then one action a line. See docs/formats.md."""

import re
import stat
from datetime import datetime
from functools import reduce
from itertools import accumulate
from operator import or_
from pathlib import Path
from typing import Literal

import msgspec

from manor_desktop.cards import Library
from manor_desktop.files import UNREADABLE, text_of, write_atomically
from manor_desktop.match.box import WrongBox, fitted
from manor_desktop.match.match import Match
from manor_desktop.match.registry import GAMES
from manor_desktop.rules import IllegalAction, Refusal

VERSION = 2
LARGEST = 10_000_000


class _Format(msgspec.Struct):
    format: Literal["manor-desktop-game"]


class _Stamp(_Format):
    """The part of the heading that every version keeps."""

    version: int


class _Heading(_Stamp, omit_defaults=True):
    started: datetime
    actions: int
    case: str = ""
    seed: str = ""


class SavedGame(msgspec.Struct, frozen=True):
    """`case` is its place in the casebook, if it has one."""

    path: Path
    match: Match
    started: datetime
    case: str = ""

    def write(self) -> None:
        match = self.match
        heading = _Heading(
            "manor-desktop-game", VERSION, self.started, len(match.actions), self.case, match.seed
        )
        lines = msgspec.json.Encoder().encode_lines([heading, match.setup, *match.actions])
        write_atomically(self.path, lines)


class BadSave(Refusal):
    """A file that cannot be opened whole. `part` is the game up to the damage, if any is sound."""

    part: SavedGame | None = None


def _lines(path: Path) -> tuple[list[tuple[int, str]], BadSave | None]:
    """The numbered lines that are text, and what is wrong with the rest."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadSave("It is not a file.")
        with path.open("rb") as file:
            content = file.read(LARGEST + 1)
    except OSError as error:
        raise BadSave("It cannot be read: {reason}.", reason=error.strerror) from error
    if len(content) > LARGEST:
        raise BadSave("It is larger than 10 MB, which no saved game is.")
    if content and not content.strip(b"\0"):
        raise BadSave("It holds only NUL bytes, as a power cut can leave a file.")
    try:
        text, fault = text_of(content), None
    except UnicodeDecodeError as error:
        text = error.object[: error.start].decode(error.encoding, "ignore").lstrip("\ufeff")
        fault = BadSave("Line {n} is damaged, or is not saved as UTF-8.", n=text.count("\n") + 1)
    # Not `splitlines`, which would also split a name at Unicode's own line separators.
    lines = [pair for pair in enumerate(re.split(r"\r\n?|\n", text), 1) if pair[1].strip()]
    if fault and not text.lstrip().startswith("{"):
        raise BadSave("It is not a saved game of Manor Desktop.")
    if not lines:
        raise BadSave("It is empty.")
    return lines, fault


def _too_deep(line: str) -> bool:
    brackets = re.sub(r"[^\[\]{}]+", "", line[:100_000])
    return any(depth > 50 for depth in accumulate(1 if each in "[{" else -1 for each in brackets))


def _damage(error: Exception, line: str, number: int, last: bool, ours: bool) -> BadSave:
    if "\0" in line:
        return BadSave("Line {n} holds NUL bytes, as a power cut can leave a file.", n=number)
    if _too_deep(line):
        return BadSave("Line {n} is nested more deeply than any saved game.", n=number)
    if last and line.lstrip().startswith("{") and line.count("{") > line.count("}"):
        return BadSave("It is cut short.")
    if not ours:
        return BadSave("It is not a saved game of Manor Desktop.")
    # Only the field's name: the error's own words may quote a secret.
    named = re.search(r"field `(.+?)`|at `\$\.(.+)`", str(error))
    if named and isinstance(error, msgspec.ValidationError):
        field = named[1] or named[2]
        return BadSave("Line {n} is damaged in the field “{field}”.", n=number, field=field[:60])
    return BadSave("Line {n} is damaged.", n=number)


def _heading(number: int, line: str, last: bool) -> tuple[_Heading, BadSave | None]:
    """A damaged one is no bar to recovering the game, if it still says that it is one."""
    ours = False
    try:
        ours = bool(msgspec.json.decode(line, type=_Format))
        if msgspec.json.decode(line, type=_Stamp).version > VERSION:
            raise BadSave("It was saved by a newer version of Manor Desktop. Please update.")
        return msgspec.json.decode(line, type=_Heading), None
    except UNREADABLE as error:
        fault = _damage(error, line, number, last, ours)
        if not ours:
            raise fault from None
        now = datetime.now().astimezone().replace(microsecond=0)
        return _Heading("manor-desktop-game", VERSION, now, 0), fault


def _replayed(path: Path) -> tuple[SavedGame | None, BadSave | None]:
    """As much of the game as is sound, and what is wrong with the rest."""
    lines, not_text = _lines(path)
    heading, fault = _heading(*lines[0], last=len(lines) == 1)
    game, (number, line) = None, lines[:2][-1]
    try:
        if len(lines) > 2:
            setups = reduce(or_, (each.setup_type for each in GAMES.values()))
            match = Match(msgspec.json.decode(line, type=setups))
            match.seed = heading.seed
            decoder = msgspec.json.Decoder(match.game.action_type)
            for number, line in lines[2:]:  # noqa: B007 - the handlers name the line
                match.replay(decoder.decode(line))
                game = game or SavedGame(path, match, heading.started, heading.case)
        if not game or len(game.match.actions) < heading.actions:
            fault = BadSave("It is cut short.")
    except UNREADABLE as error:
        fault = _damage(error, line, number, number == lines[-1][0], ours=True)
    except IllegalAction as error:
        fault = BadSave("Line {n} breaks the rules. {reason}", n=number, reason=error)
    return game, not_text or fault


def read(path: Path, library: Library | None) -> SavedGame:
    """The file is never changed, and no message names a secret.

    Without a library the game can be counted, but not shown or played.
    """
    game, fault = _replayed(path)
    if game and library is not None:
        try:
            game = msgspec.structs.replace(game, match=fitted(game.match, library))
        except WrongBox as error:
            raise BadSave(error.template, **error.values) from error
    if fault:
        fault.part = game
        raise fault
    assert game is not None
    return game
