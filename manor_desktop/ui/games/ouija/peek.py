"""One Investigator's private choice between two Séance cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.ouija import Pass, PlayerView
from manor_desktop.ui.games.ouija.phrases import called, lone
from manor_desktop.ui.models.cards import spoken
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import draw_question
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.framing import draw_picture
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.pictures import decor
from manor_desktop.ui.widgets.surface import Overlay
from manor_desktop.words import tr


class Peek(Overlay):
    """The pair shows only while held, and is chosen by its place, which says nothing."""

    backdrop = "seance"

    def __init__(self, parent: QWidget, view: PlayerView, send: Callable[[Pass], None]) -> None:
        super().__init__(parent)
        self._view, self._send = view, send
        self._alone, name = lone(view.table), called(view.table, view.player)
        title = (
            tr("{name}: choose a question", name=name)
            if self._alone
            else tr("Everyone but {name}, look away", name=name)
        )
        text = tr("Send one question to the Spirit, face down. The other is discarded face up.")
        self._texts = (
            Text(self, title, 60, theme.GOLD, theme.CENTRE),
            Text(self, text, 34, align=theme.CENTRE, italic=True),
        )
        self.hold = Button(self, tr("Hold to peek"), key=Key.Key_Space, primary=True, size=34)
        self.hold.repeats = self.hold.holds = True
        self.hold.setVisible(not self._alone)
        self.hold.pressed.connect(partial(self._show_pair, True))
        self.hold.released.connect(partial(self._show_pair, False))
        self.choices = [
            Button(self, tr("Send this one"), partial(self._pass, card), Key.Key_1 + index)
            for index, card in enumerate(view.pair)
        ]
        self._back = Button(self, tr("Not yet"), self.shut, Key.Key_Backspace)
        self._places: list[QRectF] = []
        self._seen = False
        self._show_pair(False)

    def _show_pair(self, held: bool) -> None:
        self.face_up = held or self._alone
        self._seen |= self.face_up
        for card, button in zip(self._view.pair, self.choices, strict=True):
            button.setEnabled(self._seen)
            button.setAccessibleDescription(spoken(self.look.library[card]) if self.face_up else "")
        self.update()

    def _pass(self, card: str) -> None:
        self.shut()
        self.look.play("card")
        self._send(Pass(self._view.player, card))

    def arrange(self, width: float, height: float) -> None:
        self.put(self._texts[0], 200, 20, width - 400, 90)
        self.put(self._texts[1], 200, 106, width - 400, 50)
        top = (height - 640) / 2
        lefts = width / 2 - 630, width / 2 + 210
        self._places = [self.pixels(left, top, 420, 630) for left in lefts]
        for left, button in zip(lefts, self.choices, strict=True):
            self.put(button, left + 30, top + 650, 360, 72)
        self.put(self.hold, width / 2 - 180, top + 270, 360, 90)
        self.put(self._back, width / 2 - 150, top + 656, 300, 60)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        band = QRectF(self._texts[0].geometry().united(self._texts[1].geometry()))
        theme.plate(painter, band, 18 * self.look.unit, theme.faded(theme.INK, 0.7))
        for card, place in zip(self._view.pair, self._places, strict=False):
            if self.face_up:
                draw_question(painter, place, self.look.library[card])
            else:
                back = self.look.pictures.get(decor("back-seance"), place.size(), self)
                draw_picture(painter, place, back, 20 * self.look.unit)
