from collections import Counter
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from manor_desktop.cards import built_in
from manor_desktop.house.rooms import FLOORS
from manor_desktop.rules import IllegalAction, Seat, Verdict
from manor_desktop.rules import ouija as o
from manor_desktop.rules.ouija import Form, Phase
from tests.games import ANSWERS, act, move, ouija_match, play

POSE = o.Pose((0.5, 0.5), (0.2, 0.0, 0.4))


def at(phase, people=3, seed=1):
    return play(ouija_match(people, seed), lambda view: view.phase is phase)


def table(match):
    return match.view(Seat.TABLE)


def solution(match):
    return match.view(Seat.GHOST).secrets.solution


def refuses(match, action, reason):
    before = match._state
    with pytest.raises(IllegalAction, match=reason):
        act(match, action)
    assert match._state == before


def set_easel(match, right):
    """`right` says, deck by deck, whether the easel is to be right."""
    for deck, (card, wanted) in enumerate(zip(solution(match), right, strict=True)):
        if (table(match).rows[0][deck] == card) != wanted:
            act(match, o.Swap(card if wanted else table(match).rows[1][deck]))


def test_o1_three_floors_of_four_rooms():
    assert [len(set(floor)) for floor in FLOORS] == [4, 4, 4]
    setup = ouija_match().setup
    with pytest.raises(IllegalAction, match="twelve rooms"):
        o.start(replace(setup, rooms=setup.rooms[1:]))


def test_o2_four_miniatures_so_two_to_five_people():
    assert len({player.figure for player in table(at(Phase.POSITION, 5)).players}) == 4
    for people in (1, 6):
        with pytest.raises(IllegalAction, match="2 to 5 people"):
            ouija_match(people)


def test_o3_four_decks_of_fifty():
    assert [len(deck) for deck in ouija_match().setup.decks] == [50] * 4


@pytest.mark.parametrize(
    ("form", "good", "bad"),
    [
        (Form.YES_NO, ["yes", "no"], ["", "maybe", "YES", "1"]),
        (Form.NUMBER, ["0", "120"], ["", "-1", "1234", "A", "1\n", "٣"]),
        (Form.SYMBOL, o.SYMBOLS, ["", "sunmoon", "yes"]),
        (Form.LETTERS, ["A", "OWL"], ["", "OWLS", "12", "sun"]),
    ],
)
def test_o4_each_question_fixes_the_form_of_its_answer(form, good, bad):
    assert all(map(form.admits, good))
    assert not any(map(form.admits, bad))


def test_o4_twenty_questions_five_about_each_deck():
    about = Counter(
        built_in()[question.card].labels.about for question in ouija_match().setup.seances
    )
    assert about == dict.fromkeys(o.DECKS, 5)


@pytest.mark.parametrize(("people", "size"), [(2, 3), (3, 3), (4, 4), (5, 5)])
def test_o5_a_pile_from_each_deck(people, size):
    piles = zip(*table(ouija_match(people)).rows, strict=True)
    for deck, pile in zip(o.DECKS, piles, strict=True):
        assert [built_in()[card].kind for card in set(pile)] == [deck] * size


def test_o6_only_the_spirit_sees_the_solution():
    match = ouija_match()
    first = solution(match)
    assert table(match).revealed is None
    other = replace(match._state, solution=table(match).rows[1])
    assert first != other.solution
    assert o.view(other, Seat.TABLE) == table(match)
    assert solution(play(match)) == first


def test_o7_the_solution_lies_anywhere_even_wholly_on_the_easel():
    places = set()
    for match in (ouija_match(2, seed) for seed in range(500)):
        piles = zip(*table(match).rows, strict=True)
        places.add(
            tuple(pile.index(card) for pile, card in zip(piles, solution(match), strict=True))
        )
    assert (0, 0, 0, 0) in places
    assert len(places) > 75


