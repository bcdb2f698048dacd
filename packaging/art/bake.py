"""Bake what has changed. Usage: bake.py [--check] [DRAWING.svg...]"""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import msgspec
from PIL import Image

import stamp
from manor_desktop.cards import Labels, Manifest
from manor_desktop.cards.pack import KINDS, VERSION
from manor_desktop.cards.palette import palette
from manor_desktop.files import RESOURCES, THUMBNAIL, thumbnail_place
from manor_desktop.rules.ouija import DECKS
from paint import paint
from room_bake import bake_room
from sounds import SOUNDS, is_fresh, record

Job = tuple[Path, Callable[[], object]]


def bake_picture(source: Path, picture: Path) -> None:
    svg = source.read_text(encoding="utf-8")
    scale = 2 if source.parent.name in DECKS else 4 / 3
    if (source.parent.name, source.stem) == ("decor", "home"):
        # As large as the commonest monitor, so that a launch there need not scale it.
        scale = 1920 / 1600
    is_card = source.parent.name in (*KINDS, *DECKS)
    stamp.save(paint(svg, source.stem, scale, vignette=is_card), picture, svg)


def bake_thumbnail(picture: Path, copy: Path, svg: str) -> None:
    with Image.open(picture) as image:
        image.thumbnail((THUMBNAIL, THUMBNAIL), Image.Resampling.LANCZOS)
        stamp.save(image, copy, svg)


def labels_of(source: Path, picture: Path) -> Labels:
    labels = msgspec.json.decode(source.with_suffix(".json").read_bytes(), type=Labels)
    if source.parent.name in DECKS or not picture.exists():
        return labels
    with Image.open(picture) as image:
        return msgspec.structs.replace(labels, palette=palette(image))


def manifest(drawings: Path, baked: Path) -> bytes:
    names = {
        f"{source.parent.name}/{source.stem}": source
        for source in sorted(drawings.glob("*/*.svg"))
        if source.parent.name != "backs"
    }
    cards = {name: labels_of(source, baked / f"{name}.webp") for name, source in names.items()}
    for seances in drawings.glob("seances.json"):
        for name, labels in json.loads(seances.read_bytes()).items():
            cards[f"seances/{name}"] = msgspec.convert(labels, Labels)
    return msgspec.json.encode(Manifest(VERSION, cards)).replace(b'},"', b'},\n"') + b"\n"


def write_manifest(drawings: Path, pack: Path) -> None:
    pack.write_bytes(manifest(drawings, pack.parent))


def stale_pictures(resources: Path, sources: list[Path]) -> Iterator[Job]:
    for source in sources:
        picture = (resources / source.relative_to(resources / "drawings")).with_suffix(".webp")
        svg = source.read_text(encoding="utf-8")
        if not stamp.is_fresh(picture, svg):
            is_room = source.parent.name == "rooms"
            yield (
                picture,
                partial(bake_room, source) if is_room else partial(bake_picture, source, picture),
            )
        copy = thumbnail_place(picture, resources)
        has_copy = source.parent.name in KINDS or source.stem.startswith(("back-", "icon"))
        if has_copy and not stamp.is_fresh(copy, svg):
            yield copy, partial(bake_thumbnail, picture, copy, svg)


def stale(resources: Path) -> Iterator[Job]:
    """Every baked file that does not match its source, with the way to mend it."""
    drawings = resources / "drawings"
    yield from (pictures := list(stale_pictures(resources, sorted(drawings.rglob("*.svg")))))
    for picture in sorted(resources.rglob("*.webp")):
        name = picture.relative_to(resources).as_posix().removeprefix("thumbnails/")
        source = (drawings / name).with_suffix(".svg")
        if not source.with_stem(source.stem.removesuffix("-small")).exists():
            yield picture, picture.unlink
    for deck in (drawings / "cards", *sorted(drawings.glob("packs/*"))):
        pack = resources / deck.relative_to(drawings) / "pack.json"
        if pictures or not pack.exists() or pack.read_bytes() != manifest(deck, pack.parent):
            yield pack, partial(write_manifest, deck, pack)
    for name in SOUNDS:
        sound = resources / "sounds" / f"{name}.wav"
        if not is_fresh(sound):
            yield sound, partial(record, sound)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only list what is stale")
    parser.add_argument("drawings", nargs="*", type=lambda name: Path(name).resolve())
    options = parser.parse_args()
    chosen = options.drawings
    jobs = list(stale_pictures(RESOURCES, chosen) if chosen else stale(RESOURCES))
    for path, mend in jobs:
        if not options.check:
            mend()
        print("stale" if options.check else "baked", path.relative_to(RESOURCES.parent))
    return int(options.check and bool(jobs))


if __name__ == "__main__":
    sys.exit(main())
