"""Listing what was dropped: folders, zip archives and loose files. Nothing is unpacked."""

import os
import re
import unicodedata
import zipfile
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import IO

import msgspec

from manor_desktop.rules import Refusal

MOST_FILES = 20_000
_JUNK = re.compile(r"\.DS_Store|Thumbs\.db|desktop\.ini|__MACOSX|\._.*", re.IGNORECASE)
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


class Source(msgspec.Struct, frozen=True):
    """`parts` are its folders and its name, from what was dropped downwards."""

    parts: tuple[str, ...]
    size: int
    open: Callable[[], IO[bytes]]


def readable(name: str) -> str:
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def free_name(wish: str, taken: Collection[str]) -> str:
    """A file name that every system takes. `taken` holds case-folded names."""
    name = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", readable(wish))
    name = name.encode()[:120].decode(errors="ignore").strip(". ") or "picture"
    name = f"_{name}" if _RESERVED.fullmatch(name) else name
    numbered = (f"{name}-{number}" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(each for each in numbered if each.casefold() not in taken)


def _open_file(path: Path) -> IO[bytes]:
    # Opening a pipe or a device would wait for ever.
    if not path.is_file():
        raise Refusal("It is not a file that can be read.")
    return path.open("rb")


def _file(path: Path, parts: tuple[str, ...]) -> Source:
    size = 0
    with suppress(OSError):
        size = path.stat().st_size
    return Source(parts, size, partial(_open_file, path))


def _members(path: Path, stack: ExitStack) -> Iterator[Source]:
    try:
        archive = stack.enter_context(zipfile.ZipFile(path))
    except (OSError, zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise Refusal(
            "{file} is a damaged archive: {reason}", file=path.name, reason=error
        ) from error
    for member in archive.infolist():
        name = member.filename
        # A Mac writes UTF-8 names without saying so.
        if not member.flag_bits & 0x800:
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        if not name.endswith(("/", "\\")):
            yield Source(
                (path.stem, *re.split(r"[/\\]", name)),
                member.file_size,
                partial(_open_member, archive, member),
            )


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise Refusal("It is locked with a password.")
    # The other methods can swell without bound within a single read.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refusal("It is packed by an unusual method. Unpack the archive first.")
    return archive.open(member)


def _is_archive(path: Path) -> bool:
    with suppress(OSError, Refusal), _open_file(path) as file:
        return file.read(4) in (b"PK\x03\x04", b"PK\x05\x06")
    return False


def _within(path: Path, stack: ExitStack) -> Iterator[Source]:
    if path.is_dir():
        for folder, folders, names in os.walk(path):
            folders.sort()
            for file in (Path(folder, name) for name in sorted(names)):
                yield _file(file, (path.name, *file.relative_to(path).parts))
    elif _is_archive(path):
        yield from _members(path, stack)
    elif os.path.lexists(path):
        yield _file(path, (path.name,))
    else:
        raise Refusal("{path}: no such file or folder", path=path)


def sources(paths: Sequence[Path], stack: ExitStack) -> list[Source]:
    found = []
    for source in (source for path in paths for source in _within(path, stack)):
        if not any(map(_JUNK.fullmatch, source.parts)):
            found.append(source)
        if len(found) > MOST_FILES:
            raise Refusal("There are more than 20,000 files; a pack holds at most 2,000 pictures.")
    return found
