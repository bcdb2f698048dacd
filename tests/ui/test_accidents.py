"""No stray or repeated click makes a move that cannot be taken back."""

import pytest

from manor_desktop.rules import domostwo, ouija
from manor_desktop.ui.games.domostwo.close_look import CloseLook
from manor_desktop.ui.games.ouija.peek import Peek
from manor_desktop.ui.widgets.dialogs import Dialog
from tests.games import domostwo_match, ouija_match, play

OU = ouija.Phase


def signs(launch):
    hands = launch(play(domostwo_match(), lambda view: view.signs_ready))
    return hands, hands.table.page.main


def accusation(launch):
    hands = launch(
        play(domostwo_match(), lambda v: v.phase is domostwo.Phase.SHARED_INVESTIGATION, skill=1)
    )
    hands.click(hands.table.page.suspects.buttons[0])
    return hands, hands.table.page.main


def figure(launch):
    hands = launch(ouija_match())
    hands.click(hands.table.page.next)
    return hands, hands.table.page.figures[0]


def summons(launch):
    hands = launch(play(ouija_match(), lambda view: all(each.room for each in view.players)))
    return hands, hands.table.page.main


def question(launch):
    hands = launch(play(ouija_match(2), lambda view: view.phase is OU.SEANCE))
    hands.click(hands.table.page.main)
    return hands, hands.see(Peek).choices[0]


def easel(launch):
    hands = launch(play(ouija_match(), lambda view: view.phase is OU.HYPOTHESIS))
    return hands, hands.table.page.main


def click_at(hands, point, times):
    for _ in range(times):
        hands.mouse(hands.table, point, True)
        hands.mouse(hands.table, point, False)


@pytest.mark.parametrize("reach", [signs, accusation, figure, summons, question, easel])
def test_a_final_move_survives_repeated_clicks_and_can_be_called_off(launch, reach):
    hands, button = reach(launch)
    actions = hands.app.running.saved.match.actions
    before = len(actions)
    click_at(hands, button.mapTo(hands.table, button.rect().center()), 4)
    hands.click(hands.see(Dialog).no)
    assert len(actions) == before
    hands.click(button)
    hands.click(hands.see(Dialog).yes)
    assert len(actions) > before


def test_a_second_click_is_lost_even_if_a_confirmation_opens_right_under_it(launch):
    hands, _ = signs(launch)
    page = hands.table.page
    page.main.click()
    dialog = hands.see(Dialog)
    point = dialog.yes.mapTo(hands.table, dialog.yes.rect().center())
    dialog.shut()
    page.main.move(point - page.main.rect().center())
    page.main.raise_()
    click_at(hands, point, 3)
    assert (hands.view().day, type(hands.table.top)) == (0, Dialog)


def test_a_second_click_on_back_to_the_table_does_nothing(launch):
    hands, _ = signs(launch)
    hands.click(hands.table.page.boards["red"])
    back, before = hands.see(CloseLook).close_button, hands.view()
    click_at(hands, back.mapTo(hands.table, back.rect().center()), 3)
    assert (hands.view(), hands.table.overlays) == (before, [])
