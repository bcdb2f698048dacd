"""Places where a first-time player went wrong."""

from string import ascii_uppercase

from PySide6.QtCore import QPoint

from manor_desktop.match import alone
from manor_desktop.match.casebook.cases import cases
from manor_desktop.rules import Rename, Seat, TakeSeat, domostwo, ouija
from manor_desktop.ui.games.ouija.composer import Composer
from manor_desktop.ui.games.ouija.peek import Recall
from manor_desktop.ui.play.hint_bubble import HintBubble
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.loupe import Loupe
from tests.games import act, domostwo_match, ouija_match, play
from tests.ui.eyes import shown, spoken


def test_every_letter_can_be_typed_in_an_answer(launch):
    matches = (
        play(ouija_match(5, seed), lambda view: view.phase is ouija.Phase.ANSWER)
        for seed in range(99)
    )
    match = next(m for m in matches if m.view(Seat.GHOST).questions[0].form is ouija.Form.LETTERS)
    hands = launch(match)
    hands.become_ghost()
    hands.press(Key.Key_1)
    composer = hands.see(Composer, hands.ghost)
    for letter in ascii_uppercase:
        hands.press(ord(letter))
        assert letter in shown(composer).split()
        hands.press(Key.Key_Backspace)
    assert hands.app.settings.learnt == []


def test_a_click_on_a_pawn_that_crowds_a_card_places_the_waiting_pawn(launch):
    match = play(domostwo_match(), lambda view: view.gift_due)
    for board in match.view(Seat.TABLE).boards:
        act(match, domostwo.Give(board.colour, match.view(Seat.GHOST).hand[:1]))
    card = match.view(Seat.TABLE).tableau[0][0]
    act(match, domostwo.PlacePawn(domostwo.Colour.RED, card))
    hands = launch(match, one_monitor=True)
    hands.click(hands.table.page.pawns["red"])
    assert [board.pawn for board in hands.view().boards] == [card, card, None]
    hands.press(Key.Key_1)
    hands.click(hands.table.page.tableau[0].buttons[1], QPoint(12, 12))
    assert [board.pawn == card for board in hands.view().boards] == [False, True, False]


def test_a_dream_that_stays_in_the_hand_keeps_its_key(launch):
    hands = launch(play(domostwo_match(), lambda view: view.gift_due))
    hands.become_ghost()
    before = hands.ghost.page.hand.cards
    hands.press(Key.Key_1, Key.Key_3, Key.Key_Return, Key.Key_Return)
    after = hands.ghost.page.hand.cards
    assert [old == new for old, new in zip(before, after, strict=True)] == [0, 1, 0, 1, 1, 1]
    assert set(after) == set(hands.view(Seat.GHOST).hand)


def test_anyone_can_look_again_at_what_they_sent_but_only_while_holding_their_button(launch):
    def recall(people):
        match = play(ouija_match(people), lambda view: view.phase is ouija.Phase.HYPOTHESIS)
        hands = launch(match, one_monitor=True)
        hands.press(Key.Key_Y)
        sent = [hands.app.library[hands.view(n).asked[-1]].text for n in range(people - 1)]
        return hands, lambda: [text in " ".join(spoken(hands.see(Recall))) for text in sent]

    hands, visible = recall(3)
    assert visible() == [False, False]
    hands.key(Key.Key_2, True)
    assert visible() == [False, True]
    hands.key(Key.Key_2, False)
    hands.until(lambda: not any(visible()), "the question to be hidden")
    assert recall(2)[1]() == [True]


def test_a_hint_goes_when_its_page_is_covered_but_not_for_the_loupe(launch):
    hands = launch(play(domostwo_match(), lambda view: view.signs_ready), one_monitor=True)
    line = hands.table.findChild(HintBubble).text
    hint = line.text()
    hands.table.page.tableau[0].buttons[0].magnify()
    assert (hands.see(Loupe).isVisible(), line.text()) == (True, hint)
    hands.press(Key.Key_Escape, Key.Key_F10)
    assert (bool(hint), line.text()) == (True, "")
    hands.press(Key.Key_Escape)
    assert line.text() == hint


def test_playing_again_names_the_new_ghost(launch):
    hands = launch(play(domostwo_match()))
    hands.click(hands.table.page.again)
    assert "This time Ann is the Ghost." in shown(hands.table)


