from collections import Counter
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from manor_desktop.cards import built_in
from manor_desktop.rules import IllegalAction, Seat, Verdict
from manor_desktop.rules import domostwo as d
from manor_desktop.rules.domostwo import Colour, Phase
from tests.games import act, domostwo_match, move, play

RED, WHITE, BLUE = Colour.RED, Colour.WHITE, Colour.BLUE


class Game:
    def __init__(self, people=4, difficulty="easy", seed=1, chosen=True):
        self.match = domostwo_match(people, difficulty, seed)
        if chosen:
            self.do(
                d.ChooseSets(d.deal_sets(self.table.tableau, len(self.table.boards), Random(seed)))
            )

    table = property(lambda self: self.match.view(Seat.TABLE))
    ghost = property(lambda self: self.match.view(Seat.GHOST))
    state = property(lambda self: self.match._state)

    def do(self, action):
        act(self.match, action)

    def refuses(self, action, reason):
        before = self.state
        with pytest.raises(IllegalAction, match=reason):
            self.do(action)
        assert self.state == before

    def give(self, colour, count=1):
        self.do(d.Give(colour, self.ghost.hand[:count]))

    def card(self, colour, right=True):
        board = self.table.board(colour)
        step = len(board.found)
        target = self.ghost.secrets.sets[self.table.boards.index(board)][step]
        return target if right else next(c for c in self.table.tableau[step] if c != target)

    def day(self, wrong=(), count=1):
        for board in self.table.boards:
            if self.table.board(board.colour).waiting:
                self.give(board.colour, count)
            if board.seeks:
                self.do(
                    d.PlacePawn(board.colour, self.card(board.colour, board.colour not in wrong))
                )
        self.do(d.AskSigns())

    def stage_two(self):
        for _ in range(3):
            self.day()
        return self

    def accuse(self, right):
        self.do(d.ShareDream(self.ghost.hand[:2]))
        culprit = self.ghost.secrets.culprit
        others = [c for c in self.table.tableau[2] if c != culprit and not self.table.misses(c)]
        self.do(d.Accuse(culprit if right else others[0]))


def test_d1_the_box():
    counts = Counter(card.kind for card in built_in().values())
    assert [counts[kind] for kind in ("dreams", "characters", "locations", "items")] == [
        84,
        19,
        19,
        20,
    ]
    named = ["fork", "extinguisher", "spider", "letter", "shuriken", "iron", "syringe"]
    assert {f"items/{name}" for name in named} <= set(built_in())


def test_d2_a_week_has_seven_turns():
    game, days = Game(), []
    while not game.table.verdict:
        days.append(game.table.day)
        game.day(wrong=[RED])
    assert days == [0, 1, 2, 3, 4, 5, 6]


def test_d3_six_colours_each_seek_item_then_location_then_character():
    game, sought = Game(7), []
    assert len({board.colour for board in game.table.boards}) == 6
    for _ in range(3):
        sought.append(game.table.board(RED).seeks)
        game.day()
    assert [*sought, game.table.board(RED).seeks] == ["items", "locations", "characters", None]
    twins = (d.Investigator("A", RED), d.Investigator("B", RED))
    with pytest.raises(IllegalAction, match="same colour"):
        d.start(replace(Game(3).match.setup, investigators=twins))


@pytest.mark.parametrize(
    ("people", "counts"),
    [
        (2, "4 5 6 7"),
        (3, "5 6 7 8"),
        (4, "6 7 8 9"),
        (5, "7 8 9 10"),
        (6, "8 9 10 11"),
        (7, "9 9 11 12"),
    ],
)
def test_d4_cards_laid(people, counts):
    for difficulty, count in zip(d.Difficulty, counts.split(), strict=True):
        assert [len(set(cards)) for cards in Game(people, difficulty).table.tableau] == [
            int(count)
        ] * 3


def test_d4_a_small_pack_or_an_odd_group_is_refused_with_the_reason():
    setup = Game(7, "very-hard").match.setup
    with pytest.raises(IllegalAction, match="needs 12 Locations, and the pack has 11"):
        d.start(replace(setup, locations=setup.locations[:11]))
    for people in (1, 8):
        with pytest.raises(IllegalAction, match="2 to 7 people"):
            d.start(replace(setup, people=people))


