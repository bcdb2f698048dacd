"""The Spirit steers the planchette to the answer that it has committed to."""

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.gestures import Gesture
from manor_desktop.rules.ouija import TableView
from manor_desktop.rules.ouija.board import Spelt
from manor_desktop.rules.ouija.gestures import LetGlide, Spelling, Steer
from manor_desktop.ui.games.ouija.reply import NEAR, BoardScene
from manor_desktop.ui.games.ouija.talking_board import PLACES, on_board
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import ARROWS, Key
from manor_desktop.words import tr

_NUDGE = 30


class Steering(BoardScene):
    """Keys and mouse move a target, which the planchette follows smoothly."""

    def __init__(self, parent: QWidget, view: TableView, spelt: Spelt) -> None:
        super().__init__(parent, view, spelt)
        self._target, self._resting, self._gliding, self.foot = self.board.at, False, False, 76.0
        self._advice = Text(self, size=30, align=theme.CENTRE, italic=True)
        self._advice.backed = True
        self.glide = Button(
            self, tr("Let it glide"), lambda: self.look.gesture(LetGlide()), Key.Key_G
        )
        self.board.pushed.connect(self._push)
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._follow)

    @property
    def _on_sign(self) -> bool:
        goal = self.board.goal
        return goal is not None and (self._target - PLACES[goal]).manhattanLength() < NEAR

    def notice(self, gesture: Gesture) -> None:
        if not isinstance(gesture, Spelling) or Spelt(gesture.turn, gesture.final) != self.spelt:
            return
        self.show_given(gesture.given)
        self._gliding = gesture.gliding
        self.board.goal = None if self.whole else self.strokes[self.given]
        if self.given and not self._gliding:
            self._target = PLACES[self.strokes[self.given - 1]]
            self.board.put_planchette(self._target)
        if self._gliding and self.board.goal:
            self._timer.stop()
            self.board.drift(self.board.goal, *self.drift)
        if self.whole:
            QTimer.singleShot(2500, self, self.shut)
        self.board.update()
        self._refresh()

    def _refresh(self) -> None:
        steering = not (self.whole or self._gliding)
        self.glide.setVisible(steering)
        self.next.say(tr("Go on") if self.whole else tr("Rest here"))
        self.next.setEnabled(self.whole or (steering and self._on_sign))
        advice = tr(
            "They are watching. Steer with the arrows, and rest on each ringed sign in turn."
        )
        self._advice.setText(advice if steering else "")

    def _push(self, point: QPointF, let_go: bool) -> None:
        if not (self.whole or self._gliding):
            self._target = on_board(point)
            self._resting = let_go and self._on_sign
            if not self._timer.isActive():
                self._timer.start()
            self._refresh()

    def _follow(self) -> None:
        way = self._target - self.board.at
        there = way.manhattanLength() < 2 or self.look.settings.reduced_motion
        self.board.put_planchette(self._target if there else self.board.at + way * 0.16)
        rest = there and self._resting
        if there:
            self._timer.stop()
            self._resting = False
        self.look.gesture(Steer(*self.board.at.toTuple(), rest))

    def press(self, key: int) -> bool:
        if key in ARROWS:
            self._push(self._target + QPointF(*ARROWS[key]) * _NUDGE, False)
        return True

    def dismiss(self) -> None:
        if self.whole:
            self.shut()
        else:
            self._push(self._target, True)

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        self.put(self._advice, 200, height - 70, width - 620, 60)
        self.put(self.glide, width - 400, height - 72, 376, 64)
