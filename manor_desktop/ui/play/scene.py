"""A page of a game. It is handed one seat's view and nothing else, and answers with signals."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QLinearGradient, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.core import Record
from manor_desktop.ui.widgets.base import Panel, announce
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.theme import CENTRE, MUTED, faded
from manor_desktop.words import sentences, tr
from manor_desktop.words.common import outcome

View = TypeVar("View")
ModelsT = TypeVar("ModelsT")
# A line for a first game, and the widget that it speaks of.
Hint = tuple[str, QWidget | None]


class Request(Enum):
    """What a scene may ask of the app, beside the game's own actions."""

    HAND_OVER = auto()
    HOME = auto()
    DEBRIEF = auto()
    PLAY_AGAIN = auto()


class Models(QObject, Generic[View]):
    """One window's item models. They last as long as the game, whichever scene shows them."""

    def show_view(self, view: View) -> None:
        raise NotImplementedError


class Scene(Panel, Generic[View, ModelsT]):
    """`status` is the one line that says who should do what now."""

    # An action, and how many actions its maker had seen.
    acted = Signal(object, int)
    requested = Signal(object)
    peeked = Signal(int)

    def __init__(self, parent: QWidget, view: View, models: ModelsT) -> None:
        super().__init__(parent)
        self.view, self.models, self.seen = view, models, 0
        self.title = Text(self, size=50, colour=self.look.scheme.accent)
        self.status = Text(self, size=29, italic=True)
        self._hand_over_due = False
        self.build()
        self._refresh()

    def act(self, action: Record) -> None:
        self.acted.emit(action, self.seen)

    def prepared(self, action: Record) -> Callable[[], None]:
        """A move to make once it is confirmed. It is refused if the game has overtaken it."""
        return partial(self.acted.emit, action, self.seen)

    def build(self) -> None:
        """Make the widgets."""

    def refresh(self) -> None:
        """Make the widgets show `self.view`."""

    def show_view(self, view: View) -> None:
        self.view = view
        self.redraw()

    def _refresh(self) -> None:
        self.refresh()
        if self._hand_over_due:
            self.status.setText(
                tr("Hand over the screen. Any Investigators look away until called back.")
            )

    def redraw(self) -> None:
        self._refresh()
        self.rearrange()

    def hand_over_button(self, text: str) -> Button:
        return Button(
            self, text, lambda: self.requested.emit(Request.HAND_OVER), Key.Key_G, True, 26
        )

    def offer(self, button: Button, hand_over: Button, hidden_to_act: bool) -> None:
        """With one monitor, handing over takes the main button's place while it is due."""
        due = self._hand_over_due = self.look.one_monitor and hidden_to_act
        hand_over.setVisible(due)
        button.setVisible(not due)


class Epilogue(Scene[View, ModelsT]):
    """The hidden player's last screen."""

    backdrop = "veil"

    def build(self) -> None:
        self.title.setText(tr("You may speak now"))
        self.title.type_size = 96
        self.status.setText(tr("The game is over. Come round to the table's monitor."))
        self.status.type_size, self.status.colour = 44, MUTED
        for text in (self.title, self.status):
            text.setAlignment(CENTRE)

    def arrange(self, width: float, height: float) -> None:
        self.put(self.title, 300, height / 2 - 140, width - 600, 140)
        self.put(self.status, 300, height / 2, width - 600, 80)


class Ending(Scene[View, ModelsT]):
    """The table's last screen. A game adds its secrets between `TOP` and the buttons."""

    TOP = 220

    def build(self) -> None:
        self.title.type_size, self.status.type_size = 88, 36
        self.debrief = Button(
            self,
            tr("Hear the whole story"),
            lambda: self.requested.emit(Request.DEBRIEF),
            primary=True,
        )
        self.again = Button(self, tr("Play again"), lambda: self.requested.emit(Request.PLAY_AGAIN))
        self.home = Button(self, tr("Home"), lambda: self.requested.emit(Request.HOME))

    def give_verdict(self, won: bool, title: str, text: str) -> None:
        self.backdrop = "dawn" if won else "storm"
        self.title.setText(title)
        announce(self, title)
        self.status.setText(sentences(outcome(won), text))

    def arrange(self, width: float, height: float) -> None:
        self.put(self.title, 60, 10, 1100, 114)
        self.put(self.status, 60, 122, 1060, 90)
        self.put_row([self.debrief, self.again, self.home], 60, height - 96, 1100, 72)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        shade, ground = QLinearGradient(0, 0, 1400 * self.look.unit, 0), self.look.scheme.ground
        shade.setStops([(0, faded(ground, 0.3)), (0.75, faded(ground, 0.6)), (1, faded(ground, 0))])
        painter.fillRect(box, shade)