def test_the_focus_goes_to_the_cards_sought_and_then_to_the_main_button(launch):
    match = play(domostwo_match(2), lambda view: view.day == 1, skill=1)
    for board in match.view(Seat.TABLE).boards:
        act(match, domostwo.Give(board.colour, match.view(Seat.GHOST).hand[:1]))
    hands = launch(match, one_monitor=True)
    page = hands.table.page
    assert hands.table.focusWidget() is page.tableau[1].buttons[0]
    hands.press(Key.Key_Tab, Key.Key_Return, Key.Key_Return)
    assert (hands.view().signs_ready, hands.table.focusWidget()) == (True, page.main)


def test_the_signs_are_heard_out_before_handing_over(launch):
    hands = launch(play(domostwo_match(), lambda view: view.signs_ready), one_monitor=True)
    hands.press(Key.Key_A, Key.Key_Return, Key.Key_G)
    assert not hands.app.monitors.curtain
    while hands.table.overlays:
        hands.press(Key.Key_Return)
    hands.press(Key.Key_G)
    assert hands.app.monitors.curtain


def test_a_figure_keeps_its_aim_while_another_is_in_hand(launch):
    hands = launch(play(ouija_match(5), lambda view: view.phase is ouija.Phase.POSSESSION))
    hands.become_ghost()
    hands.press(Key.Key_Left, Key.Key_D)
    aimed = hands.ghost.page.manor.draft
    hands.press(Key.Key_2, Key.Key_Up, Key.Key_Return, Key.Key_Return)
    assert (aimed.aim is not None, hands.ghost.page.manor.draft) == (True, aimed)


def test_a_clue_grows_while_it_is_pointed_at_and_the_latest_are_the_largest(launch):
    second = play(
        ouija_match(5), lambda v: v.turn == 1 and v.phase is ouija.Phase.HYPOTHESIS, skill=0
    )
    hands = launch(second, one_monitor=True)
    page = hands.table.page
    assert page.clues[-1].width() > 1.3 * page.clues[0].width()
    hands.mouse(hands.table, page.clues[0].geometry().center(), None)
    assert page.enlarged.width() > 4 * page.clues[0].width()
    assert page.rect().contains(page.enlarged.geometry())
    hands.mouse(hands.table, page.title.geometry().center(), None)
    assert page.enlarged is None


def test_the_levels_say_what_the_house_rules_make_of_them(launch):
    hands = launch()
    hands.app.settings.choose("domostwo", "cards", "5")
    tiles = hands.app.set_up("domostwo").options.tiles
    assert tiles["difficulty", "hard"].detail == (
        "5 cards of each kind. The Ghost gets one new hand a game."
    )


def test_the_debrief_leaves_the_first_days_with_whoever_played_them():
    match = play(domostwo_match(), lambda view: view.day == 2, skill=0)
    for change in (Rename(1, "Anna"), TakeSeat(1, "Zoe"), Rename(2, "Beata")):
        match.replay(change)
    story = play(match, skill=0).story()
    red, white = ([each.name for each in story if each.colour == c] for c in ("red", "white"))
    assert (red[:4], set(white)) == (["Anna", "Anna", "Zoe", "Zoe"], {"Beata"})


def test_the_cards_do_not_jump_behind_a_question(launch):
    hands = launch(play(domostwo_match(), lambda view: view.signs_ready), one_monitor=True)
    card = hands.table.page.tableau[0].buttons[0]
    before = card.geometry()
    assert hands.table.look.hint_strip > 0
    Dialog(hands.table, "A question").open()
    assert (hands.table.findChild(HintBubble).isVisible(), card.geometry()) == (False, before)


def test_the_discards_can_be_put_away_to_see_the_floor(launch):
    hands = launch(play(ouija_match(), lambda view: view.phase is ouija.Phase.ANSWER))
    page = hands.table.page
    assert page.discards.isVisible()
    hands.click(page.hide_discards)
    assert not page.discards.isVisible()


def test_the_casebook_marks_a_case_that_is_under_way(launch):
    hands, case = launch(), cases()[1]
    setup = case.parts[0].set_up(hands.app.library, alone.company(case.parts[0].game))
    hands.app.start(setup, case=case.key)
    hands.app.casebook().open()
    marked = [key for key, tile in hands.table.page.cases.items() if "Under way" in tile.detail]
    assert marked == [case.key]
