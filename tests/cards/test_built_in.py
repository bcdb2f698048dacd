import re
from collections import Counter
from itertools import combinations

import pytest
from PIL import Image, ImageStat

from manor_desktop.cards import built_in
from manor_desktop.house.rooms import ROOM_IDS, room
from manor_desktop.rules.ouija import DECKS

SIZES = {
    "dreams": (800, 1200),
    "characters": (800, 1200),
    "locations": (1200, 800),
    "items": (800, 800),
}


def cards(*kinds):
    return [card for card in built_in().values() if card.kind in kinds]


def test_every_card_has_its_picture_and_labels_and_the_deck_is_small():
    for card in cards(*SIZES):
        with Image.open(card.picture) as picture:
            assert picture.size == SIZES[card.kind]
        labels = card.labels
        assert all(
            (
                labels.title,
                labels.description,
                labels.themes,
                labels.colours,
                labels.shapes,
                labels.mood,
            )
        )
        assert len(labels.things) >= {"items": 3, "locations": 8}.get(card.kind, 6), card.id
    assert sum(card.picture.stat().st_size for card in cards(*SIZES)) < 25_000_000


def test_a_fifth_of_the_dreams_are_pale_and_no_colour_leads_a_third():
    dreams, pale = cards("dreams"), 0
    for card in dreams:
        with Image.open(card.picture) as picture:
            pale += ImageStat.Stat(picture.convert("L")).mean[0] > 0.66 * 255
    assert pale >= len(dreams) / 5
    assert max(Counter(card.labels.colours[0] for card in dreams).values()) <= len(dreams) / 3


def test_eight_dreams_share_a_thing_a_theme_or_a_leading_colour_with_each_card():
    def links(card):
        return {*card.labels.things, *card.labels.themes, card.labels.colours[0]}

    for card in cards("items", "locations", "characters"):
        assert sum(bool(links(card) & links(dream)) for dream in cards("dreams")) >= 8, card.id


@pytest.mark.parametrize(
    ("deck", "frame"),
    [
        ("who", r"[A-Z][^,]+, [a-z].+,"),
        ("known", r"[a-z]+ ([a-z]+ ){0,3}(for|as) .+,"),
        ("died", r"[a-z].+[.!?]'?"),
        ("left", r"[A-Z].+\."),
    ],
)
def test_any_four_obituary_cards_make_one_notice_about_anyone(deck, frame):
    for card in cards(deck):
        assert re.fullmatch(frame, card.labels.text), card.id
        assert not re.search(
            r"\b(he|she|his|hers?|him|himself|herself)\b", card.labels.text, re.I
        ), card.id
        assert card.picture.exists()


def test_every_obituary_card_can_be_hinted_at_from_four_rooms_and_plainly_from_one():
    for card in cards(*DECKS):
        plain, associated = set(), set()
        for name in ROOM_IDS:
            for thing in room(name).things:
                if thing.name in card.labels.things:
                    plain.add(name)
                # One shared theme can be chance, unless it is the first that comes to mind.
                elif (
                    len(shared := set(thing.themes) & set(card.labels.themes)) > 1
                    or thing.themes[0] in shared
                ):
                    associated.add(name)
        assert (bool(plain), bool(associated), len(plain | associated) >= 4) == (
            True,
            True,
            True,
        ), card.id


@pytest.mark.parametrize("deck", DECKS)
def test_no_two_cards_of_a_deck_are_near_twins(deck):
    for one, other in combinations(cards(deck), 2):
        first, second = ({*card.labels.things, *card.labels.themes} for card in (one, other))
        assert len(first & second) / len(first | second) < 0.4, (one.id, other.id)
