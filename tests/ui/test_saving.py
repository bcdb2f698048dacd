import errno
import json
import logging

import pytest
from PySide6.QtCore import QLockFile

from manor_desktop.match import saved_game
from manor_desktop.match.saves_folder import new_game
from manor_desktop.rules import Seat, domostwo
from manor_desktop.ui.menus.debrief import Debrief
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.menus.saved_games import SavedGames
from manor_desktop.ui.menus.set_up import SetUp
from manor_desktop.ui.system.error_log import ErrorReporter, open_log
from manor_desktop.ui.widgets.controls import Key
from manor_desktop.ui.widgets.dialogs import Dialog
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
    assert tile.words == "Continue Tajemnicze Domostwo · Tuesday"
    assert tile.detail.startswith("Gus, Ann, Bea, Cy · ")
    hands.click(tile)
    assert hands.view(Seat.GHOST) == match.view(Seat.GHOST)
    assert hands.ghost.veiled


def test_a_damaged_game_is_explained_left_alone_and_recovered_as_a_copy(launch, tmp_path):
    path = stored(tmp_path, tuesday())
    path.write_bytes(damaged := path.read_bytes()[:-9])
    hands = launch()
    assert "cannot be opened" in shown(hands.table)
    hands.click(hands.see(Home).others[0])
    hands.click(hands.see(SavedGames).tiles[0])
    assert "cut short" in hands.see(Dialog).text.text()
    hands.click(hands.see(Dialog).yes)
    assert hands.view().signs_ready
    hands.click(hands.table.page.main)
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
    hands.click(hands.see(Home).games[0])
    hands.click(hands.see(SetUp).start)
    assert (tmp_path / "settings.unreadable").read_bytes() == content
    assert json.loads((tmp_path / "settings.json").read_bytes())["people"] == 4


def test_a_full_disk_warns_once_and_play_goes_on(launch, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    hands = launch(tuesday())
    hands.become_ghost()
    game = hands.app.running.game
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
    hands.click(hands.see(Home).games[0])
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
    assert hands.app.running.game.match.setup.names == (*ODD_NAMES[1:], ODD_NAMES[0])


def test_the_record_counts_by_game_and_difficulty(launch, tmp_path):
    for difficulty, skill in (("easy", 1), ("easy", 1), ("easy", 0), ("hard", 0)):
        stored(tmp_path, play(domostwo_match(difficulty=difficulty), skill=skill))
    stored(tmp_path, play(ouija_match(), skill=1))
    hands = launch()
    hands.click(hands.see(Home).others[0])
    for line in ("Easy\n2 won, 1 lost", ", Hard\n0 won, 1 lost", "Ouija Manor\n1 won, 0 lost"):
        assert line in shown(hands.table)


def test_an_unexpected_error_is_told_once_and_logged_without_its_secret(launch, tmp_path):
    hands = launch(tuesday())
    secret = hands.view(Seat.GHOST).hand[0]
    mishaps = ErrorReporter(hands.table, log := open_log(tmp_path))
    for _ in range(3):
        with pytest.raises(KeyError) as raised:
            {}[secret]
        mishaps(raised.type, raised.value, raised.tb)
    hands.click(hands.see(Dialog).yes)
    logging.getLogger("manor_desktop").handlers.pop().close()
    assert (hands.table.overlays, hands.view().day) == ([], 1)
    assert log.read_text().count("KeyError") == 1
    assert secret not in log.read_text()
