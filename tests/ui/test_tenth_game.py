"""Levels, house rules, playing alone and the casebook, as people meet them."""

import json
import os
from datetime import date
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QSize

from manor_desktop.house.camera import Lens, inside
from manor_desktop.house.rooms import ROOM_IDS, room
from manor_desktop.match.box import dealt
from manor_desktop.match.computers import next_move
from manor_desktop.rules import Seat, Verdict, domostwo, ouija
from manor_desktop.selftest.hands import Hands
from manor_desktop.selftest.menus import set_up
from manor_desktop.ui.games.domostwo.close_look import CloseLook
from manor_desktop.ui.games.ouija.dolls_house import render
from manor_desktop.ui.games.ouija.textures import Textures
from manor_desktop.ui.menus.alone_page import AlonePage
from manor_desktop.ui.menus.casebook.contents import Contents
from manor_desktop.ui.menus.casebook.story import Story
from manor_desktop.ui.menus.debrief import Debrief
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.menus.set_up import SetUp
from manor_desktop.ui.play.rulebook import Rulebook
from manor_desktop.ui.play.scene import Ending
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import MENU, RULES, Key
from tests.games import act, play, with_options
from tests.ui.eyes import shown
from tests.ui.inspector import faults


def look(hands, step):
    folder = os.environ.get("SCREENSHOTS")
    Hands(hands.app, folder and Path(folder), "tenth").look(step)
    assert list(faults(hands.table)) == []


def finish(hands, skill=1):
    """Off the screen, and then opened there."""
    saved = hands.app.running.saved
    hands.app.go_home()
    play(saved.match, skill=skill)
    saved.write()
    hands.app.open(saved.path)
    return saved.match


def test_house_rules_are_remembered_saved_shown_in_the_rules_and_recorded_apart(launch):
    rules = {"cards": "9", "hands": "one", "characters-first": "yes", "timer": "120"}
    rules |= {"suspects": "2", "one-accusation": "yes", "difficulty": "hard"}
    set_up(launch(one_monitor=True), "domostwo", 3, rules)
    hands = launch(one_monitor=True)
    hands.click(hands.see(Home).saved[0])
    assert hands.view().house == domostwo.HouseRules(9, "one", True, 120, 2, True)
    hands.press(RULES)
    assert "120 seconds" in hands.see(Rulebook).twists.text()
    look(hands, "rules")
    finish(hands)
    record = hands.app.files.record()
    assert [record.tally("domostwo", "hard", house).total() for house in (False, True)] == [0, 1]
    hands.app.go_home()
    hands.click(hands.see(Home).together["domostwo"])
    assert hands.see(SetUp).options.house_rules.words == "House rules: 6"


def test_the_sand_waits_for_the_menu_and_then_ends_the_day(launch):
    match = with_options("domostwo", timer="60", characters_first="yes")
    hands = launch(play(match, lambda view: view.sand_runs), one_monitor=True)
    sand = hands.table.page.sand
    look(hands, "sand")
    hands.click(hands.corner(MENU))
    left = sand.left
    sand.clock.timeout.emit()
    assert (sand.left, sand.isVisible()) == (left, False)
    hands.press(Key.Key_Escape, Key.Key_C)
    hands.see(CloseLook)
    assert sand.isVisible()
    for _ in range(sand.left):
        assert hands.view().day == 0
        sand.clock.timeout.emit()
    assert (hands.view().day, sand.clock.isActive()) == (1, False)
    assert "The sand has run out. No guess today: " in shown(hands.table)


def test_ten_suspects_fit_the_finale(launch):
    match = with_options("domostwo", 7, difficulty="very-hard", suspects="4", timer="60")
    finale = domostwo.Phase.SHARED_INVESTIGATION
    hands = launch(play(match, lambda view: view.phase is finale, skill=1), one_monitor=True)
    look(hands, "finale")
    page, culprit = hands.table.page, match.view(Seat.GHOST).secrets.culprit
    assert len(page.suspects.cards) == 10
    hands.click(page.suspects.button(culprit))
    for _ in range(page.sand.left):
        page.sand.clock.timeout.emit()
    assert (hands.view().verdict, page.sand.isVisible()) == (Verdict.WON, False)


