"""The first screen."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.match.saves_folder import Listing
from manor_desktop.ui.menus.saved_games import describe
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.controls import Button, Key, Text
from manor_desktop.ui.widgets.framing import draw_picture
from manor_desktop.ui.widgets.page import Tile
from manor_desktop.ui.widgets.pictures import decor
from manor_desktop.words import game_name, tr


class GameTile(Tile):
    def __init__(self, parent: QWidget, is_ouija: bool, action: Callable[[], object]) -> None:
        if is_ouija:
            blurb = tr(
                "2 to 5 people. A Spirit points at things in a doll's house; piece its obituary "
                "together in three turns."
            )
        else:
            blurb = tr(
                "2 to 7 people. A Ghost sends painted dreams; read them and name the culprit "
                "within a week."
            )
        super().__init__(parent, game_name(is_ouija), blurb, action, size=54)
        self.indent, self.outdent = 170, 224
        self._picture = (
            decor("back-seance") if is_ouija else self.look.library["dreams/whale"].picture
        )

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        place = theme.inset(QRectF(0, 0, box.height(), box.height()), 12 * self.look.unit)
        draw_picture(
            painter,
            place,
            self.look.pictures.get(self._picture, place.size() * 1.5, self),
            10 * self.look.unit,
        )


class Home(Panel):
    backdrop = "home"
    game_chosen = Signal(bool)
    alone_chosen = Signal(bool)
    resumed = Signal(Path)

    def __init__(
        self, parent: QWidget, shelf: Listing, others: Mapping[str, Callable[[], object]]
    ) -> None:
        super().__init__(parent)
        self._title = Text(self, tr("Manor Desktop"), 128, theme.GOLD)
        self._motto = Text(
            self,
            tr("One of you is a ghost, and may not speak. All win, or all lose."),
            36,
            italic=True,
        )
        self.games = [
            GameTile(self, each, partial(self.game_chosen.emit, each)) for each in (False, True)
        ]
        self.together, self.alone = (
            [
                Button(self, text, partial(signal.emit, each), primary=primary)
                for each in (False, True)
            ]
            for text, signal, primary in (
                (tr("Play together"), self.game_chosen, True),
                (tr("Play alone"), self.alone_chosen, False),
            )
        )
        self.saved = []
        for game in shelf.unfinished[:2]:
            title, detail = describe(game)
            self.saved.append(
                Tile(
                    self,
                    tr("Continue {game}", game=title),
                    detail,
                    partial(self.resumed.emit, game.path),
                    34,
                )
            )
        self.others = [Button(self, text, action) for text, action in others.items()]
        self.others[1].key = Key.Key_F1
        damaged = tr("Some saved games cannot be opened: “Saved games” says why.")
        self._damaged = Text(self, damaged if shelf.damaged else "", 28, theme.WRONG)

    def arrange(self, width: float, height: float) -> None:
        top = (height - 1080) / 2 + (0 if self.saved else 80)
        self.put(self._title, 84, top + 40, 1000, 160)
        self.put(self._motto, 90, top + 190, 1000, 56)
        for index, tile in enumerate(self.games):
            self.put(tile, 90, top + 274 + 200 * index, 1060, 182)
            self.put(self.together[index], 916, top + 294 + 200 * index, 216, 64)
            self.put(self.alone[index], 916, top + 372 + 200 * index, 216, 64)
        for index, saved in enumerate(self.saved):
            self.put(saved, 90, top + 686 + 112 * index, 1060, 100)
        below = top + 700 + 112 * len(self.saved)
        self.put(self.others[0], 90, below, 210, 66)
        self.put_row(self.others[1:], 310, below, 840, 66, 10)
        self.put(self._damaged, 90, below + 76, 920, 44)
