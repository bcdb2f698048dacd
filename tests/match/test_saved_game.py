import codecs
import json
from pathlib import Path
from random import Random

import pytest

from manor_desktop.cards import built_in
from manor_desktop.match import saved_game
from manor_desktop.match.saves_folder import look_through, new_game
from manor_desktop.match.transcript import transcript
from manor_desktop.rules import IllegalAction, Seat, domostwo
from tests.games import domostwo_match, ouija_match, play

FIXTURES = sorted((Path(__file__).parent.parent / "fixtures").glob("*/*.manor"))


@pytest.fixture
def game(tmp_path):
    game = new_game(tmp_path, play(domostwo_match(), lambda view: view.day == 2))
    game.write()
    return game


def read(path):
    return saved_game.read(path, built_in())


def test_there_are_fixtures_of_both_games_at_several_stages():
    for name in ("domostwo", "ouija"):
        assert sum(path.name.startswith(name) for path in FIXTURES) >= 4


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_released_save_opens_whole_and_plays_on(path):
    match = read(path).match
    assert len(match.actions) == len(path.read_bytes().splitlines()) - 2
    assert (
        list(transcript(match, built_in()))
        == path.with_suffix(".txt").read_text("utf-8").splitlines()
    )
    assert play(match).verdict


@pytest.mark.parametrize("make", [domostwo_match, ouija_match])
def test_a_whole_game_comes_back_as_it_was(tmp_path, make):
    game = new_game(tmp_path, play(make()))
    game.write()
    again = read(game.path)
    assert (again.match._state, again.started) == (game.match._state, game.started)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: codecs.BOM_UTF8 + text,
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: text.decode().encode("utf-16"),
        lambda text: b"\n" + text.replace(b"\n", b" \n\n").rstrip(),
    ],
)
def test_what_an_editor_does_changes_nothing(game, resave):
    game.path.write_bytes(resave(game.path.read_bytes()))
    assert read(game.path).match.actions == game.match.actions


@pytest.mark.parametrize(
    ("spoil", "reason", "lost"),
    [
        (lambda text: b"", "empty", None),
        (lambda text: b"\0" * len(text), "NUL bytes", None),
        (lambda text: text[:30], "cut short", None),
        (lambda text: text[:900], "cut short", None),
        (lambda text: text[:-5], "cut short", 1),
        (lambda text: b"".join(text.splitlines(True)[:-2]), "cut short", 2),
        (lambda text: text[:-5] + b"\0" * 500, "NUL bytes", 1),
        (lambda text: text + b'{"type":"accuse","character":"x"}', "breaks the rules. An accus", 0),
        (lambda text: text + b'{"type":"undo"}\n', "is damaged", 0),
        (lambda text: text.replace(b'"version":2', b'"version":3,"new":[]'), "newer version", None),
        (
            lambda text: text.replace(b'"dreams/', b'"holiday/dreams/'),
            "pack “holiday”",
            None,
        ),
        (lambda text: text.replace(b'"people":4', b'"people":9'), "2 to 7 people", None),
        (lambda text: text + b" " * 10_000_000, "larger than 10 MB", None),
        (lambda text: b"[" * 500_000, "nested", None),
        (lambda text: b'{"a":' * 200_000 + b"1" + b"}" * 200_000, "nested", None),
        (lambda text: b"\x89PNG\r\n\x1a\n\xff", "not a saved game", None),
    ],
)
def test_a_bad_file_says_why_and_is_left_as_it_is(game, spoil, reason, lost):
    game.path.write_bytes(spoiled := spoil(game.path.read_bytes()))
    with pytest.raises(saved_game.BadSave, match=reason) as raised:
        read(game.path)
    part, actions = raised.value.part, game.match.actions
    assert (part and part.match.actions) == (
        None if lost is None else actions[: len(actions) - lost]
    )
    assert [path for path, _ in look_through(game.path.parent, built_in()).damaged] == [game.path]
    assert game.path.read_bytes() == spoiled


@pytest.mark.parametrize("make", [domostwo_match, ouija_match])
def test_any_edit_is_either_played_or_refused(tmp_path, make):
    game, random, refused = new_game(tmp_path, play(make())), Random(3), 0
    game.write()
    lines = game.path.read_bytes().splitlines()
    for _ in range(400):
        edited, at = list(lines), random.randrange(len(lines))
        record = json.loads(lines[at])
        record[random.choice(list(record))] = random.choice([None, -1, 99, "", [], [[]], ["x"], {}])
        edited[at] = random.choice([json.dumps(record).encode(), random.choice(lines), b""])
        game.path.write_bytes(b"\n".join(edited))
        try:
            assert list(transcript(read(game.path).match, built_in()))
        except saved_game.BadSave:
            refused += 1
    assert refused > 300


def test_no_seat_can_play_chance_or_another_seat():
    match = play(domostwo_match(), lambda view: view.gift_due)
    gift = domostwo.Give(domostwo.Colour.RED, match.view(Seat.GHOST).hand[:1])
    for seat, action in ((Seat.TABLE, gift), (Seat.CHANCE, domostwo.Draw(())), (0, gift)):
        with pytest.raises(IllegalAction, match="another seat"):
            match.act(seat, action)


def test_the_transcript_of_an_unfinished_game_holds_no_secret(game):
    told = "\n".join(transcript(game.match, built_in()))
    assert "Ann (red) dreams: dreams/" in told
    assert "The set of" not in told
    assert not [card for card in game.match.view(Seat.GHOST).hand if card in told]
