"""Making a pack of what was dropped. It appears whole, or not at all."""

import os
import shutil
import tempfile
import time
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath

from msgspec.structs import replace
from PIL.Image import Image

from manor_desktop.cards import cutting, pack
from manor_desktop.cards.card import Labels
from manor_desktop.cards.pages import pages_of, raw_refusal
from manor_desktop.cards.photo import LONGEST_SIDE, store
from manor_desktop.cards.sources import RAW, Source, free_name, readable, sources
from manor_desktop.files import rename
from manor_desktop.rules import Refusal

LARGEST_FILE, LARGEST_IMPORT = 700_000_000, 40_000_000_000
_SIGNATURES = (b"\xff\xd8", b"\x89PNG", b"RIFF", b"GIF8", b"BM", b"II*", b"MM\0", b"%PDF")


class Cancelled(Exception):
    """Raised by a progress callback to stop an import."""


class TooMany(Refusal):
    """It ends the whole import."""


@dataclass
class Report:
    """`remarks` are about what was imported all the same. `sheets` look like several cards."""

    name: str = ""
    imported: int = 0
    skipped: list[tuple[str, Refusal]] = field(default_factory=list)
    remarks: list[tuple[str, Refusal]] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)


def _kind(source: Source) -> str:
    """The nearest folder that is named for a kind."""
    named = (folder.strip().casefold().removesuffix("s") + "s" for folder in source.parts[-2::-1])
    return next((name for name in named if name in pack.KINDS), "dreams")


def _read(source: Source, size: int) -> bytes:
    try:
        with source.open() as file:
            return file.read(size)
    except (OSError, Refusal, zipfile.BadZipFile, zlib.error, EOFError):
        return b""


def _check_limits(found: list[Source]) -> None:
    if sum(min(source.size, LARGEST_FILE) for source in found) > LARGEST_IMPORT:
        raise Refusal("The files add up to more than 40 GB.")
    if len(found) > pack.MOST_PICTURES:
        starts = (_read(source, 12) for source in found)
        if (
            sum(start.startswith(_SIGNATURES) or start[4:8] == b"ftyp" for start in starts)
            > pack.MOST_PICTURES
        ):
            raise TooMany("There are more than 2,000 pictures, the most that a pack holds.")


