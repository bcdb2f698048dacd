"""How strongly one card suggests another: by its things and themes, its gist and its colours."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import repeat
from math import sqrt
from operator import mul

import msgspec
from PIL import Image

from manor_desktop.cards import Card
from manor_desktop.cards.card import FIRST_DECK, MIDNIGHT
from manor_desktop.cards.pack import KINDS
from manor_desktop.cards.palette import NAMES, palette
from manor_desktop.cards.shipped import first_deck, midnight
from manor_desktop.files import RESOURCES
from manor_desktop.house.rooms import Thing
from manor_desktop.words.common import Reasons

TABLE = RESOURCES / "cards" / "associations.json"
LEADS = RESOURCES / "cards" / "leads.json"
# How plainly a Dream leads to a card, from 1 to 3, and the thing in it that does, if one does.
Lead = tuple[int, str]


class Associations(msgspec.Struct):
    """Baked from a sentence-embedding model. Likeness is in hundredths, a gist in 127ths."""

    digest: str
    words: list[str]
    # For each word: the places in `words` of its neighbours, and their likeness.
    neighbours: list[tuple[list[int], list[int]]]
    gists: dict[str, list[int]]


@cache
def _table() -> tuple[Associations, dict[str, int]]:
    table = msgspec.json.decode(TABLE.read_bytes(), type=Associations)
    return table, {word: index for index, word in enumerate(table.words)}


@cache
def _leads() -> dict[str, dict[str, Lead]]:
    return msgspec.json.decode(LEADS.read_bytes(), type=dict[str, dict[str, Lead]])


@dataclass(frozen=True, eq=False)
class Impression:
    """What a picture leaves in the mind. Each word has a weight: how much it stands out."""

    words: dict[str, float]
    gist: list[int]
    colours: tuple[float, ...]
    # Every word that its own words bring to mind, and how strongly.
    echoes: dict[str, float]
    name: str
    # The built-in deck that it is from, if any.
    pack: str | None
    # The words that name things, each with its label as it was written.
    things: dict[str, str]


def _impression(
    name: str, lists: list[tuple[tuple[str, ...], float]], shares: tuple[int, ...]
) -> Impression:
    table, places = _table()
    words: dict[str, float] = {}

    def known_as(word: str) -> str:
        return word if word in places or word[:-1] not in places else word.removesuffix("s")

    for listed, weight in lists:
        for rank, word in enumerate(listed):
            known = known_as(word)
            words[known] = max(words.get(known, 0), weight / (1 + 0.13 * rank))
    echoes = dict(words)
    for word, weight in words.items():
        for place, likeness in (
            zip(*table.neighbours[places[word]], strict=True) if word in places else ()
        ):
            near = table.words[place]
            echoes[near] = max(echoes.get(near, 0), weight * ((likeness - 25) / 70) ** 1.3)
    total = sum(shares) or 1
    return Impression(
        words,
        table.gists.get(name, []),
        tuple(sqrt(share / total) for share in shares),
        echoes,
        name,
        MIDNIGHT if name in midnight() else FIRST_DECK if name in first_deck() else None,
        {known_as(word): word for word in lists[0][0]},
    )


def _colours_seen(card: Card) -> tuple[int, ...]:
    """For a picture that was put into a pack by hand."""
    with suppress(OSError):
        if card.kind in KINDS:
            with Image.open(card.picture) as picture:
                return palette(picture)
    return ()


@lru_cache(maxsize=512)
def of_card(card: Card) -> Impression:
    labels = card.labels
    lists = [(labels.things, 1.0), (labels.themes, 0.85), (labels.shapes, 0.35), (labels.mood, 0.4)]
    return _impression(card.id, lists, labels.palette or _colours_seen(card))


@cache
def of_thing(thing: Thing) -> Impression:
    return _impression(thing.name, [((thing.name,), 1.25), (thing.themes, 0.7)], ())


def _links(clue: Impression, meant: Impression) -> list[tuple[float, str]]:
    """The clue's words that lead to the card, strongest first."""
    found = ((weight * meant.echoes.get(word, 0), word) for word, weight in clue.words.items())
    return sorted(found, reverse=True)[:5]


def colour_likeness(one: Impression, other: Impression) -> float:
    return float(sum(map(mul, one.colours, other.colours)))


def _lead(clue: Impression, meant: Impression) -> Lead | None:
    """Only cards of one built-in deck are labelled against each other."""
    if clue.pack == meant.pack and (leads := _leads().get(meant.name)):
        return leads.get(clue.name, (0, ""))
    return None


def _suggests(clue: Impression, meant: Impression, lead: Lead | None) -> float:
    """The weights for Dreams were fitted to blind readers' gifts: see docs/computers.md."""
    by_words = sum(strength * 0.7**rank for rank, (strength, _) in enumerate(_links(clue, meant)))
    by_gist = float(sum(map(mul, clue.gist, meant.gist))) / 127**2
    by_colour = colour_likeness(clue, meant)
    if lead:
        return 0.36 * lead[0] + 0.1 * by_words + 0.4 * by_gist + 0.65 * by_colour
    # A thing in the manor has few words and no colours, so its gist must carry more.
    return by_words + (0.45 if clue.colours else 2.4) * by_gist + 1.4 * by_colour


@lru_cache(maxsize=16384)
def suggests(clue: Impression, meant: Impression) -> float:
    return _suggests(clue, meant, _lead(clue, meant))


@lru_cache(maxsize=256)
def _commonness(meant: Impression, pack: str | None) -> float:
    deck = midnight() if pack == MIDNIGHT else first_deck()
    dreams = [of_card(card) for card in deck.values() if card.kind == "dreams"]
    leads = (None if pack is None else _lead(dream, meant) for dream in dreams)
    return sum(map(_suggests, dreams, repeat(meant), leads)) / len(dreams)


def evidence(clue: Impression, meant: Impression) -> float:
    """How much more this Dream suggests the card than any Dream of its deck does."""
    return suggests(clue, meant) - _commonness(meant, clue.pack)


def reasons(clues: list[Impression], meant: Impression) -> Reasons:
    """What in the clues leads most to a card. A faint link counts only if there is no other."""
    things: Counter[str] = Counter()
    ideas: Counter[str] = Counter()
    for clue in clues:
        plainness, thing = _lead(clue, meant) or (0, "")
        if thing:
            things[thing] += 400 * plainness
        for word, weight in clue.words.items():
            strength = round(1000 * weight**0.5 * meant.echoes.get(word, 0))
            (things if word in clue.things else ideas)[clue.things.get(word, word)] += strength
    shares = zip(*(each.colours for each in (meant, *clues)), strict=False)
    colours = {name: min(each) for name, each in zip(NAMES, shares, strict=False)}
    colour = max(colours, key=colours.__getitem__, default="")
    # One Dream's horses and another's horse are one reason.
    distinct: dict[str, tuple[str, int]] = {}
    for thing, strength in things.most_common():
        distinct.setdefault(thing.removesuffix("s").removesuffix("e"), (thing, strength))
    ranked = list(distinct.values())[:2]
    return Reasons(
        tuple(thing for thing, strength in ranked if strength > max(50, ranked[0][1] / 2)),
        next((idea for idea, strength in ideas.most_common(1) if strength > 150), ""),
        colour if colours.get(colour, 0) > 0.45 else "",
    )
