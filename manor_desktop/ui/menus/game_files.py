"""Opening, recovering and storing saved games, each locked against other running copies."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile

from manor_desktop.match import Match, saved_game, saves_folder
from manor_desktop.match.record import GroupRecord
from manor_desktop.match.saved_game import BadSave, SavedGame
from manor_desktop.ui.system.locks import hold
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.words import explain, sentences, tr

Play = Callable[[SavedGame, QLockFile | None], None]


class GameFiles:
    """`remember` writes the settings."""

    def __init__(self, data: Path, table: Surface, remember: Callable[[], None]) -> None:
        self.folder, self._record = data / "saves", data / "record.jsonl"
        self._table, self._remember = table, remember

    def listing(
        self, latest: int | None = None, unfinished: int | None = None
    ) -> saves_folder.Listing:
        look = self._table.look
        return saves_folder.look_through(
            self.folder, look.library, latest, look.settings.elsewhere, unfinished
        )

    def record(self) -> GroupRecord:
        return GroupRecord(self._record)

    def store(self, game: SavedGame) -> None:
        """Raises OSError."""
        game.write()
        self._count(game)

    def _count(self, game: SavedGame) -> None:
        # If this fails, “Saved games” counts it later.
        if game.match.verdict:
            with suppress(OSError):
                self.record().add(game)

    def begin(self, match: Match, case: str = "") -> tuple[SavedGame, QLockFile | None]:
        return self._locked(saves_folder.new_game(self.folder, match, case))

    def _locked(self, game: SavedGame) -> tuple[SavedGame, QLockFile | None]:
        # If this fails so will the first save, and that is reported.
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        return game, hold(game.path)

    def open(self, path: Path, play: Play) -> None:
        """Continue a saved game, or show a finished one. A bad file changes nothing."""
        title = tr("{file} cannot be opened", file=path.name)
        # Locked before it is read, so that no other copy can move it on in between.
        if (lock := hold(path)) is None:
            text = tr("It is being played in another copy of Manor Desktop.")
            Dialog(self._table, title, text).open()
            return
        try:
            game = saved_game.read(path, self._table.look.library)
        except BadSave as fault:
            lock.unlock()
            self._offer_recovery(title, fault, play)
            return
        self._note_place(path)
        self._count(game)
        play(game, lock)

    def _note_place(self, path: Path) -> None:
        """So that the home screen offers it. A name that is not text cannot be stored."""
        if not saves_folder.is_in_sight(self.folder, path):
            inside = path.parent.resolve() == self.folder.resolve()
            real = self.folder / path.name if inside else path.resolve()
            with suppress(UnicodeError):
                self._table.look.settings.elsewhere[str(real).encode().decode()] = time.time()
                self._remember()

    def _offer_recovery(self, title: str, fault: BadSave, play: Play) -> None:
        text = sentences(explain(fault), tr("The file is left as it is."))
        if not fault.part:
            Dialog(self._table, title, text).open()
            return
        text = sentences(text, tr("The moves before the damage can be continued as a copy."))
        recover = partial(self._recover, fault.part, play)
        Dialog(self._table, title, text, tr("Recover"), recover, no=tr("Leave it")).open()

    def _recover(self, part: SavedGame, play: Play) -> None:
        game = saves_folder.recovered(self.folder, part)
        # Recovering twice must not take back what was played after the first time.
        if os.access(game.path, os.F_OK):
            self.open(game.path, play)
        else:
            play(*self._locked(game))
