"""Questions and notices, inside the window that they concern."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.widgets.base import Panel, announce, discard
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.theme import CENTRE, faded, plate
from manor_desktop.words import tr

if TYPE_CHECKING:
    from manor_desktop.ui.models.cards import Entry


class Dialog(Overlay):
    """A notice; with `then`, a question whose `yes` button calls it."""

    dimness = 0.8
    stays = True

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str = "",
        yes: str = "",
        then: Callable[[], object] | None = None,
        cards: Iterable[Entry | str] = (),
        no: str = "",
    ) -> None:
        # Not at the top, since the home screen needs no cards and is waited for.
        from manor_desktop.ui.widgets.card_grid import CardGrid

        super().__init__(parent)
        self._then = then
        self.title = Text(self, title, 48, self.look.scheme.accent, CENTRE)
        self.text = Text(self, text, 32, align=CENTRE)
        self._cards = CardGrid(self, cards)
        self.no = Button(self, no or tr("Not yet"), self.shut, Key.Key_Backspace)
        self.no.setVisible(then is not None)
        self.yes = Button(self, yes or tr("All right"), self._accept, Key.Key_Return, primary=True)
        self.yes.final = then is not None
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        self._frame = QRectF()

    def _accept(self) -> None:
        self.shut()
        if self._then:
            self._then()

    def arrange(self, width: float, height: float) -> None:
        cards = 440 if self._cards.cards else 0
        text = 0 if not self.text.text() else 90 if cards else 190
        wide, tall = 1560 if len(self._cards.cards) > 3 else 1120, 250 + cards + text
        x, y = (width - wide) / 2, (height - tall) / 2
        self._frame = self.pixels(x, y, wide, tall)
        self.put(self.title, x + 40, y + 26, wide - 80, 84)
        self.put(self._cards, x + 40, y + 122, wide - 80, max(1, cards - 10))
        self.put(self.text, x + 50, y + 116 + cards, wide - 100, text)
        buttons = [self.no, self.yes] if self._then else [self.yes]
        self.put_row(
            buttons, width / 2 - 210 * len(buttons), y + tall - 104, 420 * len(buttons), 68, 24
        )

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        scheme, unit = self.look.scheme, self.look.unit
        plate(painter, self._frame, 22 * unit, scheme.glow.darker(125), scheme.accent, 2 * unit)


class Toast(Panel):
    """A line that shows for a few seconds and blocks nothing. A new one replaces the last."""

    def __init__(self, parent: QWidget, text: str) -> None:
        window = parent.window()
        for earlier in window.findChildren(Toast):
            discard(earlier)
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.text = Text(self, text, 32, align=CENTRE)
        wide = min(1500, 120 + 15 * len(text))
        self.setGeometry(
            self.pixels((window.width() / self.look.unit - wide) / 2, 120, wide, 76).toRect()
        )
        self.put(self.text, 24, 4, wide - 48, 68)
        timer = QTimer(self, singleShot=True, interval=4000)
        timer.timeout.connect(lambda: discard(self))
        timer.start()
        self.show()
        announce(self, text)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        scheme, unit = self.look.scheme, self.look.unit
        plate(painter, box, 20 * unit, faded(scheme.ground, 0.97), scheme.accent, 2 * unit)
