"""A seeded monkey at both windows and on phones. MONKEY_EVENTS=20000 gives the long form."""

import os
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from manor_desktop.match import GAMES, Match, saved_game
from manor_desktop.phones.screen import Tap
from manor_desktop.rules import GHOST_SEAT, IllegalAction, Rename, Seat, TakeSeat
from manor_desktop.ui.models.cards import spoken as said_of
from manor_desktop.ui.play.scene import Scene
from manor_desktop.ui.widgets.card_button import CardButton
from manor_desktop.ui.widgets.keys import Key
from tests.games import NAMES, move, play, submit, with_options
from tests.ui.eyes import spoken

EVENTS = int(os.environ.get("MONKEY_EVENTS", "1000"))
_NAMES = "Return " * 8 + "1 1 2 2 3 4 5 6 Left Right Up Down Tab Space Backspace F1 F10 "
KEYS = [Key[f"Key_{name}"] for name in (_NAMES + "A C D E F G H K M N P Q R T V W X Y Z").split()]
# The game, its people, whether there is one monitor, and the computer's seats.
TABLES = [
    ("domostwo", 3, False, ()),
    ("ouija", 3, False, ()),
    ("domostwo", 7, True, (2, 5)),
    ("ouija", 5, True, (3,)),
    ("domostwo", 2, False, (0,)),
    ("ouija", 2, False, ()),
]
LEFT = Qt.MouseButton.LeftButton


def poke(hands, random):
    """One key, click, double click, turn of the wheel, or drag with a key in the middle of it."""
    ghost, table = hands.ghost, hands.table
    if ghost.isVisible() and ghost.veiled and hands.app.running and random.random() < 0.5:
        ghost.lift_veil()
    at_ghost = ghost.isVisible() and (hands.app.monitors.curtain or random.random() < 0.35)
    window = ghost if at_ghost else table
    # Left to chance, it would spend its days in the menu.
    layer = window.top if window.top and random.random() < 0.95 else window
    usable = [each for each in window.controls() if layer.isAncestorOf(each)]
    primary = [each for each in usable if getattr(each, "primary", False)]
    anywhere = QPoint(*(random.randrange(4, side - 4) for side in window.size().toTuple()))
    target = random.choice(primary if primary and random.random() < 0.3 else usable or [window])
    point = target.mapTo(window, target.rect().center())
    handle, roll = window.windowHandle(), random.random()
    # A card may be gliding in from beyond the edge.
    if random.random() < 0.15 or not window.rect().adjusted(4, 4, -4, -4).contains(point):
        point = anywhere
    if roll < 0.42:
        hands.press(Key.Key_Escape if roll < 0.03 else random.choice(KEYS))
    elif roll < 0.8:
        QTest.mouseClick(handle, LEFT, pos=point)
    elif roll < 0.88:
        QTest.mouseDClick(handle, LEFT, pos=point)
    elif roll < 0.9:
        QTest.mouseClick(handle, Qt.MouseButton.RightButton, pos=point)
    elif roll < 0.92:
        QTest.wheelEvent(handle, QPointF(anywhere), QPoint(0, 120))
    else:
        QTest.mousePress(handle, LEFT, pos=point)
        QTest.mouseMove(handle, anywhere)
        hands.press(random.choice(KEYS))
        QTest.mouseRelease(window.windowHandle() or table.windowHandle(), LEFT, pos=anywhere)
    hands.pause(0)


class Pocket:
    """The monkey's phones. Their taps go in where the server hands them over."""

    def __init__(self, hands, random):
        self._app, self._random, self._serials = hands.app, random, count()
        self._tokens = [f"{n:032}" for n in range(4)]
        self._app.phones.use("127.0.0.1")
        hands.table.shut_overlays()

    def tap(self):
        """Anything that its screen offers. The table lets most claims in."""
        desk, random = self._app.phones.desk, self._random
        if not desk.server:
            return
        desk._arrive(token := random.choice(self._tokens))
        desk.refresh()
        phone = desk.reception.phones[token]
        if phone.claim:
            desk.answer(token, phone.claim, random.random() < 0.8)
        elif phone.deeds:
            on, seen = random.choice(sorted(phone.deeds)), phone.update.seen if phone.update else 0
            spot = random.random(), random.random(), random.random() < 0.5
            desk._take(token, Tap(on, str(next(self._serials)), seen, *spot, random.choice(NAMES)))

    def check(self, hidden):
        """Only the Ghost's phone is told of a hidden card, and it never becomes another's."""
        desk = self._app.phones.desk
        for token, (sent, _) in desk.reception.showings(False).items():
            guest, phone = desk.reception.book.guests.get(token), desk.reception.phones.get(token)
            if phone and not (guest and guest.seat == GHOST_SEAT):
                assert not (guest and token in desk.reception.book.haunted)
                own = repr(phone.update.views if phone.update else "")
                assert [c for c in hidden if f'"{c}"'.encode() in sent and repr(c) not in own] == []
                assert not (phone.update and GHOST_SEAT in phone.update.views)


