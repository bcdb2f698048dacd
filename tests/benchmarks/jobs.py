"""What the benchmark measures inside the running app: jobs.py JOB DATA prints it as JSON."""

import gc
import json
import os
import select
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from unittest.mock import patch

from PySide6.QtCore import QEventLoop, QPoint, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QLabel

from manor_desktop.house.rooms import room
from manor_desktop.match import GAMES, Match
from manor_desktop.match.saves_folder import new_game
from manor_desktop.match.setups import domostwo_setup, ouija_setup
from manor_desktop.rules.domostwo import Difficulty
from manor_desktop.rules.ouija import Phase
from manor_desktop.ui.app import App
from manor_desktop.ui.launch import start_qt
from manor_desktop.ui.warm_up import warm_up
from manor_desktop.ui.widgets.base import Tween
from manor_desktop.ui.widgets.keys import Key
from tests.games import NAMES, play


def timed(step, count):
    times = []
    for index in range(count):
        start = time.perf_counter()
        step(index)
        times.append(time.perf_counter() - start)
    return times


class Yardstick:
    def __init__(self):
        self._source = QImage(960, 540, QImage.Format.Format_RGB32)
        self._canvas = QImage(1920, 1080, QImage.Format.Format_RGB32)
        self._source.fill("teal")

    def __call__(self):
        """Three draws, after one that only warms the caches."""
        with QPainter(self._canvas) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            return timed(lambda _: painter.drawImage(self._canvas.rect(), self._source), 4)[1:]


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def memory():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


