"""What the two games share."""

from collections.abc import Collection, Hashable, Iterable
from enum import StrEnum
from random import Random
from typing import TypeVar

import msgspec

T = TypeVar("T")
Cards = tuple[str, ...]


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable value that serialises."""


class Seat(StrEnum):
    """Who acts or looks. The Spirit of Ouija Manor sits in the Ghost's seat."""

    TABLE = "table"
    GHOST = "ghost"
    CHANCE = "chance"


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"


class Refusal(ValueError):
    """Bad input, with its cause. The template is kept apart so that it can be translated."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values


class IllegalAction(Refusal):
    """An action or set-up that the rules forbid."""


def require(condition: object, template: str, **values: object) -> None:
    if not condition:
        raise IllegalAction(template, **values)


def distinct(things: Collection[Hashable]) -> bool:
    return len(set(things)) == len(things)


def check_computers(computers: tuple[int, ...], people: int) -> None:
    seated = distinct(computers) and set(computers) <= set(range(people))
    require(seated, "A computer takes the place of one of the people.")


def drawn_from(cards: Cards, pile: Iterable[str]) -> bool:
    return distinct(cards) and set(cards) <= set(pile)


def without(cards: Cards, gone: Collection[str]) -> Cards:
    return tuple(card for card in cards if card not in gone)


def replaced(things: tuple[T, ...], index: int, thing: T) -> tuple[T, ...]:
    return (*things[:index], thing, *things[index + 1 :])


class Stock(Record, frozen=True):
    """A face-down deck and its discards. It has no order: each draw is a move of chance."""

    deck: Cards
    discards: Cards = ()

    def available(self, wanted: int) -> int:
        return min(wanted, len(self.deck) + len(self.discards))

    def discard(self, cards: Cards) -> "Stock":
        return Stock(self.deck, self.discards + cards)

    def sample(self, wanted: int, random: Random) -> Cards:
        first = random.sample(self.deck, min(wanted, len(self.deck)))
        return (*first, *random.sample(self.discards, self.available(wanted) - len(first)))

    def take(self, cards: Cards) -> "Stock":
        """The discards become the deck only once the deck has run out."""
        first, rest = cards[: len(self.deck)], cards[len(self.deck) :]
        possible = drawn_from(first, self.deck) and drawn_from(rest, self.discards)
        require(possible, "Those cards are not in the deck.")
        if rest:
            return Stock(without(self.discards, rest))
        return Stock(without(self.deck, first), self.discards)
