"""A phone asks for a seat, and the table answers with one click."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from manor_desktop.rules import GHOST_SEAT
from manor_desktop.ui.phones.desk import PhoneDesk
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import announce
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.overlay import Floating
from manor_desktop.ui.widgets.packing import Box
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.words import tr


class Doorbell(Floating):
    """It stays with one phone until that is answered, and holds up nothing."""

    def __init__(self, window: Surface, desk: PhoneDesk) -> None:
        super().__init__(window)
        self._desk = desk
        self._asking: tuple[str, tuple[int, str]] | None = None
        self.text = Text(self, size=34)
        self.no = Button(self, tr("No"), partial(self._answer, False))
        self.yes = Button(self, tr("Let them in"), partial(self._answer, True))
        self.yes.choose(True)
        self.hide()
        window.keep_floating(self)
        desk.changed.connect(self._follow)

    def _follow(self) -> None:
        reception = self._desk.reception
        asking = [(token, each.claim) for token, each in reception.claims.items() if each.claim]
        if self._asking not in asking:
            self._asking = next(iter(asking), None)
        if self._asking and reception.company:
            token, (seat, name) = self._asking
            words = tr("Phone {n} asks to play as {name}.")
            if seat == GHOST_SEAT:
                words = tr("Phone {n} asks to play as {name}, and will see every secret.")
            text = words.format(n=reception.phones[token].number, name=name)
            if text != self.text.text():
                self.text.setText(text)
                announce(self, text)
            self.raise_()
        self.setVisible(self._asking is not None)

    def _answer(self, let_in: bool) -> None:
        if self._asking:
            self._desk.answer(*self._asking, let_in)

    def place(self, width: float, height: float) -> Box:
        return (width - 1500) / 2, 14, 1500, 104

    def arrange(self, width: float, height: float) -> None:
        self.put(self.text, 30, 6, width - 520, height - 12)
        self.put(self.no, width - 470, 18, 150, 68)
        self.put(self.yes, width - 306, 18, 286, 68)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        unit = self.look.unit
        theme.plate(painter, box, 24 * unit, theme.GHOST.glow, theme.GHOST.accent, 3 * unit)
