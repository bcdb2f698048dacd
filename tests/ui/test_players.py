"""Coming, going, giving up and playing again."""

import json

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest

from manor_desktop.rules import Seat, Verdict, domostwo, ouija
from manor_desktop.selftest.menus import from_menu
from manor_desktop.ui.games.domostwo.signs import Signs
from manor_desktop.ui.games.domostwo.story_scenes import Arrival
from manor_desktop.ui.menus.debrief import Debrief
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.menus.players import Players, SeatOffer
from manor_desktop.ui.menus.set_up import SetUp
from manor_desktop.ui.menus.settings_page import SettingsPage
from manor_desktop.ui.play.scene import Ending
from manor_desktop.ui.widgets.card_button import CardButton
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from tests.games import domostwo_match, ouija_match, play, submit
from tests.ui.eyes import shown, spoken


def type_in(hands, field, text):
    hands.click(field)
    field.selectAll()
    for letter in text:
        QTest.keyClick(hands.table.windowHandle(), letter)


def players(hands):
    from_menu(hands, "Players")
    return hands.see(Players)


def seating(hands):
    seats = hands.app.running.referee.seating
    return seats.names, seats.computers


@pytest.mark.parametrize("make", [domostwo_match, ouija_match])
def test_a_name_is_mended_with_the_ghosts_keyboard_and_a_resumed_game_has_it(launch, make):
    hands = launch(play(make(3), lambda view: view.ghost_to_act))
    hands.become_ghost()
    page = players(hands)
    assert hands.ghost.veiled
    type_in(hands, page.names[1], "Kim v1")
    hands.click(page.done)
    assert any("Kim v1" in text for text in spoken(hands.table))
    hands.become_ghost()
    hands.app.go_home()
    assert "Gus, Kim v1, Bea" in hands.see(Home).saved[0].detail
    hands.click(hands.see(Home).saved[0])
    assert seating(hands) == (("Gus", "Kim v1", "Bea"), ())


def test_the_computer_plays_for_someone_who_left_until_they_come_back(launch):
    hands = launch(play(domostwo_match(3), lambda v: v.boards[0].served and not v.boards[0].pawn))
    page = players(hands)
    hands.click(page.to_computer[1])
    hands.until(lambda: hands.view().boards[0].pawn, "the computer's guess")
    hands.click(page.to_person[1])
    hands.click(hands.see(SeatOffer).returning["Ann"])
    hands.click(page.done)
    assert seating(hands) == (("Gus", "Ann", "Bea"), ())
    assert hands.table.page.pawns["red"].isEnabled()


@pytest.mark.parametrize("one_monitor", [False, True])
def test_the_ghosts_role_goes_to_the_computer_and_on_to_a_newcomer(launch, one_monitor):
    hands = launch(play(domostwo_match(3), lambda view: view.gift_due), one_monitor)
    hands.become_ghost()
    hands.app.monitors.set_curtain(False)
    page = players(hands)
    hands.click(page.to_computer[0])
    hands.until(lambda: not hands.view().gift_due, "the computer's Dreams")
    assert (hands.ghost.isVisible(), hands.ghost.findChildren(CardButton)) == (False, [])
    hands.click(page.to_person[2])
    offer = hands.see(SeatOffer)
    type_in(hands, offer.name, "gus")
    hands.click(offer.take)
    assert (offer.returning, "has seen the secrets" in shown(offer)) == ({}, True)
    hands.click(offer.cancel)
    hands.click(page.to_person[0])
    type_in(hands, hands.see(SeatOffer).name, "Zoe")
    hands.press(Key.Key_Return)
    hands.click(page.done)
    assert (seating(hands), hands.ghost.veiled) == ((("Zoe", "Ann", "Bea"), ()), True)
    hands.become_ghost()
    assert set(hands.ghost.page.hand.cards) == set(hands.view(Seat.GHOST).hand)


def test_a_seat_can_change_hands_while_the_obituaries_are_read(launch):
    hands = launch(ouija_match(3))
    page = players(hands)
    for seat in (1, 2):
        hands.click(page.to_computer[seat])
    hands.click(page.done)
    hands.until(lambda: hands.table.page.view.phase is ouija.Phase.POSSESSION, "the computers")
    assert len({player.room for player in hands.view().players}) == 2


def test_set_up_removes_one_person_and_makes_anyone_the_ghost(launch):
    hands = launch()
    hands.click(hands.see(Home).games["domostwo"])
    company = hands.see(SetUp).company
    for field, name in zip(company.names, ("Gus", "Ann", "Bea", "Cy"), strict=False):
        field.setText(name)
    for button in (company.players[3], company.remove[1], company.make_ghost[1]):
        hands.click(button)
    hands.click(hands.see(SetUp).start)
    assert seating(hands) == (("Bea", "Gus", "Cy"), (2,))
    assert [board.colour for board in hands.view().boards] == ["white", "blue"]


