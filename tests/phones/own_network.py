"""Run in a network namespace of its own: the app at one address, and a phone across a cable.

It prints how many seconds the phone took to be back in its seat after each mishap.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from manor_desktop.match.saves_folder import new_game
from manor_desktop.phones.addresses import addresses
from manor_desktop.selftest.hands import Hands
from manor_desktop.ui.app import App
from manor_desktop.ui.launch import start_qt
from tests.end_to_end.desk import running
from tests.games import domostwo_match, play
from tests.phones.browser import Chromium, Handset

LOST = "Looking for the table"


def ip(words, inside=()):
    subprocess.run([*inside, "ip", *words.split()], check=True)


def lay_cable(far, folder):
    """Gives a Chromium that runs at the far end."""
    there = ["nsenter", "-t", str(far.pid), "-n"]
    far.stdout.readline()
    ip(f"link add near type veth peer name far netns {far.pid}")
    for end, address, inside in (("near", 1, ()), ("far", 2, there)):
        ip(f"addr add 192.168.77.{address}/24 dev {end}", inside)
        ip(f"link set {end} up", inside)
    (program := folder / "browser").write_text(
        f'#!/bin/sh\nexec {" ".join(there)} {shutil.which("chromium")} "$@"\n'
    )
    program.chmod(0o755)
    return program


def seconds_until_back(phone):
    start = time.monotonic()
    phone.do(lambda page: page.get_by_text(LOST).wait_for(state="hidden", timeout=25_000))
    phone.see("Monday · Ann")
    return time.monotonic() - start


def main(folder, chromium):
    start_qt()
    game = new_game(folder / "saves", play(domostwo_match(), lambda view: view.signs_ready))
    game.write()
    hands, took = Hands(App(folder)), {}
    hands.app.open(game.path)
    hands.app.phones.use()
    assert hands.app.phones.desk.server.short_address.startswith("192.168.77.1:")
    phone = Handset(chromium, hands).join("Ann")
    assert phone.do(lambda page: page.evaluate("isSecureContext")) is False
    phone.do(lambda page: page.reload())
    took["reload"] = seconds_until_back(phone)

    board = hands.view().boards[0]
    phone.card(card := next(each for each in hands.view().tableau[0] if each != board.pawn))
    ip("link set near down")
    phone.press("Put the pawn here")
    phone.see(LOST)
    ip("link set near up")
    took["cut link"] = seconds_until_back(phone)
    hands.until(lambda: hands.view().boards[0].pawn == card, "the tap made while the link was cut")
    hands.app.quit()

    for mishap in ("closed", "killed"):
        phone.see(LOST)
        command = [sys.executable, "-m", "manor_desktop", "--data-dir", folder, game.path]
        with running(command):
            took[mishap] = seconds_until_back(phone)
    phone.close()
    print(json.dumps(took))


if __name__ == "__main__":
    assert addresses() == [], "this must have a network namespace of its own"
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    holder = ["unshare", "-n", "sh", "-c", "echo ready; exec sleep 600"]
    with (
        tempfile.TemporaryDirectory() as scratch,
        running(holder, stdout=subprocess.PIPE) as far,
        Chromium(lay_cable(far, Path(scratch))) as browser,
    ):
        main(Path(scratch), browser)
