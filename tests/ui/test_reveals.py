"""The signs and the planchette: performed by the Ghost, true, and secret until they land."""

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QAccessible, QAccessibleEvent

from manor_desktop.rules import Seat, domostwo, ouija
from manor_desktop.rules.ouija.gestures import Steer
from manor_desktop.ui.games.domostwo.signs import GhostSigns, Signs
from manor_desktop.ui.games.domostwo.story_scenes import Crime
from manor_desktop.ui.games.ouija.reply import Reply
from manor_desktop.ui.games.ouija.steering import Steering
from manor_desktop.ui.games.ouija.talking_board import PLACES
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from tests.games import act, domostwo_match, ouija_match, play, submit
from tests.ui.eyes import perceived, shown
from tests.ui.test_secrecy import dealt_afresh, seat


def right_guesses(day):
    match = play(domostwo_match(), lambda view: view.day == day and view.gift_due, skill=1)
    for board, secret in zip(match.table.boards, match.view(Seat.GHOST).secrets.sets, strict=True):
        act(match, domostwo.Give(board.colour, match.view(Seat.GHOST).hand[:1]))
        act(match, domostwo.PlacePawn(board.colour, secret[day]))
    return match, domostwo.AskSigns()


def right_accusation():
    match = play(domostwo_match(), lambda v: v.phase is v.phase.SHARED_INVESTIGATION, skill=1)
    return match, domostwo.Accuse(match.view(Seat.GHOST).secrets.culprit)


def right_easel(turn=0):
    match = play(
        ouija_match(), lambda v: v.turn == turn and v.phase is ouija.Phase.HYPOTHESIS, skill=0
    )
    for card in set(match.view(Seat.GHOST).secrets.solution) - set(match.table.rows[0]):
        act(match, ouija.Swap(card))
    return match, ouija.Check()


@pytest.mark.parametrize("performed", [True, False])
@pytest.mark.parametrize(
    "make",
    [
        lambda: right_guesses(0),
        lambda: right_guesses(2),
        right_accusation,
        right_easel,
        lambda: right_easel(2),
    ],
    ids=["monday", "last signs", "accusation", "easel", "last easel"],
)
def test_nothing_at_the_table_differs_until_the_result_shows(launch, monkeypatch, make, performed):
    # Held at its first moment, since what follows is the result.
    monkeypatch.setattr(Reply, "_move", lambda self: None)
    (match, move), seen, ends = make(), [], []
    for each in (dealt_afresh(match), match):
        hands, sounds = seat(launch, each), []
        if not performed:
            hands.press(Key.Key_Escape)
        hands.settle(hands.table)
        hands.app.speaker.played.connect(sounds.append)
        submit(hands.app.running, move)
        reveal = hands.see(Signs if each.rules is domostwo else Reply)
        if isinstance(reveal, Signs):
            reveal._timer.stop()
        assert hands.table.look.ghost_performs == performed
        hands.pause(30)
        seen.append((perceived(hands), list(sounds), hands.ghost.isVisible()))
        ends.append(each.table)
    assert ends[0] != ends[1]
    assert seen[0] == seen[1]


def test_the_ghost_turns_each_sign_and_the_table_can_go_on_without(launch):
    match, move = right_guesses(0)
    hands = seat(launch, match)
    submit(hands.app.running, move)
    signs, ghost = hands.see(Signs), hands.see(GhostSigns, hands.ghost)
    assert (signs._timer.isActive(), "Is Ann right?" in shown(signs)) == (False, True)
    hands.press(Key.Key_Return)
    assert "Ann is right!" in shown(signs)
    assert "Ann is right!" in shown(ghost)
    hands.press(Key.Key_Return, Key.Key_Escape)
    assert (signs.beat, hands.ghost.veiled) == (2, True)
    while hands.table.overlays:
        hands.click(signs.next)
    assert hands.table.page.view.day == 1


def test_the_verdict_tells_who_where_and_with_what(launch):
    match, move = right_accusation()
    hands = launch(match, one_monitor=True)
    submit(hands.app.running, move)
    hands.press(Key.Key_Return, Key.Key_Return)
    crime = next(each for each in hands.view(Seat.GHOST).secrets.sets if move.character in each)
    item, place, culprit = (hands.app.library[card].title for card in crime)
    assert f"Who: {culprit}. Where: {place}. With what: {item}." in shown(hands.see(Crime))


def test_dialogs_are_dialogs_and_results_are_announced(launch, monkeypatch):
    said = []
    monkeypatch.setattr(
        "PySide6.QtGui.QAccessibleAnnouncementEvent",
        lambda widget, text: said.append(text) or QAccessibleEvent(widget, QAccessible.Event.Alert),
    )
    hands = seat(launch, right_guesses(0)[0])
    hands.click(hands.table.page.main)
    dialog = hands.see(Dialog)
    assert QAccessible.queryAccessibleInterface(dialog).role() == QAccessible.Role.Dialog
    hands.click(dialog.yes)
    hands.press(Key.Key_Return)
    assert said[-2:] == ["Is Ann right?", "Ann is right!"]


def steering(launch):
    match, move = right_easel()
    hands = seat(launch, match)
    submit(hands.app.running, move)
    return hands, hands.see(Reply), hands.see(Steering, hands.ghost)


def test_the_planchette_teases_anywhere_but_settles_only_on_the_truth(launch):
    hands, reply, _ = steering(launch)
    for sign in PLACES.keys() - {"yes"}:
        hands.ghost.look.gesture(Steer(*PLACES[sign].toTuple(), rest=True))
        assert (reply.board.at - PLACES[sign]).manhattanLength() < 30
        assert not reply.whole
    assert reply.board.goal is None
    hands.ghost.look.gesture(Steer(*PLACES["yes"].toTuple(), rest=True))
    assert reply.answer.text() == "YES"


def test_the_keys_steer_it_and_it_stays_on_the_board(launch):
    hands, reply, spirit = steering(launch)

    def push(key, times):
        hands.press(*[key] * times)
        hands.until(lambda: not spirit._timer.isActive(), "the planchette")

    for key in (Key.Key_Right, Key.Key_Down, Key.Key_Left, Key.Key_Up):
        push(key, 45)
        lens = reply.board.at
        assert QRectF(0, 0, 1200, 800).contains(QRectF(lens.x() - 82, lens.y() - 82, 164, 197))
    hands.press(Key.Key_Return)
    assert (reply.board.at, reply.whole) == (QPointF(82.5, 82.5), False)
    push(Key.Key_Right, 6)
    hands.press(Key.Key_Return)
    hands.until(lambda: reply.whole, "the planchette to settle")


def test_the_mouse_steers_it(launch):
    hands, reply, spirit = steering(launch)
    hands.press(Key.Key_M)
    board = spirit.board
    hands.drag(board, board, (PLACES["yes"] * board.width() / 1200).toPoint())
    hands.until(lambda: reply.whole, "the planchette to settle")
    assert reply.board.at == PLACES["yes"]