def test_d5_a_lone_investigator_plays_two_colours():
    game = Game(2)
    assert [(board.name, board.colour) for board in game.table.boards] == [
        ("Ann", RED),
        ("Ann", WHITE),
    ]
    assert len(game.ghost.secrets.sets) == 2


def test_d6_sets_are_chosen_from_the_laid_cards_once():
    game = Game(3, chosen=False)
    first, second, *_ = zip(*game.table.tableau, strict=True)
    unlaid = next(c for c in game.match.setup.items if c not in game.table.tableau[0])
    game.refuses(d.ChooseSets((first,)), "Each Investigator needs")
    game.refuses(d.ChooseSets((first, (first[0], *second[1:]))), "two sets")
    game.refuses(d.ChooseSets((first, (unlaid, *second[1:]))), "one laid card of each kind")
    game.refuses(d.ChooseSets((first, second[::-1])), "one laid card of each kind")
    game.do(d.ChooseSets((second, first)))
    assert game.ghost.secrets.sets == (second, first)
    game.refuses(d.ChooseSets((first, second)), "once")


def test_d7_the_hand_is_drawn_after_the_sets():
    assert Game(chosen=False).ghost.hand == ()
    assert (len(Game().ghost.hand), Game().table.day) == (6, 0)


def test_d8_a_gift_is_one_or_more_dreams_of_the_hand_face_up():
    game = Game()
    hand = game.ghost.hand
    game.refuses(d.Give(RED, ()), "at least one")
    game.refuses(d.Give(RED, (hand[0], hand[0])), "not in the hand")
    game.refuses(d.Give(RED, game.state.stock.deck[:1]), "not in the hand")
    game.refuses(d.Give(Colour.PURPLE, hand[:1]), "No one plays")
    game.give(RED, 6)
    assert set(game.table.board(RED).dreams) == set(hand)


def test_d9_any_order_and_once_a_day():
    game = Game()
    game.give(BLUE)
    game.give(RED)
    game.refuses(d.Give(BLUE, game.ghost.hand[:1]), "already dreamt")


def test_d10_the_discards_become_the_deck_when_it_runs_out():
    game = Game(7)
    game.day(count=6)
    game.day(count=6)
    last, discards = game.state.stock.deck, game.state.stock.discards
    assert (len(last), len(discards)) == (6, 72)
    game.give(RED, 4)
    game.give(WHITE, 5)
    assert len(game.ghost.hand) == 6
    assert set(last[0:]) <= {*game.ghost.hand, *game.table.board(WHITE).dreams}
    assert len(set(game.ghost.hand) & set(discards)) == 3


def test_d10_with_an_empty_hand_everyone_counts_as_served():
    game = Game(7)
    game.day(wrong=Colour, count=6)
    game.day(wrong=Colour, count=6)
    game.give(RED, 6)
    game.give(WHITE, 5)
    assert len(game.ghost.hand) == 1
    game.give(BLUE)
    assert game.ghost.hand == ()
    assert all(board.served for board in game.table.boards)
    game.day(wrong=Colour)
    assert all(board.served for board in game.table.boards)
    game.day(wrong=list(Colour)[1:])
    assert len(game.ghost.hand) == 6
    assert not any(board.served for board in game.table.boards)


@pytest.mark.parametrize(
    ("difficulty", "by_day"),
    [("easy", [1, 1]), ("normal", [3, 0]), ("hard", [1, 0]), ("very-hard", [0, 0])],
)
def test_d11_exchanges(difficulty, by_day):
    game = Game(difficulty=difficulty)
    game.day(wrong=Colour)
    for allowed in by_day:
        for _ in range(allowed):
            old = game.ghost.hand
            game.do(d.Exchange())
            assert len(set(game.ghost.hand) - set(old)) == 6
            assert game.table.exchange_days[-1] == game.table.day
            assert not any(f'"{card}"'.encode() in msgspec.json.encode(game.table) for card in old)
        game.refuses(d.Exchange(), "No exchange is left")
        game.day(wrong=Colour)