def test_o8_each_chooses_one_free_figure():
    match = ouija_match()
    act(match, o.ChooseFigure(1, o.Figure.MEDIUM))
    refuses(match, o.ChooseFigure(0, o.Figure.MEDIUM), "taken")
    refuses(match, o.ChooseFigure(1, o.Figure.REPORTER), "already has")
    refuses(match, o.ChooseFigure(-1, o.Figure.REPORTER), "no such")
    act(match, o.ChooseFigure(0, o.Figure.REPORTER))
    refuses(match, o.Position(o.Figure.DETECTIVE, "hall"), "out of the game")


@pytest.mark.parametrize(("two_each", "count"), [(False, 1), (True, 2)])
def test_o8_a_lone_investigator_and_the_house_rule(two_each, count):
    view = table(play(ouija_match(2, two_each=two_each), lambda view: view.phase is Phase.SEANCE))
    assert (len(view.players), len(view.choosing), len(view.rows)) == (count, count, 3)


def test_o9_every_figure_gets_a_room_of_its_own():
    match = at(Phase.POSITION)
    first, second = (player.figure for player in table(match).players)
    act(match, o.Position(first, "hall"))
    refuses(match, o.Position(second, "hall"), "already in that room")
    refuses(match, o.Position(second, "dungeon"), "no such room")
    refuses(match, o.Summon(), "needs a room")
    act(match, o.Position(first, "attic"))
    act(match, o.Position(second, "hall"))
    act(match, o.Summon())
    refuses(match, o.Position(first, "kitchen"), "not being placed")


def test_o10_poses_come_in_any_order_stay_in_the_room_and_are_final():
    match = at(Phase.POSSESSION)
    last = table(match).players[-1]
    for outside in (1.2, -0.1, float("nan")):
        refuses(match, o.Knock(last.figure, replace(POSE, stand=(outside, 0.5))), "within its room")
    act(match, o.Knock(last.figure, POSE))
    assert table(match).clues == (o.Clue(0, last.figure, last.room, POSE),)
    refuses(match, o.Knock(last.figure, POSE), "final")


def test_o11_pairs_are_private_and_discards_appear_together():
    match = at(Phase.SEANCE)
    mine, theirs = match.view(0).pair, match.view(1).pair
    refuses(match, o.Pass(0, theirs[0]), "not one of the pair")
    act(match, o.Pass(0, mine[0]))
    refuses(match, o.Pass(0, mine[1]), "already passed")
    assert b"seances/" not in msgspec.json.encode([table(match), match.view(Seat.GHOST)])
    act(match, o.Pass(1, theirs[1]))
    assert table(match).seances == (o.Seance((mine[1], theirs[0])),)
    assert {question.card for question in match.view(Seat.GHOST).questions} == {mine[0], theirs[1]}
    assert mine[0].encode() not in msgspec.json.encode(match.view(1))


def test_o12_the_answered_card_stays_face_down_until_the_end():
    match = at(Phase.ANSWER, 5)
    chosen, *others = match.view(Seat.GHOST).questions
    refuses(match, o.Answer(chosen.card, "THE BUTLER"), "form")
    refuses(match, o.Answer(table(match).seances[0].discarded[0], "no"), "not passed")
    act(match, o.Answer(chosen.card, ANSWERS[chosen.form]))
    seance = table(match).seances[0]
    assert seance.answer == ANSWERS[chosen.form]
    assert seance.unanswered == tuple(sorted(question.card for question in others))
    assert chosen.card.encode() not in msgspec.json.encode(table(match))
    assert table(play(match)).revealed.answered[0] == chosen.card


def test_o13_the_deck_is_remade_without_the_answered_cards():
    match = play(ouija_match(5), skill=0)
    draws = [action.cards for action in match.actions if isinstance(action, o.DrawSeance)]
    assert [len(set(cards)) for cards in draws] == [8, 8, 8]
    assert len({card for cards in draws for card in cards}) == 20
    assert not set(draws[2]) & set(match._state.answered[:2])


