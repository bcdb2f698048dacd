import errno
import json
import logging
import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLockFile, Qt
from PySide6.QtWidgets import QAbstractButton

from manor_desktop.cards import Labels
from manor_desktop.cards.pack import Pack
from manor_desktop.match import saved_game
from manor_desktop.match.saves_folder import new_game
from manor_desktop.rules import Seat, domostwo
from manor_desktop.selftest.hands import Hands
from manor_desktop.ui.app import App
from manor_desktop.ui.menus.debrief import Debrief
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.menus.saved_games import SavedGames
from manor_desktop.ui.menus.set_up import SetUp
from manor_desktop.ui.system.error_log import ErrorReporter, open_log
from manor_desktop.ui.system.locks import hold
from manor_desktop.ui.system.settings_file import SettingsFile
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from tests.games import domostwo_match, ouija_match, play
from tests.ui.eyes import shown, spoken

ODD_NAMES = ["{name} %s", "<b>Ann & Bob</b>", "Żółć 李雷 مريم 🦉", "Maximiliana " * 20 + "X"]


def stored(tmp_path, match):
    game = new_game(tmp_path / "saves", match)
    game.write()
    return game.path


def tuesday():
    return play(domostwo_match(), lambda view: view.day == 1)


def test_home_offers_the_game_by_players_and_day_and_it_resumes_veiled(launch, tmp_path):
    stored(tmp_path, match := tuesday())
    hands = launch()
    (tile,) = hands.see(Home).saved
    assert tile.words == "Continue: Tajemnicze Domostwo · Easy · Tuesday"
    assert tile.detail.endswith(" · Gus, Ann, Bea, Cy")
    hands.click(tile)
    assert hands.view(Seat.GHOST) == match.view(Seat.GHOST)
    assert hands.ghost.veiled


