"""Saved games: those to continue, those that cannot be opened, and the group's record."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from manor_desktop.match import GAMES, saves_folder
from manor_desktop.match.record import GroupRecord
from manor_desktop.match.saves_folder import Listing
from manor_desktop.rules import Verdict
from manor_desktop.ui.menus.saved_words import particulars, standing
from manor_desktop.ui.models.rows import RowModel, Selection
from manor_desktop.ui.system.locks import hold
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.layouts import Cell, centred, column, row
from manor_desktop.ui.widgets.lists import TileList
from manor_desktop.ui.widgets.page import Page, Plate
from manor_desktop.words import explain, tr


@dataclass(frozen=True)
class Saved:
    path: Path
    title: str
    detail: str
    unfinished: bool = False


class SavesModel(RowModel[Saved]):
    def show_listing(self, listing: Listing) -> None:
        games = (
            Saved(game.path, standing(game), particulars(game), not game.match.verdict)
            for game in listing.unfinished + listing.finished
        )
        damaged = (
            Saved(path, tr("Cannot be opened: {file}", file=path.name), explain(fault))
            for path, fault in listing.damaged
        )
        self.assign((*damaged, *games))

    def key(self, row: Saved) -> Path:
        return row.path

    def title(self, row: Saved) -> str:
        return row.title

    def detail(self, row: Saved) -> str:
        return row.detail


class RecordPanel(Plate):
    def __init__(self, parent: QWidget, record: GroupRecord) -> None:
        super().__init__(parent)
        lines: list[Cell] = [10, (Text(self, tr("Your record"), 48, theme.GOLD), 76)]
        for name, game in GAMES.items():
            heads = (
                Text(self, each, 25, theme.MUTED, italic=True)
                for each in (tr("As printed"), tr("House rules"))
            )
            lines += [8, (Text(self, game.wording().title, 34, theme.GOLD), 52)]
            lines.append((row(140, *((head, 190) for head in heads)), 38))
            for level, title in game.levels().items():
                scores = (self._score(record.tally(name, level, house)) for house in (False, True))
                lines.append((row((Text(self, title, 28), 140), *((s, 190) for s in scores)), 52))
        self.setLayout(centred(column(*lines, 20), 520, 560))

    def _score(self, tally: Counter[Verdict]) -> Text:
        if not tally:
            return Text(self, tr("Not played"), 26, theme.MUTED)
        return Text(self, tr("Won {won} of {n}", won=tally[Verdict.WON], n=tally.total()), 28)


class SavedGames(Page):
    def __init__(
        self,
        parent: QWidget,
        listing: Listing,
        record: GroupRecord,
        back: Callable[[], object],
        open_game: Callable[[Path], object],
    ) -> None:
        super().__init__(parent, tr("Saved games"), back)
        self._record = record
        saves_folder.complete_record(record, listing)
        self.model = SavesModel(self)
        self.model.show_listing(listing)
        self.chosen = Selection(self.model)
        self.list = TileList(self, tr("Saved games"), self.model)
        self.list.setSelectionModel(self.chosen)
        self.open = Button(
            self, "", lambda: open_game(self.chosen.rows[0].path), Key.Key_Return, primary=True
        )
        self.list.doubleClicked.connect(lambda: self.open.click())
        self.delete = Button(self, tr("Delete"), self._ask_to_delete, Key.Key_Delete)
        self.chosen.selectionChanged.connect(self._refresh)
        note = Text(self, tr("Every game saves itself here, after every move."), 30, italic=True)
        games = row((self.list, 1190), (RecordPanel(self, record), 560), gap=30)
        buttons = row((self.back, 240), 310, (self.delete, 280), 20, (self.open, 320), 610)
        page = column(30, (self.title, 100), (note, 50), 10, (games, 750), 30, (buttons, 70), 40)
        self.setLayout(centred(page, 1780))
        self._choose_row(0)

    def _choose_row(self, at: int) -> None:
        rows = self.model.rows
        self.chosen.choose(rows[min(at, len(rows) - 1)].path if rows else None)
        self._refresh()

    def _refresh(self) -> None:
        saved = self.chosen.first
        self.open.say(tr("Continue") if saved and saved.unfinished else tr("Open"))
        for button in (self.open, self.delete):
            button.setEnabled(saved is not None)

    def _ask_to_delete(self) -> None:
        saved = self.chosen.rows[0]
        text = "\n".join(
            (saved.title, saved.detail, tr("This cannot be undone. Your record stays."))
        )
        delete = partial(self._delete, saved)
        Dialog(self, tr("Delete this game?"), text, tr("Delete"), delete, no=tr("Keep it")).open()

    def _delete(self, saved: Saved) -> None:
        failed = tr("The game could not be deleted")
        if (lock := hold(saved.path)) is None:
            Dialog(self, failed, tr("It is being played in another copy of Manor Desktop.")).open()
            return
        try:
            saves_folder.delete(saved.path, self._record)
        except OSError as error:
            Dialog(self, failed, str(error)).open()
        else:
            at = self.model.rows.index(saved)
            self.model.assign(each for each in self.model.rows if each != saved)
            self._choose_row(at)
        finally:
            lock.unlock()
