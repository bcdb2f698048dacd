"""The cards that come with the app."""

from functools import cache
from pathlib import Path

import msgspec

from manor_desktop.cards.card import MIDNIGHT, Card, Manifest
from manor_desktop.files import RESOURCES

_MIDNIGHT = RESOURCES / "packs" / "midnight"


def _deck(folder: Path, prefix: str, pack: str) -> dict[str, Card]:
    manifest = msgspec.json.decode((folder / "pack.json").read_bytes(), type=Manifest)
    return {
        prefix + name: Card(
            prefix + name, name.partition("/")[0], f"{folder}/{name}.webp", labels, pack
        )
        for name, labels in manifest.cards.items()
    }


@cache
def first_deck() -> dict[str, Card]:
    return _deck(RESOURCES / "cards", "", "")


@cache
def midnight() -> dict[str, Card]:
    """Its identifiers have one slash, and those of a player's pack always have two."""
    return _deck(_MIDNIGHT, "midnight:", MIDNIGHT)


def both_decks() -> dict[str, Card]:
    return first_deck() | midnight()


def back_of(kind: str, pack: str) -> Path:
    return (_MIDNIGHT / "backs" if pack == MIDNIGHT else RESOURCES / "decor") / f"back-{kind}.webp"