def test_a_damaged_game_is_explained_left_alone_and_recovered_as_a_copy(launch, tmp_path):
    path = stored(tmp_path, tuesday())
    path.write_bytes(damaged := path.read_bytes()[:-9])
    hands = launch()
    assert "cannot be opened" in shown(hands.table)
    hands.click(hands.see(Home).others[0])
    hands.click(hands.see(SavedGames).open)
    assert "cut short" in hands.see(Dialog).text.text()
    hands.click(hands.see(Dialog).yes)
    assert hands.view().signs_ready
    hands.click(hands.table.page.main)
    hands.click(hands.see(Dialog).yes)
    hands.app.go_home()
    hands.app.open(path)
    hands.click(hands.see(Dialog).yes)
    assert hands.view().day == 1, "recovering again takes nothing back"
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    "content", [b"", b"\0" * 99, b"[" * 99_999, b'{"people": 99}', b"\xff\xfe{"]
)
def test_bad_settings_do_not_keep_the_app_from_starting(launch, tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    hands = launch()
    assert "settings could not be read" in shown(hands.table)
    hands.click(hands.see(Dialog).yes)
    hands.click(hands.see(Home).games["domostwo"])
    hands.click(hands.see(SetUp).start)
    assert (tmp_path / "settings.unreadable").read_bytes() == content
    assert json.loads((tmp_path / "settings.json").read_bytes())["people"] == 4


def test_a_full_disk_warns_once_and_play_goes_on(launch, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    hands = launch(tuesday())
    hands.become_ghost()
    game = hands.app.running.saved
    before = game.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        hands.press(Key.Key_1, Key.Key_Return, Key.Key_Return)
        assert "No space left" in hands.see(Dialog).text.text()
        hands.click(hands.see(Dialog).yes)
        hands.press(Key.Key_1, Key.Key_Return, Key.Key_Return)
        hands.pause()
    assert (hands.table.overlays, game.path.read_bytes()) == ([], before)
    assert not list(game.path.parent.glob("*.tmp"))
    hands.press(Key.Key_1, Key.Key_Return, Key.Key_Return)
    assert saved_game.read(game.path, hands.app.library).match.actions == game.match.actions


def test_a_game_starts_where_no_folder_can_be_made(launch, tmp_path):
    (tmp_path / "file").touch()
    hands = launch(data=tmp_path / "file" / "data")
    hands.click(hands.see(Home).games["domostwo"])
    hands.click(hands.see(SetUp).start)
    assert hands.see(Dialog).title.text() == "This game cannot be saved"
    assert hands.view().phase is domostwo.Phase.CHOOSING_SETS


def test_a_game_open_in_another_copy_is_not_opened_twice(launch, tmp_path):
    path = stored(tmp_path, tuesday())
    other = QLockFile(str(path.with_name(f".{path.name}.lock")))
    assert other.tryLock(0)
    hands = launch()
    hands.app.open(path)
    assert "another copy" in hands.see(Dialog).text.text()
    other.unlock()
    # As a process killed while taking the lock leaves it.
    path.with_name(f".{path.name}.lock").touch()
    hands.app.open(path)
    assert hands.view().day == 1


@pytest.mark.parametrize("make", [domostwo_match, ouija_match])
def test_names_stay_text_and_play_again_passes_the_role_on(launch, make):
    hands = launch(
        play(
            make(4, names=ODD_NAMES),
            lambda view: getattr(view, "day", 0) or getattr(view, "turn", 0),
        )
    )
    assert all(any(name in text for text in spoken(hands.table)) for name in ODD_NAMES[1:])
    assert ODD_NAMES[0] in shown(hands.ghost)
    hands = launch(play(make(4, names=ODD_NAMES)))
    hands.click(hands.table.page.debrief)
    hands.click(hands.see(Debrief).again)
    hands.click(hands.see(SetUp).start)
    assert hands.app.running.saved.match.setup.names == (*ODD_NAMES[1:], ODD_NAMES[0])


def test_the_record_counts_by_game_and_difficulty(launch, tmp_path):
    for difficulty, skill in (("easy", 1), ("easy", 1), ("easy", 0), ("hard", 0)):
        stored(tmp_path, play(domostwo_match(difficulty=difficulty), skill=skill))
    stored(tmp_path, play(ouija_match(), skill=1))
    hands = launch()
    hands.click(hands.see(Home).others[0])
    for line in (
        "Easy Won 2 of 3",
        " Hard Won 0 of 1",
        "Ouija Manor As printed House rules Easy Won 1 of 1",
    ):
        assert line in shown(hands.table)


def test_an_unexpected_error_is_told_once_and_logged_without_its_secret(launch, tmp_path):
    hands = launch(tuesday())
    secret = hands.view(Seat.GHOST).hand[0]
    report = ErrorReporter(partial(hands.app.tell_of_error, log := open_log(tmp_path)))
    for _ in range(3):
        with pytest.raises(KeyError) as raised:
            {}[secret]
        report(raised.type, raised.value, raised.tb)
    hands.click(hands.see(Dialog).yes)
    logging.getLogger("manor_desktop").handlers.pop().close()
    assert (hands.table.overlays, hands.view().day) == ([], 1)
    assert log.read_text().count("KeyError") == 1
    assert secret not in log.read_text()


def test_saved_games_tells_time_level_and_progress_and_deleting_keeps_the_record(launch, tmp_path):
    won = stored(tmp_path, play(domostwo_match(difficulty="hard"), skill=1))
    playing = stored(tmp_path, play(domostwo_match(), lambda view: view.day == 1, skill=1))
    hands = launch()
    hands.click(hands.see(Home).others[0])
    page = hands.see(SavedGames)
    first, second = map(page.model.index, range(2))
    assert first.data() == "Tajemnicze Domostwo · Easy · Tuesday · 3 of 9 cards found"
    assert second.data() == "Tajemnicze Domostwo · Hard · Thursday · Won"
    minute = saved_game.read(playing, None).started.strftime(":%M")
    assert minute in first.data(Qt.ItemDataRole.AccessibleDescriptionRole)
    hands.click_row(page.list, 1)
    for answer in ("no", "yes"):
        assert won.exists()
        hands.click(page.delete)
        hands.click(getattr(hands.see(Dialog), answer))
    assert (won.exists(), playing.exists(), page.model.rowCount()) == (False, True, 1)
    hands = launch()
    hands.click(hands.see(Home).others[0])
    assert "Hard Won 1 of 1" in shown(hands.table)
    hands.press(Key.Key_Return)
    assert hands.view().day == 1


def test_the_home_screens_buttons_stay_put_when_there_is_a_game_to_continue(launch, tmp_path):
    def places():
        home = launch().see(Home)
        buttons = [each for each in home.findChildren(QAbstractButton) if each not in home.saved]
        return len(home.saved), [each.geometry() for each in buttons]

    seen = [places()]
    for _ in range(2):
        stored(tmp_path, tuesday())
        seen.append(places())
    assert seen == [(count, seen[0][1]) for count in range(3)]


def test_a_game_from_elsewhere_is_offered_at_home_afterwards(launch, tmp_path):
    path = stored(tmp_path / "stick", tuesday())
    os.utime(path, (1, 1))
    for _ in range(7):
        stored(tmp_path, play(ouija_match()))
    launch().app.open(path)
    hands = launch()
    hands.click(hands.see(Home).saved[0])
    assert hands.app.running.saved.path == path


def test_closing_tries_a_failed_save_again(launch, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    hands = launch(tuesday())
    hands.become_ghost()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        hands.press(Key.Key_1, Key.Key_Return, Key.Key_Return)
        hands.click(hands.see(Dialog).yes)
        hands.table.close()
        assert "would be lost" in shown(hands.table)
        hands.click(hands.see(Dialog).no)
    hands.table.close()
    game = hands.app.running.saved
    assert "You can continue it" in shown(hands.table)
    assert saved_game.read(game.path, None).match.actions == game.match.actions


def test_closing_a_finished_game_does_not_offer_to_continue_it(launch):
    hands = launch(play(domostwo_match()))
    hands.table.close()
    text = hands.see(Dialog).text.text()
    assert ("saved" in text, "continue" in text) == (True, False)


@contextmanager
def without_the_right_to_write(folder):
    folder.chmod(0o555)
    user = os.geteuid()
    # Nothing is read-only to root.
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a folder's mode bits")
def test_a_stale_lock_in_a_read_only_folder_blocks_nothing(qapp):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, ".game.manor.lock").write_text("99999999\npython\nanother-computer\n")
        with without_the_right_to_write(Path(folder)):
            assert hold(Path(folder, "game.manor")) is not None


def test_two_running_copies_keep_each_others_settings(tmp_path):
    one, other = (SettingsFile(tmp_path / "settings.json") for _ in range(2))
    one.settings.names, one.settings.people = ["Gus", "Ann"], 2
    one.settings.learnt.append("ouija-table")
    one.settings.choose("ouija", "figures", "two")
    one.write()
    other.settings.sound, other.settings.packs = False, ["Toys"]
    other.settings.learnt.append("domostwo-table")
    other.settings.choose("domostwo", "difficulty", "hard")
    other.write()
    one.settings.text_size = 1.25
    one.write()
    both = SettingsFile(tmp_path / "settings.json").settings
    assert (both.names, both.sound, both.text_size, both.packs) == (
        ["Gus", "Ann"],
        False,
        1.25,
        ["Toys"],
    )
    assert (both.learnt, len(both.options)) == (["ouija-table", "domostwo-table"], 2)


def test_two_running_copies_keep_each_others_pack_edits(tmp_path):
    one, other = Pack(tmp_path), Pack(tmp_path)
    one.write("died", Labels("Dog", text="tripped."))
    other.write("died", Labels("Dog", text="fell."))
    one.write("who", Labels("Mabel", text="Aunt Mabel,"))
    assert [card.text for card in Pack(tmp_path).cards()] == ["tripped.", "fell.", "Aunt Mabel,"]


def test_an_old_game_among_many_is_offered_at_home_once_it_is_opened(launch, tmp_path):
    games = [new_game(tmp_path / "saves", domostwo_match(seed=n)) for n in range(3)]
    old = replace(games[0], path=games[0].path.with_name("2001-01-01-old.manor"))
    old.write()
    games[1].write()
    for number in range(120):
        shutil.copy(games[1].path, games[1].path.with_name(f"2020-{number:03}.manor"))
    hands = launch()
    hands.app.open(old.path)
    hands = launch()
    assert [game.path for game in hands.app.files.listing(6).unfinished].count(old.path) == 1
    assert len(hands.app.files.listing().unfinished) == 122


def test_a_launch_paints_the_home_screen_and_then_offers_the_games_to_continue(launch, tmp_path):
    path = launch(domostwo_match()).app.running.saved.path
    launch()
    for opened_first in (False, True):
        hands = Hands(app := App(tmp_path, at_once=False))
        assert (len(app.library), app.table.page.saved) == (0, [])
        if opened_first:
            app.open(path)
        else:
            hands.until(lambda app=app: app.table.page.saved, "the game to continue")
            hands.click(app.table.page.saved[0])
        hands.until(lambda app=app: app.running and app.running.at_table.shown, "the game")
        app.quit()
        for each in (app.table, app.ghost, app):
            each.deleteLater()
        hands.pause()
