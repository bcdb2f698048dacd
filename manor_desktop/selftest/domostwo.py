"""A whole game of Tajemnicze Domostwo."""

from PySide6.QtCore import QPoint

from manor_desktop.rules import Seat
from manor_desktop.rules.domostwo import Board, Difficulty, GhostView, Phase, TableView
from manor_desktop.selftest.hands import Hands, expect
from manor_desktop.selftest.menus import finish, leave_and_resume, set_up
from manor_desktop.ui.games.domostwo.choosing import Choosing
from manor_desktop.ui.games.domostwo.close_look import CloseLook
from manor_desktop.ui.games.domostwo.culprit import Culprit
from manor_desktop.ui.games.domostwo.recap import Recap
from manor_desktop.ui.games.domostwo.reconstruction import Reconstruction
from manor_desktop.ui.games.domostwo.side_by_side import SideBySide
from manor_desktop.ui.games.domostwo.signs import Signs
from manor_desktop.ui.games.domostwo.story_scenes import Arrival, StoryScene
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.loupe import Loupe


def play_domostwo(
    hands: Hands, people: int = 4, difficulty: Difficulty = Difficulty.EASY, win: bool = True
) -> None:
    """The first Investigator is wrong on Monday; to lose, on every day."""
    set_up(hands, "domostwo", people, {"difficulty": difficulty})
    arrival = hands.see(Arrival)
    hands.look("arrival")
    hands.click(arrival.next)
    table = hands.see(Reconstruction)
    hands.look("laid")
    hands.click(table.tableau[1].buttons[0])
    loupe = hands.see(Loupe)
    hands.look("loupe")
    hands.click(loupe.close_button)
    hands.become_ghost()
    hands.see(Choosing, hands.ghost)
    hands.press(Key.Key_Right, Key.Key_T, Key.Key_T)
    hands.look("choosing", hands.ghost)
    hands.press(Key.Key_D, Key.Key_Return, Key.Key_Return)
    if hands.knows(TableView).exchanges_left:
        hand = hands.knows(GhostView, Seat.GHOST).hand
        hands.press(Key.Key_R, Key.Key_Return)
        expect(not set(hand) & set(hands.knows(GhostView, Seat.GHOST).hand), "a new hand")
    while hands.knows(TableView).phase is Phase.RECONSTRUCTING:
        day = hands.knows(TableView).day
        _dream(hands)
        if day == 2:
            hands.click(hands.see(Reconstruction).calendar.days[0])
            recap = hands.see(Recap)
            hands.look("recap")
            hands.click(recap.close_button)
        if day == 1:
            leave_and_resume(hands)
        _guess(hands, wrong=day == 0 or not win)
        if hands.knows(TableView).out_of_reach and isinstance(hands.table.top, Dialog):
            hands.look("out-of-reach")
            hands.click(hands.see(Dialog).no)
    while not hands.knows(TableView).verdict:
        _accuse(hands, wrong=not hands.knows(TableView).shared)
    finish(hands, win)


def _dream(hands: Hands) -> None:
    hands.become_ghost()
    while hands.knows(TableView).gift_due:
        before = hands.knows(TableView)
        hands.press(Key.Key_2, *[Key.Key_5] * (before.day % 2))
        hands.look(f"day{before.day + 1}", hands.ghost)
        hands.press(Key.Key_Return)
        hands.look("confirm", hands.ghost)
        hands.press(Key.Key_Return)
        expect(hands.knows(TableView) != before, "a gift")


def _guess(hands: Hands, wrong: bool) -> None:
    table, view, sets = (
        hands.see(Reconstruction),
        hands.knows(TableView),
        hands.knows(GhostView, Seat.GHOST).secrets.sets,
    )
    board: Board
    for index, board in enumerate(view.boards):
        if not board.seeks:
            continue
        step = board.step
        card = sets[index][step]
        if wrong and index == 0:
            card = next(other for other in view.tableau[step] if other != card)
        if index == 0:
            _look_closely(hands, board, card)
        elif index % 2:
            hands.drag(table.pawns[board.colour], table.tableau[step].button(card))
        else:
            hands.click(table.tableau[step].button(card), QPoint(12, 12))
        expect(hands.knows(TableView).boards[index].pawn == card, "the pawn on its card")
    hands.look(f"day{view.day + 1}")
    hands.click(table.main)
    hear_signs(hands, "signs")


def _look_closely(hands: Hands, board: Board, card: str) -> None:
    hands.click(hands.see(Reconstruction).boards[board.colour])
    close = hands.see(CloseLook)
    for other in [each for each in close.candidates.cards if each != card][:1]:
        hands.click(close.candidates.button(other))
        hands.click(close.cross)
    hands.click(
        (close.candidates if card in close.candidates.cards else close.ruled_out).button(card)
    )
    hands.click(close.place)
    hands.look(f"close{min(hands.knows(TableView).day, 1) + 1}")
    hands.click(close.dreams.buttons[0])
    beside = hands.see(SideBySide)
    hands.click(beside.dream)
    expect(hands.table.look.ring.spot, "a ring where the table pointed")
    hands.look("side-by-side")
    hands.click(beside.close_button)
    hands.click(close.close_button)


def hear_signs(hands: Hands, step: str) -> None:
    """From the question whether to ask, to the end of whatever scenes follow."""
    question = hands.see(Dialog)
    hands.look(f"{step}-asked")
    hands.click(question.yes)
    signs = hands.see(Signs)
    if hands.table.look.ghost_performs:
        hands.look(f"{step}-waiting")
        hands.look(step, hands.ghost)
        hands.press(Key.Key_Return)
        expect(signs.beat > 0, "the Ghost to turn the sign over")
    while hands.table.top is signs:
        if signs.beat % 2:
            hands.look(step)
        hands.click(signs.next)
    while isinstance(scene := hands.table.top, StoryScene):
        hands.look(type(scene).__name__.lower())
        hands.click(scene.next)


def _accuse(hands: Hands, wrong: bool) -> None:
    table = hands.see(Culprit)
    hands.look("stage-two")
    _dream(hands)
    view, culprit = hands.knows(TableView), hands.knows(GhostView, Seat.GHOST).secrets.culprit
    hands.click(
        table.suspects.button(next(card for card in view.tableau[-1] if (card != culprit) == wrong))
    )
    hands.drag(table.pawns[view.boards[0].colour], table.suspects.button(culprit or ""))
    expect(hands.knows(TableView).suspicions, "a suspicion")
    hands.look(f"day{view.day + 1}")
    hands.click(table.main)
    hear_signs(hands, "accusation")