def test_a_computer_gives_its_view_of_a_persons_dreams_when_asked(launch):
    match = play(with_options("domostwo", 3, computers=(2,)), lambda view: view.gift_due)
    act(match, domostwo.Give("red", match.view(Seat.GHOST).hand[:2]))
    hands = launch(match, one_monitor=True)
    hands.click(hands.table.page.boards["red"])
    close = hands.see(CloseLook)
    assert (close.ask.words, close.said.text()) == ("Ask Bea", "")
    hands.click(close.ask)
    assert close.said.text().startswith("Bea: “The ")
    assert hands.view().boards[0].pawn is None
    look(hands, "asked")


def test_the_debrief_explains_a_computers_answer(launch):
    match = with_options("ouija", 5, 3, (0, 1, 2, 3, 4), difficulty="hard")
    hands = launch()
    while move := next_move(match, hands.app.library, None):
        act(match, move)
    hands = launch(match)
    hands.click(hands.see(Ending).debrief)
    hands.see(Debrief)
    assert "I was thinking of" in shown(hands.table)
    look(hands, "debrief")


@pytest.mark.parametrize("name", ROOM_IDS)
def test_a_sheet_hides_its_own_thing_and_leaves_the_others_in_sight(qapp, name):
    def picture(sheets):
        textures = Textures(tuple(thing.name for thing in sheets))
        textures.open(place)
        image = render(QSize(900, 760), inside(place), textures)
        return np.array(image.constBits()).reshape(760, 900, 4)[..., :3].astype(int)

    place = room(name)
    bare, lens = picture(()), Lens(inside(place), 900, 760).within(place)
    for sheets in (place.things[::2], place.things[1::2]):
        covered, wrong = picture(sheets), []
        for thing in place.things:
            x, y = map(round, lens.project(thing.at))
            near = np.s_[y - 4 : y + 5, x - 4 : x + 5]
            changed = (np.abs(covered[near] - bare[near]).sum(axis=2) > 12).mean() > 0.6
            wrong += [thing.name] * int(changed != (thing in sheets))
        # Bubbles are as pale as a sheet.
        assert set(wrong) <= {"soap bubbles"}


def test_play_alone_remembers_the_role_and_the_level_and_suggests_the_next(launch):
    hands = launch()
    hands.click(hands.see(Home).alone_as["ouija"])
    page = hands.see(AlonePage)
    hands.click(page.choices["role", "ghost"])
    hands.click(page.options.tiles["difficulty", "normal"])
    hands = launch(one_monitor=True)
    assert hands.see(Home).alone_as["ouija"].words == "The Spirit · Normal →"
    hands.click(hands.see(Home).alone["ouija"])
    setup = hands.app.running.saved.match.setup
    assert (setup.computers, setup.difficulty) == ((1, 2, 3), ouija.Difficulty.NORMAL)
    assert hands.app.settings.options_for("ouija") == {}
    first = finish(hands)
    hands.click(hands.see(Ending).again)
    page = hands.see(AlonePage)
    assert [value for (_, value), tile in page.options.tiles.items() if tile.suggested] == ["hard"]
    look(hands, "suggested-alone")
    hands.click(page.start)
    assert set(hands.app.running.saved.match.setup.seen) == dealt(first)


@pytest.mark.parametrize(("role", "laid"), [("investigator", 6), ("ghost", 8)])
def test_a_level_for_one_deals_as_many_cards_as_it_says(launch, role, laid):
    hands = launch(one_monitor=True)
    hands.click(hands.see(Home).alone_as["domostwo"])
    page = hands.see(AlonePage)
    hands.click(page.options.tiles["difficulty", "hard"])
    hands.click(page.choices["role", role])
    tile = page.options.tiles["difficulty", "hard"]
    assert tile.isChecked()
    assert tile.accessibleDescription().startswith(f"{laid} cards of each kind")
    assert not page.choices["deck", "own"].isVisible()
    hands.click(page.start)
    assert hands.app.running.saved.match.setup.laid_count == laid


