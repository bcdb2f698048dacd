"""Every screen of whole games, at 1366×768. SCREENSHOTS=DIR keeps the pictures."""

import os
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PySide6.QtGui import QColor

from manor_desktop.rules.domostwo import Difficulty
from manor_desktop.selftest.alone import import_photo, play_alone, solve_a_case
from manor_desktop.selftest.domostwo import play_domostwo
from manor_desktop.selftest.ouija import play_ouija
from manor_desktop.ui.widgets.controls import Button, Control, Text
from manor_desktop.ui.widgets.keys import Key
from tests.ui.inspector import Inspector, contrast, faults, shows_focus


def browse(hands):
    """What no game passes through."""
    for index, step in ((4, "about"), (3, "settings"), (0, "no-games"), (2, "cards")):
        hands.click(hands.table.page.others[index])
        hands.look(step)
        hands.press(Key.Key_Escape)
    hands.press(Key.Key_F1)
    for tab in hands.table.top.findChildren(Button):
        if tab.isCheckable() and tab.isVisible():
            hands.click(tab)
            hands.look(f"rules-{tab.words}")
    hands.press(Key.Key_Escape)
    import_photo(hands)
    hands.click(hands.table.page.games["domostwo"])
    hands.click(hands.table.page.phones)
    hands.look("phones")
    hands.press(Key.Key_Escape)
    hands.click(hands.table.page.packs)
    hands.look("decks")
    hands.press(Key.Key_Escape, Key.Key_Escape)
    play_alone(hands)
    for game in ("domostwo", "ouija"):
        hands.click(hands.table.page.alone_as[game])
        hands.look(f"alone-{game}")
        hands.click(hands.table.page.options.house_rules)
        hands.look(f"house-rules-{game}")
        hands.press(Key.Key_Escape, Key.Key_Escape)
    solve_a_case(hands)


WALKS = {
    "domostwo-7": (partial(play_domostwo, people=7, difficulty=Difficulty.VERY_HARD), False, 1),
    "domostwo-2": (partial(play_domostwo, people=2, win=False), True, 1.25),
    "ouija-5": (play_ouija, False, 1),
    "ouija-2": (partial(play_ouija, people=2, win=False), True, 1.25),
    "ouija-3": (
        partial(
            play_ouija, people=3, options={"difficulty": "very-hard", "open": "yes", "count": "yes"}
        ),
        False,
        1,
    ),
    "menus": (browse, False, 1),
}


def seed_the_deals(monkeypatch):
    for module in ("match.match", "ui.games.domostwo.choosing", "ui.play.running_game"):
        monkeypatch.setattr(f"manor_desktop.{module}.Random", partial(Random, 1))


@pytest.mark.parametrize("name", WALKS)
def test_text_stands_out_and_controls_are_named_whole_and_show_their_focus(
    launch, monkeypatch, name
):
    seed_the_deals(monkeypatch)
    walk, one_monitor, text_size = WALKS[name]
    folder = os.environ.get("SCREENSHOTS")
    hands = Inspector(launch(one_monitor=one_monitor).app, folder and Path(folder), name)
    hands.app.settings.text_size = text_size
    walk(hands)
    assert hands.faults == [], "\n".join(hands.faults)
    assert len(hands.seen) > 10


def test_contrast_is_reckoned_as_the_standard_has_it():
    white = np.full((9, 3), 255)
    assert contrast((0, 0, 0), 1, white) == pytest.approx(21)
    assert contrast((0x76, 0x76, 0x76), 1, white) == pytest.approx(4.54, abs=0.01)


def test_the_inspector_finds_faults_that_are_put_in_its_way(launch):
    class Blank(Control):
        def paintEvent(self, event):
            pass

    hands = launch()
    page, blank = hands.table.page, Blank(hands.table.page)
    for widget, place in (
        (Text(page, "Murky", colour=QColor("#403848")), (0, 1000, 200, 60)),
        (Text(page, "Minute", size=12), (300, 1000, 200, 60)),
        (blank, (1900, 0, 100, 100)),
    ):
        page.put(widget, *place)
        widget.show()
    hands.settle(hands.table)
    found = sorted(fault.split()[0] for fault in faults(hands.table))
    assert found == ["beyond", "contrast", "no", "type"]
    page.put(blank, 1700, 0, 100, 100)
    assert not shows_focus(hands.table, blank)
    assert shows_focus(hands.table, page.others[0])
