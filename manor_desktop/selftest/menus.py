"""The steps that both games share."""

from collections.abc import Mapping

from manor_desktop.match import saved_game
from manor_desktop.rules import Seat, Verdict
from manor_desktop.selftest.hands import Hands, expect
from manor_desktop.ui.menus.debrief import Debrief
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.menus.house_rules import HouseRulesPage
from manor_desktop.ui.menus.players import Players, SeatOffer
from manor_desktop.ui.menus.saved_games import SavedGames
from manor_desktop.ui.menus.set_up import SetUp
from manor_desktop.ui.menus.settings_page import SettingsPage
from manor_desktop.ui.play.scene import Ending
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import MENU
from manor_desktop.words import tr


def set_up(hands: Hands, game: str, people: int, options: Mapping[str, str]) -> None:
    home = hands.see(Home)
    hands.look("home")
    hands.click(home.together[game])
    page = hands.see(SetUp)
    hands.click(page.company.sizes[people])
    for option in options.items():
        if option in page.options.tiles:
            hands.click(page.options.tiles[option])
        else:
            hands.click(page.options.house_rules)
            rules = hands.see(HouseRulesPage)
            hands.click(rules.choices[option])
            hands.look("house-rules")
            hands.click(rules.done)
    hands.look("setup")
    if not hands.app.monitors.single:
        hands.look("setup", hands.ghost)
    hands.click(page.start)
    hands.until(lambda: hands.app.running, "the game to start")


def from_menu(hands: Hands, command: str) -> None:
    hands.click(hands.corner(MENU))
    menu = hands.see(SettingsPage)
    hands.look("menu")
    hands.click(menu.commands[command])


def leave_and_resume(hands: Hands) -> None:
    """On the way, it looks at who could take the first Investigator's seat."""
    before = hands.view(Seat.GHOST)
    from_menu(hands, tr("Players"))
    players = hands.see(Players)
    hands.look("players")
    hands.click(players.to_person[1])
    offer = hands.see(SeatOffer)
    hands.look("newcomer")
    hands.click(offer.cancel)
    hands.click(players.done)
    from_menu(hands, tr("Save and leave"))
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
    stored = saved_game.read(hands.app.running.saved.path, hands.app.library)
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
