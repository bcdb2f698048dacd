from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint

from manor_desktop.match import Match
from manor_desktop.match.saves_folder import new_game
from manor_desktop.rules import Seat, domostwo, ouija
from manor_desktop.ui.games.ouija.peek import Peek
from manor_desktop.ui.widgets.card_button import CardButton
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from tests.games import domostwo_match, ouija_match, play
from tests.ui.eyes import perceived, spoken

D, OU = domostwo.Phase, ouija.Phase


def dealt_afresh(match):
    """Another true history with the same public face: its hidden cards are all different."""
    state, random = match._state, Random(5)
    if match.rules is domostwo:
        unseen = list(state.stock.deck)
        fresh = random.sample(unseen, len(state.hand))
        sets = [list(each) for each in state.sets]
        for step, laid in enumerate(state.tableau):
            seekers = [
                row for row, board in enumerate(state.boards) if len(board.found) <= step and sets
            ]
            for row, card in zip(seekers, random.sample(laid, len(seekers)), strict=True):
                sets[row][step] = card
        culprit = next((card for card in state.suspects if card != state.culprit), None)
        deck = tuple(card for card in (*unseen, *state.hand) if card not in fresh)
        state = replace(
            state,
            hand=tuple(fresh),
            sets=tuple(map(tuple, sets)),
            stock=replace(state.stock, deck=deck),
            culprit=state.culprit and culprit,
        )
    else:
        other = iter(state.stock.deck)
        piles = zip(*state.rows, strict=True)
        pairs = tuple((next(other), next(other)) for _ in state.pairs)
        state = replace(
            state,
            solution=tuple(
                next(card for card in pile if card not in state.solution) for pile in piles
            ),
            pairs=pairs,
            passed=tuple(card and next(other) for card in state.passed),
            answered=tuple(next(other) for _ in state.answered),
        )
    twin = Match(match.setup)
    twin.actions, twin._state = list(match.actions), state
    return twin


MOMENTS = {
    "dreaming": (
        domostwo_match,
        lambda v: v.day == 1 and any(b.pawn for b in v.boards) and v.gift_due,
    ),
    "guessing": (domostwo_match, lambda v: v.day == 2 and v.signs_ready),
    "shared dream": (domostwo_match, lambda v: v.phase is D.SHARED_DREAM),
    "accusing": (domostwo_match, lambda v: v.phase is D.SHARED_INVESTIGATION),
    "introductions": (ouija_match, lambda v: True),
    "possession": (ouija_match, lambda v: len(v.clues) == 1),
    "seance": (ouija_match, lambda v: len(v.choosing) == 1),
    "answer": (ouija_match, lambda v: v.phase is OU.ANSWER),
    "hypothesis": (ouija_match, lambda v: v.phase is OU.HYPOTHESIS),
}


def at(moment):
    make, until = MOMENTS[moment]
    match = play(make(), until, skill=0.85)
    assert not match.verdict
    return match


def seat(launch, match):
    """Not through a file, since a state dealt afresh has no log of its own."""
    hands = launch()
    hands.app.play(new_game(hands.app.files.folder, match), None)
    hands.become_ghost()
    return hands


@pytest.mark.parametrize("moment", MOMENTS)
def test_dealing_the_hidden_cards_afresh_changes_nothing_at_the_table(launch, moment):
    match, seen = at(moment), []
    for each in (match, dealt_afresh(match)):
        hands = seat(launch, each)
        seen.append((perceived(hands), perceived(hands, hands.ghost)))
    (table, ghost), (twin_table, twin_ghost) = seen
    assert ghost[0] != twin_ghost[0], "the Ghost's window shows the difference"
    assert table == twin_table


@pytest.mark.parametrize(
    ("moment", "keys"),
    [
        ("choosing", "Right T Tab Space Right Space D Return Backspace"),
        ("dreaming", "1 3 Tab Down Space Right Space Return Backspace R Backspace Escape"),
        ("shared dream", "1 2 Space Space Return Backspace"),
        ("possession", "Left Up A F Right Space Q C Space Return Backspace Tab H N"),
        ("answer", "1 Y 4 Right Return Backspace"),
    ],
)
def test_the_table_neither_sees_nor_hears_the_ghost_browse(launch, moment, keys):
    hands = seat(launch, domostwo_match() if moment == "choosing" else at(moment))
    before, sounds, ghost = perceived(hands), [], set()
    hands.app.speaker.played.connect(sounds.append)
    for name in keys.split():
        hands.press(Key[f"Key_{name}"])
        assert perceived(hands) == before, name
        picture, _ = perceived(hands, hands.ghost)
        ghost.add(bytes(picture.constBits()))
    assert len(ghost) >= 3, "the keys did reach the Ghost"
    assert sounds == []


def test_the_veil_shows_and_says_nothing_of_what_is_behind_it(launch):
    match, seen = at("dreaming"), []
    for each in (match, dealt_afresh(match)):
        hands = seat(launch, each)
        hands.press(Key.Key_1, Key.Key_Return, Key.Key_Escape)
        seen.append(perceived(hands, hands.ghost))
        assert hands.ghost.findChildren(CardButton) == []
    assert seen[0] == seen[1]


def test_what_the_ghost_had_picked_is_still_there_when_the_veil_lifts(launch):
    hands = seat(launch, at("dreaming"))
    hands.press(Key.Key_1, Key.Key_3, Key.Key_Tab)
    before = perceived(hands, hands.ghost)
    hands.press(Key.Key_Escape)
    hands.become_ghost()
    assert perceived(hands, hands.ghost)[0] == before[0]


def test_a_seance_pair_shows_only_while_held_and_the_choice_tells_nothing(launch):
    match, seen = play(ouija_match(), lambda view: view.phase is OU.SEANCE), []
    for each, choice in ((match, 0), (dealt_afresh(match), 1)):
        hands = seat(launch, each)
        words = hands.app.library[each.view(0).pair[0]].labels.text
        hands.click(hands.table.page.main)
        peek = hands.see(Peek)
        covered = perceived(hands)
        point = peek.hold.mapTo(hands.table, peek.hold.rect().center())
        hands.mouse(hands.table, point, True)
        assert words in spoken(hands.table)
        hands.mouse(hands.table, point, False)
        assert words not in spoken(hands.table)
        hands.click(peek.choices[choice])
        hands.click(hands.see(Dialog).yes)
        hands.mouse(hands.table, QPoint(2, 2), None)
        assert each.view(0).passed == each.view(0).pair[choice]
        assert each.view(Seat.TABLE).choosing == (1,)
        seen.append((covered, perceived(hands)))
    assert seen[0] == seen[1]
