"""What all widgets stand on: the window's shared facts, and layout in units."""

from collections.abc import Callable, Sequence

import msgspec
from PySide6.QtCore import QEasingCurve, QPropertyAnimation, QRect, QRectF, QVariantAnimation
from PySide6.QtGui import QPaintDevice, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from manor_desktop.cards import Library
from manor_desktop.rules.gestures import Gesture
from manor_desktop.ui.system.settings import Settings
from manor_desktop.ui.widgets.clicks import Clicks
from manor_desktop.ui.widgets.frame_time import FrameTime
from manor_desktop.ui.widgets.keys import keyboard_layout
from manor_desktop.ui.widgets.pictures import Pictures
from manor_desktop.ui.widgets.rings import Ring
from manor_desktop.ui.widgets.stamps import CAREFULLY
from manor_desktop.ui.widgets.theme import GHOST, Scheme

GLIDE = 260


class Look(msgspec.Struct):
    """What one window's widgets share. The Ghost's has a `play` that makes no sound."""

    scheme: Scheme
    settings: Settings
    library: Library
    pictures: Pictures
    play: Callable[[str], None]
    ring: Ring
    clicks: Clicks
    # During a game, sends a gesture to the referee.
    send: Callable[[Gesture], None] | None = None
    # Whether a person who is the Ghost is watching, on a screen of their own.
    ghost_performs: bool = False
    unit: float = 1
    has_keyboard: bool = True
    shows_focus: bool = False
    one_monitor: bool = False
    # Whether the Ghost has the one monitor, and the table is looking away.
    curtained: bool = False
    # The pawns or figures whose people play on a phone.
    on_phones: frozenset[int] = frozenset()
    # The height that a hint now takes, in units.
    hint_strip: float = 0
    frame_time: FrameTime = msgspec.field(default_factory=FrameTime)

    @property
    def can_point(self) -> bool:
        return self.send is not None and self.scheme is not GHOST

    def gesture(self, gesture: Gesture) -> None:
        if self.send:
            self.send(gesture)

    @property
    def style(self) -> object:
        """What any drawing may depend on."""
        return self.unit, self.settings.text_size, self.has_keyboard and keyboard_layout()

    def type_size(self, units: float) -> float:
        return units * self.unit * self.settings.text_size


def application() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


def look_of(widget: QWidget) -> Look:
    look: Look = vars(widget.window())["look"]
    return look


def announce(widget: QWidget, text: str) -> None:
    """To a screen reader. Never on the Ghost's side, where the table would hear it."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if look_of(widget).scheme is not GHOST:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def painter_on(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(CAREFULLY)
    return painter


def move_to(widget: QWidget, place: QRect, glide: bool = False) -> None:
    motion: QPropertyAnimation | None = vars(widget).get("motion")
    if motion:
        if motion.state() == motion.State.Running and motion.endValue() == place:
            return
        motion.stop()
    moves = glide and widget.isVisible() and widget.geometry() != place
    if not moves or look_of(widget).settings.reduced_motion:
        widget.setGeometry(place)
        return
    if motion is None:
        motion = vars(widget)["motion"] = QPropertyAnimation(widget, b"geometry", widget)
        motion.setDuration(GLIDE)
        motion.setEasingCurve(QEasingCurve.Type.OutCubic)
    motion.setStartValue(widget.geometry())
    motion.setEndValue(place)
    motion.start()


def discard(widget: QWidget) -> None:
    """Hidden at once, so that it answers no further key or click."""
    widget.hide()
    widget.deleteLater()


class Tween(QVariantAnimation):
    """Calls `step` with a share from 0 to 1. With reduced motion, it goes straight to 1."""

    def __init__(self, widget: QWidget, step: Callable[[float], object]) -> None:
        super().__init__(widget)
        self._look = look_of(widget)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(step)

    @property
    def running(self) -> bool:
        return self.state() == self.State.Running

    def run(self, milliseconds: int, coast: bool = False) -> None:
        """To coast is to start at full speed."""
        self.stop()
        self.blockSignals(True)
        self.setEasingCurve(QEasingCurve.Type.OutCubic if coast else QEasingCurve.Type.InOutQuad)
        self.setDuration(milliseconds)
        self.setCurrentTime(0)
        self.blockSignals(False)
        self.start()
        if self._look.settings.reduced_motion:
            self.setCurrentTime(milliseconds)


class Panel(QWidget):
    """A container that places its children itself, in units."""

    backdrop: str | None = None
    # While true, every letter is this panel's, even those that are otherwise commands.
    takes_letters = False
    # While true, this has the keyboard, even if it was the Ghost's.
    takes_typing = False
    # Where a hint goes while this is on top, in units: its top, and the width to leave on its
    # right. With no top it goes at the foot, and this panel gives up that room to it.
    hint_top: float | None = 84.0
    hint_margin = 0.0
    # A free place for a hint, which it then takes instead.
    hint_place: tuple[float, float, float, float] | None = None

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.look = look_of(parent)

    def arrange(self, width: float, height: float) -> None:
        """Place the children. A whole page's layout is kept to the shape of 1920×1080."""
        if layout := self.layout():
            if self.parentWidget() is self.window():
                spare = self.pixels(0, 0, max(0, width - 1920) / 2, max(0, height - 1080) / 2)
                x, y = round(spare.width()), round(spare.height())
                layout.setContentsMargins(x, y, x, y)
            layout.setGeometry(self.rect())
            for child in self.children():
                if isinstance(child, Panel):
                    child.rearrange()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        """Paint what lies behind the children."""

    def press(self, key: int) -> bool:
        """Handle a key that no button shows."""
        return False

    def notice(self, gesture: Gesture) -> None:
        """Follow someone's gesture."""

    @property
    def ready(self) -> bool:
        """Whether what it draws off the main thread is there."""
        return True

    def rearrange(self) -> None:
        strip = self.look.hint_strip if self.hint_top is None else 0
        self.arrange(self.width() / self.look.unit, self.height() / self.look.unit - strip)
        self.update()

    def pixels(self, x: float, y: float, width: float, height: float) -> QRectF:
        unit = self.look.unit
        return QRectF(x * unit, y * unit, width * unit, height * unit)

    def put(self, child: QWidget, x: float, y: float, width: float, height: float) -> None:
        move_to(child, self.pixels(x, y, width, height).toRect())
        if isinstance(child, Panel):
            child.rearrange()

    def put_row(
        self,
        children: Sequence[QWidget],
        x: float,
        y: float,
        width: float,
        height: float,
        gap: float = 14,
    ) -> None:
        each = (width + gap) / max(1, len(children))
        for index, child in enumerate(children):
            self.put(child, x + index * each, y, each - gap, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            self.draw(painter, QRectF(self.rect()))
