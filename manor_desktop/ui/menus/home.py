"""The first screen."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Signal
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.match import GAMES, alone
from manor_desktop.match.game import SomeGame
from manor_desktop.match.saves_folder import Listing
from manor_desktop.ui.menus.saved_words import headline, particulars
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.framing import draw_picture
from manor_desktop.ui.widgets.keys import RULES
from manor_desktop.ui.widgets.layouts import Cell, column, row
from manor_desktop.ui.widgets.page import Tile
from manor_desktop.words import tr

MOST_TO_CONTINUE = 2


class GameTile(Tile):
    def __init__(self, parent: QWidget, game: SomeGame, action: Callable[[], object]) -> None:
        wording = game.wording()
        super().__init__(parent, wording.title, wording.blurb, action, size=54)
        self._picture = game.cover

    def picture(self) -> QImage | None:
        side = (self.height() - 24 * self.look.unit) * 1.5
        return self.look.pictures.get(self._picture, QSizeF(side, side), self)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self.indent = box.height() / self.look.unit - 12
        super().draw(painter, box)
        place = theme.inset(QRectF(0, 0, box.height(), box.height()), 12 * self.look.unit)
        draw_picture(painter, place, self.picture(), 10 * self.look.unit)


class Home(Panel):
    """Games to continue have their own place at the foot, so that no other button moves."""

    backdrop = "home"
    game_chosen = Signal(str)
    alone_chosen = Signal(str)
    alone_changed = Signal(str)
    casebook_chosen = Signal()
    resumed = Signal(Path)
    painted = Signal()

    def __init__(self, parent: QWidget, others: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(parent)
        motto = tr("One of you is a ghost, and may not speak. All win, or all lose.")
        lines: list[Cell] = [
            14,
            (Text(self, tr("Manor Desktop"), 128, theme.GOLD), 150),
            (Text(self, motto, 36, italic=True), 56),
        ]
        self.games, self.together, self.alone, self.alone_as = {}, {}, {}, {}
        for name, game in GAMES.items():
            choose = partial(self.game_chosen.emit, name)
            self.games[name] = GameTile(self, game, choose)
            self.together[name] = Button(self, tr("Play together"), choose, primary=True)
            self.alone[name] = Button(self, tr("Play alone"), partial(self.alone_chosen.emit, name))
            self.alone_as[name] = Button(
                self, self._how_alone(game), partial(self.alone_changed.emit, name), size=24
            )
            self.alone_as[name].setAccessibleDescription(tr("Choose the role and the level"))
            ways = column(
                (self.together[name], 68), 8, (self.alone[name], 56), 4, (self.alone_as[name], 42)
            )
            lines += [12, (row((self.games[name], 780), (ways, 266), gap=14), 178)]
        self.casebook = Tile(
            self,
            tr("The casebook"),
            tr("Twelve hauntings with a twist, alone or together, and a case of the day."),
            self.casebook_chosen.emit,
            36,
        )
        lines += [12, (self.casebook, 100)]
        self.others = [Button(self, text, action) for text, action in others.items()]
        self.others[1].key = RULES
        widths = (210, *[160] * (len(self.others) - 1))
        lines += [14, (row(*zip(self.others, widths, strict=True), gap=10), 62)]
        self.saved: list[Tile] = []
        self._foot, self._warning = Panel(self), Text(self, size=28, colour=theme.WRONG)
        lines += [14, (self._foot, 212), 8, (self._warning, 44), 20]
        self.setLayout(row(90, (column(*lines), 1060), 770))

    def offer(self, listing: Listing) -> None:
        """The games to continue."""
        self.saved = [
            Tile(
                self._foot,
                tr("Continue: {game}", game=headline(game)),
                particulars(game),
                partial(self.resumed.emit, game.path),
                34,
            )
            for game in listing.unfinished[:MOST_TO_CONTINUE]
        ]
        tiles: list[Cell] = [(tile, 100) for tile in self.saved]
        self._foot.setLayout(column(*tiles, *[100] * (MOST_TO_CONTINUE - len(tiles)), gap=12))
        for tile in self.saved:
            tile.show()
        self._foot.rearrange()
        if listing.damaged:
            self._warning.setText(tr("Some saved games cannot be opened: “Saved games” says why."))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self.painted.emit()

    def _how_alone(self, game: SomeGame) -> str:
        stored = self.look.settings.options_for(alone.settings_name(game))
        asked = (alone.role(game), *game.options(2)[:1])
        return " · ".join(option.alternative(stored).name for option in asked) + " →"
