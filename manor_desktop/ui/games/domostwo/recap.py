"""A past day: each guess beside the Dreams that it rested on."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.domostwo import Guess, TableView
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel, discard
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.tokens import PAINT
from manor_desktop.words import tr
from manor_desktop.words.domostwo import called, day_name


class GuessPanel(Panel):
    def __init__(self, parent: QWidget, view: TableView, guess: Guess) -> None:
        super().__init__(parent)
        self._paint = PAINT[guess.colour] if guess.colour else theme.GOLD
        title = tr("The accusation was right.") if guess.right else tr("The accusation was wrong.")
        if guess.colour:
            title = tr("{name} was right.") if guess.right else tr("{name} was wrong.")
            title = title.format(name=called(view, view.board(guess.colour)))
        self._title = Text(self, title, 32, self._paint)
        self.dreams = CardGrid(self, view.dreams_behind(guess))
        pawns = (guess.colour,) if guess.colour else ()
        self.card = CardGrid(self, [Entry(guess.card, sign=guess.right, pawns=pawns)])

    def arrange(self, width: float, height: float) -> None:
        self.put(self._title, 14, 4, width - 28, 44)
        self.put(self.dreams, 10, 50, width * 0.58 - 20, height - 60)
        self.put(self.card, width * 0.58 + 6, 50, width * 0.42 - 16, height - 60)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        unit = self.look.unit
        theme.plate(painter, box, 14 * unit, theme.faded(theme.INK, 0.6), self._paint, 2 * unit)


class Recap(Overlay):
    def __init__(self, parent: QWidget, view: TableView, day: int) -> None:
        super().__init__(parent)
        self._view = view
        self.close_button = Button(self, tr("Back"), self.shut, self.back_key)
        self._tabs = {
            each: Button(self, day_name(each), partial(self._turn_to, each), Key.Key_1 + each)
            for each in sorted({guess.day for guess in view.guesses})
        }
        self.guesses: list[GuessPanel] = []
        self._turn_to(day)

    def _turn_to(self, day: int) -> None:
        self.setAccessibleName(day_name(day))
        for each, tab in self._tabs.items():
            tab.choose(each == day)
        for panel in self.guesses:
            discard(panel)
        self.guesses = [GuessPanel(self, self._view, g) for g in self._view.guesses if g.day == day]
        self.rearrange()
        for panel in self.guesses:
            panel.show()

    def arrange(self, width: float, height: float) -> None:
        self.put(self.close_button, 16, 14, 260, 58)
        self.put_row(list(self._tabs.values()), 300, 14, 230 * len(self._tabs), 58, 8)
        columns = 1 if len(self.guesses) < 3 or height > width else 2
        tall = (height - 92) / ceil(len(self.guesses) / columns)
        for row in range(0, len(self.guesses), columns):
            line = self.guesses[row : row + columns]
            wide = (width - 20) / columns * len(line) - 12
            self.put_row(line, (width - wide) / 2, 86 + row // columns * tall, wide, tall - 10, 12)
