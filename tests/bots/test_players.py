import codecs
import json
from random import Random

import pytest
from msgspec.structs import replace

from manor_desktop.bots import domostwo as bots
from manor_desktop.bots import meaning
from manor_desktop.bots.ouija import investigator, sight, spirit
from manor_desktop.cards import built_in
from manor_desktop.cards.palette import NAMES
from manor_desktop.cards.shipped import both_decks
from manor_desktop.match import Match
from manor_desktop.match.computers import next_move, simulate
from manor_desktop.rules import Seat, domostwo, ouija
from manor_desktop.words.common import Reasons, because
from tests.games import act, domostwo_match, ouija_match, play
from tests.ui.test_secrecy import dealt_afresh

LIBRARY = built_in()


def seated(match, *computers, seed=2):
    return Match(replace(match.setup, computers=computers), Random(seed)).settle()


def think(match):
    return next_move(match, LIBRARY, Random(1))


@pytest.mark.parametrize("colour", ["yellow", "green", "blue", "purple"])
def test_four_dreams_of_a_colour_lead_to_the_card_of_that_colour(colour):
    def share(card):
        return LIBRARY[card].labels.palette[NAMES.index(colour)]

    random, dreams = Random(1), sorted(LIBRARY.of_kind("dreams"), key=share)[-6:]
    for kind in domostwo.KINDS:
        *others, target = sorted(LIBRARY.of_kind(kind), key=share)
        for _ in range(10):
            chances = bots.beliefs(
                LIBRARY, [target, *random.sample(others[:12], 5)], tuple(random.sample(dreams, 4))
            )
            assert max(chances, key=chances.get) == target


def test_it_follows_things_and_says_why():
    items = ["items/fork", "items/pocket-watch", "items/rope", "items/spider"]
    chances = bots.beliefs(LIBRARY, items, ("dreams/clock-owl",))
    assert max(chances, key=chances.get) == "items/pocket-watch"
    assert any(
        "clock" in word or "time" in word or "gear" in word
        for word in bots.why(LIBRARY, ("dreams/clock-owl",), "items/pocket-watch").things
    )


def test_the_ghost_sets_the_target_apart_and_keeps_telling_cards_out_of_the_unfitting():
    hand = tuple(
        f"dreams/{name}"
        for name in (
            "bottle-storm",
            "boot-ark",
            "dragon-bakery",
            "egg-sun",
            "mask-tree",
            "cactus-hug",
        )
    )
    suspects = ["characters/captain", "characters/cook"]
    assert set(bots.best_gift(LIBRARY, hand, suspects[1], suspects)[1]) <= set(hand[2:])
    clue = set(bots.best_gift(LIBRARY, hand, suspects[0], suspects, unfitting=())[1])
    assert clue & set(hand[:2])
    assert "dreams/dragon-bakery" not in clue


def test_the_ghost_exchanges_some_hands_but_not_most():
    matches = [
        play(seated(domostwo_match(2), 0, seed=seed), lambda view: view.gift_due, seed=seed)
        for seed in range(40)
    ]
    assert len({match.view(Seat.GHOST).hand for match in matches}) == 40
    firsts = map(think, matches)
    assert 0 < sum(isinstance(action, domostwo.Exchange) for action in firsts) < 20


@pytest.mark.parametrize(
    ("make", "until"),
    [
        (domostwo_match, lambda view: view.day == 1 and view.boards[0].served),
        (domostwo_match, lambda view: view.phase is domostwo.Phase.SHARED_INVESTIGATION),
        (ouija_match, lambda view: view.phase is ouija.Phase.HYPOTHESIS),
        (ouija_match, lambda view: view.phase is ouija.Phase.POSITION),
    ],
)
def test_an_investigators_move_does_not_depend_on_the_secrets(make, until):
    match = play(seated(make(3), 1, 2), until, skill=0.9)
    assert think(match) is not None
    assert think(match) == think(dealt_afresh(match))


def test_computers_never_repeat_a_miss_and_leave_joint_decisions_to_a_person():
    match = play(
        seated(domostwo_match(3), 1), lambda view: view.day == 3 and not view.gift_due, skill=0
    )
    view = match.view(Seat.TABLE)
    assert not [
        miss
        for miss in view.misses(bots.opinion(view, view.boards[0], LIBRARY)[0])
        if miss.colour == "red"
    ]
    assert think(play(match, lambda view: view.signs_ready)) is None
    assert (
        think(play(seated(ouija_match(), 1), lambda view: view.phase is ouija.Phase.HYPOTHESIS))
        is None
    )


