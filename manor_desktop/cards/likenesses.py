"""What Ouija Manor's levels go by: each obituary card's rivals, and its twins in the manor."""

from functools import cache

import msgspec

from manor_desktop.cards.card import Card
from manor_desktop.files import RESOURCES
from manor_desktop.rules.core import Cards, Difficulty
from manor_desktop.rules.ouija import Likeness

TABLE = RESOURCES / "cards" / "likenesses.json"
# A thing goes under a sheet if it suggests a dealt card this strongly, in hundredths.
SHEETED = {Difficulty.NORMAL: 200, Difficulty.HARD: 158, Difficulty.VERY_HARD: 115}


class Baked(msgspec.Struct):
    rivals: Cards
    things: dict[str, int]


@cache
def _table() -> dict[str, Baked]:
    return msgspec.json.decode(TABLE.read_bytes(), type=dict[str, Baked])


def likeness(card: Card, level: Difficulty) -> Likeness:
    """A player's own card has no rivals, and its twins are the things that it is labelled with."""
    if not (baked := _table().get(card.id)):
        return Likeness(card.id, (), tuple(thing.lower() for thing in card.labels.things))
    twins = tuple(thing for thing, strength in baked.things.items() if strength >= SHEETED[level])
    return Likeness(card.id, baked.rivals, twins)
