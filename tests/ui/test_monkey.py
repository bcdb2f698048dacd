"""A seeded monkey at both windows. MONKEY_EVENTS=20000 gives the long form."""

import os
from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from manor_desktop.match import saved_game
from manor_desktop.rules import Seat
from manor_desktop.ui.widgets.card_button import CardButton
from manor_desktop.ui.widgets.controls import Control, Key
from manor_desktop.ui.widgets.scene import Scene
from tests.games import domostwo_match, ouija_match, play

EVENTS = int(os.environ.get("MONKEY_EVENTS", "800"))
KEYS = [
    Key[f"Key_{name}"]
    for name in [
        "Return",
        "Return",
        "Return",
        "1",
        "2",
        "3",
        "4",
        "Left",
        "Right",
        "Up",
        "Down",
        "Tab",
        "Space",
        "Backspace",
        "A",
        "D",
        "F",
        "G",
        "K",
        "M",
        "N",
        "P",
        "R",
        "T",
        "Y",
        "Z",
        "F1",
    ]
]
GAMES = [
    (domostwo_match, 3, False),
    (ouija_match, 3, False),
    (domostwo_match, 7, True),
    (ouija_match, 5, True),
]


def poke(hands, random):
    ghost, table = hands.ghost, hands.table
    if ghost.isVisible() and ghost.veiled and random.random() < 0.5:
        ghost.lift_veil()
    window = (
        ghost
        if ghost.isVisible() and (hands.manor.monitors.curtain or random.random() < 0.3)
        else table
    )
    usable = [each for each in window.controls() if each.accessibleName() not in ("Quit", "Leave")]
    primary = [each for each in usable if getattr(each, "primary", False)]
    anywhere = QPoint(*(random.randrange(4, side - 4) for side in window.size().toTuple()))
    target = random.choice(primary if primary and random.random() < 0.3 else usable or [window])
    point, handle, roll = (
        target.mapTo(window, target.rect().center()),
        window.windowHandle(),
        random.random(),
    )
    # A card may be gliding in from beyond the edge.
    point = point if window.rect().adjusted(4, 4, -4, -4).contains(point) else anywhere
    left = Qt.MouseButton.LeftButton
    if roll < 0.42:
        hands.press(Key.Key_Escape if roll < 0.01 else random.choice(KEYS))
    elif roll < 0.84:
        QTest.mouseClick(handle, left, pos=point)
    elif roll < 0.9:
        QTest.mouseDClick(handle, left, pos=point)
    elif roll < 0.92:
        QTest.mouseClick(handle, Qt.MouseButton.RightButton, pos=anywhere)
    elif roll < 0.94:
        QTest.wheelEvent(handle, QPointF(anywhere), QPoint(0, 120))
    else:
        QTest.mousePress(handle, left, pos=point)
        QTest.mouseMove(handle, anywhere)
        hands.press(random.choice(KEYS))
        QTest.mouseRelease(window.windowHandle() or table.windowHandle(), left, pos=anywhere)
    hands.pause(0)


def check_for_leaks(hands):
    view = hands.view(Seat.GHOST)
    if view.table.verdict or not isinstance(hands.table.page, Scene):
        return
    assert type(hands.table.page.view) is type(view.table)
    hidden = {
        *getattr(view, "hand", ()),
        *(question.card for question in getattr(view, "questions", ())),
    }
    # The rules show example cards, and the signs show Dreams that have since been discarded.
    assert not hidden & {button.entry.card for button in hands.table.page.findChildren(CardButton)}
    monitors = hands.manor.monitors
    if hands.ghost.isVisible() and not monitors.curtain:
        assert not hands.ghost.geometry().intersects(hands.table.geometry())


@pytest.mark.parametrize(("make", "people", "one_monitor"), GAMES)
def test_no_exception_stuck_game_or_leak(launch, monkeypatch, make, people, one_monitor):
    random, opened, per_game = Random(people), set(), min(500, EVENTS // len(GAMES))
    for seed in range(EVENTS // len(GAMES) // per_game):
        # From a random moment, so that the late phases get their share.
        match = play(
            make(people, seed=seed), lambda view: random.random() < 0.04, seed=seed, skill=0.9
        )
        hands = launch(match, one_monitor, motion=True)
        game = hands.manor.sitting.game
        # The windows stay where they are; moving them has tests of its own.
        monkeypatch.setattr(hands.manor.monitors, "place", lambda: None)
        for _ in range(per_game):
            poke(hands, random)
            if not hands.manor.sitting:
                break
            check_for_leaks(hands)
            opened.update(map(type, hands.table.overlays + hands.ghost.overlays))
            unnamed = [
                each
                for each in hands.table.controls()
                if isinstance(each, Control) and not each.accessibleName()
            ]
            assert unnamed == []
        stored = saved_game.read(game.path, hands.manor.library).match
        assert stored.actions == game.match.actions
        assert play(stored).verdict
    assert opened, "the monkey's input arrived"