@pytest.mark.parametrize(("skill", "suggested"), [(1, ["normal"]), (0, [])])
def test_play_again_suggests_the_next_level_to_a_group_that_won(launch, skill, suggested):
    hands = launch(play(with_options("domostwo"), skill=skill))
    hands.click(hands.see(Ending).again)
    page = hands.see(SetUp)
    assert [value for (_, value), tile in page.options.tiles.items() if tile.suggested] == suggested
    assert ("Try Normal?" in page.news.text()) == bool(suggested)
    look(hands, f"suggested-{skill}")


def test_a_group_plays_the_last_case_in_two_parts_over_two_evenings(launch, tmp_path):
    def together(hands):
        hands.click(hands.see(Story).ways["Play together"])
        page = hands.see(SetUp)
        look(hands, "case-setup")
        hands.click(page.start)
        return finish(hands)

    hands = launch()
    hands.click(hands.see(Home).casebook)
    hands.click(hands.see(Contents).cases["longest-night"])
    name = hands.app.library[together(hands).table.rows[0][0]].text.split(",")[0]
    assert f"But {name} has had" in hands.see(Story).text.text()
    look(hands, "interlude")
    hands = launch()
    hands.click(hands.see(Home).casebook)
    hands.click(hands.see(Contents).cases["longest-night"])
    culprit = hands.app.library[together(hands).table.revealed.culprit].title
    ending = hands.see(Story).text.text()
    assert f"It was {culprit} who" in ending
    assert f"a name on it: {name}." in ending
    look(hands, "last-ending")
    assert json.loads((tmp_path / "casebook.json").read_bytes())["stars"] == {"longest-night": 3}


def test_a_lost_case_can_be_tried_again(launch):
    hands = launch()
    hands.click(hands.see(Home).casebook)
    hands.click(hands.see(Contents).cases["wet-footprints"])
    hands.click(hands.see(Story).ways["Play alone"])
    finish(hands, skill=0)
    look(hands, "unsolved")
    hands.click(hands.see(Story).ways["Try again"])
    assert "wet footprints climb" in hands.see(Story).text.text()


def test_the_case_of_the_day_is_the_same_on_two_computers_and_is_tried_once(launch, tmp_path):
    deals = []
    for computer in ("one", "other"):
        hands = launch(data=tmp_path / computer)
        hands.click(hands.see(Home).casebook)
        hands.click(hands.see(Contents).daily)
        assert list(hands.see(Story).ways) == ["Play alone"]
        hands.click(hands.see(Story).ways["Play alone"])
        deals.append(hands.view(Seat.GHOST).secrets)
    assert deals[0] == deals[1]
    assert hands.app.running.saved.case == f"daily/{date.today()}"
    finish(hands)
    hands.click(hands.see(Story).ways["The casebook"])
    daily = hands.see(Contents).daily
    assert (daily.isEnabled(), daily.detail[-19:]) == (False, "Your streak: 1 day.")


def test_damaged_progress_is_left_alone_and_the_stars_still_show(launch, tmp_path):
    (path := tmp_path / "casebook.json").write_text('{"version": 9}')
    hands = launch()
    hands.app.casebook().open()
    assert "newer version" in hands.see(Dialog).text.text()
    hands.click(hands.see(Dialog).yes)
    hands.click(hands.see(Contents).cases["small-knocks"])
    hands.click(hands.see(Story).ways["Play alone"])
    finish(hands)
    hands.app.casebook().open()
    assert hands.table.page.cases["small-knocks"].accessibleDescription().endswith("3 stars")
    assert path.read_text() == '{"version": 9}'


def test_play_again_passes_the_role_over_a_computer_to_the_next_person(launch):
    hands = launch(play(with_options("domostwo", 4, computers=(1,)), skill=0))
    hands.click(hands.see(Ending).again)
    page = hands.see(SetUp)
    company = page.company.company
    assert (company.names, company.computers) == (("Bea", "Ann", "Cy", "Gus"), (1,))
    assert (company.colours[:3], page.news.text()) == (
        ("red", "blue", "white"),
        "This time Bea is the Ghost.",
    )
    hands.click(page.company.make_ghost[2])
    assert page.news.text() == ""
