"""The real app playing fast, and printing the number of actions after each that it has shown."""

import sys
from pathlib import Path
from random import Random

from PySide6.QtCore import QTimer

from manor_desktop.ui.app import App
from manor_desktop.ui.launch import start_qt
from tests.games import domostwo_match, move, ouija_match, submit

data, random = Path(sys.argv[1]), Random(int(sys.argv[2]))
qt, app = start_qt(), App(data)
app.settings.sound = False
if app.table.page.saved:
    app.table.page.saved[0].click()
    assert app.running


def step():
    if not app.running or app.running.saved.match.verdict:
        app.start(random.choice([domostwo_match, ouija_match])().setup, random)
    else:
        action = move(app.running.saved.match, random)
        submit(app.running, action)
    game = app.running.saved
    print(game.path.name, len(game.match.actions), flush=True)


QTimer(qt, timeout=step).start()
qt.exec()
