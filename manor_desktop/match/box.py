"""Holding a saved game's box against the cards that are installed now."""

from collections.abc import Iterator

import msgspec

from manor_desktop.cards import Library, built_in
from manor_desktop.match.match import Match
from manor_desktop.rules import IllegalAction, Refusal, Seat
from manor_desktop.rules.core import Cards


class WrongBox(Refusal):
    pass


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from _strings(each)


def dealt(match: Match) -> set[str]:
    """Every card that has come out of the box."""
    draws = (each for each in match.actions if match.rules.actor(each) == Seat.CHANCE)
    return {card for draw in draws for card in _strings(msgspec.structs.astuple(draw))}


def _missing(card: str, library: Library) -> WrongBox:
    """A card's name could be a secret, so only its pack is named."""
    pack, *rest = card.split("/")
    if len(rest) != 2:
        return WrongBox("It needs a card that this version lacks.")
    if pack in library.packs:
        return WrongBox("It needs a card that has left the pack “{pack}”.", pack=pack)
    return WrongBox("It needs the pack “{pack}”, which is not installed.", pack=pack)


def fitted(match: Match, library: Library) -> Match:
    """The same game, without the cards that were never dealt and are gone."""
    game, setup, kinds = match.game, match.setup, {}
    for field, kind, cards in game.piles(setup):
        kinds[cards] = kind
        if any(card in library and library[card].kind != kind for card in cards):
            raise WrongBox("Its set-up is damaged in the field “{field}”.", field=field)
    if wrong := game.wrong_field(setup, library):
        raise WrongBox("Its set-up is damaged in the field “{field}”.", field=wrong)
    if not (gone := {card for card in setup.cards if card not in library}):
        return match
    if needed := gone & dealt(match):
        raise _missing(min(needed), library)

    def dropped(pile: Cards) -> Cards:
        return tuple(card for card in pile if card not in gone)

    def topped_up(pile: Cards) -> Cards:
        spares = (card for card in built_in().of_kind(kinds[pile]) if card not in pile)
        return (*dropped(pile), *spares)[: len(pile)]

    try:
        smaller = Match(game.with_piles(setup, dropped))
    except IllegalAction:
        # Too few are left to play on with, so built-in cards take their places.
        smaller = Match(game.with_piles(setup, topped_up))
    for action in match.actions:
        smaller.replay(action)
    return smaller
