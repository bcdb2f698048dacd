"""What real monitors, keyboards, fonts, loudspeakers and systems do."""

from array import array
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import miniaudio
import pytest
from PySide6.QtCore import QEvent, QPoint, QRectF, Qt
from PySide6.QtGui import QCursor, QImage, QKeyEvent, QPainter, QScreen, QTextLayout

from manor_desktop import files
from manor_desktop.ui.menus.settings_page import SettingsPage
from manor_desktop.ui.play.rulebook import Rulebook
from manor_desktop.ui.system import native
from manor_desktop.ui.system.native import key_places, macos
from manor_desktop.ui.system.sound import Mixer
from manor_desktop.ui.widgets import keys, theme
from manor_desktop.ui.widgets.controls import Control
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.windows.monitors import screen_of
from tests.games import domostwo_match, play
from tests.ui.eyes import shown


def dreaming(launch, **how):
    hands = launch(play(domostwo_match(), lambda view: view.gift_due), **how)
    hands.become_ghost()
    return hands


@pytest.mark.parametrize(
    "shove",
    [
        lambda window, table: window.setPosition(table.geometry().topLeft()),
        lambda window, table: window.setPosition(window.position() - QPoint(40, 0)),
        lambda window, table: window.resize(window.size() * 2),
    ],
)
def test_any_move_that_we_did_not_ask_for_withdraws_the_ghosts_window(launch, shove):
    hands = dreaming(launch)
    place = hands.ghost.geometry()
    shove(hands.ghost.windowHandle(), hands.table)
    hands.pause(0)
    assert (hands.ghost.veiled, hands.ghost.isVisible()) == (True, False)
    hands.until(hands.ghost.isVisible, "the Ghost's window")
    assert (hands.ghost.veiled, hands.ghost.geometry()) == (True, place)


def test_minimising_the_tables_window_draws_the_veil(launch):
    hands = dreaming(launch)
    hands.table.showMinimized()
    assert hands.ghost.veiled


def test_a_resumed_game_does_not_go_to_a_monitor_that_no_one_chose(launch, tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 2, "ghost_monitor": "lent out"}')
    hands = launch(domostwo_match())
    assert (hands.ghost.isVisible(), "There is another monitor" in shown(hands.table)) == (
        False,
        True,
    )
    hands.press(keys.MENU)
    hands.click(hands.see(SettingsPage).monitors.swap)
    assert hands.ghost.isVisible()
    assert screen_of(hands.ghost) is not screen_of(hands.table)


def test_the_mouse_can_be_taken_to_the_ghosts_side_without_a_key(launch):
    hands = dreaming(launch)
    hands.click(hands.corner(Key.Key_M, hands.ghost))
    hands.click(hands.ghost.page.hand.buttons[0])
    assert hands.ghost.page.send.isEnabled()


def test_no_needed_key_is_a_function_key(launch):
    hands = dreaming(launch)
    in_use = {
        each.key for window in (hands.table, hands.ghost) for each in window.findChildren(Control)
    }
    assert not [key for key in in_use if Key.Key_F1 <= key <= Key.Key_F35]
    hands.press(Key.Key_I)
    assert isinstance(hands.ghost.top, Rulebook)