class _Draft:
    """A pack that is being filled."""

    def __init__(self, folder: Path, report: Report, grid: tuple[int, int] | None) -> None:
        self._folder, self._report, self._grid = folder, report, grid
        self._known: dict[str, Labels] = {}
        self._cards: dict[str, Labels] = {}
        self._origins: dict[str, pack.Origin] = {}
        self._taken: dict[str, set[str]] = defaultdict(set)
        self._tick: Callable[[], None] = lambda: None

    def fill(self, found: list[Source], progress: Callable[[int, int], None]) -> None:
        for source in found:
            if source.parts[-1] == "pack.json":
                self._read_labels(source)
        if garbled := next((source for source in found if source.garbled), None):
            doubt = Refusal(
                "The zip does not say which alphabet its names are in, so some may be garbled, "
                "and lose their labels. Unpack it, and import the folder."
            )
            self._report.remarks.append((garbled.parts[0], doubt))
        files = [source for source in found if source.parts[-1] != "pack.json"]
        for done, source in enumerate(files):
            self._tick = partial(progress, done, len(files))
            self._tick()
            self._attempt(source.name, partial(self._take_file, source))
        progress(len(files), len(files))
        self._report.imported = len(self._cards)
        pack.write_manifest(self._folder, self._cards)
        pack.write_origins(self._folder, self._origins)

    def _read_labels(self, source: Source) -> None:
        try:
            known = pack.read_manifest(_read(source, pack.LARGEST_MANIFEST + 1))
        except Refusal as reason:
            self._report.skipped.append((source.name, reason))
            return
        self._known |= known
        for name, labels in known.items():
            if fault := pack.fault_of_entry(name, labels):
                self._report.skipped.append((source.name, fault))
            elif pack.is_written(name, labels):
                self._cards[name] = labels

    def _attempt(self, name: str, take: Callable[[], None]) -> None:
        try:
            take()
        except TooMany:
            raise
        except Refusal as fault:
            self._report.skipped.append((name, fault))

    def _take_file(self, source: Source) -> None:
        if source.name.casefold().endswith(RAW):
            raise raw_refusal()
        with ExitStack() as stack:
            try:
                file = stack.enter_context(source.open())
                if not 0 < source.size <= LARGEST_FILE:
                    raise (
                        Refusal("It is larger than 700 MB.")
                        if source.size
                        else Refusal("It is empty.")
                    )
                pages = stack.enter_context(pages_of(file))
            except (OSError, zipfile.BadZipFile, zlib.error, EOFError) as error:
                raise Refusal("It cannot be read: {reason}", reason=error) from error
            self._check_room(len(pages.each))
            for index, read in enumerate(pages.each):
                number = f" {index + 1}" * (len(pages.each) > 1)
                self._attempt(
                    source.name + number, partial(self._take_page, source, index, number, read)
                )
            once = {str(remark): remark for remark in pages.remarks}
            self._report.remarks += [(source.name, remark) for remark in once.values()]

    def _check_room(self, more: int) -> None:
        if sum(map(len, self._taken.values())) + more > pack.MOST_PICTURES:
            raise TooMany("There are more than 2,000 pictures, the most that a pack holds.")

    def _take_page(
        self, source: Source, index: int, number: str, read: Callable[[int | None], Image]
    ) -> None:
        self._tick()
        kind, wish = _kind(source), readable(PurePosixPath(source.parts[-1]).stem) + number
        written = f"{source.parts[-2:][0]}/{wish}"
        if (
            written in self._cards
            and not written.startswith(pack.KINDS)
            and wish == free_name(wish, ())
        ):
            palette = store(read(LONGEST_SIDE), self._folder / f"{written}.webp")
            self._cards[written] = replace(self._cards[written], palette=palette)
        elif self._grid:
            across, down = cutting.guess(sheet := read(None))
            grid = across.holding(self._grid[0]), down.holding(self._grid[1])
            for at, cell in enumerate(cutting.cards_of(sheet, cutting.boxes(grid)), start=1):
                self._add(kind, f"{wish} {at}", cell)
        else:
            name = self._add(kind, wish, picture := read(LONGEST_SIDE))
            self._origins[name] = pack.Origin(
                os.fsencode(source.dropped), source.name, source.size, index
            )
            if f"{kind}/{wish}" not in self._known and cutting.looks_like_a_sheet(picture):
                self._report.sheets.append(name)

    def _add(self, kind: str, wish: str, picture: Image) -> str:
        self._check_room(1)
        self._taken[kind].add((stem := free_name(wish, self._taken[kind])).casefold())
        palette = store(picture, self._folder / kind / f"{stem}.webp")
        labels = self._known.get(f"{kind}/{wish}", Labels(wish))
        self._cards[f"{kind}/{stem}"] = replace(labels, palette=palette)
        return f"{kind}/{stem}"


def _sweep(packs: Path) -> None:
    """What a killed import left. A younger folder may be another running copy's."""
    for leftover in packs.glob(".importing-*"):
        if leftover.stat().st_mtime < time.time() - 24 * 3600:
            shutil.rmtree(leftover, ignore_errors=True)


def import_pack(
    paths: Sequence[Path],
    packs: Path,
    loose_name: str = "Pictures",
    progress: Callable[[int, int], None] = lambda done, total: None,
    grid: tuple[int, int] | None = None,
) -> Report:
    """One folder or archive gives the pack its name. With nothing to import, no pack is made.

    A `grid` of columns and rows cuts every picture and page.
    """
    report, paths = Report(), [path.resolve() for path in paths]
    with ExitStack() as stack:
        found = sources(paths, stack)
        _check_limits(found)
        wish = (
            found[0].parts[0]
            if len(paths) == 1 and found and len(found[0].parts) > 1
            else loose_name
        )
        try:
            packs.mkdir(parents=True, exist_ok=True)
            _sweep(packs)
            draft = (
                Path(
                    stack.enter_context(
                        tempfile.TemporaryDirectory(prefix=".importing-", dir=packs)
                    )
                )
                / "pack"
            )
            draft.mkdir()
            _Draft(draft, report, grid).fill(found, progress)
            if report.imported:
                report.name = free_name(wish, {path.name.casefold() for path in packs.iterdir()})
                rename(draft, packs / report.name)
        except OSError as error:
            raise Refusal(
                "The pack cannot be written: {reason}: {folder}",
                reason=error.strerror,
                folder=packs,
            ) from error
    return report
