"""The cards at hand."""

from collections.abc import Iterable
from functools import cache

import msgspec

from manor_desktop.cards.card import Card, Manifest
from manor_desktop.files import RESOURCES


class Library(dict[str, Card]):
    def __init__(self, cards: Iterable[Card]) -> None:
        super().__init__((card.id, card) for card in cards)

    def of_kind(self, kind: str) -> tuple[str, ...]:
        return tuple(card.id for card in self.values() if card.kind == kind)


@cache
def built_in() -> Library:
    folder = RESOURCES / "cards"
    manifest = msgspec.json.decode((folder / "pack.json").read_bytes(), type=Manifest)
    return Library(
        Card(name, name.partition("/")[0], folder / f"{name}.webp", labels)
        for name, labels in manifest.cards.items()
    )
