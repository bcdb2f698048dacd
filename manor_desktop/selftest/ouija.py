"""A whole game of Ouija Manor."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF

from manor_desktop.house.rooms import FLOORS, ROOM_IDS, room
from manor_desktop.rules import Seat
from manor_desktop.rules.ouija import TURNS, Form, Phase, SpiritView, TableView
from manor_desktop.selftest.hands import Hands, expect
from manor_desktop.selftest.menus import finish, leave_and_resume, set_up
from manor_desktop.ui.games.ouija.hypothesis import Hypothesis
from manor_desktop.ui.games.ouija.introductions import Introductions
from manor_desktop.ui.games.ouija.investigation import Investigation
from manor_desktop.ui.games.ouija.notes import Notes
from manor_desktop.ui.games.ouija.peek import Peek, Recall
from manor_desktop.ui.games.ouija.reply import Reply
from manor_desktop.ui.games.ouija.steering import Steering
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import RULES, Key

_ANSWERS = {
    Form.YES_NO: ([Key.Key_Y], "yes"),
    Form.NUMBER: ([Key.Key_4], "4"),
    Form.SYMBOL: ([Key.Key_Right, Key.Key_Right], "moon"),
    Form.LETTERS: ([Key.Key_M, Key.Key_K, Key.Key_V], "MKV"),
}


def play_ouija(
    hands: Hands, people: int = 5, win: bool = True, options: Mapping[str, str] | None = None
) -> None:
    """The easel is wrong on the first turn; to lose, on all three."""
    set_up(hands, "ouija", people, options or {})
    page = hands.see(Introductions)
    while hands.knows(TableView).phase is Phase.INTRODUCTIONS:
        free = [button for button in page.figures if button.isVisible() and button.isEnabled()]
        hands.look(f"reading{len(free)}" if free else "easel")
        hands.click(free[0] if free else page.next)
        if free:
            hands.click(hands.see(Dialog).yes)
    for turn in range(2 if win else TURNS):
        _position(hands, turn)
        _possess(hands)
        if turn == 1:
            leave_and_resume(hands)
        _seance(hands)
        _check(hands, right=win and turn == 1)
    finish(hands, win)


def _position(hands: Hands, turn: int) -> None:
    table = hands.see(Investigation)
    hands.look(f"turn{turn + 1}")
    for index, button in enumerate(table.figures.values()):
        hands.settle(hands.table)
        lens = table.manor.lens
        near = lens.quarters()[-1]
        place = room(FLOORS[(index + turn) % 3][(near + index // 3) % 4])
        if index == 0:
            hands.drag(
                button, table.manor, QPointF(*lens.within(place).project((0.6, 0.6, 0))).toPoint()
            )
        else:
            place = next(
                each
                for each in (place, *map(room, ROOM_IDS))
                if all(player.room != each.id for player in hands.knows(TableView).players)
            )
            hands.click(table.plan.rooms[place.id])
            hands.look("room")
            hands.click(table.here)
        expect(hands.knows(TableView).players[index].room == place.id, "the figure in its room")
    hands.look("placed")
    hands.click(table.main)
    hands.click(hands.see(Dialog).yes)


def _possess(hands: Hands) -> None:
    hands.become_ghost()
    for count in range(len(hands.knows(TableView).players)):
        hands.press(Key.Key_Left, Key.Key_Up, *[Key.Key_D] * (count % 2))
        hands.look("aiming", hands.ghost)
        hands.press(Key.Key_Return, Key.Key_Return)
        expect(len(hands.knows(TableView).posed) == count + 1, "a knock")
    table = hands.see(Investigation)
    hands.until(table.here.isVisible, "a clue to examine")
    hands.look("knock")
    hands.click(table.here)
    hands.look("clue")
    for _ in table.view.posed[1:]:
        hands.click(table.main)


def _seance(hands: Hands) -> None:
    table = hands.see(Investigation)
    for player in hands.knows(TableView).choosing:
        hands.click(table.main)
        peek = hands.see(Peek)
        if not peek.face_up:
            hands.look("look-away")
            point = peek.hold.mapTo(hands.table, peek.hold.rect().center())
            hands.mouse(hands.table, point, True)
            expect(peek.face_up, "the pair while the button is held")
            hands.look("peek")
            hands.mouse(hands.table, point, False)
            expect(not peek.face_up, "the pair hidden again")
        hands.click(peek.choices[player % 2])
        hands.click(hands.see(Dialog).yes)
    hands.look("discards")
    hands.click(table.recall)
    recall = hands.see(Recall)
    hands.look("recall")
    hands.click(recall.back)
    hands.become_ghost()
    hands.look("questions", hands.ghost)
    for key, step in ((Key.Key_N, "notes"), (RULES, "rules")):
        hands.press(key)
        hands.look(step, hands.ghost)
        hands.press(Key.Key_Backspace)
    keys, answer = _ANSWERS[hands.knows(SpiritView, Seat.GHOST).questions[0].form]
    hands.press(Key.Key_1, *keys)
    hands.look("answering", hands.ghost)
    hands.press(Key.Key_Return, Key.Key_Return)
    expect(hands.knows(TableView).seances[-1].answer == answer, "the answer as composed")
    _hear(hands, "answer")


def _hear(hands: Hands, step: str) -> None:
    reply = hands.see(Reply)
    if hands.table.look.ghost_performs:
        hands.see(Steering, hands.ghost)
        hands.press(Key.Key_Left, Key.Key_Up)
        hands.look("steering", hands.ghost)
        hands.press(Key.Key_G)
    hands.until(lambda: reply.whole, "the planchette")
    hands.look(step)
    hands.click(reply.next)
    if isinstance(hands.ghost.top, Steering):
        hands.ghost.top.shut()


def _check(hands: Hands, right: bool) -> None:
    table, solution = hands.see(Hypothesis), hands.knows(SpiritView, Seat.GHOST).secrets.solution
    rival = next(row[0] for row in hands.knows(TableView).rows if row[0] not in solution)
    for deck, card in enumerate(solution if right else (rival, *solution[1:])):
        easel = hands.knows(TableView).rows[0]
        if card not in easel and deck % 2:
            hands.drag(table.obituaries.button(card), table.obituaries.button(easel[deck]))
        elif card not in easel:
            hands.click(table.obituaries.button(card))
        expect(hands.knows(TableView).rows[0][deck] == card, "the card on the easel")
    hands.click(table.marks[rival])
    hands.drag(table.clues[-1], table.obituaries.button(solution[1]))
    expect(hands.knows(TableView).pins, "a clue pinned to a card")
    if hands.ghost.page:
        hands.look("hypothesis", hands.ghost)
    hands.look(f"hypothesis{hands.knows(TableView).turn + 1}")
    hands.click(table.turns[0])
    notes = hands.see(Notes)
    hands.look(f"notes{hands.knows(TableView).turn + 1}")
    hands.click(notes.close_button)
    hands.click(table.main)
    hands.click(hands.see(Dialog).yes)
    _hear(hands, "yes" if right else "no")
