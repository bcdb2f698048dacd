"""The cards at hand."""

from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

from manor_desktop.cards.card import Card
from manor_desktop.cards.pack import Pack, installed
from manor_desktop.cards.shipped import both_decks, first_deck


class Library(dict[str, Card]):
    def __init__(self, cards: Iterable[Card]) -> None:
        super().__init__((card.id, card) for card in cards)
        self.packs: dict[str, Pack] = {}

    def stock(self, packs: Path) -> "Library":
        """Hold the built-in cards, and those of every pack in that folder."""
        self.packs = {pack.name: pack for pack in installed(packs)}
        self.clear()
        self.update(both_decks())
        self.update((card.id, card) for pack in self.packs.values() for card in pack.cards())
        return self

    def box(self, packs: Collection[str]) -> "Library":
        """The cards of those packs, with the first deck's for any kind that they lack."""
        kinds = {card.kind for card in self.values() if card.pack in packs}
        return Library(
            card
            for card in self.values()
            if card.pack in packs or not (card.pack or card.kind in kinds)
        )

    def of_kind(self, kind: str) -> tuple[str, ...]:
        return tuple(card.id for card in self.values() if card.kind == kind)


@cache
def built_in() -> Library:
    return Library(first_deck().values())
