"""Listing what was dropped: folders, zip archives and loose files. Nothing is unpacked."""

import os
import re
import stat
import sys
import unicodedata
import zipfile
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

import msgspec

from manor_desktop.rules import Refusal

MOST_FILES = 20_000
OWN_CODE_PAGE = ["oem"] * (sys.platform == "win32")
# What systems and file servers keep for themselves.
_HIDDEN = re.compile(
    r"\.[^.].*|(eh)?thumbs\w*\.db|desktop\.ini|Icon\r|__MACOSX|@eaDir|@__thumb|[@#]recycle|"
    r"#snapshot|@Recently-Snapshot|\$RECYCLE\.BIN|RECYCLER|System Volume Information|lost\+found",
    re.IGNORECASE,
)
RAW = (".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".orf", ".rw2", ".pef", ".srw")
_NOTES = (".aae", ".xmp", ".pp3", ".dop", ".thm")
# These are side files only beside a picture of the same name.
_TWINS = (".mov", ".mp4", ".mp", ".json", *RAW)
_NUMBER = re.compile("([0-9]+)")
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


class Source(msgspec.Struct, frozen=True):
    """`parts` are its folders and its name, from what was dropped downwards."""

    parts: tuple[str, ...]
    size: int
    open: Callable[[], IO[bytes]]
    dropped: Path = Path()
    # Whether its name is in an alphabet that its zip does not state.
    garbled: bool = False

    @property
    def name(self) -> str:
        return readable("/".join(self.parts))


def natural(name: str) -> list[str]:
    """For sorting, with card 2 before card 10."""
    pieces = _NUMBER.split(name.casefold())
    for at in range(1, len(pieces), 2):
        pieces[at] = pieces[at].zfill(40)
    return pieces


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


def _name_of(member: zipfile.ZipInfo) -> tuple[str, bool]:
    """A Mac writes UTF-8 without saying so, and Windows the code page of its own language."""
    for alphabet in ("utf-8", *OWN_CODE_PAGE):
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode(alphabet), False
    return member.filename, True


def _members(path: Path, stack: ExitStack) -> Iterator[Source]:
    try:
        archive = stack.enter_context(zipfile.ZipFile(path))
    except (OSError, zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise Refusal(
            "{file} is a damaged archive: {reason}", file=path.name, reason=error
        ) from error
    for member in archive.infolist():
        name, garbled = (member.filename, False) if member.flag_bits & 0x800 else _name_of(member)
        if not name.endswith(("/", "\\")):
            yield Source(
                (path.stem, *re.split(r"[/\\]", name)),
                member.file_size,
                partial(_open_member, archive, member),
                garbled=garbled,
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


def _is_hidden(path: Path) -> bool:
    with suppress(OSError):
        facts = path.lstat()
        if getattr(facts, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN:
            return True
        if getattr(facts, "st_flags", 0) & stat.UF_HIDDEN:
            return True
    return bool(_HIDDEN.fullmatch(path.name))


def _walk(root: Path) -> Iterator[Source]:
    """Through links too, but to each place once. What lies there itself comes before a link."""
    seen, waiting = set(), deque([root])
    while waiting:
        path = waiting.popleft()
        if (real := os.path.realpath(path)) in seen:
            continue
        seen.add(real)
        try:
            inside = [each for each in sorted(path.iterdir()) if not _is_hidden(each)]
        except OSError:
            yield _file(path, (root.name, *path.relative_to(root).parts))
        else:
            links = dict.fromkeys(filter(os.path.islink, inside))
            waiting.extendleft(each for each in inside[::-1] if each not in links)
            waiting.extend(links)


def _without_side_files(found: list[Source]) -> list[Source]:
    """Nor a photo whose edited version is there, as an iPhone or an Android phone names it."""
    paths = [PurePosixPath(source.name.casefold()) for source in found]
    pictures = [path for path in paths if path.suffix not in (*_NOTES, *_TWINS)]
    names = {*pictures, *(path.parent / path.stem for path in pictures)}
    edited = {
        path.parent / original
        for path in pictures
        if (original := re.sub(r"^img_e(?=\d)", "img_", path.stem).removesuffix("-edited"))
        != path.stem
    }

    def wanted(path: PurePosixPath) -> bool:
        stem = path.parent / path.stem.removesuffix(".supplemental-metadata")
        twin = path.suffix in _TWINS and stem in names and path.name != "pack.json"
        return not (twin or path.suffix in _NOTES or stem in edited)

    return [source for source, path in zip(found, paths, strict=True) if wanted(path)]


def _within(path: Path, stack: ExitStack) -> Iterator[Source]:
    if path.is_dir():
        yield from _walk(path)
    elif _is_archive(path):
        yield from _members(path, stack)
    elif os.path.lexists(path):
        yield _file(path, (path.name,))
    else:
        raise Refusal("{path}: no such file or folder", path=path)


def sources(paths: Sequence[Path], stack: ExitStack) -> list[Source]:
    found = []
    for path, source in ((each, one) for each in paths for one in _within(each, stack)):
        if not any(map(_HIDDEN.fullmatch, source.parts[1:] or source.parts)):
            found.append(msgspec.structs.replace(source, dropped=path))
        if len(found) > MOST_FILES:
            raise Refusal("There are more than 20,000 files; a pack holds at most 2,000 pictures.")
    return sorted(_without_side_files(found), key=lambda source: natural(source.name))