def test_the_spirit_covers_all_four_parts_and_answers_truly():
    match = play(seated(ouija_match(5), 0), lambda view: view.phase is ouija.Phase.POSSESSION)
    plan = spirit.plan(match.view(Seat.GHOST), LIBRARY)
    assert sorted(deck for deck, _ in plan) == [0, 1, 2, 3]
    for _ in plan:
        act(match, think(match))
    assert [sight.pointed_at(clue) for clue in match.view(Seat.TABLE).clues] == [
        thing for _, thing in plan
    ]
    answer = think(play(match, lambda view: view.phase is ouija.Phase.ANSWER))
    card = match.view(Seat.GHOST).secrets.solution[
        ouija.DECKS.index(LIBRARY[answer.card].labels.about)
    ]
    assert answer.answer == LIBRARY[card].labels.answers[answer.card.removeprefix("seances/")]
    act(match, answer)
    assert [investigator.answered(match.view(player)) for player in range(4)].count(
        {0: answer.card}
    ) == 1


def test_every_obituary_card_has_a_well_formed_answer_to_each_question_about_it():
    for question in map(LIBRARY.get, LIBRARY.of_kind("seances")):
        for card in LIBRARY.of_kind(question.labels.about):
            assert question.labels.form.admits(spirit.true_answer(LIBRARY, card, question.id)), card


def test_computers_win_more_easy_games_than_very_hard_ones():
    easy, hard = (
        sum(simulate(seated(domostwo_match(3, level), 0, 1, 2).setup, LIBRARY, 25, 1))
        for level in ("easy", "very-hard")
    )
    assert easy > hard > 0


def test_reasons_name_things_first_and_a_colour_only_in_a_sentence_of_its_own():
    random, dreams, named = Random(1), LIBRARY.of_kind("dreams"), 0
    for _ in range(200):
        laid = random.sample(LIBRARY.of_kind(random.choice(domostwo.KINDS)), 6)
        gift = bots.best_gift(LIBRARY, tuple(random.sample(dreams, 3)), laid[0], laid)[1]
        reasons = bots.why(LIBRARY, gift, laid[0])
        assert set(reasons.things) <= {t for card in gift for t in LIBRARY[card].labels.things}
        assert reasons.colour in ("", *NAMES)
        named += bool(reasons.things)
    assert named > 150
    assert because(Reasons(("owl", "clock"), "night", "teal"), "The Watch") == (
        "The Watch, I think. The owl and the clock made me think of it. "
        "There is a lot of teal in both, too."
    )


def test_every_answer_in_letters_has_its_whole_word():
    for question in map(LIBRARY.get, LIBRARY.of_kind("seances")):
        for card in LIBRARY.of_kind(question.labels.about):
            if question.labels.form == ouija.Form.LETTERS:
                word = spirit.word_begun(card, question.id)
                assert word[:3].upper() == spirit.true_answer(LIBRARY, card, question.id)


def test_every_built_in_card_has_leads_from_its_own_decks_dreams():
    cards, leads = both_decks(), json.loads(meaning.LEADS.read_bytes())
    assert set(leads) == {card.id for card in cards.values() if card.kind in domostwo.KINDS}
    for card, dreams in leads.items():
        assert len(dreams) >= 8
        for dream, (plainness, thing) in dreams.items():
            assert (cards[dream].kind, cards[dream].pack) == ("dreams", cards[card].pack)
            assert plainness in (1, 2, 3)
            assert thing in ("", *cards[dream].labels.things)


def test_the_computer_spirit_spells_nothing_offensive_and_never_points_at_the_monkey():
    # In ROT13, so that this file does not spell them either.
    offensive = set(
        codecs.decode(
            "AVT ARE SNT WNC WRJ XVX XXX CNX JBC JBT TLC QLX PBB NFF SHP SHX PHZ GVG FRK PHA ANM",
            "rot13",
        ).split()
    )
    answers = {each for card in LIBRARY.values() for each in card.labels.answers.values()}
    assert answers & offensive == set()
    assert not {"MON", "APE", "GOR", "CHI"} & {
        LIBRARY[card].labels.answers["who-beast"] for card in LIBRARY.of_kind("who")
    }
    for seed in range(60):
        match = play(ouija_match(2, seed), lambda view: view.phase is ouija.Phase.POSITION)
        act(match, ouija.Position(match.table.players[0].figure, "conservatory"))
        act(match, ouija.Summon())
        assert spirit.plan(match.view(Seat.GHOST), LIBRARY)[0][1].name != "monkey"


def test_one_thing_and_several_of_it_are_named_once():
    dreams = LIBRARY.of_kind("dreams")
    gift = [
        next(card for card in dreams if thing in LIBRARY[card].labels.things)
        for thing in ("horses", "horse")
    ]
    things = bots.why(LIBRARY, gift, "items/horseshoe").things
    assert len({"horse", "horses"} & set(things)) == 1
