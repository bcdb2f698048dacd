from types import SimpleNamespace

import pytest

from manor_desktop.match.referee import Referee, Stale
from manor_desktop.rules import GiveUp, IllegalAction, Rename, Seat, TakeSeat, domostwo, ouija
from manor_desktop.rules.domostwo import AskSigns, Colour, Exchange, Give, PlacePawn
from manor_desktop.rules.domostwo.gestures import TurnSign
from manor_desktop.rules.gestures import PointAt
from tests.games import Device, domostwo_match, ouija_match, play

RED, WHITE = Colour.RED, Colour.WHITE


def seated(match, phones=(), save=lambda: None):
    referee = Referee(match, save)
    at = SimpleNamespace(referee=referee, table=Device(), computers=Device())
    at.seats = {seat: Device() for seat in (0, *phones)}
    referee.seat_table(at.table)
    referee.seat_computers(at.computers)
    for seat, device in at.seats.items():
        referee.seat_device(seat, device)
    referee.publish()
    at.decide = lambda action: referee.submit(at.table, action, at.table.seen)
    return at


def all_served():
    match = play(domostwo_match(3), lambda view: view.gift_due)
    for colour in (RED, WHITE):
        match.act(Seat.GHOST, Give(colour, match.view(Seat.GHOST).hand[:1]))
    return match


def test_a_repeated_exchange_burns_only_one():
    at = seated(match := play(domostwo_match(4, "normal"), lambda view: view.gift_due))
    ghost, seen = at.seats[0], at.seats[0].seen
    at.referee.submit(ghost, Exchange(), seen)
    with pytest.raises(Stale, match="made already"):
        at.referee.submit(ghost, Exchange(), seen)
    assert match.table.exchanges_left == 2
    at.referee.submit(ghost, Exchange(), ghost.seen)
    assert match.table.exchanges_left == 1


def test_two_pawns_move_at_once_but_the_signs_are_not_asked_over_an_unseen_move():
    at = seated(match := all_served(), phones=(1, 2))
    seen, (first, second, *_) = at.table.seen, match.table.tableau[0]
    at.referee.submit(at.seats[1], PlacePawn(RED, first), seen)
    at.referee.submit(at.seats[2], PlacePawn(WHITE, first), seen)
    ready = at.table.seen
    at.referee.submit(at.seats[1], PlacePawn(RED, second), ready)
    for seat, action in ((2, AskSigns()), (1, PlacePawn(RED, None))):
        with pytest.raises(Stale, match="moved on"):
            at.referee.submit(at.seats[seat], action, ready)
    assert [board.pawn for board in match.table.boards] == [second, first]


@pytest.mark.parametrize("seen", [-1, 999])
def test_a_move_cannot_have_seen_what_never_was(seen):
    at = seated(match := all_served())
    with pytest.raises(Stale):
        at.referee.submit(at.table, PlacePawn(RED, match.table.tableau[0][0]), seen)


def test_the_table_acts_only_for_investigators_with_no_device_and_never_for_chance():
    at = seated(match := all_served(), phones=(2,))
    card = match.table.tableau[0][0]
    at.decide(PlacePawn(RED, card))
    for action in (PlacePawn(WHITE, card), Exchange(), domostwo.Draw(())):
        with pytest.raises(IllegalAction, match="another seat"):
            at.decide(action)
    for action in (GiveUp(), TakeSeat(0, "Me")):
        with pytest.raises(IllegalAction, match="Only the table"):
            at.referee.submit(at.seats[2], action, at.table.seen)


def test_each_occupant_is_told_only_its_own_seats_views_as_seats_change():
    at = seated(play(ouija_match(4), lambda view: view.choosing), phones=(3,))

    def told():
        return [list(each.update.views) for each in (at.table, at.computers, *at.seats.values())]

    assert told() == [[1, 2], [], [0], [3]]
    assert [view.player for view in at.seats[3].update.views[3]] == [2]
    at.decide(TakeSeat(0, "Spirit", computer=True))
    at.decide(TakeSeat(3, "Cog", computer=True))
    assert told() == [[1, 2], [0, 3], [], []]
    assert isinstance(at.computers.update.views[0], ouija.SpiritView)


def test_a_move_made_before_its_seat_changed_hands_is_outdated():
    at = seated(match := all_served())
    seen, card = at.table.seen, match.table.tableau[0][0]
    at.decide(TakeSeat(1, "Zoe"))
    at.decide(Rename(2, "Bee"))
    at.referee.submit(at.table, PlacePawn(WHITE, card), seen)
    with pytest.raises(Stale):
        at.referee.submit(at.table, PlacePawn(RED, card), seen)


def test_it_saves_before_it_shows_and_plays_on_when_it_cannot():
    def save():
        shown.append(at.table.seen)
        raise OSError("full")

    shown, at = [], seated(match := all_served(), save=save)
    before = at.table.seen
    at.decide(PlacePawn(RED, match.table.tableau[0][0]))
    assert (shown, at.table.seen, str(at.referee.save_error)) == ([before], before + 1, "full")


@pytest.mark.parametrize("make", [domostwo_match, ouija_match])
def test_no_one_who_has_been_the_ghost_comes_to_the_table(make):
    at = seated(make(3))
    at.decide(Rename(0, "Gustav"))
    at.decide(TakeSeat(1, "Cog", computer=True))
    with pytest.raises(IllegalAction, match="seen the secrets"):
        at.decide(TakeSeat(1, "Gustav"))
    with pytest.raises(IllegalAction, match="has a seat already"):
        at.decide(TakeSeat(0, "Bea"))
    at.decide(TakeSeat(0, "Zoe"))
    seating = at.referee.seating
    assert (seating.offered(1), seating.offered(0)) == (["Ann"], ["Ann", "Gustav"])
    for change in (TakeSeat(1, " gustav"), Rename(2, "GUSTAV")):
        with pytest.raises(IllegalAction, match="seen the secrets"):
            at.decide(change)
    at.decide(TakeSeat(1, "Ann"))
    resumed = Referee(at.referee.match).seating
    assert (resumed.names, resumed.computers, resumed.offered(2)) == (("Zoe", "Ann", "Bea"), (), [])


def test_a_lone_investigators_seat_is_both_their_pawns_or_figures():
    for match, pieces in (
        (domostwo_match(2), "boards"),
        (ouija_match(2, two_each=True), "players"),
    ):
        seated(match).decide(TakeSeat(1, "Cog", computer=True))
        assert [(p.name, p.computer) for p in getattr(match.table, pieces)] == [("Cog", True)] * 2


@pytest.mark.parametrize("change", [Rename(4, "X"), Rename(-1, "X"), TakeSeat(1, "  ")])
def test_a_change_needs_a_real_seat_and_a_name(change):
    with pytest.raises(IllegalAction, match=r"no such seat|needs a name"):
        seated(domostwo_match(4)).decide(change)


def test_a_gesture_reaches_everyone_but_only_from_its_own_side_and_is_not_saved():
    saves = []
    at = seated(all_served(), phones=(1,), save=lambda: saves.append(1))
    ghost, pointing, turning = at.seats[0], PointAt("card", 0.5, 0.5), TurnSign(0, 1)
    for occupant, gesture in ((ghost, pointing), (at.table, turning), (Device(), pointing)):
        with pytest.raises(IllegalAction):
            at.referee.relay(occupant, gesture)
    for occupant, gesture in ((at.seats[1], pointing), (ghost, turning)):
        at.referee.relay(occupant, gesture)
        assert [each.gesture for each in (at.table, *at.seats.values())] == [gesture] * 3
    assert saves == []
