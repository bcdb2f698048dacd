"""The small controls of the table: miniatures to pick up, marks, and each turn's summary."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.core import Colour
from manor_desktop.rules.ouija import Figure, Opinion, TableView
from manor_desktop.ui.games.ouija.scenery import draw_figure
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Control, draw_key_cap
from manor_desktop.ui.widgets.draggable import Draggable
from manor_desktop.ui.widgets.theme import faded, inset, plate, write
from manor_desktop.ui.widgets.tokens import draw_sign, draw_symbol
from manor_desktop.words import sentences, tr
from manor_desktop.words.ouija import answer_words, figure_name, how_many_right, turn_name


class FigureButton(Draggable):
    def __init__(
        self, parent: QWidget, figure: Figure, action: Callable[[], None], key: int
    ) -> None:
        super().__init__(parent, action)
        self.figure, self.key = figure, key
        self.say(figure_name(figure), "")

    def say(self, name: str, note: str, active: bool = False) -> None:
        self._name, self._note, self.active = name, note, active
        self.setAccessibleName(
            ", ".join(filter(None, dict.fromkeys((figure_name(self.figure), name, note))))
        )
        self.update()

    def _draw_figure(self, painter: QPainter, left: float) -> None:
        tall = self.height() - 8 * self.look.unit
        draw_figure(
            painter, self.figure, QPointF(left + tall / 4, self.height() - tall * 0.08), tall
        )

    def likeness(self) -> QPixmap:
        pixmap = QPixmap(self.size())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self._draw_figure(painter, (self.grip.x() if self.grip else 0) - self.height() / 4)
        return pixmap

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, unit = self.look, self.look.unit
        accent = look.scheme.accent
        painter.setOpacity(1 if self.isEnabled() else 0.35)
        lit = self.active or self.underMouse()
        plate(
            painter,
            box,
            12 * unit,
            look.scheme.glow if lit else faded(look.scheme.ground, 0.92),
            faded(accent, 1 if lit else 0.45),
            (3 if self.active else 1.5) * unit,
        )
        self._draw_figure(painter, 8 * unit)
        painter.setOpacity(1 if self.isEnabled() else 0.6)
        words = box.adjusted(box.height() / 2 + 10 * unit, 4 * unit, -6 * unit, -4 * unit)
        if look.has_keyboard:
            draw_key_cap(painter, look, box.right() - 42 * unit, 22 * unit, self.key)
        if not self._note:
            write(painter, words, self._name, look.type_size(38))
            return
        half = words.height() / 2
        write(
            painter,
            words.adjusted(0, 0, -38 * unit * look.has_keyboard, -half),
            self._name,
            look.type_size(25),
            align=theme.LEFT,
        )
        write(
            painter,
            words.adjusted(0, half, 0, 0),
            self._note,
            look.type_size(22),
            theme.MUTED,
            theme.LEFT,
            True,
        )


class MarkButton(Control):
    """Steps a card through unmarked, likely and ruled out."""

    def __init__(self, parent: QWidget, action: Callable[[], None]) -> None:
        super().__init__(parent, action)
        self.repeats = True

    def show_opinion(self, title: str, opinion: Opinion | None) -> None:
        self.opinion = opinion
        state = {
            None: tr("Mark {card}: unmarked"),
            Opinion.LIKELY: tr("Mark {card}: likely"),
            Opinion.RULED_OUT: tr("Mark {card}: ruled out"),
        }[opinion]
        self.setAccessibleName(state.format(card=title))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.opinion is Opinion.RULED_OUT:
            draw_sign(painter, box.center(), box.width() * 0.46, right=False)
            return
        # A star, and not a tick, which would be taken for the Spirit's word.
        disc = inset(box, box.width() * (0 if self.underMouse() else 0.05))
        plate(painter, disc, disc.width() / 2, theme.INK if self.opinion else None, theme.INK)
        ink = theme.GOLD if self.opinion else faded(theme.INK, 0.35)
        draw_symbol(painter, disc.center(), disc.width() * 0.36, Colour.YELLOW, ink)


class TurnButton(Control):
    """A turn's séance answer, and whether its easel was refused. It opens that turn's notes."""

    def show_turn(self, view: TableView, turn: int) -> None:
        self._answer = view.seances[turn].answer if turn < len(view.seances) else None
        self._name, self._refused = tr("Séance {n}", n=turn + 1), turn < len(view.refused)
        self.setVisible(bool(self._answer))
        self.setAccessibleName(
            tr("{turn}: {answer}", turn=turn_name(turn), answer=answer_words(self._answer or ""))
        )
        self.setAccessibleDescription(
            sentences(tr("The easel was refused.") * self._refused, how_many_right(view, turn))
        )
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        unit = self.look.unit
        plate(
            painter,
            box,
            12 * unit,
            theme.PAPER,
            theme.GOLD if self.underMouse() else None,
            3 * unit,
        )
        write(
            painter,
            QRectF(0, 0, box.width(), 25 * unit),
            self._name,
            20 * unit,
            theme.INK,
            italic=True,
        )
        below = box.adjusted(4 * unit, 22 * unit, -4 * unit, 0)
        write(painter, below, answer_words(self._answer or ""), 34 * unit, theme.INK)
