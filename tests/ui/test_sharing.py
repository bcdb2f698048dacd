"""The veil, the keyboard, the mouse and the monitors."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QCursor, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication

from manor_desktop.rules import Seat, domostwo
from manor_desktop.ui.games.domostwo.signs import Signs
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.menus.set_up import SetUp
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.loupe import Loupe
from manor_desktop.ui.windows.monitors import screen_of
from tests.games import domostwo_match, play
from tests.ui.eyes import shown


def monday():
    return play(domostwo_match(), lambda view: view.phase is domostwo.Phase.RECONSTRUCTING)


@pytest.fixture
def hands(launch):
    hands = launch(monday())
    hands.become_ghost()
    return hands


def repeat(hands, key):
    for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, "", True)
        QApplication.sendEvent(hands.table.windowHandle(), event)


def test_only_holding_v_for_a_second_lifts_the_veil_and_esc_drops_it(launch):
    hands = launch(monday())
    assert hands.ghost.veiled
    hands.press(Key.Key_1, Key.Key_Return, Key.Key_Return, Key.Key_Space, Key.Key_V)
    for _ in range(3):
        hands.key(Key.Key_V, True)
        hands.pause(500)
        hands.key(Key.Key_V, False)
    hands.pause(600)
    assert hands.ghost.veiled
    assert not any(board.served for board in hands.view().boards)
    hands.key(Key.Key_V, True)
    hands.until(lambda: repeat(hands, Key.Key_V) or not hands.ghost.veiled, "the veil")
    hands.press(Key.Key_Escape)
    assert hands.ghost.veiled


def test_holding_the_button_lifts_the_veil_and_a_click_does_not(launch):
    hands = launch(monday())
    lift = hands.ghost.veil.lift
    hands.click(lift)
    hands.pause(1200)
    assert hands.ghost.veiled
    hands.mouse(hands.ghost, lift.geometry().center(), True)
    hands.until(lambda: not hands.ghost.veiled, "the veil")
    hands.mouse(hands.ghost, lift.geometry().center(), False)
    assert hands.ghost.page.isVisible()


@pytest.mark.parametrize("keys", [(Key.Key_1, Key.Key_Return), (Key.Key_R,)])
def test_sending_and_exchanging_need_confirming_and_ignore_repeat(hands, keys):
    before = hands.view(Seat.GHOST)
    hands.press(*keys)
    for _ in range(5):
        repeat(hands, Key.Key_Return)
    assert isinstance(hands.ghost.top, Dialog)
    assert (hands.table.overlays, hands.view(Seat.GHOST)) == ([], before)
    hands.press(Key.Key_Return)
    assert hands.view(Seat.GHOST).hand != before.hand


def test_the_ghost_sends_while_the_table_drags_and_sees_the_pawn_land(hands):
    hands.press(Key.Key_1, Key.Key_Return, Key.Key_Return)
    table = hands.table.page
    card = table.tableau[0].buttons[2]
    hands.drag(
        table.pawns["red"],
        card,
        meanwhile=lambda: hands.press(Key.Key_2, Key.Key_Return, Key.Key_Return),
    )
    red, white, _ = hands.view().boards
    assert (red.pawn, white.served) == (card.entry.card, True)
    ghost = hands.ghost.page
    assert [e.card for e in ghost.target.model.rows + ghost.rivals.model.rows if e.pawns] == [
        red.pawn
    ]


def test_the_tables_shortcuts_and_overlays_do_not_steal_the_ghosts_keys(hands):
    stolen = []
    QShortcut(QKeySequence("1"), hands.table, lambda: stolen.append(1))
    hands.click(hands.table.page.tableau[1].buttons[0])
    hands.press(Key.Key_1, Key.Key_Return, Key.Key_Return)
    assert (stolen, hands.view().boards[0].served) == ([], True)
    assert isinstance(hands.table.top, Loupe)


def test_a_stray_pointer_does_no_harm_and_comes_back(hands):
    card = hands.ghost.page.hand.buttons[0]
    QCursor.setPos(screen_of(hands.ghost), hands.ghost.geometry().center())
    hands.click(card)
    assert not hands.ghost.page.send.isEnabled()
    assert "Press M" in shown(hands.ghost)
    hands.until(lambda: hands.table.geometry().contains(QCursor.pos()), "the pointer")
    hands.press(Key.Key_M)
    hands.click(card)
    assert hands.ghost.page.send.isEnabled()


def test_with_the_keyboard_lent_the_table_plays_by_keys_alone(hands):
    for _ in range(3):
        hands.press(Key.Key_1, Key.Key_Return, Key.Key_Return)
    hands.press(Key.Key_K)
    assert "The table has the keyboard" in shown(hands.ghost)
    card = hands.table.page.tableau[0].buttons[1]
    for _ in range(40):
        if not card.hasFocus():
            hands.press(Key.Key_Tab)
    hands.press(Key.Key_Z)
    assert hands.see(Loupe).card.id == card.entry.card
    hands.press(Key.Key_Space, Key.Key_Return, Key.Key_Right, Key.Key_Return, Key.Key_Return)
    items = hands.view().tableau[0]
    assert [board.pawn for board in hands.view().boards] == [items[1], items[2], items[2]]
    hands.press(Key.Key_A, Key.Key_Return)
    hands.see(Signs)
    hands.press(*[Key.Key_Return] * 6, Key.Key_K, Key.Key_1, Key.Key_Return, Key.Key_Return)
    assert (hands.view().day, hands.table.overlays) == (1, [])
    assert any(board.served for board in hands.view().boards)


def test_with_one_monitor_a_curtain_separates_the_views(launch):
    hands = launch(monday(), one_monitor=True)
    assert not hands.ghost.isVisible()
    hands.click(hands.table.page.hand_over)
    assert (hands.ghost.veiled, hands.ghost.geometry()) == (True, hands.table.geometry())
    hands.become_ghost()
    hands.press(Key.Key_Escape)
    assert (hands.ghost.veiled, hands.ghost.isVisible()) == (True, True)
    hands.become_ghost()
    for _ in range(3):
        hands.press(Key.Key_1, Key.Key_Return, Key.Key_Return)
    assert (hands.ghost.veiled, hands.ghost.isVisible()) == (True, False)
    assert all(board.dreams.cards for board in hands.table.page.boards.values())


def test_three_clicks_start_a_game_and_the_ghosts_monitor_is_remembered(launch):
    hands = launch()
    hands.click(hands.see(Home).games["domostwo"])
    before = screen_of(hands.table), screen_of(hands.ghost)
    assert before[0] is QApplication.primaryScreen() is not before[1]
    assert "This monitor is for the Ghost" in shown(hands.ghost)
    hands.click(hands.see(SetUp).monitors.buttons.swap)
    hands.pause(500)
    hands.click(hands.see(SetUp).start)
    assert len(hands.view().boards) == 3
    hands = launch(monday())
    assert (screen_of(hands.ghost), screen_of(hands.table)) == before


def test_each_window_is_drawn_at_its_own_monitors_scale(hands):
    assert {hands.table.devicePixelRatioF(), hands.ghost.devicePixelRatioF()} == {1, 1.5}
    for window, cards in (
        (hands.ghost, hands.ghost.page.hand),
        (hands.table, hands.table.page.tableau[0]),
    ):
        hands.settle(window)
        card = cards.buttons[0]
        picture = window.look.pictures.get(
            hands.app.library[card.entry.card].picture, card.goal, card
        )
        assert 1 <= picture.height() / (card.height() * window.devicePixelRatioF()) < 1.3


def test_a_change_of_arrangement_withdraws_the_ghosts_window_at_once(hands):
    screen = screen_of(hands.table)
    screen.geometryChanged.emit(screen.geometry())
    assert (hands.ghost.isVisible(), hands.app.monitors.single) == (False, True)
    hands.until(hands.ghost.isVisible, "the Ghost's window")
    assert hands.ghost.veiled


def test_closing_either_window_loses_nothing(hands):
    hands.press(Key.Key_1, Key.Key_Return, Key.Key_Return)
    before = hands.view(Seat.GHOST)
    for window in (hands.ghost, hands.table):
        window.windowHandle().close()
        hands.pause()
        assert window.isVisible()
    assert hands.ghost.veiled
    hands.click(hands.see(Dialog).no, QPoint(30, 20))
    assert hands.view(Seat.GHOST) == before


def test_the_displays_are_kept_awake_during_a_game_only(launch, monkeypatch):
    events = []

    @contextmanager
    def presenting(on_fail):
        events.append("held")
        yield SimpleNamespace(active=True)
        events.append("let go")

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    hands = launch(monday())
    hands.until(lambda: events == ["held"], "the displays to be held")
    hands.app.go_home()
    hands.until(lambda: len(events) == 2, "the displays to be let go")
    assert events == ["held", "let go"]
