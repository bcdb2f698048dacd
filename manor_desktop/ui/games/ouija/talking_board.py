"""The Ouija board and its planchette."""

from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.ouija import SYMBOLS, Form, board
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel, Tween
from manor_desktop.ui.widgets.framing import draw_picture
from manor_desktop.ui.widgets.pictures import decor
from manor_desktop.words import tr
from manor_desktop.words.ouija import answer_words

_REST = QPointF(*board.REST)
# The planchette's size, and where in it the lens is.
_SIZE, _LENS = QSizeF(165, 198), QPointF(82.5, 82.5)
_BURNT = QColor("#33190b")

PLACES = {sign: QPointF(*at) for sign, at in board.PLACES.items()}


def on_board(point: QPointF) -> QPointF:
    """The nearest place for the lens that keeps the whole planchette on the board."""
    x = min(max(point.x(), _LENS.x()), board.WIDTH - _SIZE.width() + _LENS.x())
    return QPointF(x, min(max(point.y(), _LENS.y()), board.HEIGHT - _SIZE.height() + _LENS.y()))


def signs_of(form: Form) -> list[str]:
    return [sign for sign in PLACES if form.admits(sign)]


class TalkingBoard(Panel):
    """Three by two. Outside `usable`, symbols are faded and words are left out."""

    arrived = Signal()
    touched = Signal(str)
    # With the place on the board, and whether the button has been let go.
    pushed = Signal(QPointF, bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("The Ouija board"))
        self.usable = list(PLACES)
        # The sign to ring, which only the Spirit is shown.
        self.goal: str | None = None
        self.at = self._from = self._to = _REST
        self._wander = 0.0
        self._drift = Tween(self, self._step)

    def drift(self, sign: str | None, milliseconds: int, wander: float = 0) -> None:
        """Wandering, it sways from side to side on its way."""
        self._from, self._to, self._wander = self.at, PLACES[sign] if sign else _REST, wander
        self._drift.run(milliseconds)

    def planchette(self) -> QRectF:
        scale = self.width() / board.WIDTH
        return QRectF((self.at - _LENS) * scale, _SIZE * scale)

    def put_planchette(self, point: QPointF) -> None:
        before, self.at = self.planchette(), on_board(point)
        self.update(theme.inset(before.united(self.planchette()), -2).toAlignedRect())

    def _step(self, share: float) -> None:
        sway = (
            QPointF(sin(share * 3 * pi) * sin(share * pi), 0.25 * sin(share * 2 * pi))
            * self._wander
        )
        self.put_planchette(self._from + (self._to - self._from) * share + sway)
        if share == 1:
            self.arrived.emit()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        pictures, scale = self.look.pictures, box.width() / board.WIDTH
        draw_picture(painter, box, pictures.get(decor("ouija-board"), box.size(), self), 18 * scale)
        for sign, at in PLACES.items():
            painter.setOpacity(1 if sign in self.usable else 0.25)
            place = QRectF((at - QPointF(39, 39)) * scale, QSizeF(78, 78) * scale)
            if sign not in SYMBOLS and sign not in self.usable:
                continue
            if sign not in SYMBOLS:
                theme.write(
                    painter,
                    theme.inset(place, -30 * scale),
                    answer_words(sign),
                    (54 if len(sign) > 1 else 62) * scale,
                    _BURNT,
                )
            elif symbol := pictures.get(decor(f"symbol-{sign}"), place.size(), self):
                painter.drawImage(place, symbol)
        painter.setOpacity(1)
        if self.goal:
            ring = QRectF((PLACES[self.goal] - QPointF(52, 52)) * scale, QSizeF(104, 104) * scale)
            theme.plate(painter, ring, 52 * scale, None, theme.GHOST.glow, 7 * scale)
        painter.setOpacity(0.94)
        if planchette := pictures.get(decor("planchette"), self.planchette().size(), self):
            painter.drawImage(self.planchette(), planchette)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() * board.WIDTH / self.width()
        self.pushed.emit(point, False)
        sign = min(self.usable, key=lambda sign: (PLACES[sign] - point).manhattanLength())
        if (PLACES[sign] - point).manhattanLength() < 70:
            self.touched.emit(sign)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pushed.emit(event.position() * board.WIDTH / self.width(), False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pushed.emit(event.position() * board.WIDTH / self.width(), True)
