"""Making a pack of what was dropped. It appears whole, or not at all."""

import shutil
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from manor_desktop.cards import pack
from manor_desktop.cards.card import Labels
from manor_desktop.cards.palette import palette
from manor_desktop.cards.photo import develop, encoded
from manor_desktop.cards.sources import Source, free_name, readable, sources
from manor_desktop.files import rename
from manor_desktop.rules import Refusal

LARGEST_FILE, LARGEST_IMPORT = 700_000_000, 40_000_000_000
_SIGNATURES = (b"\xff\xd8", b"\x89PNG", b"RIFF", b"GIF8", b"BM", b"II*", b"MM\0")


class Cancelled(Exception):
    """Raised by a progress callback to stop an import."""


@dataclass
class Report:
    name: str = ""
    imported: int = 0
    skipped: list[tuple[str, Refusal]] = field(default_factory=list)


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
            raise Refusal("There are more than 2,000 pictures, the most that a pack holds.")


def _fill(
    folder: Path, found: list[Source], report: Report, progress: Callable[[int, int], None]
) -> None:
    known: dict[str, Labels] = {}
    for source in [source for source in found if source.parts[-1] == "pack.json"]:
        found.remove(source)
        try:
            known |= pack.read_manifest(_read(source, pack.LARGEST_MANIFEST + 1))
        except Refusal as reason:
            report.skipped.append((readable("/".join(source.parts)), reason))
    cards = {name: labels for name, labels in known.items() if pack.is_obituary(name, labels)}
    taken: dict[str, set[str]] = {kind: set() for kind in pack.KINDS}
    for done, source in enumerate(found):
        progress(done, len(found))
        try:
            if not 0 < source.size <= LARGEST_FILE:
                raise (
                    Refusal("It is larger than 700 MB.") if source.size else Refusal("It is empty.")
                )
            with source.open() as file:
                picture = develop(file)
        except (Refusal, OSError, zipfile.BadZipFile) as error:
            fault = (
                error
                if isinstance(error, Refusal)
                else Refusal("It cannot be read: {reason}", reason=error)
            )
            report.skipped.append((readable("/".join(source.parts)), fault))
            continue
        kind, wish = _kind(source), readable(PurePosixPath(source.parts[-1]).stem)
        stem = free_name(wish, taken[kind])
        taken[kind].add(stem.casefold())
        (folder / kind).mkdir(exist_ok=True)
        (folder / kind / f"{stem}.webp").write_bytes(encoded(picture))
        cards[f"{kind}/{stem}"] = replace(
            known.get(f"{kind}/{wish}", Labels(wish)), palette=palette(picture)
        )
    progress(len(found), len(found))
    report.imported = len(cards)
    pack.write_manifest(folder, cards)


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
) -> Report:
    """One folder or archive gives the pack its name. With nothing to import, no pack is made."""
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
            _fill(draft, found, report, progress)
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
