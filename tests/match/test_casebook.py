import json
from datetime import date, timedelta
from random import Random
from string import Formatter

import pytest

from manor_desktop.cards import Library
from manor_desktop.match import GAMES, Match, saved_game
from manor_desktop.match.casebook import progress
from manor_desktop.match.casebook.case import Episode, picture
from manor_desktop.match.casebook.cases import cases
from manor_desktop.match.casebook.daily import episode_of, of_the_day
from manor_desktop.match.casebook.progress import Progress
from manor_desktop.match.game import LEVEL, Company
from manor_desktop.match.next_level import next_level
from manor_desktop.match.saves_folder import new_game
from manor_desktop.rules import Refusal
from tests.games import NAMES, play, with_options

DAY = date(2027, 1, 10)


@pytest.fixture
def library(tmp_path):
    return Library(()).stock(tmp_path)


def test_twelve_cases_of_both_games_rise_in_difficulty_and_end_in_two_parts():
    levels = [list(p.game.levels()).index(p.options[LEVEL]) for c in cases() for p in c.parts]
    assert (len({case.key for case in cases()}), levels) == (12, sorted(levels))
    assert [part.game_name for part in cases()[-1].parts] == ["ouija", "domostwo"]
    assert {case.parts[0].game_name for case in cases()} == set(GAMES)
    assert sum("/midnight" in part.packs for case in cases() for part in case.parts) >= 3


@pytest.mark.parametrize("case", cases(), ids=lambda case: case.key)
def test_a_case_suits_any_table_deals_afresh_and_quotes_only_what_was_found(case, library):
    found = {}

    def check(text, name):
        assert picture(name).is_file()
        assert {field for _, field, _, _ in Formatter().parse(text) if field} <= set(found)

    for part in case.parts:
        check(part.opening, part.picture)
        for people in part.game.people:
            setup = part.set_up(library, Company(tuple(NAMES[:people])))
            assert part.options.items() <= part.game.options_of(setup).items()
            assert min(len(cards) for _, _, cards in part.game.piles(setup)) >= 10
        one, other = (Match(setup, Random(seed)).settle() for seed in (1, 2))
        assert one.actions != other.actions
        found |= part.game.findings(play(one, skill=1).table, library)
    check(case.ending, case.picture)


def test_stars_and_the_next_level_go_by_how_soon_a_game_is_won():
    def won(level, turn):
        match = with_options("ouija", difficulty=level)
        return play(play(match, lambda view: view.turn == turn, skill=0), skill=1)

    assert [won("easy", turn).stars for turn in range(4)] == [3, 2, 1, 0]
    assert play(with_options("domostwo"), skill=1).stars == 3
    results = ("easy", 2), ("easy", 3), ("normal", 0), ("normal", 1), ("very-hard", 0)
    assert [next_level(won(*each)) for each in results] == ["normal", "", "hard", "", ""]


def test_the_best_result_of_a_case_stands_and_the_first_of_a_day():
    so_far, first, last = Progress(), Episode(cases()[0]), Episode(cases()[-1])
    for earned in (0, 2, 1):
        so_far.add(first, earned, {})
        so_far.add(Episode(of_the_day(DAY)), earned, {})
    so_far.add(last, 1, {"name": "Ann"})
    assert (so_far.stars, so_far.days) == ({"cold-tea": 2}, {DAY: 0})
    so_far.add(last.sequel, 3, {})
    assert (so_far.stars["longest-night"], so_far.findings(last.sequel)) == (2, {"name": "Ann"})


@pytest.mark.parametrize(
    ("days", "streak"),
    [({}, 0), ({0: 1, 1: 3, 3: 3}, 2), ({1: 1, 2: 2}, 2), ({0: 0, 1: 3}, 0), ({2: 3}, 0)],
)
def test_the_streak(days, streak):
    assert Progress(days={DAY - timedelta(n): s for n, s in days.items()}).streak(DAY) == streak


@pytest.mark.parametrize("later", range(8))
def test_the_days_deal_is_the_same_even_after_a_restart(later, library, tmp_path):
    def dealt(day):
        case = of_the_day(day)
        match = Match(case.parts[0].set_up(library, Company(("G", "A"))))
        match.seed = case.seed
        return new_game(tmp_path, match.settle(), case.key)

    day = DAY + timedelta(later)
    one, other = dealt(day), dealt(day)
    assert one.match.actions != dealt(day + timedelta(8)).match.actions
    other.write()
    other = saved_game.read(other.path, library)
    assert play(one.match).actions == play(other.match).actions
    assert episode_of(other.case, other.match.game.name) == Episode(of_the_day(day))


@pytest.mark.parametrize(
    "tag", ["", "daily/never", "cold-tea#2", "wet-footprints", "of-the-future"]
)
def test_an_unknown_case_is_an_ordinary_game(tag):
    assert episode_of(tag, "domostwo") is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_progress_is_read_as_an_editor_may_save_it(tmp_path, encoding):
    so_far = Progress(stars={"cold-tea": 2}, days={DAY: 1})
    so_far.write(path := tmp_path / "casebook.json")
    text = path.read_text()
    assert json.loads(text)["version"] == 1
    path.write_text(text, encoding, newline="\r\n")
    assert progress.read(path) == so_far


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"version": 2}', "newer version"),
        (b'{"version": 1, "stars": {"cold-tea": 4}}', "stars"),
        (b'{"version": 1, "sta', "truncated"),
        (b'{"version": 1, "stars": {"\xe9": 1}}', "UTF-8"),
        (b" " * 1_000_001, "1 MB"),
    ],
    ids=range(5),
)
def test_bad_progress_is_refused_with_its_cause(tmp_path, content, cause):
    (path := tmp_path / "casebook.json").write_bytes(content)
    with pytest.raises(Refusal, match=cause):
        progress.read(path)
