"""The app: its two windows, and the way from page to page.

The large pages are imported when they are first opened, so that the home screen comes up sooner.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QTimer

from manor_desktop.cards import Library, built_in
from manor_desktop.match import Match, Setup, saved_game, saves_folder
from manor_desktop.match.saved_game import BadSave, SavedGame
from manor_desktop.match.setups import domostwo_setup, ouija_setup
from manor_desktop.rules import Refusal, domostwo, ouija
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.menus.saved_games import SavedGames
from manor_desktop.ui.menus.settings_page import SettingsPage
from manor_desktop.ui.system.settings import SettingsFile
from manor_desktop.ui.system.sound import Speaker
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.windows.ghost_window import GhostWindow
from manor_desktop.ui.windows.monitors import Monitors
from manor_desktop.ui.windows.table_window import TableWindow
from manor_desktop.words import default_names, explain, role_name, tr

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMenuBar

    from manor_desktop.ui.menus.library.browser import Browser
    from manor_desktop.ui.play.running_game import RunningGame
    from manor_desktop.ui.play.scene import Request


class App(QObject):
    """`stories` is the folder for the debrief's pictures."""

    def __init__(
        self, data: Path, stories: Path | None = None, table_on_primary: bool = False
    ) -> None:
        super().__init__()
        self.saves, self._stories = data / "saves", stories or data / "stories"
        self.packs = data / "packs"
        self.library = Library(()).stock(self.packs)
        self._file = SettingsFile(data / "settings.json")
        self.settings = self._file.settings
        self.speaker = Speaker(self.settings)
        self.table = TableWindow(self.settings, self.library, self.speaker)
        self.ghost = GhostWindow(self.settings, self.library)
        self.monitors = Monitors(
            self.table, self.ghost, "" if table_on_primary else self.settings.ghost_monitor
        )
        self.running: RunningGame | None = None
        self._lock: QLockFile | None = None
        self.table.close_asked.connect(
            partial(self._ask_to_leave, tr("Close Manor Desktop?"), self.quit)
        )
        self.table.files_dropped.connect(self.take)
        self.table.closed.connect(self._shut_down)
        self.monitors.place()
        self.go_home()
        if self._file.fault:
            text = tr(
                "The usual settings are used instead. Saved games are not affected.\n{reason}",
                reason=self._file.fault,
            )
            Dialog(self.table, tr("The settings could not be read"), text).open()

    def add_menu_bar(self) -> QMenuBar:
        from manor_desktop.ui.menus.menu_bar import menu_bar

        self._menu_bar = menu_bar(self.table, self._about, self._open_menu)
        return self._menu_bar

    def _rules(self) -> None:
        from manor_desktop.ui.play.rulebook import Rulebook

        Rulebook(self.table).open()

    def _about(self) -> None:
        from manor_desktop.ui.menus.about import About

        About(self.table).open()

    def _get_up(self) -> None:
        self._end_sitting()
        self.monitors.want_ghost(False)

    def _end_sitting(self) -> None:
        """If there is one. Its game is already saved."""
        if self.running:
            self.running.stop()
        if self._lock:
            self._lock.unlock()
        self.running = self._lock = None
        self.table.guarded = False
        self.ghost.look.pictures.forget(but="veil")

    def quit(self) -> None:
        self._get_up()
        self.table.close()

    def _shut_down(self) -> None:
        self._get_up()
        self.table.shut_overlays()
        self.speaker.close()

    def _show(self, page: Panel) -> None:
        self._get_up()
        self.table.show_page(page)

    def _shelf(self, latest: int | None = None) -> saves_folder.Listing:
        return saves_folder.look_through(self.saves, self.library, latest)

    def go_home(self) -> None:
        others = {
            tr("Saved games"): lambda: self._show(
                SavedGames(self.table, self._shelf(), self.go_home, self.open)
            ),
            tr("Rules"): self._rules,
            tr("Cards"): self._browse,
            tr("Settings"): self._open_menu,
            tr("About"): self._about,
            tr("Quit"): self.table.close,
        }
        home = Home(self.table, self._shelf(latest=6), others)
        home.game_chosen.connect(self.gather)
        home.alone_chosen.connect(self.play_alone)
        home.resumed.connect(self.open)
        self._show(home)

    def _browse(self) -> Browser:
        from manor_desktop.ui.menus.library.browser import Browser

        if not isinstance(page := self.table.page, Browser):
            self._show(
                page := Browser(self.table, self.packs, self._shelf, self._restock, self.go_home)
            )
        return page

    def _restock(self) -> None:
        self.library.stock(self.packs)
        self.settings.packs = sorted(set(self.settings.packs) & {"", *self.library.packs})
        self._file.write()
        for window in (self.table, self.ghost):
            window.look.pictures.forget(but="home")

    def take(self, paths: list[Path]) -> None:
        """What was dropped on the window: a saved game, or pictures."""
        if len(paths) == 1 and paths[0].suffix == ".manor":
            self.open(paths[0])
        else:
            self._browse().take(paths)

    def gather(self, is_ouija: bool, news: str = "") -> None:
        from manor_desktop.ui.menus.set_up import SetUp

        self._get_up()
        self.ghost.veil.label_monitor(role_name(is_ouija))
        page = SetUp(self.table, is_ouija, self.monitors, self.go_home, self._file.write)
        page.news.setText(news)
        page.started.connect(self.start)
        self.table.show_page(page)
        # While people type their names, so that “Start” has only to deal.
        QTimer.singleShot(150, page, self._get_ready)

    def _get_ready(self) -> None:
        from manor_desktop.ui.play.running_game import get_ready

        get_ready(self.table)

    def play_alone(self, is_ouija: bool) -> None:
        """As the Investigator, with a computer Ghost or Spirit."""
        names = default_names(is_ouija, 2)
        if is_ouija:
            self.start(ouija_setup(built_in(), names, two_each=True, computers=(0,)))
        else:
            self.start(domostwo_setup(built_in(), names, domostwo.Difficulty.EASY, computers=(0,)))

    def start(self, setup: Setup, random: Random | None = None) -> None:
        try:
            game = saves_folder.new_game(self.saves, Match(setup, random))
        except Refusal as refusal:
            Dialog(self.table, tr("This game cannot be set up"), explain(refusal)).open()
        else:
            self._sit_at_new(game)

    def open(self, path: Path) -> None:
        """Continue a saved game, or show a finished one. A bad file changes nothing."""
        if self.running and self.running.game.path == path:
            return
        title = tr("{file} cannot be opened", file=path.name)
        # Locked before it is read, so that no other copy can move it on in between.
        if (lock := _locked(path)) is None:
            Dialog(
                self.table, title, tr("It is being played in another copy of Manor Desktop.")
            ).open()
            return
        try:
            self._sit(saved_game.read(path, self.library), lock)
        except BadSave as fault:
            lock.unlock()
            text = explain(fault) + " " + tr("The file is left as it is.")
            if fault.part:
                text += " " + tr("The moves before the damage can be continued as a copy.")
            recover = partial(self._recover, fault.part) if fault.part else None
            Dialog(
                self.table,
                title,
                text,
                tr("Recover") if recover else "",
                recover,
                no=tr("Leave it"),
            ).open()

    def _recover(self, part: SavedGame) -> None:
        game = saves_folder.recovered(self.saves, part)
        # Recovering twice must not take back what was played after the first time.
        if os.access(game.path, os.F_OK):
            self.open(game.path)
        else:
            self._sit_at_new(game)

    def _sit_at_new(self, game: SavedGame) -> None:
        # If this fails so will the first save, and that is reported.
        with suppress(OSError):
            self.saves.mkdir(parents=True, exist_ok=True)
        self._sit(game, _locked(game.path))

    def _sit(self, game: SavedGame, lock: QLockFile | None) -> None:
        from manor_desktop.ui.play.running_game import RunningGame

        self._end_sitting()
        self.table.look.pictures.forget()
        self._lock = lock
        self.running = RunningGame(game, self.table, self.ghost, self.monitors, self._open_menu)
        self.running.requested.connect(partial(self._wish, game))
        self.running.settings_changed.connect(self._file.write)
        self.table.guarded = True

    def _wish(self, game: SavedGame, wish: Request) -> None:
        from manor_desktop.ui.menus.debrief import Debrief
        from manor_desktop.ui.play.scene import Request

        again = partial(self._play_again, game.match.setup)
        if wish is Request.DEBRIEF:
            self._show(
                Debrief(
                    self.table,
                    game.match,
                    self._stories / f"{game.path.stem}.jpg",
                    again,
                    self.go_home,
                )
            )
        elif wish is Request.PLAY_AGAIN:
            again()
        else:
            self.go_home()

    def _play_again(self, setup: Setup) -> None:
        """The next person becomes the Ghost, and the last Ghost takes that person's colour."""
        is_ouija, settings = isinstance(setup, ouija.Setup), self.settings
        colours = (
            [] if isinstance(setup, ouija.Setup) else [each.colour for each in setup.investigators]
        )
        unnamed = default_names(is_ouija, setup.people, colours, setup.computers)
        # A computer's name goes by its seat, so one that moves must keep the name it had.
        names = [
            "" if name == usual and not (seat > 1 and seat in setup.computers) else name
            for seat, (name, usual) in enumerate(zip(setup.names, unnamed, strict=True))
        ]
        settings.people, settings.names = setup.people, names[1:] + names[:1]
        settings.computers = [(seat - 1) % setup.people for seat in setup.computers]
        if isinstance(setup, domostwo.Setup):
            settings.difficulty, settings.colours = setup.difficulty, colours[1:] + colours[:1]
        name = tr("the computer") if 1 in setup.computers else names[1] or tr("the next person")
        news = tr("This time {name} is {role}.", name=name, role=role_name(is_ouija))
        self.gather(is_ouija, news)

    def _open_menu(self) -> None:
        leave = (
            partial(self._ask_to_leave, tr("Leave the game?"), self.go_home)
            if self.running
            else None
        )
        if not isinstance(self.table.top, SettingsPage):
            SettingsPage(self.table, self.monitors, self._settings_changed, leave).open()

    def _settings_changed(self) -> None:
        self._file.write()
        if self.running:
            self.running.explain()

    def _ask_to_leave(self, question: str, leave: Callable[[], object]) -> None:
        self.monitors.set_curtain(False)
        if isinstance(self.table.top, SettingsPage):
            self.table.top.shut()
        if self.running and not self.running.saved:
            text = tr("This game could not be saved, and would be lost.")
        else:
            text = tr("The game is saved. You can continue it from the home screen.")
        Dialog(self.table, question, text, tr("Leave"), leave, no=tr("Play on")).open()


def _locked(path: Path) -> QLockFile | None:
    """None only if another running copy has the game. A folder that takes no lock is no bar."""
    lock = QLockFile(str(path.with_name(f".{path.name}.lock")))
    lock.setStaleLockTime(0)
    # Qt removes a lock only if no living process holds it.
    held = not lock.tryLock(0) and not (lock.removeStaleLockFile() and lock.tryLock(0))
    return None if held and lock.error() == QLockFile.LockError.LockFailedError else lock
