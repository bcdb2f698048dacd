"""The steps that both games share."""

from manor_desktop.match import saved_game
from manor_desktop.rules import Seat, Verdict
from manor_desktop.rules.domostwo import Difficulty
from manor_desktop.selftest.hands import Hands, expect
from manor_desktop.ui.menus.debrief import Debrief
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.menus.saved_games import SavedGames
from manor_desktop.ui.menus.set_up import SetUp
from manor_desktop.ui.play.scene import Ending
from manor_desktop.ui.widgets.controls import Button, Key
from manor_desktop.ui.widgets.dialogs import Dialog


def set_up(hands: Hands, is_ouija: bool, people: int, difficulty: Difficulty | None = None) -> None:
    home = hands.see(Home)
    hands.look("home")
    hands.click(home.together[is_ouija])
    page = hands.see(SetUp)
    hands.click(page.sizes[people])
    if difficulty:
        hands.click(page.levels[difficulty])
    hands.look("setup")
    if not hands.app.monitors.single:
        hands.look("setup", hands.ghost)
    hands.click(page.start)
    hands.until(lambda: hands.app.running, "the game to start")


def leave_and_resume(hands: Hands) -> None:
    before, footer = hands.view(Seat.GHOST), hands.table.footer
    assert footer is not None
    hands.click(next(button for button in footer.findChildren(Button) if button.key == Key.Key_F10))
    menu = hands.see(SettingsPage)
    hands.look("menu")
    hands.click(menu.leave)
    hands.click(hands.see(Dialog).yes)
    home = hands.see(Home)
    hands.look("continue")
    hands.click(home.saved[0])
    hands.until(lambda: hands.app.running, "the game to resume")
    expect(hands.view(Seat.GHOST) == before and hands.ghost.veiled, "the same game, veiled")


def finish(hands: Hands, win: bool) -> None:
    ending, verdict = hands.see(Ending), Verdict.WON if win else Verdict.LOST
    hands.look(verdict)
    assert hands.app.running is not None
    stored = saved_game.read(hands.app.running.game.path, hands.app.library)
    expect(stored.match.verdict is verdict, f"a saved game that is {verdict}")
    hands.click(ending.debrief)
    debrief = hands.see(Debrief)
    hands.look("debrief")
    while debrief.next.isEnabled():
        hands.click(debrief.next)
    hands.look("debrief-end")
    hands.click(debrief.save)
    hands.click(hands.see(Dialog).no)
    expect(debrief.picture.stat().st_size > 100_000, "the story as a picture")
    hands.click(debrief.home)
    hands.click(hands.see(Home).others[0])
    history = hands.see(SavedGames)
    hands.look("history")
    hands.click(history.back)
