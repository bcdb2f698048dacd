"""What a table does in Tajemnicze Domostwo between a Dream and a guess."""

from PySide6.QtCore import QPoint

from manor_desktop.rules import Seat, TakeSeat, domostwo
from manor_desktop.ui.games.domostwo.close_look import CloseLook
from manor_desktop.ui.games.domostwo.day_sheet import DaySheet
from manor_desktop.ui.games.domostwo.recap import Recap
from manor_desktop.ui.games.domostwo.side_by_side import SideBySide
from manor_desktop.ui.play.notices import PointedAt
from manor_desktop.ui.widgets.card_button import CardButton
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.loupe import Loupe
from tests.games import act, domostwo_match, play
from tests.ui.eyes import perceived


def served(match):
    for board in match.table.boards:
        act(match, domostwo.Give(board.colour, match.view(Seat.GHOST).hand[:1]))
    return match


def monday():
    return served(play(domostwo_match(), lambda view: view.gift_due))


def white_took_reds_guess():
    """It is Tuesday. Both guessed White's card, and Blue guessed Red's."""
    match = monday()
    red, white, _ = (each[0] for each in match.view(Seat.GHOST).secrets.sets)
    for colour, card in zip(domostwo.Colour, (white, white, red), strict=False):
        act(match, domostwo.PlacePawn(colour, card))
    act(match, domostwo.AskSigns())
    return served(match), white


def test_cards_keep_their_rows_and_columns_when_one_is_found(launch):
    def cells(hands):
        buttons = hands.table.page.tableau[0].buttons
        xs, ys = (sorted({b.pos().toTuple()[axis] for b in buttons}) for axis in (0, 1))
        return {b.entry.card: (xs.index(b.x()), ys.index(b.y())) for b in buttons}

    before, (match, found) = cells(launch(monday())), white_took_reds_guess()
    del before[found]
    assert cells(launch(match)) == before


def test_todays_dreams_are_new_and_the_recap_keeps_a_guess_whose_card_has_gone(launch):
    match, gone = white_took_reds_guess()
    hands = launch(match)
    page = hands.table.page
    assert [each.entry.new for each in page.boards["red"].dreams.buttons] == [False, True]
    hands.click(page.calendar.days[0])
    red = hands.see(Recap).guesses[0]
    assert (red.card.cards, red.card.buttons[0].entry.sign) == ([gone], False)
    assert red.dreams.cards == list(hands.view().boards[0].dreams[:1])
    assert gone not in page.tableau[0].cards


def test_a_cross_and_a_star_are_for_one_colour_and_reach_the_ghost_and_the_save(launch):
    hands = launch(monday())
    hands.become_ghost()
    hands.click(hands.table.page.boards["red"])
    close = hands.see(CloseLook)
    crossed, starred = close.candidates.cards[:2]
    for card, button in ((crossed, close.cross), (starred, close.star)):
        hands.click(close.candidates.button(card))
        hands.click(button)
    assert close.ruled_out.cards == [crossed]
    assert close.ruled_out.buttons[0].height() < close.candidates.buttons[0].height() / 1.5
    hands.click(close.tabs["white"])
    assert close.ruled_out.cards == []
    ghost = hands.ghost.page
    seen = {each.card: each for each in ghost.target.model.rows + ghost.rivals.model.rows}
    assert (seen[crossed].crosses, seen[starred].stars) == (("red",), ("red",))
    hands.app.open(hands.app.running.saved.path)
    assert [note.card for note in hands.view().notes] == [crossed, starred]


def test_a_spot_rings_in_the_picture_however_it_is_zoomed_and_the_ghost_sees_it(launch):
    hands = launch(monday())
    hands.become_ghost()
    hands.click(hands.table.page.boards["red"])
    hands.click(hands.see(CloseLook).beside)
    dream, spots = hands.see(SideBySide).dream, []
    assert dream.height() > 0.9 * hands.table.height()
    hands.settle(hands.table)
    for factor in (1, 2):
        dream.zoom_by(factor)
        hands.table.look.clicks.forget()
        hands.click(dream, QPoint(dream.width() // 2, dream.height() // 4))
        spots.append(hands.ghost.look.ring.spot)
    assert [(each.card, round(each.y * 8)) for each in spots] == [(dream.card, 2), (dream.card, 3)]
    assert hands.ghost.findChild(PointedAt).card.cards == [dream.card]


def test_the_ghost_magnifies_and_presses_cards_and_the_table_sees_nothing(launch):
    hands = launch(monday())
    hands.become_ghost()
    hands.press(Key.Key_M)
    before, card = perceived(hands), hands.ghost.page.hand.buttons[0]
    point = card.mapTo(hands.ghost, card.rect().center())
    hands.mouse(hands.ghost, point, True)
    hands.pause(650)
    hands.mouse(hands.ghost, point, False)
    assert hands.table.look.ring.spot is None
    for each in [each for each in hands.ghost.page.findChildren(CardButton) if each.isVisible()]:
        each.magnify()
        loupe = hands.see(Loupe, hands.ghost)
        assert loupe.card.id == each.entry.card
        loupe.shut()
    assert perceived(hands) == before


def test_each_shows_a_suspect_and_the_ghost_sees_it(launch):
    match = play(domostwo_match(), lambda v: v.phase is v.phase.SHARED_INVESTIGATION, skill=1)
    hands = launch(match)
    hands.become_ghost()
    page = hands.table.page
    for colour, button in zip(("red", "blue"), page.suspects.buttons, strict=False):
        hands.click(page.pawns[colour])
        hands.click(button)
    ghost = hands.ghost.page
    seen = {each.card: each.pawns for each in ghost.target.model.rows + ghost.rivals.model.rows}
    assert [seen[card] for card in page.suspects.cards] == [("red",), ("blue",), ()]
    assert not page.main.isEnabled()


def test_the_table_overrules_a_computers_pawn(launch):
    match = monday()
    match.replay(TakeSeat(1, "Ann", computer=True))
    hands = launch(match, one_monitor=True)
    hands.until(lambda: hands.view().boards[0].pawn, "the computer's guess")
    page = hands.table.page
    other = next(card for card in page.tableau[0].cards if card != hands.view().boards[0].pawn)
    hands.drag(page.pawns["red"], page.tableau[0].button(other))
    hands.pause(300)
    assert hands.view().boards[0].pawn == other


def test_the_debrief_shows_every_dream_behind_a_guess_larger_than_the_hand(launch):
    match, _ = white_took_reds_guess()
    dreams, hands = match.table.boards[0].dreams, launch(match)
    story = play(match).story()
    tuesday = [each for each in story if (each.day, each.colour) == (1, "red")]
    hands.table.show_page(sheet := DaySheet(hands.table, tuesday, story, explained=False))
    heights = {each.entry.card: each.height() for each in sheet.findChildren(CardButton)}
    kept = set(tuesday[0].hand) - set(dreams)
    assert len(dreams) == 2
    assert min(heights[card] for card in dreams) > 1.5 * max(heights[card] for card in kept)


def test_a_picked_dream_is_not_called_right(launch):
    hands = launch(play(domostwo_match(), lambda view: view.gift_due))
    hands.become_ghost()
    hands.press(Key.Key_1)
    picked = hands.ghost.page.hand.buttons[0]
    assert picked.isChecked()
    assert "right" not in picked.accessibleDescription().lower()
