"""The cards that come with the app."""

from functools import cache

import msgspec

from manor_desktop.cards.card import Card, Manifest
from manor_desktop.files import RESOURCES


@cache
def first_deck() -> dict[str, Card]:
    folder = RESOURCES / "cards"
    manifest = msgspec.json.decode((folder / "pack.json").read_bytes(), type=Manifest)
    return {
        name: Card(name, name.partition("/")[0], f"{folder}/{name}.webp", labels)
        for name, labels in manifest.cards.items()
    }
