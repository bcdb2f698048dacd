"""Whole games in a longer language: nothing is left in English, and nothing is cut off."""

import os
from pathlib import Path
from unittest.mock import patch

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QPainter, QTextLayout

from manor_desktop.selftest.hands import Hands
from tests.pseudo_language import END, START, pseudo_language, untranslated
from tests.ui.eyes import spoken
from tests.ui.inspector import drawn_anew
from tests.ui.test_legibility import WALKS, seed_the_deals

# What no translator can change: keys, the system's dates, and the self-test's own file and answer.
NOT_OURS = {"Tab", "Del", "AM", "PM", "sample", "MKV", "MK"}
NOT_OURS |= {QLocale().monthName(month, QLocale.FormatType.ShortFormat) for month in range(1, 13)}


class Reader(Hands):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.faults, self.read = set(), set()

    def look(self, step, window=None):
        window = window or self.table
        super().look(step, window)
        drawn, write, lay_out = [], QPainter.drawText, QTextLayout.draw
        with (
            drawn_anew(),
            patch.object(QPainter, "drawText", lambda *a: (drawn.append(a[-1]), write(*a))),
            patch.object(QTextLayout, "draw", lambda *a: (drawn.append(a[0].text()), lay_out(*a))),
        ):
            window.grab()
        self.read.update(drawn)
        for text in drawn:
            if text.count(START) != text.count(END):
                self.faults.add(f"{step}: cut off: {text}")
        for text in drawn + spoken(window):
            if set(untranslated(text)) - NOT_OURS and not Path(text).is_absolute():
                self.faults.add(f"{step}: not translated: {text}")


@pytest.mark.parametrize("name", ["domostwo-7", "ouija-5", "ouija-2", "menus"])
def test_every_screen_is_translated_whole(launch, monkeypatch, name):
    seed_the_deals(monkeypatch)
    walk, one_monitor, _ = WALKS[name]
    folder = os.environ.get("SCREENSHOTS")
    with pseudo_language() as language:
        app = launch(one_monitor=one_monitor).app
        walk(hands := Reader(app, folder and Path(folder), f"pseudo-{name}"))
    assert (sorted(hands.faults), language.unknown) == ([], set())
    assert len(hands.read) > 100


def test_the_reader_finds_english_and_cut_off_words(launch):
    with pseudo_language():
        hands = Reader(launch().app)
        hands.table.page.others[0].say("Plain English")
        hands.table.page.others[2].say(START + "far too long " * 20 + END)
        hands.look("home")
    assert {fault.split(": ")[1] for fault in hands.faults} == {"cut off", "not translated"}
