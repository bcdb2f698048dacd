"""What the two games share."""

from collections.abc import Collection, Hashable, Iterable
from enum import StrEnum
from random import Random
from typing import Protocol, Self, TypeVar

import msgspec

T = TypeVar("T")
Cards = tuple[str, ...]


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable value that serialises."""


class Seat(StrEnum):
    """The side that acts or looks. The Spirit of Ouija Manor is on the Ghost's.

    A person's own seat is a number: see `rules.seats`.
    """

    TABLE = "table"
    GHOST = "ghost"
    CHANCE = "chance"


class Colour(StrEnum):
    RED = "red"
    WHITE = "white"
    BLUE = "blue"
    YELLOW = "yellow"
    GREEN = "green"
    PURPLE = "purple"


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    VERY_HARD = "very-hard"


class Opinion(StrEnum):
    LIKELY = "likely"
    RULED_OUT = "ruled-out"


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"


class Refusal(ValueError):
    """Bad input, with its cause. The template is kept apart so that it can be translated."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = self.plural = template
        self.values = values

    @classmethod
    def counting(cls, singular: str, plural: str, n: int, **values: object) -> Self:
        """A refusal whose wording goes by the number `n`."""
        refusal = cls(singular if n == 1 else plural, n=n, **values)
        refusal.template, refusal.plural = singular, plural
        return refusal


class IllegalAction(Refusal):
    """An action or set-up that the rules forbid."""


def require(condition: object, template: str, **values: object) -> None:
    if not condition:
        raise IllegalAction(template, **values)


def require_n(condition: object, singular: str, plural: str, n: int, **values: object) -> None:
    if not condition:
        raise IllegalAction.counting(singular, plural, n, **values)


class Choice(Record, frozen=True):
    """Stands for moves that are too many to list, such as every way to aim an arm."""

    def pick(self, random: Random) -> Record:
        """One of them."""
        raise NotImplementedError


class Party(Protocol):
    """What every game's set-up tells. `names` and `computers` go by seat."""

    @property
    def names(self) -> tuple[str, ...]: ...
    @property
    def computers(self) -> tuple[int, ...]: ...
    @property
    def cards(self) -> Cards: ...


class PublicView(Protocol):
    """What every game's table knows."""

    @property
    def verdict(self) -> Verdict | None: ...
    @property
    def ghost_to_act(self) -> bool: ...


def distinct(things: Collection[Hashable]) -> bool:
    return len(set(things)) == len(things)


def drawn_from(cards: Cards, pile: Iterable[str]) -> bool:
    return distinct(cards) and set(cards) <= set(pile)


def without(cards: Cards, gone: Collection[str]) -> Cards:
    return tuple(card for card in cards if card not in gone)


def replaced(things: tuple[T, ...], index: int, thing: T) -> tuple[T, ...]:
    return (*things[:index], thing, *things[index + 1 :])


def freshness(card: str, seen: Cards) -> float:
    """A card's weight in a draw. It falls for each time that it is among those just seen."""
    return 0.25 ** seen.count(card)


def draw(cards: Cards, count: int, random: Random, seen: Cards = ()) -> list[str]:
    """So many different cards, in no telling order."""
    if not seen:
        return random.sample(cards, count)
    race = sorted(cards, key=lambda card: random.expovariate(freshness(card, seen)))
    return random.sample(race[:count], count)


class Stock(Record, frozen=True):
    """A face-down deck and its discards. It has no order: each draw is a move of chance."""

    deck: Cards
    discards: Cards = ()

    def available(self, wanted: int) -> int:
        return min(wanted, len(self.deck) + len(self.discards))

    def discard(self, cards: Cards) -> "Stock":
        return Stock(self.deck, self.discards + cards)

    def sample(self, wanted: int, random: Random, seen: Cards = ()) -> Cards:
        first = draw(self.deck, min(wanted, len(self.deck)), random, seen)
        return (*first, *random.sample(self.discards, self.available(wanted) - len(first)))

    def take(self, cards: Cards) -> "Stock":
        """The discards become the deck only once the deck has run out."""
        first, rest = cards[: len(self.deck)], cards[len(self.deck) :]
        possible = drawn_from(first, self.deck) and drawn_from(rest, self.discards)
        require(possible, "Those cards are not in the deck.")
        if rest:
            return Stock(without(self.discards, rest))
        return Stock(without(self.deck, first), self.discards)
