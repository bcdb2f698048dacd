"""The app: its two windows, and the way from page to page.

The large pages are imported when they are first opened, so that the home screen comes up sooner.
"""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, Qt, QTimer

from manor_desktop.cards import Library
from manor_desktop.cards.card import SHIPPED
from manor_desktop.match import GAMES, Match, alone, saves_folder
from manor_desktop.match.registry import game_of
from manor_desktop.match.saved_game import SavedGame
from manor_desktop.rules import Refusal
from manor_desktop.rules.core import Party
from manor_desktop.ui.games import register_games
from manor_desktop.ui.menus.game_files import GameFiles
from manor_desktop.ui.menus.home import MOST_TO_CONTINUE, Home
from manor_desktop.ui.phone_switch import PhoneSwitch
from manor_desktop.ui.system.settings_file import SettingsFile
from manor_desktop.ui.system.sound import Speaker
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.windows.ghost_window import GhostWindow
from manor_desktop.ui.windows.monitors import Monitors
from manor_desktop.ui.windows.table_window import TableWindow
from manor_desktop.words import explain, sentences, tr

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMenuBar

    from manor_desktop.match.casebook.case import Episode
    from manor_desktop.ui.menus.alone_page import AlonePage
    from manor_desktop.ui.menus.casebook.casebook import Casebook
    from manor_desktop.ui.menus.game_menu import GameMenu
    from manor_desktop.ui.menus.library.browser import Browser
    from manor_desktop.ui.menus.set_up import SetUp
    from manor_desktop.ui.play.running_game import RunningGame
    from manor_desktop.ui.play.scene import Request

register_games()


