"""The `.manor` file: a heading, the set-up, then one action a line. See docs/formats.md."""

import re
import stat
from datetime import datetime
from itertools import accumulate
from pathlib import Path
from typing import Literal

import msgspec

from manor_desktop.cards import Library
from manor_desktop.files import UNREADABLE, plain_utf8, write_atomically
from manor_desktop.house.rooms import ROOM_IDS
from manor_desktop.match.match import Match, Setup
from manor_desktop.rules import IllegalAction, Refusal, ouija

VERSION = 1
LARGEST = 10_000_000


class _Stamp(msgspec.Struct):
    """The part of the heading that every version keeps."""

    format: Literal["manor-desktop-game"]
    version: int


class _Heading(_Stamp):
    started: datetime
    actions: int


class SavedGame(msgspec.Struct, frozen=True):
    path: Path
    match: Match
    started: datetime

    def write(self) -> None:
        match = self.match
        heading = _Heading("manor-desktop-game", VERSION, self.started, len(match.actions))
        lines = msgspec.json.Encoder().encode_lines([heading, match.setup, *match.actions])
        write_atomically(self.path, lines)


class BadSave(Refusal):
    """A file that cannot be opened whole. `part` is the game up to the damage, if any is sound."""

    part: SavedGame | None = None


def _lines(path: Path) -> list[tuple[int, bytes]]:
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
    lines = [pair for pair in enumerate(plain_utf8(content).splitlines(), 1) if pair[1].strip()]
    if not lines:
        raise BadSave("It is empty.")
    return lines


def _too_deep(line: bytes) -> bool:
    brackets = re.sub(rb"[^\[\]{}]+", b"", line[:100_000])
    return any(depth > 50 for depth in accumulate(1 if each in b"[{" else -1 for each in brackets))


def _damage(line: bytes, number: int, last: bool) -> BadSave:
    if b"\0" in line:
        return BadSave("Line {n} holds NUL bytes, as a power cut can leave a file.", n=number)
    if _too_deep(line):
        return BadSave("Line {n} is nested more deeply than any saved game.", n=number)
    if last and line.lstrip().startswith(b"{") and line.count(b"{") > line.count(b"}"):
        return BadSave("It is cut short.")
    if number == 1:
        return BadSave("It is not a saved game of Manor Desktop.")
    return BadSave("Line {n} is damaged.", n=number)


def _check_box(setup: Setup, library: Library) -> None:
    for card in setup.cards:
        if card not in library:
            pack, *rest = card.split("/")
            if pack in library.packs and len(rest) == 2:
                raise BadSave(
                    "It needs “{card}”, which has left the pack “{pack}”.", card=rest[1], pack=pack
                )
            if len(rest) == 2:
                raise BadSave("It needs the pack “{pack}”, which is not installed.", pack=pack)
            raise BadSave("It needs the card “{card}”, which this version lacks.", card=card)
    if isinstance(setup, ouija.Setup) and not set(setup.rooms) <= set(ROOM_IDS):
        raise BadSave("It names a room that the manor lacks.")


def read(path: Path, library: Library) -> SavedGame:
    """The file is never changed. No message names a secret."""
    lines = _lines(path)
    number, line = lines[0]
    game = None
    try:
        if msgspec.json.decode(line, type=_Stamp).version > VERSION:
            raise BadSave("It was saved by a newer version of Manor Desktop. Please update.")
        heading = msgspec.json.decode(line, type=_Heading)
        if len(lines) < 3:
            raise BadSave("It is cut short.")
        number, line = lines[1]
        match = Match(msgspec.json.decode(line, type=Setup))
        _check_box(match.setup, library)
        decoder = msgspec.json.Decoder(match.rules.Action)
        for number, line in lines[2:]:  # noqa: B007 - the handlers name the line
            match.replay(decoder.decode(line))
            game = game or SavedGame(path, match, heading.started)
        if game and len(match.actions) >= heading.actions:
            return game
        fault = BadSave("It is cut short.")
    except UNREADABLE:
        fault = _damage(line, number, last=number == lines[-1][0])
    except IllegalAction as error:
        fault = BadSave("Line {n} breaks the rules. {reason}", n=number, reason=error)
    fault.part = game
    raise fault
