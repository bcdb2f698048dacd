from collections import Counter
from random import Random

import pytest
from PIL import Image, ImageStat

from manor_desktop.bots.meaning import of_card
from manor_desktop.cards import Library, built_in
from manor_desktop.cards.card import MIDNIGHT
from manor_desktop.cards.pack import KINDS
from manor_desktop.cards.shipped import back_of, midnight
from manor_desktop.match import Match
from manor_desktop.match.setups import domostwo_setup
from manor_desktop.rules import domostwo
from tests.cards.test_built_in import SIZES
from tests.games import NAMES, play

DREAMS = [card for card in midnight().values() if card.kind == "dreams"]


def test_every_card_is_there_labelled_and_known_to_the_computer_within_14_mb():
    counts = Counter(card.kind for card in midnight().values())
    assert counts == {"dreams": 42, "characters": 12, "locations": 12, "items": 12}
    for card in midnight().values():
        labels = card.labels
        with Image.open(card.picture) as picture:
            assert picture.size == SIZES[card.kind]
        assert all((labels.title, labels.description, labels.themes, labels.colours, labels.mood))
        assert len(labels.things) >= (4 if card.kind == "items" else 7), card.id
        assert of_card(card).gist, card.id
    assert all(back_of(kind, MIDNIGHT).exists() for kind in KINDS)
    folder = DREAMS[0].picture.parent.parent
    assert sum(path.stat().st_size for path in folder.rglob("*.*")) <= 14_000_000


def test_a_quarter_of_the_dreams_are_pale_and_red_or_orange_leads_at_most_a_quarter():
    def pale(card):
        with Image.open(card.picture) as picture:
            return ImageStat.Stat(picture.convert("L")).mean[0] > 0.66 * 255

    assert sum(map(pale, DREAMS)) >= len(DREAMS) / 4
    assert sum(card.labels.colours[0] in ("red", "orange") for card in DREAMS) <= len(DREAMS) / 4


def test_a_players_pack_of_any_name_cannot_collide_with_it(tmp_path):
    for name in ("midnight", "midnight:dreams"):
        (folder := tmp_path / name / "dreams").mkdir(parents=True)
        (folder / "sickbed.webp").touch()
    library = Library(()).stock(tmp_path)
    assert len(library) == len(built_in()) + len(midnight()) + 2
    assert library.box(["midnight"]).of_kind("dreams") == ("midnight/dreams/sickbed",)
    assert not set(built_in()) & set(midnight())


@pytest.mark.parametrize("people", domostwo.PEOPLE)
@pytest.mark.parametrize("level", domostwo.Difficulty)
def test_it_alone_serves_every_set_up(people, level):
    setup = domostwo_setup(Library(midnight().values()), NAMES[:people], level)
    assert play(Match(setup, Random(1)).settle()).verdict
