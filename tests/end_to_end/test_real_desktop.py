"""The real process on a real X server, judged by the server's own pixels."""

import mmap
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.end_to_end.desk import HEIGHT, WIDTH, plug, running, x_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs an X server")
HERE = Path(__file__).parent


@pytest.mark.parametrize(
    ("game", "people", "outcome", "monitors"),
    [
        ("domostwo", 3, "won", 2),
        ("domostwo", 2, "lost", 1),
        ("ouija", 5, "won", 2),
        ("ouija", 2, "lost", 1),
    ],
)
def test_a_whole_game_with_real_mouse_and_keys(game, people, outcome, monitors):
    with x_server(monitors) as env:
        done = subprocess.run(
            [sys.executable, HERE / "desk.py", game, str(people), outcome],
            env=env,
            capture_output=True,
            text=True,
            timeout=600,
        )
    assert (
        done.stdout.strip() == f"{outcome} on {'one monitor' if monitors == 1 else 'two monitors'}"
    ), done.stderr


class Desk:
    """Tells by colour what a monitor shows: plum table, dark teal secrets, bright teal veil."""

    def __init__(self, env, app):
        self.env, self.app = env, app
        with Path(env["FRAME_BUFFER"]).open("rb") as file:
            self.frame = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def pixel(self, x, y):
        """Straight from the server's memory, so that no frame is missed."""
        at = len(self.frame) - 4 * (2 * WIDTH * (HEIGHT - y) - x)
        return tuple(self.frame[at : at + 3][::-1])

    def run(self, *command):
        subprocess.run(command, env=self.env, check=True, capture_output=True)

    def shows(self, x):
        strip = [self.pixel(x + across, 0) for across in range(560, 800, 30)]
        red, green, blue = (sum(channel) / len(strip) for channel in zip(*strip, strict=True))
        if green > red + 6:
            return "secrets" if green < 45 else "veil"
        return "table" if red > green + 4 and blue > green else "other"

    def alarmed(self, x):
        red, _, blue = self.pixel(x + 4, HEIGHT - 4)
        return red > 200 > blue

    def until(self, condition):
        end = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < end
            time.sleep(0.05)

    def lift_veil(self, x):
        self.until(lambda: self.shows(x) == "veil")
        self.run("xdotool", "keydown", "v")
        self.until(lambda: self.shows(x) == "secrets")
        self.run("xdotool", "keyup", "v")

    def stall(self):
        self.app.send_signal(signal.SIGUSR1)
        assert self.app.stdout.readline() == b"busy\n"

    def watch(self, x, seconds):
        end, seen = time.monotonic() + seconds, []
        while time.monotonic() < end:
            seen.append(self.shows(x))
        return seen


@pytest.fixture
def desk(tmp_path):
    # A hint's outline is teal, and would lie where the table's colour is read.
    (tmp_path / "settings.json").write_text('{"version": 2, "learnt": ["domostwo-table"]}')
    command = [sys.executable, HERE / "busy_app.py", "--data-dir", tmp_path, "--game", "domostwo"]
    with x_server() as env, running(command, env=env, stdout=subprocess.PIPE) as app:
        desk = Desk(env, app)
        desk.lift_veil(WIDTH)
        assert desk.shows(0) == "table"
        yield desk


def test_unplugging_the_ghosts_monitor_never_shows_its_window_on_the_tables(desk):
    desk.stall()
    desk.run("xrandr", "--delmonitor", "R")
    seen = desk.watch(0, 3)
    assert ("secrets" not in seen, seen[-1]) == (True, "table")
    desk.run("xdotool", "key", "g")
    desk.lift_veil(0)
    plug(desk.env, "R", WIDTH)
    desk.until(lambda: (desk.shows(0), desk.shows(WIDTH)) == ("table", "veil"))
    desk.lift_veil(WIDTH)


def test_unplugging_the_tables_monitor_brings_the_table_to_the_other(desk):
    desk.stall()
    desk.run("xrandr", "--delmonitor", "L")
    assert "secrets" not in desk.watch(0, 2.5)
    desk.until(lambda: desk.shows(WIDTH) == "table")
    plug(desk.env, "L", 0)
    assert "secrets" not in desk.watch(0, 2.5)
    desk.until(lambda: (desk.shows(0), desk.shows(WIDTH)) == ("table", "veil"))


def test_mirroring_gives_one_monitor(desk):
    desk.stall()
    desk.run("xrandr", "--delmonitor", "R")
    # Qt reports no move of a monitor that has no output, so this one is plugged in afresh.
    desk.until(lambda: desk.shows(WIDTH) != "secrets")
    plug(desk.env, "R", 0)
    seen = desk.watch(0, 3)
    assert ("secrets" not in seen, seen[-1]) == (True, "table")
    desk.run("xdotool", "key", "g")
    desk.until(lambda: desk.shows(0) == "veil")


def test_both_windows_say_when_another_program_has_the_keyboard(desk):
    other = (
        "from PySide6.QtWidgets import *; a = QApplication(); w = QLabel('?'); w.show(); a.exec()"
    )
    assert (desk.alarmed(0), desk.alarmed(WIDTH)) == (False, False)
    with running([sys.executable, "-c", other], env=desk.env):
        desk.until(lambda: desk.alarmed(0) and desk.alarmed(WIDTH))
        desk.run("xdotool", "mousemove", "300", str(HEIGHT - 15), "click", "1")
        desk.until(lambda: not desk.alarmed(0) and not desk.alarmed(WIDTH))


def test_a_held_enter_key_does_not_confirm(desk, tmp_path):
    (saved,) = tmp_path.glob("saves/*.manor")
    desk.run("xdotool", "key", "d", "keydown", "Return", "sleep", "2.5", "keyup", "Return")
    assert "choose-sets" not in saved.read_text()
    desk.run("xdotool", "sleep", "0.1", "key", "Return")
    desk.until(lambda: "choose-sets" in saved.read_text())


def scenario(*words, monitors=2):
    with x_server(monitors) as env:
        command = [sys.executable, "-m", "tests.end_to_end.scenarios", *words]
        done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    return done.stdout.splitlines()


def test_every_key_works_and_is_named_on_latin_cyrillic_greek_hebrew_arabic_and_thai_layouts():
    named = {"us": "V", "fr": "V", "cz": "V", "us(dvorak)": "V", "ru": "V/\u041c"}
    named |= {"ua,us": "V/\u041c", "gr": "V/Ω", "il": "V/ה", "ara": "V/ر", "th": "V/อ"}
    assert scenario("keyboard", *named) == [f"{layout} {name}" for layout, name in named.items()]


def test_the_ghost_gets_going_with_the_mouse_alone():
    assert scenario("mouse_alone") == ["True"]


def test_the_ghosts_window_withdraws_when_another_program_moves_it():
    assert scenario("moved") == ["False", "R True"]


def test_of_three_monitors_the_ghost_gets_only_the_chosen_one():
    places = ["L R", "L T", "R T", "R False", "R T"]
    assert scenario("three_monitors", monitors=3) == places