class Jobs:
    def __init__(self, data):
        self.qt, self.app = start_qt(), App(Path(data))
        self.app.settings.sound = False
        gc.freeze()
        warm_up(self.app)
        self.table, self.ghost = self.app.table, self.app.ghost
        self._figures, self._yardsticks = {}, []

    @property
    def hands(self):
        # Imported late, since it brings the games' screens, which `deal` must find unloaded.
        from manor_desktop.selftest.hands import Hands

        return Hands(self.app)

    def _settle(self):
        for window in (self.table, self.ghost):
            self.hands.settle(window)

    def _sit(self, setup, seed, until):
        game = new_game(self.app.files.folder, play(Match(setup, Random(seed)).settle(), until))
        game.write()
        self.app.open(game.path)
        self._settle()
        self.ghost.lift_veil()
        self._settle()

    def _sit_at_domostwo(self, seed=0):
        setup = domostwo_setup(self.app.library, NAMES, Difficulty.VERY_HARD)
        self._sit(setup, seed, lambda view: view.day == 2 and view.signs_ready)

    def _sit_at_ouija(self, seed=0):
        """With a room open in each window."""
        setup = ouija_setup(self.app.library, NAMES[:5])
        self._sit(setup, seed, lambda view: view.phase is Phase.POSSESSION)
        self.table.page.manor.enter(room("library"))
        self._settle()

    def deal(self):
        """From the click to the last card's picture, with the opening skipped."""
        self.app.settings.people = 7
        self.app.settings.choose("domostwo", "difficulty", "very-hard")
        self.app.set_up("domostwo")
        wait(1000)
        button, start = self.table.page.start, time.perf_counter()
        stalls = timed(lambda _: (button.click(), self.table.shut_overlays()), 1)
        while len(stalls) < 3 or self.table.look.pictures.loading:
            stalls += timed(lambda _: self.qt.processEvents(), 1)
            time.sleep(0.001)
        stalls += timed(lambda _: self.qt.processEvents(), 1)
        assert len(self.table.page.boards) == 6
        return {"dealt": time.perf_counter() - start, "stall": max(stalls)}

    def first_steps(self):
        """What the whole games leave out, since their hands have imported every screen."""
        stick, longest = Yardstick(), {}

        def watch(step, click):
            times, end = timed(lambda _: click(), 1), time.monotonic() + 1.5
            while time.monotonic() < end:
                times += timed(lambda _: self.qt.processEvents(), 1)
                time.sleep(0.001)
            longest[step] = max(times) / median(stick() + stick())

        self.qt.processEvents()
        watch("the home screen", lambda: None)
        for game in GAMES:
            self.app.go_home()
            self.qt.processEvents()
            watch(f"set-up of {game}", self.table.page.together[game].click)
            watch(f"Start of {game}", self.table.page.start.click)
        return longest

    def _waits(self, walk):
        """The longest of each step, in yardsticks."""
        from tests.benchmarks.waits import Timekeeper

        for module in ("match.match", "ui.games.domostwo.choosing", "ui.play.running_game"):
            patch(f"manor_desktop.{module}.Random", partial(Random, 1)).start()
        wait(1000)
        keeper = Timekeeper(self.app, Yardstick())
        keeper.play(walk)
        return {step: wait / median(keeper.sticks) for step, wait in keeper.waits.items()}

    def waits_domostwo(self):
        from manor_desktop.selftest.domostwo import play_domostwo

        return self._waits(partial(play_domostwo, people=7, difficulty=Difficulty.VERY_HARD))

    def waits_ouija(self):
        from manor_desktop.selftest.ouija import play_ouija

        return self._waits(partial(play_ouija, options={"difficulty": "hard"}))

    def _frames(self, step, count):
        """In yardsticks, which are taken in between: a shared machine keeps changing its pace."""
        times, sticks = [], self._yardstick()
        for index in range(count):
            # A window puts off a frame that follows a long one at once.
            time.sleep(0.002)
            times += timed(lambda _, index=index: (step(index), self.qt.processEvents()), 1)
            if index % 12 == 11:
                sticks += self._yardstick()
        self._yardsticks.append(stick := median(sticks))
        return [each / stick for each in times]

    def frames(self):
        self._yardstick = Yardstick()
        self._sit_at_domostwo()
        self._drag()
        self._loupe()
        self._sit_at_ouija()
        self._turn("The whole house", None, 0.75)
        self._turn("One room", room("library"), 0.6)
        self._aim()
        return self._figures | {"yardstick": median(self._yardsticks)}

    def _drag(self):
        hands, table = self.hands, self.table
        pawn = table.page.pawns["red"].geometry().center()
        way = table.rect().center() - pawn + QPoint(300, 0)
        hands.mouse(table, pawn, True)
        times = self._frames(lambda n: hands.mouse(table, pawn + way * ((n + 9) / 70), None), 60)
        assert any(not label.pixmap().isNull() for label in table.findChildren(QLabel))
        hands.mouse(table, pawn, False)
        self._figures["Dragging a pawn, median"] = median(times), 1.5

    def _loupe(self):
        """The first frame also makes its widgets. Each of ten more is 16 ms of growth."""
        first, times = [], []
        for cards in self.table.page.tableau:
            for card in cards.buttons[:6]:

                def step(index, card=card):
                    if index == 0:
                        card.magnify()
                    growth = self.table.top.findChild(Tween)
                    if index == 0:
                        growth.pause()
                    growth.setCurrentTime(index * 16)

                frames = self._frames(step, 11)
                first.append(frames[0])
                times += frames
                self.hands.settle(self.table)
                self.table.shut_overlays()
                self.hands.settle(self.table)
        self._figures["Opening the loupe, median"] = median(times), 1.5
        self._figures["Opening the loupe, its first frame"] = median(first), None

    def _turn(self, what, place, share):
        view, times, sharp = self.table.page.manor, [], []
        view.enter(place)
        self._settle()
        rest, pace = view.camera, view.frames.paces[place is not None]

        def turn(step):
            view.look_from(rest.turned_by((step - 36) * 0.8 if place else step * 5))
            # A frame that is put off still counts, with its delay.
            while not (view.frames._shown and view.frames._shown[0].camera == view.camera):
                self.qt.processEvents()

        def sweep():
            return self._frames(turn, 72)

        def sharpen(_):
            view.come_to_rest()
            view.repaint()
            while view.frames.pending:
                wait(1)

        paced = (sweep(), sweep())[1]
        self._figures |= {
            f"{what} at its own pace, median": (median(paced), None),
            f"{what} at its own pace, share of full size": (pace.share, None),
        }
        pace.share, pace.fixed = share, True
        for _ in range(5):
            times += sweep()
            view.look_from(rest)
            sharp += self._frames(sharpen, 1)
        self._figures |= {
            f"{what} turning at {share}, median": (median(times), 4),
            f"{what} turning at {share}, 95th percentile": (
                sorted(times)[int(len(times) * 0.95)],
                6,
            ),
            f"{what}, sharp again": (median(sharp), None),
        }

    def _aim(self):
        hands, view, aims = self.hands, self.ghost.page.manor, set()
        hands.press(Key.Key_Up, Key.Key_F)

        def nudge(index):
            hands.press((Key.Key_Left, Key.Key_Right)[index // 10 % 2])
            aims.add(view.draft.aim)

        self._figures["Aiming an arm, median"] = median(self._frames(nudge, 60)), 1.5
        assert len(aims) > 3

    @contextmanager
    def _on_phones(self, seats, task):
        """Gives what the phones print, once they have done that."""
        self.app.phones.use("127.0.0.1")
        self.table.shut_overlays()
        desk, tokens = self.app.phones.desk, [f"{seat:032}" for seat in range(seats)]
        for seat, token in enumerate(tokens):
            desk.reception.book.admit(token, seat, desk.reception.company)
        command = [sys.executable, "-m", "tests.benchmarks.phones", task, desk.server.short_address]
        with subprocess.Popen([*command, *tokens], stdout=subprocess.PIPE) as phones:
            try:
                while not select.select([phones.stdout], [], [], 0)[0]:
                    wait(200)
                wait(1500)
                assert not self.ghost.isVisible()
                yield json.loads(phones.stdout.readline())
            finally:
                phones.terminate()

    def phones(self):
        # A hint that went by itself would count as work.
        self.app.settings.learnt += ["domostwo-table", "domostwo-ghost"]
        self._sit_at_domostwo()
        with self._on_phones(7, "tap") as times:
            start = time.process_time()
            wait(5000)
            return median(times), (time.process_time() - start) / 5, memory()

    def frames_with_phones(self):
        self._yardstick = Yardstick()
        self._sit_at_ouija()
        with self._on_phones(5, "watch"):
            size = memory()
            self._turn("With 5 phones, the whole house", None, 0.75)
            self._turn("With 5 phones, one room", room("library"), 0.6)
        return self._figures | {"memory": size}

    def idle(self):
        shares = {}
        for where, go in (
            ("at home", self._settle),
            ("in Tajemnicze Domostwo", self._sit_at_domostwo),
            ("in Ouija Manor", self._sit_at_ouija),
        ):
            go()
            # A game tidies the memory once, after its first second.
            wait(1500)
            start = time.process_time()
            wait(4000)
            shares[where] = (time.process_time() - start) / 4
        return shares

    def _finish(self):
        """To the verdict at once, then through the ending and the debrief, and home."""
        game = self.app.running.saved
        self.app.go_home()
        play(game.match)
        game.write()
        self.app.open(game.path)
        self._settle()
        self.table.page.debrief.click()
        self._settle()
        self.app.go_home()
        self._settle()

    def _games(self, sit):
        sizes = []
        for seed in range(1 if self.app.library.packs else 11):
            sit(seed)
            wait(1200)
            sizes.append(memory())
            self._finish()
        return sizes

    def domostwo(self):
        return self._games(self._sit_at_domostwo)

    def ouija(self):
        return self._games(self._sit_at_ouija)


if __name__ == "__main__":
    jobs = Jobs(sys.argv[2])
    print(json.dumps(getattr(jobs, sys.argv[1])()))
    jobs.app.quit()
