"""The Mysterious Signs, revealed one by one."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QRadialGradient
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.domostwo import Guess, Phase, TableView
from manor_desktop.ui.games.domostwo.phrases import called
from manor_desktop.ui.games.domostwo.remarks import reasoning
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Tween
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.surface import Overlay
from manor_desktop.words import tr
from manor_desktop.words.domostwo import day_name


class Signs(Overlay):
    """Each guess has two beats: the question, then the answer."""

    def __init__(self, parent: QWidget, before: TableView, after: TableView) -> None:
        super().__init__(parent)
        self._before, self._after = before, after
        self._guesses = after.guesses[len(before.guesses) :]
        self._beat, self._glow, self._colour = -1, 0.0, theme.GOLD
        self.headline = Text(self, size=68, align=theme.CENTRE)
        self._reason = Text(self, size=32, align=theme.CENTRE, italic=True)
        self._dreams, self._card = CardGrid(self), CardGrid(self)
        self._dreams.most = 520
        self._told = [CardGrid(self) for _ in self._guesses]
        self.next = Button(self, tr("Next"), self.dismiss, Key.Key_Return, primary=True)
        self._swell = Tween(self, self._shine)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.dismiss)
        self.dismiss()

    def dismiss(self) -> None:
        """It cannot be skipped, only hurried."""
        last = 2 * len(self._guesses) - 1
        if self._beat == last:
            self.shut()
            return
        self._beat += 1
        self._tell(self._guesses[self._beat // 2], answered=self._beat % 2 == 1)
        if self._beat < last:
            self._timer.start(1500)
        else:
            self._timer.stop()
            if (
                self._before.phase is Phase.RECONSTRUCTING
                and self._after.phase is Phase.SHARED_DREAM
            ):
                self._reason.setText(
                    tr("Every set is found! One of your Characters is the culprit.")
                )
            over = self._after.verdict is not None
            self.next.say(
                tr("The verdict") if over else tr("Next day: {day}", day=day_name(self._after.day))
            )

    def _tell(self, guess: Guess, answered: bool) -> None:
        view = self._before
        if guess.colour:
            board = view.board(guess.colour)
            name, dreams = called(view, board), board.dreams
            self._reason.setText(
                reasoning(view, board, self.look.library) if board.computer else ""
            )
            lines = (
                tr("Is {name} right?", name=name),
                tr("{name} is right!", name=name),
                tr("No. {name} must dream again.", name=name),
            )
        else:
            dreams = tuple(card for day in view.shared for card in day.clue)
            title = self.look.library[guess.card].title
            lines = (
                tr("Is this the culprit?"),
                tr("Yes! {culprit} did it.", culprit=title)
                if title
                else tr("Yes! This one did it."),
                tr("No. This one is innocent."),
            )
        outcome = 0 if not answered else 1 if guess.right else 2
        self._colour = self.headline.colour = (theme.GOLD, theme.RIGHT, theme.WRONG)[outcome]
        self.headline.setText(lines[outcome])
        pawns = (guess.colour,) if guess.colour else ()
        entry = Entry(
            guess.card, lit=self._colour, sign=guess.right if answered else None, pawns=pawns
        )
        self._dreams.show_cards(dreams)
        self._card.show_cards([entry])
        if answered:
            self._told[self._beat // 2].show_cards([entry] * (len(self._guesses) > 1))
            self.look.play("right" if guess.right else "wrong")
        self._swell.run(300 if answered else 1400)

    def _shine(self, share: float) -> None:
        self._glow = share
        self.update(self._halo().toRect())

    def _halo(self) -> QRectF:
        return theme.inset(QRectF(self._card.geometry()), -110 * self.look.unit)

    def arrange(self, width: float, height: float) -> None:
        self.put(self.headline, 60, 10, width - 120, 100)
        self.put(self._reason, 60, 108, width - 120, 50)
        self.put(self._dreams, width / 2 - 880, 170, 820, height - 430)
        self.put(self._card, width / 2 + 20, 170, 800, height - 430)
        self.put_row(self._told, 40, height - 200, 240 * len(self._told), 180)
        self.put(self.next, width - 410, height - 130, 380, 76)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        glow = QRadialGradient(0.5, 0.5, 0.5)
        glow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        glow.setStops(
            [(0.5, theme.faded(self._colour, 0.6 * self._glow)), (1, theme.faded(self._colour, 0))]
        )
        painter.fillRect(self._halo(), glow)
