"""The menu during a game, and the questions that it asks before anything is left behind."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from manor_desktop.rules.core import Party
from manor_desktop.ui.menus.players import Players
from manor_desktop.ui.menus.settings_page import SettingsPage
from manor_desktop.ui.play.running_game import RunningGame
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.ui.windows.monitors import Monitors
from manor_desktop.words import sentences, tr


class Host(Protocol):
    """The app."""

    def go_home(self) -> None: ...
    def open_phones(self) -> None: ...
    def start(self, setup: Party, *, opening: bool, case: str) -> None: ...


def _whether_safe(running: RunningGame | None) -> str:
    if running and not running.save_again():
        return tr("This game could not be saved, and would be lost.")
    # A reveal may be about to end it, which must not be told here.
    if running and (running.over or running.at_table.held_up):
        return tr("This game is saved. You can look at it again under “Saved games”.")
    return tr("This game is saved. You can continue it from the home screen.")


class GameMenu:
    """With no game, it is only the settings. `remember` writes them."""

    def __init__(
        self, table: Surface, monitors: Monitors, remember: Callable[[], None], host: Host
    ) -> None:
        self._table, self._monitors, self._remember, self._host = table, monitors, remember, host

    def _commands(self, running: RunningGame) -> dict[str, Callable[[], object]]:
        commands: dict[str, Callable[[], object]] = {}
        if not running.over:
            commands[tr("Players")] = partial(self._open_players, running)
            commands[tr("Use phones")] = self._host.open_phones
            commands[tr("Give up")] = partial(self._ask_to_give_up, running)
            if not running.saved.match.seed:
                commands[tr("Deal again")] = partial(self._ask_to_deal_again, running)
        leave = partial(self.ask_to_leave, running, tr("Leave the game?"), self._host.go_home)
        return commands | {tr("Save and leave"): leave}

    def _menus(self) -> list[SettingsPage]:
        return [each for each in self._table.overlays if isinstance(each, SettingsPage)]

    def open(self, running: RunningGame | None) -> None:
        if not self._menus():
            commands = self._commands(running) if running else {}
            menu = SettingsPage(
                self._table, self._monitors, partial(self._changed, running), commands
            )
            menu.devices.setText(running.guide.devices() if running else "")
            menu.open()

    def _changed(self, running: RunningGame | None) -> None:
        self._remember()
        if running:
            running.explain()

    def give_way_to(self, overlay: Overlay) -> None:
        """That is opened first, so that nothing that waits for the menu starts in between."""
        overlay.open()
        for menu in self._menus():
            menu.shut()

    def _open_players(self, running: RunningGame) -> None:
        self.give_way_to(Players(self._table, running.referee, running.decide))

    def _ask(self, question: str, text: str, yes: str, then: Callable[[], object]) -> None:
        self._monitors.set_curtain(False)
        self.give_way_to(Dialog(self._table, question, text, yes, then, no=tr("Play on")))

    def _ask_to_give_up(self, running: RunningGame) -> None:
        text = tr("The game ends as a loss, and every secret is shown.")
        self._ask(tr("Give up and see the secrets?"), text, tr("Give up"), running.give_up)

    def _ask_to_deal_again(self, running: RunningGame) -> None:
        saved = running.saved
        again = partial(self._host.start, saved.match.present_setup, opening=False, case=saved.case)
        text = sentences(tr("The same people start a new game."), _whether_safe(running))
        self._ask(tr("Deal again?"), text, tr("Deal again"), again)

    def ask_to_leave(
        self, running: RunningGame | None, question: str, leave: Callable[[], object]
    ) -> None:
        self._ask(question, _whether_safe(running), tr("Leave"), leave)
