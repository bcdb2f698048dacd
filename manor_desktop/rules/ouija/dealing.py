"""Drawing the piles. The solution is drawn from them afterwards, so no deal can hint at it."""

from collections import Counter
from random import Random

from manor_desktop.rules.core import Cards, draw, freshness, without
from manor_desktop.rules.ouija.actions import Deal
from manor_desktop.rules.ouija.setup import Setup

# A card's weight if it is the rival of no dealt card, against 1 for the closest rival of one.
_STRANGER = 0.0005


def deal(setup: Setup, random: Random) -> Deal:
    if any(each.rivals for each in setup.likenesses):
        piles = _close_piles(setup, random)
    else:
        piles = [_pile(deck, setup, random) for deck in setup.decks]
    return Deal(tuple(map(random.choice, piles)), tuple(zip(*piles, strict=True)))


def _ours(deck: Cards, setup: Setup) -> Cards:
    return tuple(card for card in deck if card in setup.always)


def _pile(deck: Cards, setup: Setup, random: Random) -> list[str]:
    size, first = setup.pile_size, _ours(deck, setup)
    if not first or len(first) >= size:
        return draw(first or deck, size, random, setup.seen)
    rest = draw(without(deck, first), size - len(first), random, setup.seen)
    return random.sample([*first, *rest], size)


def _close_piles(setup: Setup, random: Random) -> list[list[str]]:
    """Card by card, round the decks, each drawn towards the rivals of those already dealt."""
    rivals = {each.card: each.rivals for each in setup.likenesses}
    piles: list[list[str]] = [[] for _ in setup.decks]
    pull: Counter[str] = Counter()
    for _ in range(setup.pile_size):
        for pile, deck in random.sample(list(zip(piles, setup.decks, strict=True)), len(piles)):
            left = without(_ours(deck, setup), pile) or without(deck, pile)
            weights = [(_STRANGER + (pull[c] / 40) ** 3) * freshness(c, setup.seen) for c in left]
            pile += random.choices(left, weights)
            for rank, rival in enumerate(rivals.get(pile[-1], ())):
                pull[rival] += max(1, 20 - rank) * (2 if rival in deck else 1)
    return [random.sample(pile, len(pile)) for pile in piles]
