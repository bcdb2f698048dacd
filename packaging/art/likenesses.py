"""Bake the obituary cards' rivals and twins from the computer players' table of associations."""

import msgspec
import numpy as np

from manor_desktop.bots.ouija.spirit import hint
from manor_desktop.cards import built_in
from manor_desktop.cards.likenesses import SHEETED, TABLE, Baked
from manor_desktop.house.rooms import ROOM_IDS, room
from manor_desktop.rules.ouija import DECKS

RIVALS_A_DECK = 4
# What a thing that is one of the card's own labels counts as, at the least.
PICTURED = max(SHEETED.values())


def table() -> bytes:
    library, things = built_in(), [thing for name in ROOM_IDS for thing in room(name).things]
    cards = [card for deck in DECKS for card in library.of_kind(deck)]
    hints = np.rint([[100 * hint(library, thing, card) for thing in things] for card in cards])
    # Weak hints are noise, and the strongest will be under sheets.
    closeness = np.exp(8 * np.corrcoef(hints.clip(60, 200)))
    np.fill_diagonal(closeness, 0)
    # Every card gets as much closeness as it gives, or a few themes would fill every deal.
    for _ in range(30):
        totals = np.sqrt(closeness.sum(axis=1))
        closeness /= np.outer(totals, totals)
    baked = {}
    for card, row, strengths in zip(cards, closeness, hints, strict=True):
        ranked = [cards[at] for at in np.argsort(-row.round(6), kind="stable") if cards[at] != card]
        kept = [
            rival
            for deck in DECKS
            for rival in [each for each in ranked if library[each].kind == deck][:RIVALS_A_DECK]
        ]
        found = {
            thing.name: max(int(strength), PICTURED * (thing.name in library[card].labels.things))
            for thing, strength in zip(things, strengths, strict=True)
        }
        baked[card] = Baked(
            tuple(sorted(kept, key=ranked.index)),
            {name: each for name, each in found.items() if each >= min(SHEETED.values())},
        )
    return msgspec.json.encode(baked).replace(b'}},"', b'}},\n"') + b"\n"


if __name__ == "__main__":
    TABLE.write_bytes(table())