@pytest.mark.parametrize(
    ("make", "until"),
    [
        (domostwo_match, lambda view: True),
        (domostwo_match, lambda view: view.boards[0].served),
        (domostwo_match, lambda view: view.phase is domostwo.Phase.SHARED_DREAM),
        (ouija_match, lambda view: True),
        (ouija_match, lambda view: len(view.clues) == 1),
        (ouija_match, lambda view: view.phase is ouija.Phase.ANSWER and view.turn == 1),
    ],
)
def test_giving_up_is_confirmed_and_shows_the_secrets(launch, make, until):
    hands = launch(play(make(), until, skill=1 if make is domostwo_match else 0))
    from_menu(hands, "Give up")
    hands.click(hands.see(Dialog).no)
    assert not hands.view().verdict
    from_menu(hands, "Give up")
    hands.click(hands.see(Dialog).yes)
    hands.table.shut_overlays()
    ending, secrets = hands.see(Ending), hands.view(Seat.GHOST).secrets
    hidden = set(getattr(secrets, "solution", None) or sum(secrets.sets, ()))
    assert hidden <= {button.entry.card for button in ending.findChildren(CardButton)}
    assert ending.debrief.isEnabled() == bool(hands.app.running.saved.match.story())
    if ending.debrief.isEnabled():
        hands.click(ending.debrief)
        hands.look("debrief", hands.see(Debrief).window())


def test_dealing_again_keeps_the_people_and_loses_no_game(launch):
    hands = launch(play(domostwo_match(3, "hard"), lambda view: view.day == 1))
    hands.click(players(hands).to_computer[2])
    hands.click(hands.see(Players).done)
    from_menu(hands, "Deal again")
    hands.click(hands.see(Dialog).yes)
    view = hands.view()
    assert (view.day, view.difficulty, seating(hands)[1], hands.ghost.veiled) == (
        0,
        "hard",
        (2,),
        True,
    )
    assert len(hands.app.files.listing().unfinished) == 2


def test_playing_alone_leaves_the_group_alone_and_keeps_role_and_house_rule(launch, tmp_path):
    hands = launch()
    hands.app.settings.names, hands.app.settings.people = ["Gus", "Ann", "Bea"], 3
    hands.click(hands.see(Home).alone["ouija"])
    first = hands.app.running.saved
    from_menu(hands, "Give up")
    hands.click(hands.see(Dialog).yes)
    hands.click(hands.see(Ending).again)
    second = hands.app.running.saved
    assert (replace(second.match.setup, seen=()), second.path != first.path) == (
        first.match.setup,
        True,
    )
    assert (second.match.setup.two_each, second.match.setup.computers) == (True, (0,))
    stored = json.loads((tmp_path / "settings.json").read_bytes())
    assert (stored["names"], stored["people"], stored["computers"]) == (
        ["Gus", "Ann", "Bea"],
        3,
        [],
    )
    hands.app.set_up("ouija")
    assert hands.see(SetUp).hints.words == "Hints: on"


def test_hints_are_turned_on_for_a_group_from_set_up(launch):
    hands = launch(play(domostwo_match()))
    hands.click(hands.see(Ending).again)
    page = hands.see(SetUp)
    assert page.hints.words == "Hints: off"
    hands.click(page.hints)
    hands.click(page.start)
    hands.click(hands.see(Arrival).next)
    assert "Each of you must find" in shown(hands.table)


@pytest.mark.parametrize(("opened", "kind"), [(None, SettingsPage), ("Give up", Dialog)])
def test_a_reveal_waits_for_what_the_table_has_open(launch, opened, kind):
    hands = launch(play(domostwo_match(), lambda view: view.signs_ready), one_monitor=True)
    from_menu(hands, opened) if opened else hands.press(Key.Key_F10)
    open_now = hands.see(kind)
    submit(hands.app.running, domostwo.AskSigns())
    hands.pause(50)
    assert hands.table.overlays == [open_now]
    hands.press(Key.Key_Escape)
    assert "Is Ann right?" in shown(hands.see(Signs))


def test_the_ending_waits_for_the_settings_too(launch):
    hands = launch(domostwo_match(), one_monitor=True)
    hands.press(Key.Key_F10)
    hands.app.running.give_up()
    assert isinstance(hands.table.top, SettingsPage)
    hands.press(Key.Key_Escape)
    assert hands.see(Ending).view.verdict is Verdict.LOST
