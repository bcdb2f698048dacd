"""Write every sentence that players read to a template for translators.

Usage: extract_words.py [OUT.pot]
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from manor_desktop.bots.meaning import TABLE, Associations
from manor_desktop.cards.palette import NAMES
from manor_desktop.cards.shipped import both_decks
from manor_desktop.house.rooms import ROOM_IDS, room
from system import ROOT

# Each function or class, and the places of its sentences among its arguments.
KEYWORDS: dict[str, tuple[int, ...] | None] = {
    **dict.fromkeys(("tr", "Refusal", "IllegalAction", "BadSave", "WrongBox", "Stale", "TooMany")),
    "trn": (1, 2),
    "require": (2,),
    "require_n": (2, 3),
}


def in_data() -> Iterator[tuple[str, str]]:
    """The words that are in no source file, each with its place."""
    for card in both_decks().values():
        for text in (card.labels.title, card.labels.text, card.labels.description):
            yield text, card.id
    for place in map(room, ROOM_IDS):
        for text in (place.title, *(thing.name for thing in place.things)):
            yield text, f"rooms/{place.id}"
    for word in (*NAMES, *msgspec.json.decode(TABLE.read_bytes(), type=Associations).words):
        yield word, "reasons"


def catalogue() -> Catalog:
    found = Catalog(project="Manor Desktop")
    for file, line, message, _, _ in extract_from_dir(ROOT / "manor_desktop", keywords=KEYWORDS):
        found.add(message, locations=[(file, line)])
    for text, place in in_data():
        if text:
            found.add(text, locations=[(place, 0)])
    return found


if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "build" / "manor-desktop.pot"
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as file:
        write_po(file, catalogue())
    print(target)