@pytest.mark.parametrize(
    "name", ["محمد بن عبد الله", "שרה", "Анна", "Ελένη", "Żółć", "ნინო", "Անի"]
)
@pytest.mark.parametrize("italic", [False, True])
def test_a_name_in_any_script_has_its_letters_in_every_style(qapp, name, italic):
    image = QImage(600, 80, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        theme.write(painter, QRectF(image.rect()), text := f"{name}, hold V.", 30, italic=italic)
        layout = QTextLayout(text, painter.font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    glyphs = [glyph for run in layout.glyphRuns() for glyph in run.glyphIndexes()]
    assert (len(glyphs) > 8, 0 in glyphs) == (True, False)


@pytest.fixture
def mac(monkeypatch):
    """Qt's answers on a Mac. None of its frameworks is here, so each call into them fails."""
    monkeypatch.setattr(native, "platform", lambda: "cocoa")
    monkeypatch.setattr(
        QScreen, "availableGeometry", lambda it: it.geometry().adjusted(0, 38, 0, -70)
    )
    keys.layout_changed()
    yield
    monkeypatch.undo()
    keys.layout_changed()


@pytest.mark.usefixtures("mac")
def test_on_a_mac_nothing_lies_under_the_menu_bar_or_dock_and_failed_calls_stop_nothing(launch):
    hands = dreaming(launch)
    ghost = hands.ghost
    assert ghost.geometry() == screen_of(ghost).availableGeometry()
    assert (ghost.minimumSize(), ghost.maximumSize()) == (ghost.size(), ghost.size())
    assert not hands.table.isFullScreen()
    with patch.object(QCursor, "setPos") as asks_permission:
        native.move_pointer(screen_of(ghost), QPoint(5, 5))
    assert not asks_permission.called
    hands.press(Key.Key_1, Key.Key_Return, Key.Key_Return)
    assert hands.view().boards[0].served


@pytest.mark.usefixtures("mac")
def test_a_macs_notice_of_a_change_of_displays_withdraws_the_window(launch, monkeypatch):
    registered = []
    graphics = SimpleNamespace(
        CGDisplayRegisterReconfigurationCallback=lambda callback, _: registered.append(callback)
    )
    monkeypatch.setattr(macos, "framework", lambda name: graphics)
    hands = dreaming(launch)
    moved, about_to_change = 1 << 1, 1 << 0
    registered[0](1, moved, None)
    assert hands.ghost.isVisible()
    registered[0](1, about_to_change, None)
    assert (hands.ghost.veiled, hands.ghost.isVisible()) == (True, False)


@pytest.mark.usefixtures("mac")
@pytest.mark.parametrize(
    ("typed", "code", "key"),
    [("\u041c", 0x09, "V"), ("Ф", 0x00, "A"), ("§", 0x16, "6"), ("Q", 0x00, "Q")],
)
def test_a_macs_keys_go_by_place_even_if_its_layout_cannot_be_read(qapp, typed, code, key):
    event = QKeyEvent(QEvent.Type.KeyPress, ord(typed), Qt.KeyboardModifier.NoModifier, 1, code, 0)
    assert keys.key_of(event) == ord(key)
    assert set(key_places.MAC) == set(key_places.WINDOWS)


@pytest.mark.parametrize("saved", [True, False])
def test_logging_out_is_blocked_only_to_keep_a_game_from_being_lost(
    launch, qapp, monkeypatch, saved
):
    hands = dreaming(launch)
    if not saved:
        monkeypatch.setattr(files, "rename", lambda *_: Path("/").read_bytes())
        hands.press(Key.Key_1, Key.Key_Return, Key.Key_Return)
    qapp.quit_asked.connect(hands.app.give_way_to_system)
    with patch.object(qapp, "exit"):
        qapp.sendEvent(qapp, QEvent(QEvent.Type.Quit))
    assert (hands.table.isVisible(), isinstance(hands.table.top, Dialog)) == (not saved, not saved)


@pytest.mark.parametrize(
    ("code", "failures", "tries"), [(5, 3, 4), (32, 3, 4), (32, 99, 8), (2, 3, 1)]
)
def test_a_rename_outlasts_a_virus_scanner_but_not_other_errors(
    tmp_path, monkeypatch, code, failures, tries
):
    def held(source, target, replace=Path.replace):
        tried.append(target)
        if len(tried) <= failures:
            error = PermissionError()
            error.winerror = code
            raise error
        replace(source, target)

    tried, pauses, path = [], [], tmp_path / "game"
    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("time.sleep", pauses.append)
    with suppress(PermissionError):
        files.write_atomically(path, b"new")
    assert (len(tried), path.exists(), sum(pauses) < 1.2) == (tries, tries > failures, True)


def test_sounds_mix_and_have_a_volume_and_do_not_overflow():
    mixer = Mixer()
    mixer.add(array("h", [100, 100, 30000, 100, 100]).tobytes())
    assert list(array("h", mixer.take(1, 0.5))) == [50]
    mixer.add(array("h", [7, 30000]).tobytes())
    assert list(array("h", mixer.take(5, 1))) == [107, 32767, 100, 100, 0]


def test_one_failed_opening_of_the_audio_device_does_not_mute_the_evening(launch, monkeypatch):
    def device(**options):
        tried.append(options)
        if len(tried) == 1:
            raise miniaudio.MiniaudioError("busy")
        return SimpleNamespace(start=feeds.append, close=lambda: None)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", device)
    hands, tried, feeds = launch(), [], []
    for _ in range(2):
        hands.app.speaker.play("knock")
    hands.until(lambda: feeds, "the device")
    assert any(feeds[0].send(4000))