def change_a_seat(running, random):
    seat, name = random.randrange(len(running.referee.seating.names)), f"New {random.randrange(9)}"
    with suppress(IllegalAction):
        if not running.over:
            running.decide(
                random.choice(
                    [Rename(seat, name), TakeSeat(seat, name), TakeSeat(seat, name, True)]
                )
            )


def check_for_leaks(hands, pocket, aloud):
    view, table, monitors = hands.view(Seat.GHOST), hands.table, hands.app.monitors
    if hands.ghost.isVisible() and not monitors.curtain:
        assert not hands.ghost.geometry().intersects(table.geometry())
    if view.table.verdict or not isinstance(table.page, Scene):
        return
    assert type(table.page.view) is type(view.table)
    hidden = {
        *getattr(view, "hand", ()),
        *(question.card for question in getattr(view, "questions", ())),
    }
    if pocket:
        hands.app.phones.desk.refresh()
        pocket.check(hidden)
    # The rules show example cards, and the signs show Dreams that have since been discarded.
    assert not hidden & {button.entry.card for button in table.page.findChildren(CardButton)}
    if aloud:
        said = [text for each in (table.page, *table.floating) for text in spoken(each)]
        assert not {said_of(hands.app.library[card]) for card in hidden} & set(said)


def check_it_is_not_stuck(hands, random):
    """Once all that is open is dismissed, the table shows the game as it is, and the next move."""
    running, table = hands.app.running, hands.table
    match = running.saved.match

    def caught_up():
        hands.app.monitors.set_curtain(False)
        if table.overlays:
            table.top.dismiss()
        return not table.overlays and table.page.view == hands.view()

    hands.until(caught_up, "the table to catch up")
    if not match.verdict:
        made, action = len(match.actions), move(match, random)
        submit(running, action)
        assert len(match.actions) > made
        hands.until(caught_up, "the table to show the next move")


@pytest.fixture
def no_system_dialogs(monkeypatch):
    """Each is cancelled at once."""
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: "")
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([], ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: ("", ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: ("", ""))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)


@pytest.mark.usefixtures("no_system_dialogs")
def test_no_exception_stuck_game_or_leak(launch, tmp_path):
    seed, tally, layers = int(os.environ.get("MONKEY_SEED", "0")), Counter(), set()
    while tally["events"] < EVENTS:
        name, people, one_monitor, computers = TABLES[seed % len(TABLES)]
        random, seed = Random(seed), seed + 1
        asked = GAMES[name].options(people) + GAMES[name].house_rules(people)
        options = {each.key: random.choice(each.alternatives).value for each in asked}
        setup = with_options(name, people, computers=computers, **options).setup
        whole, match = (
            play(Match(setup, Random(seed)).settle(), seed=seed, skill=0.9),
            Match(setup, Random(seed)),
        )
        # From a random moment, so that the late phases get their share.
        for action in whole.actions[: random.randrange(len(whole.actions))]:
            match.replay(action)
        hands = launch(match.settle(), one_monitor, motion=True, data=tmp_path / str(seed))
        hands.app.settings.sound = False
        app, game = hands.app, hands.app.running.saved
        pocket = Pocket(hands, random) if seed % 5 < 3 else None
        for index in range(min(400, EVENTS // len(TABLES) + 1)):
            if not hands.table.isVisible():
                break
            running = app.running
            made = running and len(running.saved.match.actions)
            roll = random.random()
            if roll < 0.015 and running:
                change_a_seat(running, random)
                tally["changes of seat"] += 1
            elif roll < 0.3 and pocket:
                pocket.tap()
                tally["taps"] += 1
                tally["with a phone seated"] += bool(app.phones.desk.reception.seated)
            else:
                poke(hands, random)
            tally["events"] += 1
            layers.update(type(window.top).__name__ for window in (hands.table, hands.ghost))
            if app.running:
                check_for_leaks(hands, pocket, aloud=index % 10 == 0)
                tally["in a game"] += 1
                tally["moves"] += app.running is running and len(running.saved.match.actions) > made
        if app.running:
            check_it_is_not_stuck(hands, random)
            game = app.running.saved
            assert saved_game.read(game.path, app.library).match.actions == game.match.actions
        assert play(saved_game.read(game.path, app.library).match).verdict
    print(dict(tally), sorted(layers))
    assert tally["moves"] > EVENTS / 200, "the monkey's input arrived"
    assert min(tally["changes of seat"], tally["with a phone seated"]) > EVENTS / 200
    assert len(layers) > 8
