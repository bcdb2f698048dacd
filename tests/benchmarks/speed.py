"""Prints the speed figures, each against its baseline in the same run. docs/speed.md explains."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from manor_desktop.cards import Labels, built_in
from manor_desktop.cards.pack import KINDS, write_manifest
from manor_desktop.files import RESOURCES
from manor_desktop.match.saves_folder import new_game
from tests.games import domostwo_match, ouija_match, play

BARE = """
from PySide6.QtWidgets import QApplication, QWidget
app, window = QApplication(), QWidget()
window.showFullScreen()
app.processEvents()
"""
# The app's own `main`, stopped as it enters the event loop. No import is moved by watching it.
HOME = """
import sys
from manor_desktop.cli import main
def run():
    app = sys.modules["PySide6.QtWidgets"].QApplication.instance()
    table = next(each for each in app.topLevelWidgets() if each.isVisible())
    app.processEvents()
    assert not table.look.pictures.loading and all(each._seen for each in table.page.others)
    while "continue" in sys.argv and not (table.page.saved and table.page.saved[-1]._seen):
        app.processEvents()
class Watch:
    def find_spec(name, *_):
        if name == "manor_desktop.ui.app":
            sys.modules["manor_desktop.ui.launch"].Application.exec = staticmethod(run)
sys.meta_path.insert(0, Watch)
main(["--data-dir", sys.argv[1]])
"""
REPORT = """
import os, time
print(time.time(), open("/proc/self/statm").read().split()[1], flush=True)
os._exit(0)
"""
GAMES = ("domostwo", "Tajemnicze Domostwo"), ("ouija", "Ouija Manor")
PAGE = os.sysconf("SC_PAGE_SIZE")


def line(what, value, unit, target):
    verdict = "" if target is None else f"{'MISSES ' * (value > target)}target {target}"
    print(f"{what:<58}{value:7.2f} {unit:<12}{verdict}", flush=True)


def launched(script, *arguments):
    start = time.time()
    end, pages = subprocess.check_output(
        [sys.executable, "-c", script + REPORT, *arguments]
    ).split()
    return float(end) - start, int(pages) * PAGE


def apart(job, data):
    """Each job has a new process, as an evening has."""
    command = [sys.executable, "-m", "tests.benchmarks.jobs", job, data]
    return json.loads(subprocess.check_output(command))


def install_more_cards(packs, times):
    """Copies of the built-in pictures, with their labels, as the player's own packs."""
    cards = {card.id: card for card in built_in().values() if not card.labels.form}
    for number in range(times):
        folder = packs / f"pack-{number}"
        for kind in KINDS:
            shutil.copytree(RESOURCES / "cards" / kind, folder / kind)
        write_manifest(folder, {name: card.labels for name, card in cards.items()})


def fill(data):
    """Years of play. Each save is a whole game of the first deck, or half of one."""
    games = [play(domostwo_match()), play(ouija_match(), lambda view: view.turn)]
    for number in range(2000):
        saved = new_game(data / "saves", games[number % 2])
        replace(saved, path=saved.path.with_stem(f"2026-{number:04}")).write()
    (dreams := data / "packs" / "Ours" / "dreams").mkdir(parents=True)
    for number in range(2000):
        (dreams / f"photo {number}.webp").symlink_to(built_in()["dreams/whale"].picture)
    write_manifest(dreams.parent, {f"dreams/{p.stem}": Labels(p.stem) for p in dreams.iterdir()})
    return str(data)


def measure(folder):
    def fresh():
        return tempfile.mkdtemp(dir=folder)

    data = fresh()
    # The first round only fills the system's caches.
    runs = [(launched(BARE, data), launched(HOME, data)) for _ in range(26)][1:]
    bare, home = (median(run[side][0] for run in runs) for side in (0, 1))
    bare_memory = runs[0][0][1]
    print(f"bare window: {bare * 1000:.0f} ms and {bare_memory / 1e6:.0f} MB")
    line("Launch to a painted home screen", home / bare, "× bare", 1.7)
    data = fill(Path(fresh()))
    sides = (BARE, data), (HOME, data), (HOME, data, "continue")
    runs = [[launched(*side) for side in sides] for _ in range(26)][1:]
    bare, home, whole = (median(run[side][0] for run in runs) for side in range(3))
    line("  with 2,000 saves and a pack of 2,000 pictures", home / bare, "× bare", 1.7)
    line("  until its games to continue are painted too", whole / bare, "× bare", None)

    deals = [apart("deal", fresh()) | {"bare": launched(BARE, data)[0]} for _ in range(11)]
    dealt, stall, bare = (median(each[key] for each in deals) for key in deals[0])
    line("Start to a dealt table, 7 people, Very Hard", dealt / bare, "× bare", 2)
    print(f"  the longest wait for the window meanwhile: {stall * 1000:.0f} ms")

    firsts = [apart("first_steps", fresh()) for _ in range(5)]
    wait, step = max((median(run[step] for run in firsts), step) for step in firsts[0])
    line(f"The longest wait in a new process, at {step}", wait, "yardsticks", 15)
    for job, game in GAMES:
        waits = [apart(f"waits_{job}", fresh()) for _ in range(3)]
        steps = sorted((median(run[step] for run in waits), step) for step in waits[0])
        line(f"The longest wait in {game}, after “{steps[-1][1]}”", steps[-1][0], "yardsticks", 15)
        line("  the longest of a usual step", steps[len(steps) // 2][0], "yardsticks", None)
        print(f"  steps with a wait of over 15: {sum(w > 15 for w, _ in steps)} of {len(steps)}")

    frames = [apart("frames", fresh()) for _ in range(5)]
    print(f"yardstick: {median(run.pop('yardstick') for run in frames) * 1000:.1f} ms")
    seated = [apart("frames_with_phones", fresh()) for _ in range(5)]
    size = median(run.pop("memory") for run in seated)
    for runs in (frames, seated):
        for what, (_, target) in runs[0].items():
            value = median(run[what][0] for run in runs)
            line(what, value, "" if "share" in what else "yardsticks", target)
    line("Memory, Ouija Manor with 5 phones", size / bare_memory, "× bare", 6)
    for where, share in apart("idle", fresh()).items():
        line(f"Left alone {where}", share * 100, "% of a core", 1)

    tap, share, size = apart("phones", fresh())
    line("A phone's tap to the table and 6 other phones", tap * 1000, "ms", 100)
    line("Left alone with 7 phones", share * 100, "% of a core", 2)
    line("Memory, Tajemnicze Domostwo with 7 phones", size / bare_memory, "× bare", 6)

    crowded = fresh()
    install_more_cards(Path(crowded, "packs"), 9)
    for job, game in GAMES:
        first, *_, last = apart(job, fresh())
        line(f"Memory, the largest {game}", first / bare_memory, "× bare", 5)
        line("  after ten more games", last / first, "× that", 1.1)
        line("  with ten times the cards", apart(job, crowded)[0] / first, "× that", 1.1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        monitor = {"y": 0, "width": 1920, "height": 1080, "logicalDpi": 96, "logicalBaseDpi": 96}
        screens = [monitor | {"name": f"at {x}", "x": x, "dpr": 1} for x in (0, 1920)]
        Path(scratch, "screens.json").write_text(json.dumps({"screens": screens}))
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={scratch}/screens.json"
        os.environ["QT_LOGGING_RULES"] = "default.warning=false"
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        measure(scratch)
