"""One person with the computer in every other seat."""

from collections.abc import Mapping

from manor_desktop.cards import Library
from manor_desktop.cards.card import FIRST_DECK, MIDNIGHT, SHIPPED
from manor_desktop.match.game import Alternative, Company, Option, SomeGame
from manor_desktop.rules import GHOST_SEAT
from manor_desktop.rules.core import Party
from manor_desktop.words import tr

_PACKS = {"first": (FIRST_DECK,), "midnight": (MIDNIGHT,), "both": SHIPPED}
_OWN = "own"
# A Ghost who plays alone dreams for this many computers.
_COMPUTERS = 3


def settings_name(game: SomeGame) -> str:
    """Its choices are kept apart from the group's."""
    return f"{game.name}-alone"


def role(game: SomeGame) -> Option:
    roles = (
        Alternative("investigator", tr("Investigator"), tr("Read the computer's hints.")),
        Alternative("ghost", game.wording().role, tr("Make three computers understand you.")),
    )
    return Option("role", tr("Your role"), roles)


def deck() -> Option:
    names = tr("The first deck"), tr("Midnight"), tr("Both decks"), tr("The first deck and my own")
    return Option("deck", tr("Cards"), tuple(map(Alternative, (*_PACKS, _OWN), names)))


def _packs(library: Library, chosen: str) -> tuple[str, ...]:
    return (FIRST_DECK, *library.packs) if chosen == _OWN else _PACKS[chosen]


def useful_decks(game: SomeGame, library: Library) -> set[str]:
    """Those that make a difference to this game. None, if there is nothing to choose."""
    kinds = {kind for _, kind, _ in game.piles(set_up(game, library, {}))}
    adding = {card.pack for card in library.values() if card.kind in kinds} - {FIRST_DECK}
    decks = {each for each in (*_PACKS, _OWN) if adding.intersection(_packs(library, each))}
    return decks | {"first"} if decks else decks


def company(game: SomeGame, as_ghost: bool = False) -> Company:
    people = min(game.people[-1], 1 + _COMPUTERS) if as_ghost else 2
    computers = tuple(range(1, people)) if as_ghost else (GHOST_SEAT,)
    return Company(game.default_names(people, computers), computers)


def set_up(game: SomeGame, library: Library, stored: Mapping[str, str]) -> Party:
    seats = company(game, role(game).chosen(stored) == "ghost")
    box = library.box(_packs(library, deck().chosen(stored)))
    return game.set_up(box, seats, {**game.alone_options, **stored})
