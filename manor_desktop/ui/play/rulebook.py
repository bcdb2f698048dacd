"""The rules, a page for each phase, with pictures and this edition's rulings."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.match import GAMES
from manor_desktop.match.registry import game_of
from manor_desktop.rules.core import Party
from manor_desktop.ui.play.registry import screens_of
from manor_desktop.ui.play.screens import Leaf
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import discard
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.words import sentences, tr


def _twists(setup: Party) -> str:
    """Its level, unless that is the first, and its house rules."""
    game, lines = game_of(setup), []
    for option in game.options(len(setup.names)):
        if (chosen := option.alternative(game.options_of(setup))) != option.alternatives[0]:
            lines.append(f"{chosen.name}: {chosen.detail}")
    if rules := game.house_rules_in(setup):
        lines.append(tr("House rules, which come first: {rules}", rules=sentences(*rules)))
    return "\n".join(lines)


class Rulebook(Overlay):
    """Every game's rules, open at that page of that set-up's game."""

    stays = True

    def __init__(self, parent: QWidget, setup: Party | None = None, page: int = 0) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Rules"))
        top, first = Qt.AlignmentFlag.AlignTop, 0
        game, self._twists = (game_of(setup).name, _twists(setup)) if setup else ("", "")
        self._ours: list[int] = []
        self._leaves: list[Leaf] = []
        self._tabs: list[Button] = []
        self._contents: list[QWidget] = []
        for name, each in GAMES.items():
            first = len(self._leaves) + page if name == game else first
            self._contents.append(Text(self, each.wording().title, 34, self.look.scheme.accent))
            for leaf in screens_of(name).leaves():
                n = len(self._leaves)
                key = Key.Key_1 + n if n < 9 else 0
                self._leaves.append(leaf)
                self._ours += [n] * (name == game)
                self._tabs.append(Button(self, leaf.title, partial(self._turn_to, n), key, size=27))
                self._contents.append(self._tabs[-1])
        self.close_button = Button(self, tr("Close"), self.shut, Key.Key_Backspace)
        self.title = Text(self, size=64, colour=self.look.scheme.accent)
        self._rules = Text(self, size=36, align=top)
        self._ruled = Text(self, tr("Rulings of this edition"), 30, self.look.scheme.accent)
        self._rulings = Text(self, size=29, align=top, italic=True)
        self._this_game = Text(self, tr("In this game"), 30, self.look.scheme.accent)
        self.twists = Text(self, size=29, align=top)
        self._captions = [Text(self, size=28, align=theme.CENTRE, italic=True) for _ in range(2)]
        self._rows: list[QWidget] = []
        self._frames: list[QRectF] = []
        self._turn_to(first)

    def _turn_to(self, index: int) -> None:
        leaf = self._leaves[index]
        for number, tab in enumerate(self._tabs):
            tab.choose(number == index)
        for label, text in (
            (self.title, leaf.title),
            (self._rules, leaf.rules),
            (self._rulings, leaf.rulings),
            (self.twists, self._twists * (index in self._ours)),
        ):
            label.setText(text)
        self._this_game.setVisible(bool(self.twists.text()))
        for row in self._rows:
            discard(row)
        self._rows = [
            picture(self) if callable(picture) else CardGrid(self, picture)
            for _, picture in leaf.pictures
        ]
        for caption, (text, _) in zip(self._captions, leaf.pictures, strict=True):
            caption.setText(text)
        self.rearrange()
        for row in self._rows:
            row.show()

    def arrange(self, width: float, height: float) -> None:
        step = min(74, (height - 110) / len(self._contents))
        for index, line in enumerate(self._contents):
            self.put(line, 24, 20 + step * index, 370, step - 10)
        self.put(self.close_button, 24, height - 84, 370, 66)
        wide, half = width - 1130, height / 2
        self.put(self.title, 440, 14, wide, 96)
        twists = 90 + min(190, len(self.twists.text()) * 0.6) if self.twists.text() else 0
        self.put(self._rules, 440, 120, wide, height - 420 - twists)
        self._frames = [self.pixels(426, height - 290, wide + 20, 272)]
        if twists:
            self._frames.append(self.pixels(426, height - 290 - twists, wide + 20, twists - 10))
            self.put(self._this_game, 444, height - 286 - twists, wide - 16, 42)
            self.put(self.twists, 444, height - 244 - twists, wide - 16, twists - 60)
        self.put(self._ruled, 444, height - 282, wide - 16, 46)
        self.put(self._rulings, 444, height - 234, wide - 16, 208)
        for index, (caption, row) in enumerate(zip(self._captions, self._rows, strict=True)):
            self.put(caption, width - 650, 10 + half * index, 630, 44)
            self.put(row, width - 650, 58 + half * index, 630, half - 78)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        for frame in self._frames:
            theme.plate(painter, frame, 16 * self.look.unit, self.look.scheme.glow)
