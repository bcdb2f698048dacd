"""Saved games: those to continue, those that cannot be opened, and the group's record."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.match.saved_game import SavedGame
from manor_desktop.match.saves_folder import Listing
from manor_desktop.rules import Seat, Verdict, domostwo, ouija
from manor_desktop.ui.games.ouija.phrases import turn_name
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import discard
from manor_desktop.ui.widgets.controls import Button, Key, Text
from manor_desktop.ui.widgets.page import Page, Tile
from manor_desktop.words import day_name, difficulty_name, explain, game_name, tr

_PER_PAGE = 7


def describe(game: SavedGame) -> tuple[str, str]:
    """The game and day, then the date and players: all from what the table has seen."""
    view, is_ouija = game.match.view(Seat.TABLE), isinstance(game.match.setup, ouija.Setup)
    when = turn_name(view.turn) if is_ouija else day_name(view.day)
    date = QLocale().toString(
        QDate(game.started.year, game.started.month, game.started.day), "d MMMM yyyy"
    )
    return f"{game_name(is_ouija)} · {when}", f"{', '.join(game.match.setup.names)} · {date}"


class SavedGames(Page):
    def __init__(
        self,
        parent: QWidget,
        shelf: Listing,
        back: Callable[[], object],
        open_game: Callable[[Path], object],
    ) -> None:
        super().__init__(parent, tr("Saved games"), back)
        self._open, self._first = open_game, 0
        self._rows = [
            (tr("Cannot be opened: {file}", file=path.name), explain(fault), path)
            for path, fault in shelf.damaged
        ]
        for game in shelf.unfinished + shelf.finished:
            title, detail = describe(game)
            state = {None: tr("Continue"), Verdict.WON: tr("Won"), Verdict.LOST: tr("Lost")}[
                game.match.verdict
            ]
            self._rows.append((f"{state}: {title}", detail, game.path))
        self._empty = Text(
            self,
            "" if self._rows else tr("Every game saves itself here, after every move."),
            38,
            italic=True,
        )
        record = shelf.record()
        self._record = [Text(self, tr("Your record"), 48, theme.GOLD)]
        for difficulty in (*domostwo.Difficulty, None):
            name = (
                f"{game_name(False)}, {difficulty_name(difficulty)}"
                if difficulty
                else game_name(True)
            )
            tally = record.get(difficulty)
            score = (
                tr("{won} won, {lost} lost", won=tally[Verdict.WON], lost=tally[Verdict.LOST])
                if tally
                else tr("not played yet")
            )
            self._record.append(
                Text(self, f"{name}\n{score}", 32, theme.IVORY if tally else theme.MUTED)
            )
        self._newer = Button(self, tr("Newer"), partial(self._turn, -_PER_PAGE), Key.Key_N)
        self._older = Button(self, tr("Older"), partial(self._turn, _PER_PAGE), Key.Key_O)
        self.tiles: list[Tile] = []
        self._turn(0)

    def _turn(self, by: int) -> None:
        self._first += by
        for tile in self.tiles:
            discard(tile)
        rows = self._rows[self._first : self._first + _PER_PAGE]
        self.tiles = [
            Tile(self, title, detail, partial(self._open, path), 34) for title, detail, path in rows
        ]
        self._newer.setVisible(self._first > 0)
        self._older.setVisible(self._first + _PER_PAGE < len(self._rows))
        self.rearrange()
        for tile in self.tiles:
            tile.show()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        unit = self.look.unit
        panel = self.pixels(box.width() / unit - 670, 130, 620, 700)
        theme.plate(
            painter, panel, 18 * unit, self.look.scheme.ground, theme.faded(theme.GOLD, 0.5)
        )

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        self.put(self._empty, 70, 160, 1100, 80)
        for index, tile in enumerate(self.tiles):
            self.put(tile, 70, 150 + 112 * index, width - 780, 102)
        for index, line in enumerate(self._record):
            self.put(line, width - 640, 140 + 112 * index, 560, 96)
        self.put_row([self._newer, self._older], width - 1310, height - 110, 600, 70)