def test_d11_in_both_stages_but_only_while_a_gift_is_due():
    game = Game(difficulty="normal").stage_two()
    game.do(d.Exchange())
    game.do(d.ShareDream(game.ghost.hand[:1]))
    game.refuses(d.Exchange(), "while a gift")
    game = Game()
    for colour in (RED, WHITE, BLUE):
        game.give(colour)
    game.refuses(d.Exchange(), "while a gift")


def test_d12_pawns_move_and_share_while_the_ghost_serves():
    game = Game()
    items = game.table.tableau[0]
    game.refuses(d.PlacePawn(RED, items[0]), "not dreamt yet")
    game.give(RED)
    game.refuses(d.PlacePawn(RED, game.table.tableau[1][0]), "of the kind")
    game.do(d.PlacePawn(RED, items[0]))
    game.give(BLUE)
    game.do(d.PlacePawn(BLUE, items[1]))
    game.do(d.PlacePawn(RED, items[1]))
    assert [board.pawn for board in game.table.boards] == [items[1], None, items[1]]


def test_d13_signs_wait_for_every_pawn_and_judge_all_together():
    game = Game()
    for colour in (RED, WHITE, BLUE):
        game.refuses(d.AskSigns(), "Every pawn")
        game.give(colour)
        game.do(d.PlacePawn(colour, game.card(WHITE)))
    assert game.table.guesses == ()
    game.do(d.AskSigns())
    assert [guess.right for guess in game.table.guesses] == [False, True, False]


def test_d14_a_found_card_leaves_the_table_and_the_dreams_are_discarded():
    game = Game()
    item = game.card(RED)
    game.day(wrong=[WHITE, BLUE])
    assert (game.table.board(RED).found, game.table.board(RED).dreams) == ((item,), ())
    assert item not in game.table.tableau[0]
    assert len(game.state.stock.discards) == 1
    game.day()
    game.day()
    game.give(WHITE)
    game.refuses(d.PlacePawn(WHITE, game.table.board(RED).found[2]), "laid card")


def test_d15_wrong_keeps_the_dreams_and_may_be_repeated():
    game = Game()
    miss = game.card(RED, right=False)
    game.day(wrong=Colour)
    game.day(wrong=Colour)
    assert len(game.table.board(RED).dreams) == 2
    assert [guess.day for guess in game.table.misses(miss) if guess.colour is RED] == [0, 1]


def test_d16_who_is_done_gets_no_dream_and_places_no_pawn():
    game = Game()
    for wrong in ([BLUE], [], []):
        game.day(wrong)
    game.refuses(d.Give(RED, game.ghost.hand[:1]), "found all three")
    game.refuses(d.PlacePawn(RED, game.table.tableau[2][0]), "found all three")


def test_d17_pawns_come_back_and_stage_two_starts_the_following_day():
    game = Game()
    game.day()
    assert not any(board.pawn or board.served for board in game.table.boards)
    game.day()
    game.day()
    assert (game.table.day, game.table.phase) == (3, Phase.SHARED_DREAM)


def test_d18_the_culprit_is_any_found_character_and_is_drawn_once():
    games = [Game(seed=seed).stage_two() for seed in range(20)]
    assert {game.table.tableau[2].index(game.ghost.secrets.culprit) for game in games} == {0, 1, 2}
    game = games[0]
    assert game.table.tableau == ((), (), tuple(each[2] for each in game.ghost.secrets.sets))
    with pytest.raises(IllegalAction, match="drawn once"):
        d.apply(game.state, d.DrawCulprit(game.table.tableau[2][0]))


@pytest.mark.parametrize("count", [1, 6])
def test_d19_the_rest_of_the_hand_does_not_fit(count):
    game = Game().stage_two()
    hand = game.ghost.hand
    game.refuses(d.ShareDream(()), "at least one")
    game.do(d.ShareDream(hand[:count]))
    (shared,) = game.table.shared
    assert (set(shared.clue), set(shared.unfitting)) == (set(hand[:count]), set(hand[count:]))


def test_d20_naming_the_culprit_wins():
    game = Game().stage_two()
    game.refuses(d.Accuse(game.ghost.secrets.culprit), "follows the Shared Dream")
    game.accuse(right=True)
    assert (game.table.verdict, game.table.day) == (Verdict.WON, 3)


