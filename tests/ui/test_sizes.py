"""The pictures get the room. Floors are in pixels at 1920×1080, and scale with the monitor."""

from itertools import combinations, product

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QImage

from manor_desktop.house.geometry import HEIGHT
from manor_desktop.house.rooms import room
from manor_desktop.rules import Seat, domostwo, ouija
from manor_desktop.ui.games.domostwo.close_look import CloseLook
from manor_desktop.ui.games.domostwo.table_layout import lay_out
from manor_desktop.ui.games.ouija.dolls_house import NIGHT, render
from manor_desktop.ui.games.ouija.textures import Textures
from manor_desktop.ui.play.hint_bubble import HintBubble
from manor_desktop.ui.widgets.keys import Key
from tests.games import act, domostwo_match, ouija_match, play

each_monitor = pytest.mark.parametrize(
    "size", [(1920, 1080), (1366, 768), (3840, 2160), (1080, 1920)], ids=str
)


def on_monitor(launch, match, size):
    hands = launch(match, one_monitor=True)
    hands.app.running._hints[hands.table].learn()
    # A full-screen window would keep its monitor's size, and clicks would fall outside it.
    hands.table.showNormal()
    hands.table.setFixedSize(*size)
    hands.pause()
    assert hands.table.size().toTuple() == hands.table.windowHandle().size().toTuple() == size
    return hands


def least(hands, grids):
    """Of their cards' heights. A pixel is allowed for rounding."""
    buttons = [button for grid in grids for button in grid.buttons]
    assert all(each.visibleRegion().boundingRect() == each.rect() for each in buttons)
    return (min(each.height() for each in buttons) + 1) / hands.table.look.unit


def dreamt(people, difficulty, dreams, found):
    """Each board has found so many cards, and holds that many Dreams about the next."""
    match = play(domostwo_match(people, difficulty), lambda view: view.gift_due)
    for day in range(max(found) + 1):
        sets, last = match.view(Seat.GHOST).secrets.sets, day == max(found)
        for row, board in enumerate(match.table.boards):
            if board.seeks:
                count = max(1, dreams - len(board.dreams)) if last else 1
                act(match, domostwo.Give(board.colour, match.view(Seat.GHOST).hand[:count]))
                step = len(board.found)
                cards = match.table.tableau[step]
                card = next(c for c in cards if (c == sets[row][step]) == (step < found[row]))
                act(match, domostwo.PlacePawn(board.colour, card))
        if not last:
            act(match, domostwo.AskSigns())
    return match


@each_monitor
@pytest.mark.parametrize(
    ("people", "difficulty", "dreams", "found", "floor"),
    [
        (7, "very-hard", 6, (0, 0, 0, 0, 0, 0), 140),
        (7, "very-hard", 6, (0, 0, 1, 1, 1, 1), 140),
        (7, "very-hard", 6, (0, 0, 1, 1, 2, 2), 140),
        (7, "very-hard", 6, (0, 1, 2, 2, 3, 3), 140),
        (7, "very-hard", 6, (2, 2, 2, 2, 2, 2), 140),
        (4, "easy", 3, (0, 0, 0), 260),
        (4, "very-hard", 3, (0, 1, 2), 260),
    ],
)
def test_dreams_and_the_cards_sought(launch, size, people, difficulty, dreams, found, floor):
    hands = on_monitor(launch, dreamt(people, difficulty, dreams, found), size)
    page, seekers = hands.table.page, [board for board in hands.view().boards if board.seeks]
    assert {len(board.dreams) for board in seekers} == {dreams}
    assert least(hands, [page.boards[board.colour].dreams for board in seekers]) >= floor
    assert least(hands, [page.tableau[len(board.found)] for board in seekers]) >= 140
    hands.click(page.boards[seekers[0].colour])
    assert least(hands, [hands.see(CloseLook).dreams]) >= 300


