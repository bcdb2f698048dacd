"""Text and buttons, painted in the theme. A button's key is shown on the button."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Look, look_of, painter_on
from manor_desktop.ui.widgets.keys import key_name
from manor_desktop.ui.widgets.long_press import LongPress
from manor_desktop.ui.widgets.theme import CENTRE, IVORY, LEFT, faded, plate, write


def key_cap_width(look: Look, key: int) -> float:
    name = QFontMetricsF(theme.font(round(22 * look.unit))).horizontalAdvance(key_name(key))
    return max(34 * look.unit, name + 18 * look.unit)


def draw_key_cap(painter: QPainter, look: Look, left: float, middle: float, key: int) -> None:
    box = QRectF(left, middle - 16 * look.unit, key_cap_width(look, key), 32 * look.unit)
    plate(painter, box, 7 * look.unit, look.scheme.ground, theme.MUTED, look.unit)
    write(painter, box, key_name(key), 22 * look.unit)


class Text(QLabel):
    """Always plain text, shrunk to fit."""

    def __init__(
        self,
        parent: QWidget,
        text: str = "",
        size: float = 28,
        colour: QColor = IVORY,
        align: Qt.AlignmentFlag = LEFT,
        italic: bool = False,
    ) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setAlignment(align)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.type_size, self.colour, self._italic = size, colour, italic
        # For words over a picture.
        self.backed = False

    def sizeHint(self) -> QSize:
        """It takes what it is given, and to measure it would load a font that nothing shows."""
        return QSize(0, 0)

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            size = look_of(self).type_size(self.type_size)
            box = QRectF(self.rect()).adjusted(3, 0, -3, 0)
            if self.backed and self.text():
                plate(painter, box, box.height() / 4, faded(theme.INK, 0.88))
            write(painter, box, self.text(), size, self.colour, self.alignment(), self._italic)


class Control(QAbstractButton):
    """Anything that can be clicked. Keys go on to the window, which knows who has the keyboard."""

    def __init__(
        self, parent: QWidget, action: Callable[[], object] | None = None, key: int = 0
    ) -> None:
        super().__init__(parent)
        self.look = look_of(parent)
        self.key = key
        # A double click counts once, unless this is something that people click quickly.
        self.repeats = False
        # Whether its key acts for as long as it is held, in place of a click.
        self.holds = False
        # Whether what it does cannot be undone.
        self.final = False
        # Whether it is ringed, as the thing to try.
        self.suggested = False
        self._keeps_face = self._seen = False
        self._face: tuple[tuple[object, QSize, float], QPixmap] | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        if action:
            self.clicked.connect(lambda: action())

    @property
    def focused(self) -> bool:
        return self.hasFocus() and self.look.shows_focus

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def magnify(self) -> None:
        """Open the loupe, if this is a card."""

    def keep_face(self, keeps: bool) -> None:
        """Over a moving picture it is painted for every frame, so it is then drawn only once."""
        self._keeps_face, self._face = keeps, None

    def face_state(self) -> object:
        """All that `draw` depends on. With None, it is drawn anew each time."""
        if self._keeps_face:
            return self.underMouse(), self.isEnabled(), self.accessibleName()
        return None

    def face_size(self) -> QSize:
        return self.size()

    def _draw_kept(self, painter: QPainter, state: object) -> None:
        size, ratio = self.face_size(), self.devicePixelRatioF()
        wanted = state, size, ratio
        stale, time = not self._face or self._face[0] != wanted, self.look.frame_time
        # A button that is already in sight must not blink as the manor starts to move.
        if stale and ((self._keeps_face and self._seen) or not time.puts_off(self)):
            with time.spending():
                face = QPixmap(size * ratio)
                face.setDevicePixelRatio(ratio)
                face.fill(Qt.GlobalColor.transparent)
                with painter_on(face) as own:
                    self.draw(own, QRectF(0, 0, size.width(), size.height()))
            self._face, self._seen = (wanted, face), True
        if self._face and self._face[0][1] == self.size():
            painter.drawPixmap(0, 0, self._face[1])
        elif self._face:
            painter.drawPixmap(self.rect(), self._face[1])

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            if (state := self.face_state()) is not None:
                self._draw_kept(painter, state)
            elif self._seen:
                self.draw(painter, QRectF(self.rect()))
            elif not self.look.frame_time.puts_off(self):
                with self.look.frame_time.spending():
                    self.draw(painter, QRectF(self.rect()))
                self._seen = True
            if self.suggested:
                unit, mint = self.look.unit, theme.GHOST.accent
                radius = min(self.height() / 2, 22 * unit)
                painter.setPen(QPen(mint, 4 * unit, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(theme.inset(QRectF(self.rect()), 2 * unit), radius, radius)
            if self.focused:
                self._draw_focus(painter)

    def _draw_focus(self, painter: QPainter) -> None:
        """Dotted, so that it is not taken for the frame of White's card."""
        unit = self.look.unit
        ring = theme.inset(QRectF(self.rect()), 4 * unit)
        painter.resetTransform()
        painter.setOpacity(1)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (
            QPen(theme.INK, 9 * unit),
            QPen(QColor("white"), 5 * unit, Qt.PenStyle.DotLine),
        ):
            painter.setPen(pen)
            painter.drawRoundedRect(ring, 12 * unit, 12 * unit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.look.clicks.is_stray(self, event, self.final):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.repeats:
            self.mousePressEvent(event)


class Button(Control):
    """Gold when it is `primary`: the thing to do next, or the option in force."""

    def __init__(
        self,
        parent: QWidget,
        text: str,
        action: Callable[[], object] | None = None,
        key: int = 0,
        primary: bool = False,
        size: float = 30,
    ) -> None:
        super().__init__(parent, action, key)
        self.primary, self.type_size = primary, size
        # Room on the left for a picture, in units.
        self.indent = 0.0
        self.say(text)

    def say(self, text: str) -> None:
        self.words = text
        self.setAccessibleName(text)
        self.setText(text.replace("&", "&&"))
        # A mnemonic must not be made from a player's name.
        self.setShortcut(QKeySequence())

    def choose(self, chosen: bool) -> None:
        self.setCheckable(True)
        self.setChecked(chosen)
        self.primary = chosen
        self.update()

    def nextCheckState(self) -> None:
        """Only `choose` changes it."""

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, unit = self.look, self.look.unit
        accent, lit = look.scheme.accent, self.underMouse() or self.isDown()
        solid = self.primary and self.isEnabled()
        if solid:
            fill = accent.lighter(112) if lit else accent
        else:
            fill = (
                look.scheme.glow.lighter(150)
                if lit and self.isEnabled()
                else faded(look.scheme.ground, 0.82)
            )
        edge = faded(accent, 0.8 if self.isEnabled() else 0.25)
        plate(painter, box, min(box.height() / 2, 32 * unit), fill, edge, 1.5 * unit)
        margin = min(18 * unit, box.width() / 8)
        words = box.adjusted(margin + self.indent * unit, 2 * unit, -margin, -2 * unit)
        if self.key and look.has_keyboard:
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            cap = key_cap_width(look, self.key)
            left = words.right() - cap if self.words else box.center().x() - cap / 2
            draw_key_cap(painter, look, left, box.center().y(), self.key)
            words.setRight(left - 6 * unit)
            painter.setOpacity(1)
        colour = theme.INK if solid else IVORY if self.isEnabled() else faded(theme.MUTED, 0.72)
        write(painter, words, self.words, look.type_size(self.type_size), colour, CENTRE)


class HoldButton(Button):
    """Acts only after it, or its key, has been held for a second."""

    held = Signal()
    held_by_mouse = Signal()

    def __init__(self, parent: QWidget, text: str, key: int) -> None:
        super().__init__(parent, text, key=key, size=38)
        self.repeats = self.holds = True
        self._press = press = LongPress(self, 1000)
        press.timeout.connect(self.update)
        press.done.connect(self._act)
        self.pressed.connect(lambda: press.isActive() or press.start())
        self.released.connect(self.let_go)

    def let_go(self) -> None:
        self._press.let_go()
        self.update()

    def _act(self) -> None:
        if self.isDown():
            self.held_by_mouse.emit()
        self.held.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.let_go()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        painter.setClipRect(QRectF(0, 0, box.width() * self._press.share, box.height()))
        plate(painter, box, 32 * self.look.unit, faded(self.look.scheme.accent, 0.4))
        painter.setClipping(False)