def test_d21_a_wrong_accusation_clears_a_character():
    game = Game().stage_two()
    culprit = game.ghost.secrets.culprit
    game.accuse(right=False)
    cleared = game.table.guesses[-1].card
    assert (game.table.day, len(game.ghost.hand), game.ghost.secrets.culprit) == (4, 6, culprit)
    assert cleared in game.table.tableau[2]
    game.do(d.ShareDream(game.ghost.hand[:1]))
    assert [shared.day for shared in game.table.shared] == [3, 4]
    game.refuses(d.Accuse(cleared), "already cleared")


def test_d22_finishing_stage_one_on_sunday_loses_and_shows_the_secrets():
    game = Game()
    for day in range(7):
        assert game.table.out_of_reach == (day >= 4)
        assert game.table.revealed is None
        game.day(wrong=[RED] * (day < 4))
    assert not any(board.seeks for board in game.table.boards)
    assert (game.table.verdict, game.table.revealed) == (Verdict.LOST, game.ghost.secrets)
    game.refuses(d.Exchange(), "over")


@pytest.mark.parametrize(("right", "verdict"), [(True, Verdict.WON), (False, Verdict.LOST)])
def test_d22_sunday_is_the_last_accusation(right, verdict):
    game = Game()
    for day in range(6):
        game.day(wrong=[RED] * (day < 3))
    assert not game.table.out_of_reach
    game.accuse(right)
    assert game.table.verdict is verdict


def test_d22_the_table_may_stop_only_when_a_win_is_out_of_reach():
    game = Game()
    for _ in range(4):
        game.refuses(d.Concede(), "within reach")
        game.day(wrong=[RED])
    game.do(d.Concede())
    assert game.table.verdict is Verdict.LOST


def test_d23_the_order_of_picking_says_nothing_and_the_ghost_sees_all_public_play():
    one, other = Game(), Game()
    one.do(d.Give(RED, one.ghost.hand[:3]))
    other.do(d.Give(RED, other.ghost.hand[:3][::-1]))
    assert one.table == other.table == one.ghost.table


def test_the_worked_day():
    game = Game()
    game.day(wrong=[WHITE, BLUE])
    assert [len(cards) for cards in game.table.tableau] == [5, 6, 6]
    assert game.table.board(RED).seeks == "locations"
    for colour, count in ((RED, 1), (WHITE, 2), (BLUE, 1)):
        game.give(colour, count)
        assert len(game.ghost.hand) == 6
    game.day(wrong=[RED, WHITE])
    assert (game.table.day, len(game.table.tableau[0])) == (2, 4)
    assert [len(board.dreams) for board in game.table.boards] == [1, 3, 0]
    assert game.table.board(BLUE).seeks == "locations"


@settings(max_examples=120, derandomize=True, deadline=None)
@given(
    st.integers(2, 7),
    st.sampled_from(d.Difficulty),
    st.sampled_from([None, 6]),
    st.sampled_from([0, 0.7, 1]),
    st.integers(0, 10**6),
)
def test_random_play_loses_no_card_and_never_sticks(people, difficulty, gift, skill, seed):
    match, random = domostwo_match(people, difficulty, seed), Random(seed)
    laid = sorted(card for cards in match._state.tableau for card in cards)
    while not match.verdict:
        act(match, move(match, random, skill=skill, gift=gift))
        state = match._state
        piles = [state.stock.deck, state.stock.discards, state.hand]
        piles += [board.dreams for board in state.boards]
        piles += [shared.clue + shared.unfitting for shared in state.shared]
        assert sorted(card for pile in piles for card in pile) == sorted(match.setup.dreams)
        if state.culprit is None:
            piles = [*state.tableau, *(board.found for board in state.boards)]
            assert sorted(card for pile in piles for card in pile) == laid
        assert len(match.actions) < 200
    assert [
        c.guessed == c.meant for c in sorted(match.story(), key=lambda c: (c.day, str(c.colour)))
    ] == [guess.right for guess in sorted(state.guesses, key=lambda g: (g.day, str(g.colour)))]


def test_the_story_has_each_hand_and_is_not_told_early():
    game = Game()
    hand, item = game.ghost.hand, game.card(RED)
    game.day()
    with pytest.raises(IllegalAction, match="after the verdict"):
        game.match.story()
    assert play(game.match).story()[0] == d.Chapter(0, "Ann", RED, hand, hand[:1], item, item)
