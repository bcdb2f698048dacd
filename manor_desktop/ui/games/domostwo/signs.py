"""The Mysterious Signs, turned over one by one, on the table's monitor and on the Ghost's."""

from math import cos, pi

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter, QRadialGradient
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.domostwo import Guess, TableView
from manor_desktop.rules.domostwo.gestures import SignShown, TurnSign
from manor_desktop.rules.gestures import Gesture
from manor_desktop.ui.games.domostwo.remarks import reason_for
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Tween, announce
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.pictures import decor
from manor_desktop.ui.widgets.tokens import draw_sign
from manor_desktop.words import tr
from manor_desktop.words.domostwo import called, day_name

# Milliseconds, so that a computer's reason can be read aloud.
_PER_LETTER = 50


class SignsScene(Overlay):
    """Each guess has two beats: the question, then the answer. `view` is from after them all."""

    backdrop = "signs"

    def __init__(self, parent: QWidget, view: TableView, day: int) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("The signs"))
        self._view, self._day = view, day
        self._guesses = [guess for guess in view.guesses if guess.day == day]
        self.beat, self._last, self._share = -1, 2 * len(self._guesses) - 1, 0.0
        self.headline = Text(self, size=64, align=theme.CENTRE)
        self.remark = Text(self, size=32, align=theme.CENTRE, italic=True)
        self.headline.backed = self.remark.backed = True
        self._dreams, self._card = CardGrid(self), CardGrid(self)
        self._dreams.most = 560
        self._told = [CardGrid(self) for _ in self._guesses]
        self.next = Button(self, "", self.dismiss, Key.Key_Return, primary=True)
        self.next.repeats = True
        self._sign = QRectF()
        self._turning = Tween(self, self._turn)

    @property
    def _guess(self) -> Guess:
        return self._guesses[self.beat // 2]

    @property
    def _answered(self) -> bool:
        return self.beat % 2 == 1

    def _lines(self) -> tuple[str, str, str]:
        """The question, and the answer if it is right and if it is wrong."""
        guess = self._guess
        if guess.colour:
            name = called(self._view, self._view.board(guess.colour))
            return (
                tr("Is {name} right?", name=name),
                tr("{name} is right!", name=name),
                tr("No. {name} must dream again.", name=name),
            )
        return (
            tr("Is this the culprit?"),
            tr("Yes! This is the one."),
            tr("No. This one is innocent."),
        )

    def show_beat(self, beat: int) -> None:
        self.beat = beat
        guess, answered = self._guess, self._answered
        outcome = 0 if not answered else 1 if guess.right else 2
        self.headline.colour = (theme.GOLD, theme.RIGHT, theme.WRONG)[outcome]
        self.headline.setText(self._lines()[outcome])
        announce(self, self.headline.text())
        self._dreams.show_cards(self._view.dreams_behind(guess))
        pawns = (guess.colour,) if guess.colour else ()
        self._card.show_cards([Entry(guess.card, lit=self.headline.colour, pawns=pawns)])
        for told, each in zip(self._told, self._guesses[: (beat + 1) // 2], strict=False):
            entry = Entry(each.card, sign=each.right, pawns=(each.colour,) if each.colour else ())
            told.show_cards([entry] * (len(self._guesses) > 1))
        if answered:
            self.look.play("right" if guess.right else "wrong")
        self._turning.run(520 if answered else 1400)

    def _turn(self, share: float) -> None:
        self._share = share
        self.update(theme.inset(self._sign, -self._sign.width() * 0.6).toAlignedRect())

    def arrange(self, width: float, height: float) -> None:
        middle, tall = width / 2, min(height - 400, 900)
        top = 176 + (height - 400 - tall) / 2
        self.put(self.headline, middle - 600, 14, 1200, 92)
        self.put(self.remark, middle - 600, 112, 1200, 50)
        self.put(self._dreams, middle - 890, top, 760, tall)
        self.put(self._card, middle + 130, top, 760, tall)
        self._sign = self.pixels(middle - 105, top + tall / 2 - 105, 210, 210)
        self.put_row(self._told, 30, height - 180, 230 * len(self._told), 160)
        self.put(self.next, width - 450, height - 110, 420, 76)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        """The sign lies face down with the Ghost on its back, and turns over about its middle."""
        super().draw(painter, box)
        radius, share = self._sign.width() / 2, self._share
        face_up = self._answered and share > 0.5
        colour = self.headline.colour if face_up else theme.GOLD
        glow = QRadialGradient(self._sign.center(), radius * 2.1)
        glow.setStops([(0.4, theme.faded(colour, 0.75 * share)), (1, theme.faded(colour, 0))])
        painter.fillRect(theme.inset(self._sign, -radius * 1.2), glow)
        painter.translate(self._sign.center())
        painter.scale(max(0.02, abs(cos(share * pi))) if self._answered else 1, 1)
        disc = QRectF(-radius, -radius, 2 * radius, 2 * radius)
        if face_up:
            draw_sign(painter, QPointF(), radius, self._guess.right)
        else:
            theme.plate(painter, disc, radius, theme.TABLE.glow, theme.GOLD, radius * 0.08)
            if ghost := self.look.pictures.get(decor("marker"), disc.size(), self):
                painter.drawImage(theme.inset(disc, radius * 0.25), ghost)
        painter.resetTransform()


class Signs(SignsScene):
    """The table's. It waits for a Ghost who is performing, but can always go on without."""

    def __init__(self, parent: QWidget, view: TableView, day: int) -> None:
        super().__init__(parent, view, day)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.dismiss)

    def open(self) -> None:
        super().open()
        self.dismiss()

    def notice(self, gesture: Gesture) -> None:
        if gesture == TurnSign(self._day, self.beat + 1) and self.beat < self._last:
            self.dismiss()

    def dismiss(self) -> None:
        """It cannot be skipped, only hurried."""
        self._timer.stop()
        if self.beat == self._last:
            self.look.gesture(SignShown(self._day, self.beat + 1))
            self.shut()
            return
        self.show_beat(self.beat + 1)
        waits = self.look.ghost_performs and not self._answered
        reason = reason_for(self._view, self._guess, self.look.library)
        self.remark.setText(reason or (tr("Wait for the Ghost to turn the sign…") if waits else ""))
        self.next.primary = not waits
        if self.beat < self._last:
            self.next.say(tr("Turn it ourselves") if waits else tr("Next"))
            if not waits:
                self._timer.start(2400 if self._answered else 1700 + _PER_LETTER * len(reason))
        elif self._view.verdict:
            self.next.say(tr("The verdict"))
        else:
            self.next.say(tr("Next day: {day}", day=day_name(self._view.day)))
        self.look.gesture(SignShown(self._day, self.beat))


class GhostSigns(SignsScene):
    """The Ghost's. It shows each beat only when the table does."""

    def notice(self, gesture: Gesture) -> None:
        if not isinstance(gesture, SignShown) or gesture.day != self._day:
            return
        if gesture.beat > self._last:
            self.shut()
            return
        self.show_beat(gesture.beat)
        truth = (
            tr("You know that it is right.")
            if self._guess.right
            else tr("You know that it is wrong.")
        )
        self.remark.setText("" if self._answered else truth)
        after = tr("Back to your hand") if self.beat == self._last else tr("Next")
        self.next.say(after if self._answered else tr("Turn the sign over"))

    def dismiss(self) -> None:
        if self.beat == self._last:
            self.shut()
        else:
            self.look.gesture(TurnSign(self._day, self.beat + 1))
