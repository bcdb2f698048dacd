import pytest
from msgspec.structs import replace

from manor_desktop.bots.ouija.investigator import beliefs
from manor_desktop.cards import built_in
from manor_desktop.match import GAMES, Match
from manor_desktop.rules import IllegalAction, Seat, Verdict, domostwo
from manor_desktop.rules.domostwo import HouseRules, Kind, Phase
from tests.games import act, domostwo_match, play, with_options


def finale(match):
    return play(match, lambda view: view.phase is Phase.SHARED_INVESTIGATION, skill=1)


def test_with_none_chosen_the_game_is_the_printed_one():
    assert with_options("domostwo").setup == domostwo_match().setup
    assert [list(g.house_rules_in(with_options(name).setup)) for name, g in GAMES.items()] == [
        [],
        [],
    ]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("people", [2, 5])
def test_each_rule_changes_the_set_up_is_told_in_words_and_is_kept_for_the_next_game(name, people):
    game = GAMES[name]
    for rule in game.house_rules(people):
        for each in rule.alternatives[1:]:
            setup = with_options(name, people, **{rule.key: each.value}).setup
            assert len(game.house_rules_in(setup)) == 1
            assert game.options_of(setup)[rule.key] == each.value


def test_the_number_of_cards_and_of_new_hands_overrule_the_level():
    table = with_options("domostwo", difficulty="very-hard", cards="5", hands="three").table
    assert (list(map(len, table.tableau)), table.exchanges_left) == ([5, 5, 5], 3)
    assert with_options("domostwo", hands="none").table.exchanges_left == 0


@pytest.mark.parametrize(
    "house",
    [
        HouseRules(cards=3),
        HouseRules(cards=13),
        HouseRules(timer=-1),
        HouseRules(extra_suspects=-1),
    ],
)
def test_senseless_rules_are_refused(house):
    with pytest.raises(IllegalAction):
        Match(replace(domostwo_match(4).setup, house=house))


def test_characters_first():
    match = play(with_options("domostwo", characters_first="yes"), lambda v: v.day == 1, skill=1)
    table, sets = match.table, match.view(Seat.GHOST).secrets.sets
    assert [(b.found, b.seeks) for b in table.boards] == [((s[2],), Kind.LOCATION) for s in sets]
    assert list(map(len, table.tableau)) == [6, 6, 3]
    assert finale(match).table.tableau[2] == tuple(each[2] for each in sets)
    assert play(match, skill=1).verdict is Verdict.WON
    assert [chapter.meant for chapter in match.story() if chapter.colour == "red"] == [
        *sets[0][::-1]
    ]


def test_when_the_sand_runs_out_only_placed_pawns_are_judged():
    match = play(with_options("domostwo", timer="60"), lambda view: view.gift_due)
    with pytest.raises(IllegalAction, match="No sand"):
        act(match, domostwo.TimeUp())
    for board in match.table.boards:
        act(match, domostwo.Give(board.colour, match.view(Seat.GHOST).hand[:1]))
    act(match, domostwo.PlacePawn("red", match.view(Seat.GHOST).secrets.sets[0][0]))
    act(match, domostwo.TimeUp())
    table = match.table
    assert (table.day, len(table.guesses)) == (1, 1)
    assert [(len(b.found), len(b.dreams)) for b in table.boards] == [(1, 0), (0, 1), (0, 1)]
    day = finale(match).table.day
    act(match, domostwo.TimeUp())
    assert (match.table.day, match.table.phase) == (day + 1, Phase.SHARED_DREAM)
    with pytest.raises(IllegalAction, match="No sand"):
        act(finale(domostwo_match()), domostwo.TimeUp())


def test_extra_suspects_come_from_no_set_and_may_be_the_culprit():
    places = set()
    for seed in range(30):
        match = finale(with_options("domostwo", 2, seed, suspects="4"))
        secrets, suspects = match.view(Seat.GHOST).secrets, match.table.tableau[2]
        assert sorted(suspects) == sorted(match.table.laid[2])
        assert secrets.crime[2] == secrets.culprit
        places.add(suspects.index(secrets.culprit))
    assert places == {0, 1, 2, 3}


def test_a_single_wrong_accusation_loses():
    match = finale(with_options("domostwo", one_accusation="yes"))
    culprit = match.view(Seat.GHOST).secrets.culprit
    act(match, domostwo.Accuse(next(c for c in match.table.tableau[2] if c != culprit)))
    assert (match.verdict, match.table.day) == (Verdict.LOST, 3)


@pytest.mark.parametrize("rule", ["no", "yes"])
def test_only_the_house_rules_show_the_question_and_count_the_right_cards(rule):
    match = play(with_options("ouija", open=rule, count=rule), lambda v: v.turn == 1, skill=0)
    table, secrets = match.table, match.view(Seat.GHOST).secrets
    right = sum(card in secrets.solution for card in table.refused[0])
    told = (secrets.answered[0], (right,)) if rule == "yes" else (None, ())
    assert (table.seances[0].question, table.counts) == told
    counts = {
        len(set(each) & set(table.refused[0])) for each in beliefs([match.view(0)], built_in())
    }
    assert counts == ({right} if rule == "yes" else {0, 1, 2, 3})
