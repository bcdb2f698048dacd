"""The planchette gives the Spirit's answer, on the table's monitor."""

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.gestures import Gesture
from manor_desktop.rules.ouija import TableView
from manor_desktop.rules.ouija.board import Spelt, strokes
from manor_desktop.rules.ouija.gestures import LetGlide, Spelling, Steer
from manor_desktop.ui.games.ouija.obituaries import ObituaryRow
from manor_desktop.ui.games.ouija.questions import Discards
from manor_desktop.ui.games.ouija.talking_board import PLACES, TalkingBoard
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import announce
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.packing import grid
from manor_desktop.ui.widgets.surface import surface_of
from manor_desktop.words import tr, trn
from manor_desktop.words.ouija import answer_words, how_many_right

# How near a sign the planchette must be, to come to rest on it.
NEAR = 55


class BoardScene(Overlay):
    """The board, as large as it can be, with what it has spelt so far above it."""

    backdrop = "seance"

    def __init__(self, parent: QWidget, view: TableView, spelt: Spelt) -> None:
        super().__init__(parent)
        self.spelt, self.strokes, self.given = spelt, strokes(spelt.answer(view)), 0
        title = (
            tr("“Spirit, was this your fate?”")
            if spelt.final
            else tr("The Spirit answers one question")
        )
        self.setAccessibleName(title)
        self.title = Text(self, title, 46, theme.GOLD)
        self.answer = Text(self, size=104, colour=theme.GOLD, align=theme.CENTRE)
        self.board = TalkingBoard(self)
        self.next = Button(self, "", self.dismiss, Key.Key_Return, primary=True)
        self.foot = 0.0
        # How long it takes by itself, and how far it wanders.
        self.drift = (4200, 330) if spelt.final else (1700, 70)

    @property
    def whole(self) -> bool:
        return self.given == len(self.strokes)

    def show_given(self, given: int) -> None:
        self.given = given
        self.answer.setText("".join(map(answer_words, self.strokes[:given])))

    def arrange(self, width: float, height: float) -> None:
        x, y, wide, tall = grid(1, 1.5, width - 40, height - 136 - self.foot)[0]
        self.put(self.board, 20 + x, 128 + y, wide, tall)
        self.put(self.title, 24, 10, width / 2 - 260, 104)
        self.put(self.answer, width / 2 - 230, 0, 460, 126)
        self.put(self.next, width - 400, 24, 376, 76)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        painter.fillRect(
            QRectF(0, 0, box.width(), 122 * self.look.unit), theme.faded(theme.INK, 0.85)
        )


class Reply(BoardScene):
    """A Spirit with a screen steers, and it rests only on the answer's signs. Else it glides."""

    def __init__(self, parent: QWidget, view: TableView, spelt: Spelt) -> None:
        super().__init__(parent, view, spelt)
        self._gliding, self.foot = False, 170.0
        self._others: tuple[str, ...] = ()
        self._open = view.house.open_seance
        self._count = how_many_right(view, spelt.turn)
        self._cards: ObituaryRow | Discards
        if spelt.final:
            self._cards = ObituaryRow(self, (*view.refused, view.rows[0])[spelt.turn])
        else:
            seance = view.seances[spelt.turn]
            self._others = seance.unanswered + seance.discarded
            if seance.question:
                self._others = (seance.question,)
                self._cards = Discards(self, tr("The question:"))
                self._cards.show_slips(self._others)
            else:
                title = trn(
                    "This is not the answer to this question:",
                    "This is not the answer to any of these:",
                    len(self._others),
                )
                self._cards = Discards(self, title)
                self._cards.slips.narrowest = 360
                self.foot = 170.0 if len(self._others) <= 4 else 236.0
        self._waiting = Text(
            self, tr("The Spirit's hand is on the planchette…"), 34, align=theme.CENTRE, italic=True
        )
        self.board.arrived.connect(self._arrived)
        self._pause = QTimer(
            self, singleShot=True, interval=0 if self.look.settings.reduced_motion else 600
        )
        self._pause.timeout.connect(self._move)

    def open(self) -> None:
        super().open()
        if self.look.ghost_performs:
            self._tell()
        else:
            self._glide()

    def _tell(self) -> None:
        self.next.say(tr("Go on") if self.whole or self._gliding else tr("Let it glide"))
        self.next.primary = self.whole
        self._waiting.setVisible(not (self.given or self._gliding))
        self.next.setEnabled(self.whole or not self._gliding)
        surface_of(self).mend_focus()
        self.look.gesture(Spelling(self.spelt.turn, self.spelt.final, self.given, self._gliding))

    def _glide(self) -> None:
        self._gliding = True
        self._pause.start()
        self._tell()

    def _move(self) -> None:
        self.look.play("planchette")
        self.board.drift(self.strokes[self.given], *self.drift)

    def notice(self, gesture: Gesture) -> None:
        if self._gliding or self.whole:
            return
        if isinstance(gesture, LetGlide):
            self._glide()
        elif isinstance(gesture, Steer):
            self.board.put_planchette(QPointF(gesture.x, gesture.y))
            sign = PLACES[self.strokes[self.given]]
            if gesture.rest and (self.board.at - sign).manhattanLength() < NEAR:
                self.board.put_planchette(sign)
                self.look.play("planchette")
                self._arrived()

    def _arrived(self) -> None:
        self.show_given(self.given + 1)
        if self.whole:
            announce(self, self.answer.text())
            self._conclude()
        elif self._gliding:
            self._pause.start()
        self._tell()

    def _conclude(self) -> None:
        if isinstance(self._cards, Discards):
            self._cards.show_slips(self._others, dim=not self._open)
        else:
            wrong = self._count or tr("At least one of these is wrong.")
            self.title.setText(tr("Every card is right.") if self.strokes == ["yes"] else wrong)

    def dismiss(self) -> None:
        if self.whole:
            self.shut()
        elif not self._gliding:
            self._glide()

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        self.put(self._waiting, width / 2 - 250, 20, 640, 84)
        wide = min(width - 40, 1240 if self.spelt.final else 1560)
        self.put(self._cards, (width - wide) / 2, height - self.foot - 2, wide, self.foot - 4)
