"""Saved games and the record, when cards or files go, or are edited by hand."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from manor_desktop.cards import Library, built_in
from manor_desktop.cards.pack import read_manifest
from manor_desktop.match import GAMES, Match, saved_game, saves_folder
from manor_desktop.match.box import dealt
from manor_desktop.match.computers import next_move
from manor_desktop.match.game import Company
from manor_desktop.match.record import GroupRecord
from manor_desktop.rules import Refusal, Rename, Verdict
from tests.games import act, domostwo_match, ouija_match, play


def with_pack(count):
    """The built-in cards, and a pack with so many of each kind."""
    own = (
        replace(card, id=f"ours/{card.id}", pack="ours")
        for kind in ("dreams", "items", "died")
        for card in [built_in()[each] for each in built_in().of_kind(kind)[: count[kind]]]
    )
    return Library((*built_in().values(), *own))


def written(tmp_path, match):
    (saved := saves_folder.new_game(tmp_path, match)).write()
    return saved


@pytest.mark.parametrize("name", ["domostwo", "ouija"])
@pytest.mark.parametrize("packs", [["ours"], ["", "ours"]])
def test_a_game_outlives_every_card_that_it_never_dealt(tmp_path, name, packs):
    library = with_pack({"dreams": 24, "items": 9, "died": 6})
    setup = GAMES[name].set_up(library.box(packs), Company(("A", "B", "C")), {})
    match = play(Match(setup, Random(1)).settle(), lambda view: view.ghost_to_act)
    saved, out = written(tmp_path, match), dealt(match)
    left = Library(card for card in library.values() if not card.pack or card.id in out)
    again = saved_game.read(saved.path, left).match
    assert (again.actions, again.seat_view(0)) == (match.actions, match.seat_view(0))
    assert play(again, skill=0).verdict
    assert dealt(again) <= set(left)


def test_a_game_whose_dealt_card_is_gone_names_the_pack_and_no_secret(tmp_path):
    library = with_pack({"dreams": 24, "items": 0, "died": 0})
    setup = GAMES["domostwo"].set_up(library.box(["ours"]), Company(("A", "B")), {})
    match = play(Match(setup, Random(1)).settle(), lambda view: view.gift_due)
    del library[match.seat_view(0).hand[0]]
    library.packs["ours"] = None
    with pytest.raises(saved_game.BadSave) as raised:
        saved_game.read(written(tmp_path, match).path, library)
    assert str(raised.value) == "It needs a card that has left the pack “ours”."


def test_the_record_outlives_the_cards_the_file_and_a_torn_line(tmp_path):
    saved, file = written(tmp_path, play(domostwo_match(), skill=1)), tmp_path / "record.jsonl"
    file.write_text('{"file": "torn')
    for _ in range(2):
        listing = saves_folder.look_through(tmp_path, Library(()))
        saves_folder.complete_record(GroupRecord(file), listing)
    assert len(listing.damaged) == 1
    saves_folder.delete(saved.path, GroupRecord(file))
    assert (saved.path.exists(), GroupRecord(file).tally("domostwo", "easy")) == (
        False,
        {Verdict.WON: 1},
    )


def test_a_symbolic_link_stays_a_link(tmp_path):
    saved = written(tmp_path / "stick", domostwo_match())
    (link := tmp_path / "link.manor").symlink_to(saved.path)
    opened = saved_game.read(link, built_in())
    act(opened.match, Rename(1, "Line\u2028break"))
    opened.write()
    assert link.is_symlink()
    assert saved_game.read(saved.path, built_in()).match.present_setup.names[1] == "Line\u2028break"


def edited(tmp_path, match, line, change):
    path = written(tmp_path, match).path
    lines = [json.loads(each) for each in path.read_text("utf-8").splitlines()]
    change(lines[line])
    path.write_text("\n".join(map(json.dumps, lines)))
    return path


@pytest.mark.parametrize(
    ("make", "line", "change", "field", "recoverable"),
    [
        (domostwo_match, 0, lambda it: it.update(actions="17"), "actions", True),
        (domostwo_match, 0, lambda it: it.update(version="one"), "version", True),
        (domostwo_match, 0, lambda it: it.pop("started"), "started", True),
        (domostwo_match, 1, lambda it: it.update(difficulty="Easy"), "difficulty", False),
        (
            domostwo_match,
            1,
            lambda it: it["investigators"][1].update(colour="pink"),
            "investigators[1].colour",
            False,
        ),
        (domostwo_match, 1, lambda it: it["dreams"].append("died/piano"), "dreams", False),
        (domostwo_match, 1, lambda it: it["items"].append("seances/who-hat"), "items", False),
        (ouija_match, 1, lambda it: it["seances"][0].update(card="dreams/whale"), "seances", False),
        (ouija_match, 1, lambda it: it["seances"][0].update(form="letters"), "seances", False),
        (ouija_match, 1, lambda it: it["decks"][0].append("dreams/whale"), "decks", False),
        (ouija_match, 1, lambda it: it["rooms"].__setitem__(0, "moat"), "rooms", False),
        (ouija_match, 2, lambda it: it.update(rows=5), "rows", False),
    ],
)
def test_a_hand_edit_is_refused_with_its_field(tmp_path, make, line, change, field, recoverable):
    with pytest.raises(saved_game.BadSave) as raised:
        saved_game.read(edited(tmp_path, make(), line, change), built_in())
    assert (f"“{field}”" in str(raised.value), bool(raised.value.part)) == (True, recoverable)


def test_a_name_saved_in_an_old_code_page_is_refused_and_not_garbled(tmp_path):
    match = domostwo_match()
    act(match, Rename(1, "Żółć"))
    path = written(tmp_path, match).path
    path.write_bytes(path.read_text("utf-8").encode("cp1250"))
    with pytest.raises(saved_game.BadSave, match=r"Line 4 .* UTF-8") as raised:
        saved_game.read(path, built_in())
    assert raised.value.part.match.actions == match.actions[:1]


@pytest.mark.parametrize("make", [domostwo_match, ouija_match])
def test_whatever_swap_of_cards_is_let_through_computers_can_play(tmp_path, make):
    match = Match(replace(make(3).setup, computers=(0, 1, 2)), Random(1)).settle()
    play(match, lambda view: len(match.actions) > 12)
    path, random, played = written(tmp_path, match).path, Random(2), 0
    text, spares = path.read_text("utf-8"), list(built_in())
    for _ in range(40):
        one, other = random.choice(sorted(dealt(match))), random.choice(spares)
        swapped = text.replace(f'"{one}"', "\0").replace(f'"{other}"', f'"{one}"')
        path.write_text(swapped.replace("\0", f'"{other}"'), "utf-8")
        try:
            again = saved_game.read(path, built_in()).match
        except saved_game.BadSave:
            continue
        for _ in range(4):
            act(again, next_move(again, built_in(), random))
        played += 1
    assert 0 < played < 40


@pytest.mark.parametrize(
    ("labels", "named"),
    [
        ({"palette": [-1, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}, "palette"),
        ({"things": "dog"}, "things"),
        ({"text": "x", "answers": {"who-age": "old"}}, "who-age"),
        ({"text": "x", "answers": {"who-age": "²"}}, "who-age"),
    ],
)
def test_a_packs_bad_label_is_refused_with_its_field(labels, named):
    with pytest.raises(Refusal, match=named):
        read_manifest(json.dumps({"version": 1, "cards": {"who/x": labels}}).encode())
