import json
import shutil
import sys
from pathlib import Path
from unittest.mock import ANY

import pytest

from manor_desktop.cli import main

FIXTURE = Path(__file__).parent / "fixtures" / "v1" / "domostwo-wednesday.manor"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game chess", "invalid choice"),
        ("--game domostwo --players 8", "2 to 7 people"),
        ("--game ouija --players 0", "2 to 5 people"),
        ("--game ouija --players many", "invalid int"),
        ("--players 3", "--players needs --game"),
        ("--screenshots x", "needs --self-test"),
        ("nowhere.manor", "no such file"),
        ("replay", "takes one FILE"),
        ("replay nowhere.manor", "No such file"),
        ("replay pyproject.toml", "not a saved game"),
        ("replay tests", "not a file"),
        ("--data-dir pyproject.toml", "is a file"),
        ("simulate chess --games 1", "one GAME"),
        ("simulate ouija --games 0", "at least 1"),
        ("pack", "pack import FOLDER"),
        ("pack import nowhere", "no such file"),
        ("pack check nowhere", "no such pack"),
        ("open sesame", "unknown command"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(capsys, arguments, cause):
    with pytest.raises(SystemExit) as raised:
        main(arguments.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert (raised.value.code, cause in line) == (2, True), line


def test_replay_prints_what_the_table_has_seen(capsys, tmp_path):
    assert main(["replay", str(FIXTURE), "--data-dir", str(tmp_path)]) == 0
    assert capsys.readouterr().out == FIXTURE.with_suffix(".txt").read_text("utf-8")


def test_simulate_prints_json(capsys):
    assert main(["simulate", "ouija", "--players", "3", "--games", "1", "--seed", "1"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed == {"games": 1, "wins": 1, "wins_by_turn": ANY}
    assert sorted(printed["wins_by_turn"]) == [0, 0, 1]


def test_simulate_counts_wins_by_turn_or_day_and_takes_a_level_for_either_game(capsys):
    def wins(call):
        assert main(f"simulate {call} --players 5 --games 8 --seed 1".split()) == 0
        printed = json.loads(capsys.readouterr().out)
        assert sum(printed["wins_by_turn"]) == printed["wins"]
        return printed["wins_by_turn"]

    assert wins("ouija") == wins("ouija --difficulty easy")
    assert wins("ouija")[0] > wins("ouija --difficulty very-hard")[0]
    days = wins("domostwo")
    assert (len(days), days[:3], sum(days) > 0) == (7, [0, 0, 0], True)


def test_a_program_without_a_console_can_still_write(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["replay", str(FIXTURE)]) == 0
    with pytest.raises(SystemExit):
        main(["replay"])
    sys.stdout.close()
    sys.stderr.close()


def test_without_a_data_folder_the_usual_ones_packs_are_read(capsys, tmp_path):
    shutil.copytree(FIXTURE.parent / "Seaside", tmp_path / "usual" / "packs" / "Seaside")
    assert main(["pack", "check", "Seaside", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["dreams"] == 1