def test_nothing_on_the_table_overlaps_whoever_seeks_what():
    board = dreamt(7, "very-hard", 6, (0,) * 6).table.boards[0]
    for steps in product(range(4), repeat=3):
        if min(steps) < 3:
            boards = [replace(board, found=("card",) * step) for step in steps * 2]
            boxes = [QRectF(*box) for part in lay_out(boards, 9, 1904, 962) for box in part]
            assert all(QRectF(-1, -1, 1906, 964).contains(box) for box in boxes if box.isValid())
            assert not any(a.intersects(b) for a, b in combinations(boxes, 2))


def drawn(manor):
    """The width and height of what differs from the night."""
    textures = Textures()
    image = render(manor.size(), manor.camera, textures, ())
    image.convertTo(QImage.Format.Format_RGBX8888)
    pixels = np.array(image.constBits()).reshape(image.height(), image.width(), 4).astype(int)
    lit = np.abs(pixels - NIGHT.getRgb()).sum(axis=2) > 130
    return np.ptp(np.flatnonzero(lit.any(axis=0))), np.ptp(np.flatnonzero(lit.any(axis=1)))


def pictures_of(grid):
    return min(each.picture_box(QRectF(each.rect())).height() + 1 for each in grid.buttons)


@each_monitor
def test_the_manor_and_the_cards_beside_it(launch, size):
    match = play(ouija_match(5), lambda view: view.phase is ouija.Phase.POSITION)
    hands = on_monitor(launch, match, size)
    page, unit = hands.table.page, hands.table.look.unit
    assert drawn(page.manor)[1] / unit >= 900
    assert pictures_of(page.obituaries) / unit >= 140
    page.manor.enter(place := room("library"))
    wall_ends = (1, 0, HEIGHT), (0, 1, HEIGHT)
    left, right = (page.manor.lens.within(place).project(at)[0] for at in wall_ends)
    assert 1100 <= abs(right - left) / unit <= page.manor.width() / unit
    hands.press(Key.Key_L)
    assert (page.manor.width(), page.obituaries.isVisible()) == (size[0], False)


@each_monitor
@pytest.mark.parametrize("seed", [1, 2])
def test_the_hypothesis_keeps_every_clue_beside_large_cards(launch, size, seed):
    match = play(
        ouija_match(5, seed), lambda v: v.turn == 2 and v.phase is ouija.Phase.HYPOTHESIS, skill=0
    )
    hands = on_monitor(launch, match, size)
    page, unit = hands.table.page, hands.table.look.unit
    assert [each.isVisible() for each in page.clues] == [True] * 12
    assert pictures_of(page.obituaries) / unit >= 160
    assert (page.obituaries.word_size() + 0.5) / unit >= 26


def test_every_built_in_obituary_fits_and_words_follow_the_setting(launch):
    match = play(ouija_match(5), lambda view: view.phase is ouija.Phase.HYPOTHESIS)
    hands = on_monitor(launch, match, (1920, 1080))
    cards, library = hands.table.page.obituaries, hands.app.library
    usual = cards.word_size()
    hands.app.settings.text_size = 0.85
    assert cards.word_size() < usual
    hands.app.settings.text_size = 1.25
    assert cards.word_size() >= usual
    every = [card for deck in ouija.DECKS for card in library.of_kind(deck)]
    assert cards.word_size(every) >= 26


@pytest.mark.parametrize("people", [2, 3, 4])
def test_a_hint_hides_nothing_of_the_manor_where_the_cards_leave_room(launch, people):
    hands = launch(play(ouija_match(people), lambda view: view.phase is ouija.Phase.POSITION))
    page, hint = hands.table.page, hands.table.findChild(HintBubble)
    assert hint.isVisible()
    assert hands.table.rect().contains(hint.geometry())
    for shown in (page.manor, *page.obituaries.buttons):
        assert not hint.geometry().intersects(
            QRect(shown.mapTo(hands.table, QPoint()), shown.size())
        )