class App(QObject):
    """`stories` is the folder for the debrief's pictures.

    Unless `at_once`, the cards and the saved games are read just after the home screen is painted.
    """

    def __init__(
        self,
        data: Path,
        stories: Path | None = None,
        table_on_primary: bool = False,
        at_once: bool = True,
    ) -> None:
        super().__init__()
        self.packs, self._stories = data / "packs", stories or data / "stories"
        self.library = Library(())
        self._file = SettingsFile(data / "settings.json")
        self.settings = self._file.settings
        self.speaker = Speaker(self.settings)
        self.table = TableWindow(self.settings, self.library, self.speaker)
        self.ghost = GhostWindow(self.settings, self.library)
        self.monitors = Monitors(self.table, self.ghost, remembered=not table_on_primary)
        self.files = GameFiles(data, self.table, self._file.write)
        self.running: RunningGame | None = None
        self._first_home: Home | None = None
        self._lock: QLockFile | None = None
        self._progress = data / "casebook.json"
        self.phones = PhoneSwitch(self.table, data / "phones.json", lambda: self.running, self.menu)
        self.table.page_changed.connect(self.phones.refresh_soon)
        self.table.close_asked.connect(
            lambda: self.menu().ask_to_leave(self.running, tr("Close Manor Desktop?"), self.quit)
        )
        self.table.files_dropped.connect(self.take)
        self.table.closed.connect(self._shut_down)
        self.monitors.place()
        self._first_home = self._show_home()
        if at_once:
            self.catch_up()
        else:
            for tile in self._first_home.games.values():
                tile.picture()
            self.table.look.pictures.wait()
            self._first_home.painted.connect(self.catch_up, Qt.ConnectionType.QueuedConnection)
        if self._file.fault:
            text = tr(
                "The usual settings are used instead. Saved games are not affected.\n{reason}",
                reason=self._file.fault,
            )
            Dialog(self.table, tr("The settings could not be read"), text).open()

    def catch_up(self) -> None:
        """With what the first home screen did not wait for."""
        if home := self._first_home:
            self._first_home = None
            self.library.stock(self.packs)
            home.offer(self.files.listing(6, MOST_TO_CONTINUE))

    def add_menu_bar(self) -> QMenuBar:
        from manor_desktop.ui.menus.menu_bar import menu_bar

        self._menu_bar = menu_bar(self.table, self._about, self._open_menu)
        return self._menu_bar

    def tell_of_error(self, log: Path) -> None:
        text = tr(
            "Your game is kept up to its last move. If play cannot go on, restart and continue "
            "it. The details, which hold no secret, are in {log}",
            log=log,
        )
        Dialog(self.table, tr("Something went wrong"), text, tr("Carry on")).open()

    def _rules(self) -> None:
        from manor_desktop.ui.play.rulebook import Rulebook

        Rulebook(self.table).open()

    def _about(self) -> None:
        from manor_desktop.ui.menus.about import About

        About(self.table).open()

    def _leave_game(self) -> None:
        """If there is one. Every way from the first home screen also comes by here."""
        self.catch_up()
        if self.running:
            self.running.stop()
        if self._lock:
            self._lock.unlock()
        self.running = self._lock = None
        self.table.guarded = False
        self.monitors.want_ghost(False)
        self.ghost.look.pictures.forget(but="veil")

    def quit(self) -> None:
        self._leave_game()
        self.table.close()

    def give_way_to_system(self) -> None:
        """Logging out need not wait for a question, unless a game would be lost."""
        if not self.running or self.running.save_again():
            self._leave_game()

    def _shut_down(self) -> None:
        self._leave_game()
        self.table.shut_overlays()
        self.speaker.close()
        self.phones.shut_down()

    def show(self, page: Panel) -> None:
        self._leave_game()
        self.table.show_page(page)

    def go_home(self) -> None:
        self._show_home().offer(self.files.listing(6, MOST_TO_CONTINUE))

    def _show_home(self) -> Home:
        others = {
            tr("Saved games"): self._saved_games,
            tr("Rules"): self._rules,
            tr("Cards"): self._browse,
            tr("Settings"): self._open_menu,
            tr("About"): self._about,
            tr("Quit"): self.table.close,
        }
        # First, since leaving may yet save the game.
        self._leave_game()
        home = Home(self.table, others)
        home.game_chosen.connect(self.set_up)
        home.alone_chosen.connect(self.play_alone)
        home.alone_changed.connect(self._choose_alone)
        home.casebook_chosen.connect(lambda: self.casebook().open())
        home.resumed.connect(partial(self.open, at_once=False))
        self.table.show_page(home)
        return home

    def _saved_games(self) -> None:
        from manor_desktop.ui.menus.saved_games import SavedGames

        files = self.files
        self.show(SavedGames(self.table, files.listing(), files.record(), self.go_home, self.open))

    def _browse(self) -> Browser:
        from manor_desktop.ui.menus.library.browser import Browser

        if not isinstance(page := self.table.page, Browser):
            page = Browser(self.table, self.packs, self.files.listing, self._restock, self.go_home)
            self.show(page)
        return page

    def _restock(self) -> None:
        self.library.stock(self.packs)
        self.settings.packs = sorted(set(self.settings.packs) & {*SHIPPED, *self.library.packs})
        self._file.write()
        for window in (self.table, self.ghost):
            window.look.pictures.forget(but="home")

    def take(self, paths: list[Path]) -> None:
        """What was dropped on the window: a saved game, or pictures."""
        if len(paths) == 1 and paths[0].suffix == ".manor":
            self.open(paths[0])
        else:
            self._browse().take(paths)

    def casebook(self) -> Casebook:
        from manor_desktop.ui.menus.casebook.casebook import Casebook

        return Casebook(self._progress, self.table, self.files, self)

    def set_up_case(self, episode: Episode) -> None:
        page = self.set_up(episode.part.game_name, episode)
        page.title.setText(episode.case.title)

    def set_up(self, name: str, case: Episode | None = None) -> SetUp:
        from manor_desktop.ui.menus.set_up import SetUp

        self._leave_game()
        self.ghost.veil.label_monitor(GAMES[name].wording().ghosts_monitor)
        self.monitors.propose()
        back = (lambda: self.casebook().open()) if case else self.go_home
        part, tag = (case.part, case.tag) if case else (None, "")
        page = SetUp(self.table, GAMES[name], self.monitors, back, self._file.write, part)
        page.started.connect(partial(self.start, case=tag))
        page.phones_asked.connect(self.open_phones)
        page.company.changed.connect(self.phones.refresh_soon)
        page.company.renamed.connect(self.phones.refresh_soon)
        self.table.show_page(page)
        return page

    def _choose_alone(self, name: str) -> AlonePage:
        from manor_desktop.ui.menus.alone_page import AlonePage

        start = partial(self.play_alone, name)
        self.show(page := AlonePage(self.table, GAMES[name], self.go_home, start, self._file.write))
        return page

    def play_alone(self, name: str) -> None:
        self.catch_up()
        stored = self.settings.options_for(alone.settings_name(GAMES[name]))
        self.start(alone.set_up(GAMES[name], self.library, stored))

    def start(
        self, setup: Party, random: Random | None = None, opening: bool = True, case: str = ""
    ) -> None:
        """With `random`, the deal owes nothing to earlier games. A case has its own opening."""
        if not random:
            game = game_of(setup)
            seen = saves_folder.just_seen(self.files.listing(latest=4), game.name)
            setup = game.with_seen(setup, seen)
        try:
            match = Match(setup, random)
        except Refusal as refusal:
            Dialog(self.table, tr("This game cannot be set up"), explain(refusal)).open()
        else:
            self.begin(match, opening and not case, case)

    def begin(self, match: Match, opening: bool, case: str) -> None:
        self.play(*self.files.begin(match, case), opening)

    def open(self, path: Path, at_once: bool = True) -> None:
        """Unless `at_once`, the window answers between reading the game and laying its table."""
        self.catch_up()
        playing = self.running and os.path.realpath(self.running.saved.path)
        if playing != os.path.realpath(path):
            self.files.open(path, partial(self.play, at_once=at_once))

    def play(
        self, game: SavedGame, lock: QLockFile | None, opening: bool = False, at_once: bool = True
    ) -> None:
        from manor_desktop.ui.play.running_game import RunningGame

        # After set-up, the Ghost's window is already where it belongs.
        if self.running:
            self._leave_game()
        self.table.shut_overlays()
        self.table.look.pictures.forget()
        self._lock = lock
        self.monitors.keep()
        self.running = RunningGame(
            game,
            self.table,
            self.ghost,
            self.monitors,
            store=partial(self.files.store, game),
            remember=self._file.write,
            open_menu=self._open_menu,
            with_opening=opening,
        )
        self.running.requested.connect(partial(self._grant, game))
        self.running.changed.connect(self.phones.refresh_soon)
        if game.case:
            self.running.when_over(partial(self._close_case, game))
        self.table.guarded = True
        if at_once:
            self._lay_table(game)
        else:
            QTimer.singleShot(1, self, partial(self._lay_table, game))

    def _lay_table(self, game: SavedGame) -> None:
        if self.running and self.running.saved is game:
            self.running.referee.publish()
            self.phones.resume(game)

    def _close_case(self, game: SavedGame) -> None:
        from manor_desktop.ui.play.scene import Ending

        if isinstance(ending := self.table.page, Ending):
            ending.again.say(tr("The casebook"))
        self.casebook().conclude(game)

    def open_phones(self) -> None:
        self.phones.open_page()

    def _grant(self, game: SavedGame, request: Request) -> None:
        from manor_desktop.ui.menus.debrief import Debrief
        from manor_desktop.ui.play.scene import Request

        again = partial(self._play_again, game)
        if request is Request.DEBRIEF:
            picture = self._stories / f"{game.path.stem}.jpg"
            self.show(debrief := Debrief(self.table, game.match, picture, again, self.go_home))
            if game.case:
                debrief.again.say(tr("The casebook"))
        elif request is Request.PLAY_AGAIN:
            again()
        else:
            self.go_home()

    def _play_again(self, saved: SavedGame) -> None:
        """One person keeps their role, and what the app remembers of the group is left alone."""
        from manor_desktop.match import seating
        from manor_desktop.match.next_level import next_level
        from manor_desktop.ui.menus.next_game import keep_alone, pass_the_role_on, suggest_a_level

        match, name = saved.match, saved.match.game.name
        if saved.case:
            self.casebook().open()
        elif not (seating.alone(match.setup) and seating.alone(match.present_setup)):
            news = pass_the_role_on(match, self.settings)
            page = self.set_up(name)
            page.news.setText(sentences(news, suggest_a_level(match, page.options)))
        elif next_level(match):
            keep_alone(match, self.settings)
            choices = self._choose_alone(name)
            choices.news.setText(suggest_a_level(match, choices.options))
        else:
            self.start(match.present_setup, opening=False)

    def _open_menu(self) -> None:
        self.menu().open(self.running)

    def menu(self) -> GameMenu:
        from manor_desktop.ui.menus.game_menu import GameMenu

        return GameMenu(self.table, self.monitors, self._file.write, self)
