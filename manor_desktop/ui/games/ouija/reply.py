"""The planchette gives the Spirit's answer, on the table's monitor."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.games.ouija.questions import Questions
from manor_desktop.ui.games.ouija.talking_board import TalkingBoard, strokes
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.packing import grid
from manor_desktop.ui.widgets.surface import Overlay, surface_of
from manor_desktop.words import tr
from manor_desktop.words.ouija import answer_words


class Reply(Overlay):
    """`afterword` and `cards` appear once the answer is whole. `slow` keeps the table guessing."""

    backdrop = "seance"

    def __init__(
        self,
        parent: QWidget,
        title: str,
        answer: str,
        afterword: str,
        cards: Sequence[str],
        slow: bool = False,
    ) -> None:
        super().__init__(parent)
        self._strokes, self._given, self._slow = strokes(answer), 0, slow
        self._ending = afterword, cards
        self._title = Text(self, title, 52, theme.GOLD, theme.CENTRE)
        self._title.backed = True
        self._board = TalkingBoard(self)
        self._board.arrived.connect(self._arrived)
        self.answer = Text(self, size=110, colour=theme.GOLD, align=theme.CENTRE)
        self._afterword = Text(self, size=30, align=theme.CENTRE, italic=True)
        self._cards = (Questions if self.look.library[cards[0]].labels.form else CardGrid)(self)
        self.next = Button(self, tr("Go on"), self.shut, Key.Key_Return, primary=True)
        self.next.setEnabled(False)
        self._pause = QTimer(
            self, singleShot=True, interval=0 if self.look.settings.reduced_motion else 600
        )
        self._pause.timeout.connect(self._move)
        self._pause.start()

    def _move(self) -> None:
        self.look.play("planchette")
        self._board.drift(self._strokes[self._given], *((4200, 330) if self._slow else (1700, 70)))

    def _arrived(self) -> None:
        self._given += 1
        self.answer.setText("".join(map(answer_words, self._strokes[: self._given])))
        if self._given < len(self._strokes):
            self._pause.start()
            return
        self._afterword.setText(self._ending[0])
        self._cards.show_cards(self._ending[1])
        self.next.setEnabled(True)
        surface_of(self).mend_focus()

    def dismiss(self) -> None:
        self.next.click()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        unit = self.look.unit
        column = box.adjusted(box.width() - 586 * unit, 14 * unit, -14 * unit, -14 * unit)
        theme.plate(
            painter, column, 18 * unit, theme.faded(theme.INK, 0.86), theme.faded(theme.GOLD, 0.5)
        )

    def arrange(self, width: float, height: float) -> None:
        x, y, wide, tall = grid(1, 1.5, width - 640, height - 130)[0]
        self.put(self._title, width / 2 - 700, 12, 840, 84)
        self.put(self._board, 40 + x, 104 + y, wide, tall)
        left = width - 570
        self.put(self.answer, left, 20, 540, 140)
        self.put(self._afterword, left, 156, 540, 90)
        self.put(self._cards, left, 256, 540, height - 370)
        self.put(self.next, left + 110, height - 100, 320, 74)