def test_o14_a_card_swaps_with_the_easels_card_of_its_deck():
    refuses(match := at(Phase.POSITION), o.Swap(table(match).rows[1][0]), "after the séance")
    match = at(Phase.HYPOTHESIS)
    easel, _, held = before = table(match).rows
    refuses(match, o.Swap(easel[2]), "No Investigator holds")
    act(match, o.Swap(held[2]))
    assert table(match).rows[0] == (*easel[:2], held[2], easel[3])
    act(match, o.Swap(easel[2]))
    assert table(match).rows == before


def test_o15_only_a_wholly_right_easel_wins_and_a_no_tells_nothing():
    match = at(Phase.HYPOTHESIS)
    set_easel(match, [True, True, True, False])
    near, far = match._state, replace(match._state, solution=table(match).rows[1])
    views = [o.view(o.apply(state, o.Check()), Seat.TABLE) for state in (near, far)]
    assert views[0] == views[1]
    assert views[0].verdict is None
    set_easel(match, [True] * 4)
    act(match, o.Check())
    assert match.verdict is Verdict.WON


def test_o16_three_turns_with_the_cards_where_they_lie():
    match = ouija_match()
    for turn in range(3):
        play(match, lambda view: view.phase is Phase.HYPOTHESIS)
        set_easel(match, [False] * 4)
        before = table(match)
        act(match, o.Check())
        after = table(match)
        assert (after.rows, after.refused[-1], len(after.clues)) == (
            before.rows,
            before.rows[0],
            2 * turn + 2,
        )
        if turn < 2:
            assert after.posed == ()
            act(match, o.Position(before.players[0].figure, before.players[0].room))
    assert (match.verdict, after.revealed.solution) == (Verdict.LOST, solution(match))


def test_o17_the_spirit_sees_all_public_play_and_takes_no_part_in_it():
    match = at(Phase.HYPOTHESIS)
    card = table(match).rows[1][0]
    act(match, o.Mark(card, o.Opinion.RULED_OUT))
    assert match.view(Seat.GHOST).table.marks == (o.Mark(card, o.Opinion.RULED_OUT),)
    for action in (o.Swap(card), o.Mark(card, None), o.Check()):
        with pytest.raises(IllegalAction, match="another seat"):
            match.act(Seat.GHOST, action)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.integers(2, 5), st.booleans(), st.sampled_from([0, 0.7, 1]), st.integers(0, 10**6))
def test_random_play_loses_no_card_and_never_sticks(people, two_each, skill, seed):
    match, random = ouija_match(people, seed, two_each and people == 2), Random(seed)
    piles = [set(pile) for pile in zip(*table(match).rows, strict=True)]
    while not match.verdict:
        act(match, move(match, random, skill=skill))
        state = match._state
        assert [set(pile) for pile in zip(*state.rows, strict=True)] == piles
        held = [card for pair in state.pairs for card in pair] or state.passed
        seances = [*state.stock.deck, *state.stock.discards, *held, *state.answered]
        assert sorted(seances) == sorted(question.card for question in match.setup.seances)
        assert len(match.actions) < 300
    last = match.story()[-1]
    assert (last.easel == last.solution) == (match.verdict is Verdict.WON)


def test_o4_a_number_from_0_to_9_has_one_digit_except_in_a_game_saved_before_that_was_known():
    small = [q for q in ouija_match().setup.seances if "0 to 9" in built_in()[q.card].text]
    assert {(q.admits("9"), q.admits("10"), q.admits("999")) for q in small} == {
        (True, False, False)
    }
    released = msgspec.convert({"card": small[0].card, "form": "number"}, o.Question)
    assert released.admits("999")


def test_a_clue_is_pinned_to_one_card_at_a_time():
    match = play(ouija_match(), lambda view: view.phase is Phase.HYPOTHESIS)
    first, second = match.table.rows[1][:2]
    for pin in (o.Pin(0, first), o.Pin(1, first), o.Pin(0, second), o.Pin(1, None)):
        act(match, pin)
    assert match.view(Seat.GHOST).table.pins == (o.Pin(0, second),)
    for pin in (o.Pin(2, first), o.Pin(-1, first), o.Pin(0, "dreams/none")):
        with pytest.raises(IllegalAction):
            act(match, pin)
