"""The real app playing fast, and printing the number of actions after each that it has shown."""

import sys
from pathlib import Path
from random import Random

from PySide6.QtCore import QTimer

from manor_desktop.ui.launch import start_qt
from manor_desktop.ui.manor import Manor
from tests.games import domostwo_match, move, ouija_match

data, random = Path(sys.argv[1]), Random(int(sys.argv[2]))
app, manor = start_qt(), Manor(data)
manor.settings.sound = False
if manor.table.page.saved:
    manor.table.page.saved[0].click()
    assert manor.sitting


def step():
    if not manor.sitting or manor.sitting.game.match.verdict:
        manor.start(random.choice([domostwo_match, ouija_match])().setup, random)
    else:
        action = move(match := manor.sitting.game.match, random)
        manor.sitting.act(match.rules.actor(action), action)
    game = manor.sitting.game
    print(game.path.name, len(game.match.actions), flush=True)


QTimer(app, timeout=step).start()
app.exec()
