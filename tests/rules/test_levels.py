"""Ouija Manor's levels, and cards that come up less often."""

from collections import Counter
from functools import cache, partial
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from manor_desktop.bots.ouija import aiming_help, sight
from manor_desktop.cards import Card, Labels, built_in
from manor_desktop.cards.likenesses import likeness
from manor_desktop.house.rooms import ROOM_IDS, room
from manor_desktop.house.standing import spot_for
from manor_desktop.match import Match
from manor_desktop.match.computers import next_move
from manor_desktop.rules import Seat, domostwo, ouija
from tests.games import act, domostwo_match, ouija_match, play, with_options

LEVELS = list(ouija.Difficulty)


@cache
def thousand_deals(level):
    state, random = ouija.start(with_options("ouija", 5, difficulty=level).setup), Random(1)
    return state, [ouija.chance(state, random) for _ in range(1000)]


def test_easy_is_the_printed_game():
    easy, printed = with_options("ouija", 3, difficulty="easy"), ouija_match(3)
    assert (easy.setup, easy.actions, easy.table.sheets) == (printed.setup, printed.actions, ())


@pytest.mark.parametrize("level", LEVELS)
def test_every_card_comes_up_and_none_three_times_as_often_as_the_average(level):
    counts = Counter(card for deal in thousand_deals(level)[1] for row in deal.rows for card in row)
    assert len(counts) == 200
    assert max(counts.values()) <= 3 * counts.total() / 200


def test_a_levels_piles_hold_close_rivals():
    def rivalry(level):
        def rivals(card):
            return likeness(built_in()[card], ouija.Difficulty.NORMAL).rivals

        piles = [
            pile for deal in thousand_deals(level)[1][:200] for pile in zip(*deal.rows, strict=True)
        ]
        return sum(b in rivals(a) for pile in piles for a, b in combinations(pile, 2))

    assert rivalry("normal") > 2.5 * rivalry("easy")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_neither_a_cards_place_nor_its_rivals_nor_its_sheets_tell_the_solution(level):
    state, deals = thousand_deals(level)
    like, hits = {each.card: each for each in state.setup.likenesses}, Counter()
    for deal in deals:
        dealt = {card for row in deal.rows for card in row}
        for card, pile in zip(deal.solution, zip(*deal.rows, strict=True), strict=True):
            hits[pile.index(card)] += 1
            for name, clue in (
                ("rivals", lambda c, dealt=dealt: len(dealt.intersection(like[c].rivals))),
                ("sheets", lambda c: len(like[c].twins)),
            ):
                ranked = sorted(pile, key=clue)
                hits[f"most {name}"] += card == ranked[-1]
                hits[f"fewest {name}"] += card == ranked[0]
    # Chance is 800 of 4,000, give or take 25.
    assert (len(hits), min(hits.values()) > 700, max(hits.values()) < 900) == (9, True, True)
    for deal in deals[:20]:
        views = {
            ouija.view(ouija.apply(state, replace(deal, solution=row)), Seat.TABLE)
            for row in deal.rows
        }
        assert len(views) == 1


def test_every_twin_of_a_dealt_card_is_covered_and_more_with_each_level():
    things = {thing.name for name in ROOM_IDS for thing in room(name).things}
    tables = [with_options("ouija", 5, difficulty=level).table for level in LEVELS[1:]]
    twins = things & {t for row in tables[0].rows for c in row for t in built_in()[c].labels.things}
    assert twins < set(tables[0].sheets) < set(tables[1].sheets) <= set(tables[2].sheets) < things


def test_a_players_own_card_has_the_twins_that_it_is_labelled_with():
    card = Card("Ours/who/ann", "who", "", Labels(text="Ann,", things=("Piano",)), "Ours")
    assert likeness(card, ouija.Difficulty.HARD) == ouija.Likeness(card.id, (), ("piano",))


def test_a_bare_arm_shows_the_table_its_line_and_not_its_point():
    def knocked(level, *aim):
        match = with_options("ouija", 2, difficulty=level)
        play(match, lambda view: view.phase is ouija.Phase.POSSESSION)
        act(match, ouija.Knock(match.table.players[0].figure, ouija.Pose((0.8, 0.6), aim)))
        assert match.view(Seat.GHOST).clues[0].pose.aim == aim
        return match.view(Seat.TABLE), match.seat_view(1)

    near, far, aside = (0.5, 0.3, 0.355), (0.2, 0.0, 0.455), (0.0, 0.5, 0.4)
    assert knocked("very-hard", *near) == knocked("very-hard", *far) != knocked("very-hard", *aside)
    assert knocked("hard", *near) != knocked("hard", *far)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_computers_point_only_at_what_shows_and_follow_an_arm(level):
    followed = []
    for seed in range(3):
        match = with_options("ouija", 5, seed, (0, 1, 2, 3, 4), difficulty=level)
        while move := next_move(match, built_in(), Random(1)):
            act(match, move)
        spirit = match.view(Seat.GHOST)
        for clue, seen in zip(spirit.clues, spirit.table.clues, strict=True):
            meant, taken = sight.pointed_at(clue), sight.taken_for(seen, spirit.table.sheets)
            assert meant.name not in spirit.table.sheets
            followed.append(taken[meant])
    assert (
        min(followed) == 1 if level != "very-hard" else 0.4 < sum(followed) / len(followed) < 0.95
    )


@pytest.mark.parametrize(
    "make", [domostwo_match, ouija_match, lambda: with_options("ouija", 4, difficulty="hard")]
)
def test_cards_just_seen_come_up_less_often_but_still_do(make):
    def cards(match):
        table = match.table
        return [
            c for row in (table.tableau if match.rules is domostwo else table.rows) for c in row
        ]

    first = make()
    seen = tuple(cards(first))

    def repeats(setup):
        return sum(
            c in seen for n in range(2, 150) for c in cards(Match(setup, Random(n)).settle())
        )

    assert 0 < repeats(replace(first.setup, seen=seen)) < 0.55 * repeats(first.setup)


def test_a_persons_bare_arm_is_given_a_clearer_line_and_a_warning_of_what_is_left():
    table = replace(with_options("ouija", difficulty="very-hard").table, sheets=())

    def doubtful(stand):
        return sum(
            "could look like"
            in aiming_help.pointing_at(table, place, ouija.Pose(stand(place, t.at), t.at))
            for place in map(room, ("library", "nursery"))
            for t in place.things
        )

    assert 0 < doubtful(partial(aiming_help.place_for, table)) < doubtful(spot_for) * 0.7
