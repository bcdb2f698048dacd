from pathlib import Path

import manor_desktop
from manor_desktop.cli import main
from manor_desktop.rules import Seat, Verdict
from manor_desktop.selftest.menus import leave_and_resume, set_up
from manor_desktop.ui.menus.debrief import Debrief
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.play.rulebook import Rulebook
from manor_desktop.ui.play.scene import Ending
from manor_desktop.ui.widgets.keys import Key
from tests.third_game import Picking
from tests.ui.eyes import shown


def test_a_game_that_only_registers_is_set_up_played_saved_resumed_and_shown(
    third_game, launch, capsys
):
    hands = launch(one_monitor=True)
    set_up(hands, third_game.name, 3, {"laid": "5"})
    assert len(hands.see(Picking).cards.buttons) == 5
    hands.press(Key.Key_F1)
    assert hands.see(Rulebook).title.text() == "Cold rules"
    hands.press(Key.Key_Escape)
    hands.become_ghost()
    hands.click(hands.see(Picking, hands.ghost).cards.buttons[1])
    leave_and_resume(hands)
    path, behind = hands.app.running.saved.path, hands.view(Seat.GHOST)
    assert behind.table.dream == behind.hand[1]
    hands.click(hands.see(Picking).cards.button(behind.haunted))
    assert hands.view().verdict is Verdict.WON
    hands.click(hands.see(Ending).debrief)
    hands.click(hands.see(Debrief).home)
    hands.click(hands.see(Home).others[0])
    assert "Cold title As printed House rules  Won 1 of 1" in shown(hands.table)
    main(["replay", str(path)])
    assert f"Whispered: {behind.hand[1]}" in capsys.readouterr().out
    source = Path(manor_desktop.__file__).parent.rglob("*.py")
    assert not [path for path in source if third_game.name in path.read_text("utf-8")]
