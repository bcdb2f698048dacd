"""Hands that time every turn of the event loop, through the self-test's whole games."""

import time
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtTest import QTest

from manor_desktop.selftest import hands
from manor_desktop.selftest.hands import Hands


class Frames(QObject):
    """Adds up the time that windows take to paint."""

    seconds = 0

    def eventFilter(self, watched, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        start = time.perf_counter()
        watched.event(event)
        self.seconds += time.perf_counter() - start
        return True


class Timekeeper(Hands):
    """`waits` has the seconds of each, under the number and name of the step before it."""

    def __init__(self, app, yardstick):
        super().__init__(app)
        self.waits, self.sticks, self._yardstick = {}, [], yardstick
        self._step, self._looks = "0 home", 0
        self._frames = Frames()
        for window in (app.table, app.ghost):
            window.installEventFilter(self._frames)

    def _timed(self, call):
        """The answer to a click or a key is one wait, and the frames that follow are another."""

        def run(*arguments, **named):
            start, self._frames.seconds = time.perf_counter(), 0
            call(*arguments, **named)
            rest = time.perf_counter() - start - self._frames.seconds
            self.note(rest, self._frames.seconds)

        return run

    def note(self, *waits):
        self.waits[self._step] = max(self.waits.get(self._step, 0), *waits)

    def pause(self, milliseconds=5):
        end = time.monotonic() + milliseconds / 1000
        while True:
            self._timed(QCoreApplication.processEvents)()
            self._timed(QCoreApplication.sendPostedEvents)(None, QEvent.Type.DeferredDelete)
            if time.monotonic() >= end:
                return
            time.sleep(0.002)

    def look(self, step, window=None):
        """No one acts on a screen in less than a third of a second."""
        self.pause(330)
        self._looks += 1
        self._step = f"{self._looks} {step}"
        self.sticks += self._yardstick()

    def settle(self, window):
        self.pause(100)
        self._stillness(window)

    def play(self, walk):
        names = "mouseMove", "mousePress", "mouseRelease", "keyPress", "keyRelease"
        timed = type("Timed", (), {name: self._timed(getattr(QTest, name)) for name in names})
        with patch.object(hands, "QTest", timed):
            walk(self)
