"""Run as a script inside an X server, with real keys and monitors: scenarios.py NAME [ARGUMENT]."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from string import ascii_uppercase

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QWindow

from manor_desktop.match.saves_folder import new_game
from manor_desktop.ui.app import App
from manor_desktop.ui.launch import start_qt
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.menus.set_up import SetUp
from manor_desktop.ui.widgets.keys import key_name, key_of
from manor_desktop.ui.windows.monitors import screen_of
from tests.end_to_end.desk import WIDTH, RealHands, plug
from tests.games import domostwo_match, play
from tests.ui.eyes import shown

# X11's numbers for the keys of the four main rows.
TOP_ROW = range(10, 20)
MAIN_KEYS = [*range(10, 22), *range(24, 36), *range(38, 50), *range(51, 62)]


class Listener(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.KeyPress and isinstance(watched, QWindow):
            self.heard[event.nativeScanCode()] = key_of(event), event.text()
        return False


def open_game(hands, match):
    (game := new_game(hands.app.files.folder, match)).write()
    hands.app.open(game.path)


def codes_of_keys(hands):
    """Press every key where it does nothing, and see which of ours each is taken for."""
    hands.app.go_home()
    hands.table.show_page(None)
    listener = Listener()
    listener.heard = {}
    hands.xdotool("key", MAIN_KEYS[0])
    hands.table.windowHandle().installEventFilter(listener)
    hands.xdotool("key", *MAIN_KEYS)
    hands.until(lambda: MAIN_KEYS[-1] in listener.heard, "the keys")
    codes = {}
    for sign in ascii_uppercase + "1234567890":
        found = [code for code, (key, _) in listener.heard.items() if key == ord(sign)]
        assert len(found) == 1, f"{sign} is on the keys {found}"
        codes[sign], typed = found[0], listener.heard[found[0]][1]
        if sign.isalpha():
            label = key_name(ord(sign))
            assert label.rpartition(f"{sign}/")[2] in (typed, typed.upper()), (label, typed)
    assert [codes[digit] for digit in "1234567890"] == list(TOP_ROW)
    return codes


def keyboard(hands, *layouts):
    """Each in turn, while the app runs."""
    for layout in layouts:
        subprocess.run(["setxkbmap", "-layout", layout], check=True)
        codes = codes_of_keys(hands)
        open_game(hands, domostwo_match())
        assert f"hold {key_name(ord('V'))} " in shown(hands.ghost)
        hands.xdotool("keydown", codes["V"])
        hands.until(lambda: not hands.ghost.veiled, "the veil")
        hands.xdotool(
            "keyup", codes["V"], "key", codes["D"], "Return", "sleep", 0.1, "key", "Return"
        )
        hands.until(lambda: hands.view().gift_due, "the sets")
        hands.xdotool("key", *TOP_ROW[:6], codes["M"], codes["K"])
        router = hands.app.running.router
        hands.until(lambda router=router: router.lent and router.ghost_mouse, "K and M")
        assert len(hands.ghost.page.models.picked.rows) == 6
        print(layout, key_name(ord("V")))


def mouse_alone(hands):
    open_game(hands, play(domostwo_match(), lambda view: view.gift_due))
    point = hands.ghost.veil.lift.geometry().center()
    hands.mouse(hands.ghost, point, True)
    hands.until(lambda: not hands.ghost.veiled, "the veil")
    hands.mouse(hands.ghost, point, False)
    hands.click(hands.ghost.page.hand.buttons[0])
    hands.click(hands.ghost.page.send)
    hands.click(hands.ghost.top.yes)
    print(hands.view().boards[0].served)


def moved(hands):
    open_game(hands, play(domostwo_match(), lambda view: view.gift_due))
    hands.become_ghost()
    hands.xdotool("windowmove", int(hands.ghost.winId()), 0, 0)
    hands.until(lambda: hands.ghost.veiled, "the veil")
    print(hands.ghost.isVisible())
    hands.until(hands.ghost.isVisible, "the Ghost's window")
    print(screen_of(hands.ghost).name(), hands.ghost.veiled)


def three_monitors(hands):
    def tell():
        hands.pause(900)
        ghost = hands.ghost.isVisible() and screen_of(hands.ghost).name()
        print(screen_of(hands.table).name(), ghost)

    hands.click(hands.see(Home).together["domostwo"])
    buttons = hands.see(SetUp).monitors.buttons
    tell()
    if folder := os.environ.get("SCREENSHOTS"):
        hands.picture(hands.table).save(f"{folder}/three-monitors.png")
    for button in (buttons.for_ghost[2], buttons.for_table[1]):
        hands.click(button)
        tell()
    hands.click(hands.see(SetUp).start)
    hands.become_ghost()
    subprocess.run(["xrandr", "--delmonitor", "T"], check=True)
    tell()
    plug(os.environ, "T", 2 * WIDTH)
    tell()


if __name__ == "__main__":
    start_qt()
    with tempfile.TemporaryDirectory() as data:
        app = App(Path(data))
        app.settings.reduced_motion, app.settings.sound = True, False
        real = RealHands(app)
        real.until(app.table.isActiveWindow, "the table's window")
        globals()[sys.argv[1]](real, *sys.argv[2:])
        app.quit()
