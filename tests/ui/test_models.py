from random import Random

import pytest
from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtTest import QAbstractItemModelTester

from manor_desktop.cards import built_in
from manor_desktop.rules import ouija
from manor_desktop.ui.games.domostwo.close_look import CloseLook
from manor_desktop.ui.games.ouija.questions import Questions
from manor_desktop.ui.models.cards import CardModel, Entry
from manor_desktop.ui.models.rows import Part, Selection
from manor_desktop.ui.widgets.card_grid import CardGrid
from tests.games import domostwo_match, move, ouija_match, play, submit

Role = Qt.ItemDataRole


def watch(model):
    """It reports through Qt's warnings, which fail the test."""
    return QAbstractItemModelTester(
        model, QAbstractItemModelTester.FailureReportingMode.Warning, model
    )


def test_any_change_of_rows_keeps_what_stays_with_its_selection(qapp):
    random, cards = Random(1), built_in().of_kind("items")[:8]
    model = CardModel(None, built_in())
    odd, selection = Part(model, model, lambda entry: entry.group), Selection(model)
    for each in (model, odd):
        watch(each)
    for _ in range(200):
        selected = [entry.card for entry in selection.rows]
        rows = [
            Entry(c, group=random.randrange(2)) for c in random.sample(cards, random.randrange(9))
        ]
        model.assign(rows)
        assert (model.rows, odd.rows) == (rows, [row for row in rows if row.group])
        assert selection.rows == [row for row in rows if row.card in selected]
        selection.toggle(random.choice(cards))


@pytest.mark.parametrize("make", [domostwo_match, ouija_match])
def test_each_windows_models_last_the_whole_game_and_answer_the_standard_roles(launch, make):
    hands, random = launch(make(3)), Random(1)
    hands.become_ghost()
    running, titles = hands.app.running, set()
    at_table, at_ghost = (
        p.models.findChildren(QAbstractItemModel) for p in (running.at_table, running.at_ghost)
    )
    assert (len(at_table) >= 2, set(at_table) & set(at_ghost)) == (True, set())
    for model in at_table + at_ghost:
        watch(model)
    while not running.saved.match.verdict:
        submit(running, move(running.saved.match, random, skill=0.9))
        while hands.table.overlays:
            hands.table.top.shut()
        for model in at_table + at_ghost:
            for index in map(model.index, range(model.rowCount())):
                assert index.data(Role.AccessibleTextRole)
                titles.add(index.data())
        if not running.over:
            for grid in set(hands.table.page.findChildren(CardGrid)) - set(
                hands.table.page.findChildren(Questions)
            ):
                assert getattr(grid.model, "whole", grid.model) in at_table
    assert {"Monday", "Ann"} <= titles or "Nursery" in titles


def test_the_tableau_and_the_close_look_share_one_model_and_one_selection(launch):
    hands = launch(play(domostwo_match(), lambda view: view.signs_ready))
    table = hands.table.page
    hands.click(table.boards["red"])
    close, wide = hands.see(CloseLook).candidates, table.tableau[0]
    assert (close.model.sourceModel(), close.selection) == (
        wide.model.sourceModel(),
        wide.selection,
    )
    hands.click(close.buttons[2])
    assert wide.selection.first.card == wide.cards[2]


def test_the_house_and_its_plan_share_one_model_and_one_selection(launch):
    hands = launch(play(ouija_match(), lambda view: view.phase is ouija.Phase.POSITION))
    page = hands.table.page
    assert page.plan.model is page.manor.rooms is hands.app.running.at_table.models.rooms
    page.plan.model.opened.choose("attic")
    assert page.manor.room.id == "attic"
    page.manor.enter(None)
    assert not page.plan.model.opened.hasSelection()
