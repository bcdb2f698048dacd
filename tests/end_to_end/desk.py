"""A real X server with two monitors, and hands that use its mouse and keyboard.

Run as a script inside that server, it plays a game: desk.py GAME PEOPLE won|lost [SCREENSHOTS].
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence

from manor_desktop.rules.domostwo import Difficulty
from manor_desktop.selftest.domostwo import play_domostwo
from manor_desktop.selftest.hands import Hands
from manor_desktop.selftest.ouija import play_ouija
from manor_desktop.ui.app import App
from manor_desktop.ui.launch import start_qt

WIDTH, HEIGHT = map(int, os.environ.get("DESK_MONITOR", "1366x768").split("x"))


def plug(env, name, x):
    output = "screen" if name == "L" else "none"
    geometry = f"{WIDTH}/400x{HEIGHT}/225+{x}+0"
    subprocess.run(
        ["xrandr", "--setmonitor", "*L" if name == "L" else name, geometry, output],
        env=env,
        check=True,
        capture_output=True,
    )


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def x_server(monitors=2):
    """Gives the environment in which a program opens there."""
    size = f"{WIDTH * monitors}x{HEIGHT}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-noreset", "-nolisten", "tcp"]
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        command += ["-fbdir", folder]
        server = stack.enter_context(
            running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )
        stack.callback(server.wait)
        stack.callback(server.terminate)
        env = os.environ | {
            "DISPLAY": f":{int(server.stdout.readline())}",
            "QT_QPA_PLATFORM": "xcb",
        }
        env["FRAME_BUFFER"] = f"{folder}/Xvfb_screen0"
        for index, name in enumerate("LRT"[:monitors]):
            plug(env, name, index * WIDTH)
        manager = stack.enter_context(
            running(
                ["openbox", "--startup", "echo ready"],
                env=env,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        )
        manager.stdout.readline()
        yield env


class RealHands(Hands):
    _last_click = QPoint(), 0.0

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True)
        # A round trip to the server, after which Qt has the events queued.
        self.table.screen().grabWindow(0, 0, 0, 1, 1)
        self.pause(25)

    def mouse(self, window, point, down):
        at = window.mapToGlobal(point) * window.devicePixelRatioF()
        if down and (at - self._last_click[0]).manhattanLength() < 30:
            # Two clicks in one place would be a double click.
            self.pause(max(0, int(450 - 1000 * (time.monotonic() - self._last_click[1]))))
        self.xdotool(
            "mousemove",
            at.x(),
            at.y(),
            *([] if down is None else ["mousedown" if down else "mouseup", 1]),
        )
        if down:
            self._last_click = at, time.monotonic()

    def key(self, key, down):
        name = QKeySequence(key).toString()
        name = {"Esc": "Escape", "Space": "space", "Backspace": "BackSpace"}.get(
            name, name.lower() if len(name) == 1 else name
        )
        self.xdotool("keydown" if down else "keyup", name)

    def picture(self, window):
        self.pause(150)
        box = window.geometry()
        return window.screen().grabWindow(
            0,
            *(box.topLeft() - window.screen().geometry().topLeft()).toTuple(),
            box.width(),
            box.height(),
        )


def main(game, people, outcome, screenshots=None):
    start_qt()
    faults = []
    sys.excepthook = lambda *fault: (faults.append(fault), sys.__excepthook__(*fault))
    with tempfile.TemporaryDirectory() as data:
        app = App(Path(data))
        app.settings.reduced_motion = "DESK_MOTION" not in os.environ
        hands = RealHands(app, screenshots and Path(screenshots), game)
        hands.until(app.table.isActiveWindow, "the table's window")
        if game == "ouija":
            play_ouija(hands, int(people), outcome == "won")
        else:
            play_domostwo(
                hands,
                int(people),
                Difficulty.VERY_HARD if people == "7" else Difficulty.EASY,
                outcome == "won",
            )
        app.quit()
    assert not faults
    print(outcome, "on one monitor" if app.monitors.single else "on two monitors")


if __name__ == "__main__":
    main(*sys.argv[1:])
