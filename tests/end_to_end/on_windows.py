"""The native calls on Windows or under Wine. Building the Windows installer runs this."""

import ctypes
import subprocess
import sys
import tempfile
import threading
from ctypes import wintypes
from pathlib import Path

from manor_desktop.files import write_atomically
from manor_desktop.match.saves_folder import new_game
from manor_desktop.selftest.hands import Hands
from manor_desktop.ui.app import App
from manor_desktop.ui.launch import start_qt
from manor_desktop.ui.system import native
from tests.games import domostwo_match, play

# As another program would: it moves the window, and tells where it is and whether it shows.
MOVE = """
import ctypes, sys
from ctypes import wintypes
user32, window, box = ctypes.windll.user32, wintypes.HWND(int(sys.argv[1])), wintypes.RECT()
user32.SetWindowPos(window, None, 300, 200, 0, 0, 0x1 | 0x4 | 0x10)
user32.GetWindowRect(window, ctypes.byref(box))
print((box.left, box.top) == (300, 200), bool(user32.IsWindowVisible(window)))
"""


def unveiled(hands):
    hands.app.monitors.set_curtain(True)
    hands.pause(800)
    hands.ghost.lift_veil()
    hands.pause(200)
    assert hands.ghost.isVisible()
    assert hands.ghost.page
    return int(hands.ghost.winId())


def withdrawn(hands):
    hands.until(lambda: hands.ghost.veiled and not hands.ghost.isVisible(), "the window to go")
    hands.pause(800)


def moves_are_refused(hands):
    command = [sys.executable, "-c", MOVE, str(unveiled(hands))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as other:
        hands.until(lambda: other.poll() is not None, "the other program")
        assert (told := other.stdout.read().split()) == ["False", "False"], told
    withdrawn(hands)
    # As Qt itself does on an unplug: no event is handled before the window's place is read.
    window, box = wintypes.HWND(unveiled(hands)), wintypes.RECT()
    hands.ghost.windowHandle().setPosition(300, 200)
    ctypes.windll.user32.GetWindowRect(window, ctypes.byref(box))
    assert (box.left == 300, ctypes.windll.user32.IsWindowVisible(window)) == (False, 0)
    withdrawn(hands)
    ctypes.windll.user32.SendMessageW(wintypes.HWND(unveiled(hands)), 0x7E, 32, 0)
    withdrawn(hands)


def keys_are_read_by_place(hands):
    typed = native.typed_by_keys()
    assert len(set(filter(str.isalpha, typed.values()))) >= 26, typed
    unveiled(hands)
    # The second key of the top row, which the message says is some other sign.
    table, oem_key = wintypes.HWND(int(hands.table.winId())), 0xDE
    for message, released in ((0x100, 0), (0x101, 3 << 30)):
        ctypes.windll.user32.PostMessageW(
            table, message, oem_key, wintypes.LPARAM(released | 3 << 16 | 1)
        )
    hand = hands.ghost.page.models
    hands.until(lambda: hand.picked.rows == hand.hand.rows[1:2], "the second Dream")


def a_held_file_is_replaced(folder):
    (path := folder / "held").write_bytes(b"old")
    scanner = path.open("rb")
    try:
        (folder / "new").touch()
        (folder / "new").replace(path)
        raise AssertionError("an open file should be in the way")
    except PermissionError:
        threading.Timer(0.3, scanner.close).start()
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


if __name__ == "__main__":
    start_qt()
    with tempfile.TemporaryDirectory() as data:
        a_held_file_is_replaced(Path(data))
        app = App(Path(data))
        app.settings.one_monitor = True
        app.monitors.place()
        game = new_game(app.files.folder, play(domostwo_match(), lambda view: view.gift_due))
        game.write()
        app.open(game.path)
        (hands := Hands(app)).pause(1000)
        moves_are_refused(hands)
        keys_are_read_by_place(hands)
        app.quit()
    print("the native calls work")
