"""KILLS=200 gives the long form."""

import os
import subprocess
import sys
import time
from random import Random

from manor_desktop.cards import built_in
from manor_desktop.match.saves_folder import look_through
from tests.end_to_end.desk import running


def test_a_killed_game_resumes_with_no_confirmed_action_lost(tmp_path):
    random, logs, resumable = Random(1), {}, None
    for round_ in range(int(os.environ.get("KILLS", "6"))):
        command = [sys.executable, "-m", "tests.end_to_end.victim", tmp_path, str(round_)]
        with running(command, stdout=subprocess.PIPE, text=True) as app:
            lines = [app.stdout.readline()]
            time.sleep(random.uniform(0, 0.5))
            app.kill()
            lines += app.stdout.readlines()
        confirmed = [line.split() for line in lines if line.endswith("\n")]
        assert resumable in (None, confirmed[0][0])
        shelf = look_through(tmp_path / "saves", built_in())
        assert shelf.damaged == []
        stored = {game.path.name: game.match.actions for game in shelf.unfinished + shelf.finished}
        assert all(len(stored[name]) >= int(count) for name, count in confirmed)
        assert all(stored[name][: len(log)] == log for name, log in logs.items()), (
            "nothing is dealt again"
        )
        logs, resumable = stored, next((game.path.name for game in shelf.unfinished), None)
