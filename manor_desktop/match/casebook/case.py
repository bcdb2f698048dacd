"""A case: a story round one game, or two."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

import msgspec

from manor_desktop.cards import Library
from manor_desktop.cards.card import FIRST_DECK
from manor_desktop.files import RESOURCES
from manor_desktop.match.game import Company, SomeGame
from manor_desktop.match.registry import GAMES
from manor_desktop.rules.core import Party
from manor_desktop.words import tr


def picture(name: str) -> Path:
    return RESOURCES / "cases" / f"{name}.webp"


class Part(msgspec.Struct, frozen=True):
    """One game. With `themes`, its box holds only the obituary cards that have one of them."""

    game_name: str
    picture: str
    opening: str
    twist: str
    options: Mapping[str, str]
    packs: tuple[str, ...] = (FIRST_DECK,)
    themes: frozenset[str] = frozenset()

    @property
    def game(self) -> SomeGame:
        return GAMES[self.game_name]

    def set_up(self, library: Library, company: Company) -> Party:
        box = Library(
            card
            for card in library.box(self.packs).values()
            if not self.themes or card.labels.form or self.themes.intersection(card.labels.themes)
        )
        return self.game.set_up(box, company, {**self.game.alone_options, **self.options})


class Case(msgspec.Struct, frozen=True):
    """Its texts may quote the games' findings. With a `seed`, its deal is always the same."""

    key: str
    title: str
    parts: tuple[Part, ...]
    ending: str
    picture: str
    seed: str = ""


class Episode(msgspec.Struct, frozen=True):
    """One part of a case, counted from 0."""

    case: Case
    number: int = 0

    @property
    def part(self) -> Part:
        return self.case.parts[self.number]

    @property
    def tag(self) -> str:
        """As a saved game names it."""
        return f"{self.case.key}#{self.number + 1}" if self.number else self.case.key

    @property
    def sequel(self) -> "Episode | None":
        return Episode(self.case, self.number + 1) if self.case.parts[self.number + 1 :] else None


def told(text: str, findings: Mapping[str, str]) -> str:
    """Part two may have been saved on a computer that knows nothing of part one."""
    return text.format_map(defaultdict(lambda: tr("the Ghost"), findings))
