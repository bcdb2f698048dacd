"""Random play of every registered game, through the referee, from the moves that it offers."""

from random import Random

import msgspec
import pytest

from manor_desktop.cards import built_in
from manor_desktop.match import GAMES, Match, saved_game
from manor_desktop.match.computers import simulate
from manor_desktop.match.game import Company
from manor_desktop.match.referee import Referee, Stale
from manor_desktop.match.saves_folder import new_game
from manor_desktop.match.transcript import transcript
from manor_desktop.rules import Choice, GiveUp, IllegalAction, Rename, TakeSeat, Verdict
from tests.games import NAMES, Device
from tests.third_game import ColdSpot

TABLES = [(game.name, people) for game in (*GAMES.values(), ColdSpot) for people in game.people]


def deal(name, people, random, computers=()):
    game = GAMES[name]
    asked = game.options(people) + game.house_rules(people)
    options = {each.key: random.choice(each.alternatives).value for each in asked}
    setup = game.set_up(built_in(), Company(tuple(NAMES[:people]), computers), options)
    return Match(setup, random).settle()


def pick(offers, random):
    """A kind of move first, so that the many marks do not crowd out the one way forward."""
    kind = random.choice(list(dict.fromkeys(map(type, offers))))
    offer = random.choice([each for each in offers if type(each) is kind])
    return offer.pick(random) if isinstance(offer, Choice) else offer


def play_out(match, random, each_move=lambda referee, devices, seat, action: None):
    referee, table = Referee(match), Device()
    devices = [Device() for _ in match.setup.names]
    referee.seat_table(table)
    for seat, device in enumerate(devices):
        referee.seat_device(seat, device)
    referee.publish()
    for count in range(5000):
        offers = {seat: referee.moves(each)[seat] for seat, each in enumerate(devices)}
        assert any(offers.values()) != bool(match.verdict), "never stuck, and over when over"
        if match.verdict:
            return
        seat = random.choice([seat for seat in offers if offers[seat]])
        if count % 29 == 1:
            referee.submit(table, random.choice([Rename, TakeSeat])(seat, f"P{count}"), table.seen)
        each_move(referee, devices, seat, action := pick(offers[seat], random))
        seen = devices[seat].seen
        referee.submit(devices[seat], action, seen)
        with pytest.raises(Stale):
            referee.submit(devices[seat], action, seen)
    pytest.fail("the game does not end")


@pytest.mark.usefixtures("third_game")
@pytest.mark.parametrize(("name", "people"), TABLES)
def test_offered_moves_are_taken_once_from_their_own_seat_and_from_no_other(name, people, tmp_path):
    def others_are_refused(referee, devices, seat, action):
        for other, device in enumerate(devices):
            assert list(device.update.views) == [other]
            if other != seat and action not in referee.moves(device)[other]:
                with pytest.raises(IllegalAction, match="another seat"):
                    referee.submit(device, action, device.seen)

    for seed in range(3):
        saved = new_game(tmp_path, match := deal(name, people, random := Random(seed)))
        play_out(match, random, others_are_refused)
        saved.write()
        again = saved_game.read(saved.path, built_in()).match
        assert (again.actions, again._state) == (match.actions, match._state)
        assert list(transcript(again, built_in()))[-1] == f"The game is {match.verdict}."
        assert msgspec.json.encode(again.story()) == msgspec.json.encode(match.story())


@pytest.mark.usefixtures("third_game")
@pytest.mark.parametrize("name", dict(TABLES))
def test_a_game_can_be_given_up_at_any_moment_and_then_told(name):
    def give_up(referee, devices, seat, action):
        twin = Match(referee.match.setup)
        twin.actions, twin._state = list(referee.match.actions), referee.match._state
        twin.replay(GiveUp())
        assert (twin.verdict, twin.moves(seat)) == (Verdict.LOST, ())
        assert len(twin.story()) <= len(twin.actions)
        assert "  The table gives up." in transcript(twin, built_in())

    play_out(deal(name, 3, random := Random(1)), random, give_up)


@pytest.mark.usefixtures("third_game")
@pytest.mark.parametrize("name", dict(TABLES))
def test_computers_in_every_seat_win_some_games(name):
    assert any(simulate(deal(name, 3, Random(1), (0, 1, 2)).setup, built_in(), 8, 1))
