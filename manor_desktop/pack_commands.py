"""`pack import` and `pack check`."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from PIL import Image

from manor_desktop.cards import built_in
from manor_desktop.cards.cutting import MOST_ACROSS
from manor_desktop.cards.importing import import_pack
from manor_desktop.cards.pack import EMBLEM, KINDS, Pack
from manor_desktop.house.rooms import ROOM_IDS, room
from manor_desktop.rules import Refusal
from manor_desktop.rules.ouija import DECKS


def _columns_and_rows(grid: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,2})\s*[xX×]\s*([0-9]{1,2})\s*", grid)
    if not found or not all(0 < int(count) <= MOST_ACROSS for count in found.groups()):
        raise Refusal("--grid takes COLUMNSxROWS, each from 1 to 20, such as 3x2")
    return int(found[1]), int(found[2])


def run_import(source: Path, packs: Path, grid: str | None) -> None:
    report = import_pack([source], packs, grid=None if grid is None else _columns_and_rows(grid))
    for name, reason in report.skipped:
        print(f"skipped {name}: {reason}")
    for name, reason in report.remarks:
        print(f"note on {name}: {reason}")
    for name in report.sheets:
        print(f"note on {name}: It looks like a sheet of cards. --grid COLUMNSxROWS cuts it.")
    if not report.imported:
        raise Refusal("{path} holds no picture that can be imported", path=source)
    print(f"imported {report.imported} into {packs / report.name}")


def run_check(name: str | None, packs: Path, as_json: bool) -> None:
    """`name` is an installed pack or a folder; without it, the built-in pack."""
    cards, rooms = list(built_in().values()), [room(each) for each in ROOM_IDS]
    if name is not None:
        folder = packs / name if (packs / name).is_dir() else Path(name)
        if not folder.is_dir():
            raise Refusal("{name}: no such pack or folder", name=name)
        pack = Pack(folder.resolve())
        cards, rooms = pack.cards(), []
        if pack.fault or not cards:
            raise Refusal(
                "{name}: {fault}", name=name, fault=pack.fault or "it holds no KIND/STEM.webp"
            )
        for remark in pack.remarks:
            print(remark, file=sys.stderr)
    pictured = (card for card in cards if not card.labels.form and card.picture.suffix != EMBLEM)
    for path in {card.picture for card in pictured}:
        try:
            with Image.open(path) as picture:
                picture.load()
        except (OSError, ValueError, Image.DecompressionBombError) as error:
            raise Refusal("{path} is damaged: {reason}", path=path, reason=error) from error
    kinds = Counter(card.kind for card in cards)
    counts = {kind: kinds[kind] for kind in KINDS} | {
        "obituaries": sum(kinds[deck] for deck in DECKS),
        "seances": kinds["seances"],
        "rooms": len(rooms),
        "things": len({thing.name for each in rooms for thing in each.things}),
    }
    print(
        json.dumps(counts)
        if as_json
        else "\n".join(f"{key}: {count}" for key, count in counts.items())
    )
