"""Computer seats, hints and the rules."""

from random import Random

import pytest
from msgspec.structs import replace

from manor_desktop.match import Match
from manor_desktop.rules import domostwo, ouija
from manor_desktop.selftest.alone import play_alone
from manor_desktop.ui.games.ouija.introductions import Introductions
from manor_desktop.ui.games.ouija.peek import Peek
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.play.rulebook import Rulebook
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from tests.games import domostwo_match, ouija_match, play
from tests.ui.eyes import shown


def seated(match, *computers):
    return Match(replace(match.setup, computers=computers), Random(2)).settle()


def test_one_click_plays_alone_with_no_second_window(launch):
    hands = launch()
    play_alone(hands)
    assert hands.app.settings.learnt == ["domostwo-table-alone"]


def test_a_person_and_a_computer_investigate_a_computer_spirit(launch):
    hands = launch(seated(ouija_match(3), 0, 2))
    page = hands.see(Introductions)
    hands.click(page.next)
    hands.click(page.next)
    hands.click(page.figures[0])
    hands.click(hands.see(Dialog).yes)
    hands.until(lambda: hands.view().phase is ouija.Phase.POSITION, "the first turn")
    page = hands.table.page
    hands.click(page.plan.rooms["hall"])
    hands.click(page.here)
    hands.click(page.main)
    hands.click(hands.see(Dialog).yes)
    hands.until(lambda: hands.view().choosing == (0,), "the séance")
    hands.click(page.main)
    assert "Bea: “" in shown(hands.table)
    hands.click(page.main)
    hands.click(hands.see(Peek).choices[0])
    hands.click(hands.see(Dialog).yes)
    hands.until(
        lambda: (
            [layer.dismiss() for layer in hands.table.overlays] == []
            and "I would try" in shown(hands.table)
        ),
        "an opinion",
    )
    hands.pause(400)
    assert (hands.view().phase, hands.ghost.isVisible()) == (ouija.Phase.HYPOTHESIS, False)


def test_a_lone_ghost_needs_no_veil_and_hears_the_computers_reasons(launch):
    hands = launch(play(seated(domostwo_match(2), 1), lambda view: view.gift_due), one_monitor=True)
    hands.press(Key.Key_G)
    assert not hands.ghost.veiled
    hands.press(*[Key.Key_1, Key.Key_Return, Key.Key_Return] * 2)
    hands.until(lambda: hands.view().day == 1, "the computer's guesses")
    assert ", I think. The " in shown(hands.table)


def test_hints_follow_the_phase_for_either_role_and_can_be_turned_off(launch):
    match = play(domostwo_match(), lambda view: view.boards[0].served)
    hands = launch(match)
    hands.become_ghost()
    assert "Dreams hint at your secret card" in shown(hands.table)
    assert "Find a Dream that shares" in shown(hands.ghost)
    hands.press(Key.Key_X)
    assert ("Find a Dream" in shown(hands.ghost), "Dreams hint" in shown(hands.table)) == (
        False,
        True,
    )
    hands.click(hands.corner(Key.Key_X))
    assert "Dreams hint" not in shown(launch(match).table)


@pytest.mark.parametrize(
    ("make", "phase", "title"),
    [
        (domostwo_match, domostwo.Phase.SHARED_DREAM, "The culprit"),
        (ouija_match, ouija.Phase.POSSESSION, "Position and Possession"),
    ],
)
def test_f1_opens_the_rules_at_the_phase_for_whoever_has_the_keyboard(launch, make, phase, title):
    hands = launch(play(make(), lambda view: view.phase is phase, skill=1))
    hands.become_ghost()
    hands.press(Key.Key_F1)
    assert (hands.see(Rulebook, hands.ghost).title.text(), hands.table.overlays) == (title, [])
    hands.press(Key.Key_K, Key.Key_F1)
    assert hands.see(Rulebook).title.text() == title


def test_every_page_of_the_rules_opens_from_home(launch):
    hands, titles = launch(), set()
    hands.see(Home)
    hands.press(Key.Key_F1)
    for number in range(8):
        hands.press(Key.Key_1 + number)
        titles.add(hands.see(Rulebook).title.text())
    assert len(titles) == 8
