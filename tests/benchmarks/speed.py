"""Prints the speed figures, each against its baseline in the same run. docs/speed.md explains."""

import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LAUNCH = """
import os, sys, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
def report():
    print(time.time(), open("/proc/self/statm").read().split()[1], flush=True)
    os._exit(0)
if sys.argv[1] == "bare":
    app, window = QApplication(), QWidget()
    window.showFullScreen()
    app.processEvents()
    window.repaint()
    report()
from manor_desktop.cli import main
from manor_desktop.ui import launch
def run():
    app = QApplication.instance()
    app.processEvents()
    next(each for each in app.topLevelWidgets() if each.isVisible()).repaint()
    report()
launch.Application.exec = staticmethod(run)
main(["--data-dir", sys.argv[2]])
"""


def line(what, value, unit, target):
    print(
        f"{what:<58}{value:7.2f} {unit:<12}{'' if value <= target else 'MISSES '}target {target}",
        flush=True,
    )


def launched(which, data):
    start = time.time()
    end, pages = subprocess.check_output(
        [sys.executable, "-c", LAUNCH, which, data], text=True
    ).split()
    return float(end) - start, int(pages) * os.sysconf("SC_PAGE_SIZE")


def memory():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def timed(step, count):
    times = []
    for index in range(count):
        start = time.perf_counter()
        step(index)
        times.append(time.perf_counter() - start)
    return sorted(times)


def measure(data):
    runs = [(launched("bare", data), launched("home", data)) for _ in range(7)]
    bare, home = (statistics.median(run[side][0] for run in runs) for side in (0, 1))
    bare_memory = runs[0][0][1]

    from PySide6.QtCore import QEventLoop, QPoint, QTimer
    from PySide6.QtGui import QImage, QPainter

    from manor_desktop.house.rooms import room
    from manor_desktop.match.shelf import new_game
    from manor_desktop.rules.ouija import Phase
    from manor_desktop.selftest.hands import Hands
    from manor_desktop.ui.launch import start_qt
    from manor_desktop.ui.manor import Manor
    from manor_desktop.ui.widgets.controls import Key
    from tests.games import domostwo_match, ouija_match, play

    app, manor = start_qt(), Manor(Path(data))
    manor.settings.sound = False
    hands, table = Hands(manor), manor.table
    source, canvas = (
        QImage(960, 540, QImage.Format.Format_RGB32),
        QImage(1920, 1080, QImage.Format.Format_RGB32),
    )
    source.fill("teal")

    def one_yardstick(_):
        with QPainter(canvas) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(canvas.rect(), source)

    def idle():
        for window in (table, manor.ghost):
            hands.settle(window)
        loop, start = QEventLoop(), time.process_time()
        QTimer.singleShot(4000, loop.quit)
        loop.exec()
        return (time.process_time() - start) / 4 * 100

    def sit(match):
        game = new_game(manor.saves, match)
        game.write()
        manor.open(game.path)
        hands.become_ghost()
        for window in (table, manor.ghost):
            hands.settle(window)

    def frames(what, step, count, target):
        times = timed(lambda index: (step(index), app.processEvents()), count)
        line(f"{what}, median", statistics.median(times) / yardstick, "yardsticks", target)
        return times

    yardstick = statistics.median(timed(one_yardstick, 100))
    print(
        f"bare window {bare * 1000:.0f} ms and {bare_memory / 1e6:.0f} MB; "
        f"yardstick {yardstick * 1000:.1f} ms"
    )
    line("Launch to a painted home screen", home / bare, "× bare", 2)
    line("Left alone at home", idle(), "% of a core", 1)

    setup = domostwo_match(7, "very-hard").setup
    start = time.perf_counter()
    manor.start(setup)
    app.processEvents()
    table.look.pictures.wait()
    table.repaint()
    line(
        "Start to a dealt table with every picture, 7, Very Hard",
        (time.perf_counter() - start) / bare,
        "× bare",
        2,
    )

    def largest(seed):
        return play(
            domostwo_match(7, "very-hard", seed), lambda view: view.day == 2 and view.signs_ready
        )

    sit(largest(0))
    pawn, card = table.page.pawns["red"].geometry().center(), table.page.tableau[2].buttons[0]
    hands.mouse(table, pawn, True)
    frames(
        "Dragging a pawn",
        lambda index: hands.mouse(table, pawn + QPoint(20 + 6 * index, 9), None),
        60,
        1.5,
    )
    hands.mouse(table, pawn, False)
    opened = []
    for _ in range(20):
        opened += timed(lambda _: (card.magnify(), app.processEvents()), 1)
        hands.settle(table)
        table.shut_overlays()
        hands.settle(table)
    line("Opening the loupe, median", statistics.median(opened) / yardstick, "yardsticks", 1.5)
    line("Left alone in a game", idle(), "% of a core", 1)
    first = memory()
    line("Memory, the largest game", first / bare_memory, "× bare", 5)
    for seed in range(1, 11):
        sit(largest(seed))
    line("Memory after ten more", memory() / first, "× the first", 1.1)

    sit(play(ouija_match(5), lambda view: view.phase is Phase.POSSESSION))
    view = table.page.manor
    for what, place, target in (
        ("The whole house turning", None, 3),
        ("One room turning", room("library"), 4),
    ):
        view.enter(place)
        hands.settle(table)
        rest = view.camera
        times = frames(
            what,
            lambda index, rest=rest, place=place: view.look_from(
                rest.turned_by(index - 30 if place else index * 5)
            ),
            72,
            target,
        )
        line(f"{what}, 95th percentile", times[68] / yardstick, "yardsticks", 6)
        sharp = timed(lambda _: (view.come_to_rest(), app.processEvents()), 1)
        line(f"{what}, sharp again", sharp[0] / yardstick, "yardsticks", 25)
    hands.press(Key.Key_Up, Key.Key_F)
    frames(
        "Aiming an arm",
        lambda index: hands.press((Key.Key_Left, Key.Key_Right)[index // 10 % 2]),
        60,
        1.5,
    )
    line("Memory, Ouija Manor with 5", memory() / bare_memory, "× bare", 5)
    manor.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        screens = [
            {
                "name": name,
                "x": x,
                "y": 0,
                "width": 1920,
                "height": 1080,
                "logicalDpi": 96,
                "logicalBaseDpi": 96,
                "dpr": 1,
            }
            for name, x in (("left", 0), ("right", 1920))
        ]
        Path(folder, "screens.json").write_text(json.dumps({"screens": screens}))
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={folder}/screens.json"
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["QT_LOGGING_RULES"] = "default.warning=false"
        measure(folder)
