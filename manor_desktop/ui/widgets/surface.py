"""A window: one page, overlays above it, and what floats. Dialogs never leave their window."""

from collections.abc import Callable, Sequence
from time import perf_counter

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from manor_desktop.cards import Library
from manor_desktop.ui.system.settings import Settings
from manor_desktop.ui.widgets.base import Look, Panel, announce, discard
from manor_desktop.ui.widgets.clicks import Clicks
from manor_desktop.ui.widgets.controls import Control
from manor_desktop.ui.widgets.keys import (
    ARROWS,
    COMMAND,
    FUNCTION_KEYS,
    Key,
    is_repeat,
    key_of,
    layout_changed,
    surprises,
)
from manor_desktop.ui.widgets.overlay import Floating, Overlay
from manor_desktop.ui.widgets.pictures import Pictures
from manor_desktop.ui.widgets.rings import Ring
from manor_desktop.ui.widgets.theme import Scheme

_LONG_FRAME = 0.008
_UPDATE = QEvent.Type.UpdateRequest


class Surface(QWidget):
    top_changed = Signal()
    page_changed = Signal()
    keys_renamed = Signal()
    _breathing_until = 0.0

    def __init__(
        self, scheme: Scheme, settings: Settings, library: Library, play: Callable[[str], None]
    ) -> None:
        super().__init__()
        self.look = Look(scheme, settings, library, Pictures(self), play, Ring(self), Clicks())
        self.page: Panel | None = None
        self.floating: Sequence[Floating] = ()
        self._lasting: list[Floating] = []
        self.overlays: list[Overlay] = []
        self._returns: dict[Overlay, QWidget | None] = {}
        self._ground = QImage()
        self._held = 0
        self._letting_go = QTimer(self, singleShot=True, interval=30)
        self._letting_go.timeout.connect(self.let_go)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def top(self) -> Panel | None:
        """The layer that takes keys."""
        return self.overlays[-1] if self.overlays else self.page

    def show_page(self, page: Panel | None) -> None:
        self.shut_overlays()
        if self.page:
            discard(self.page)
        self.page = page
        self.rearrange()
        if page:
            page.lower()
            page.show()
        self.page_changed.emit()
        self.mend_focus()

    def show_floating(self, floating: Sequence[Floating]) -> None:
        for each in self.floating:
            if each not in self._lasting:
                discard(each)
        self.floating = (*floating, *self._lasting)
        self.place_floating()

    def keep_floating(self, floating: Floating) -> None:
        """Over every page from now on."""
        self._lasting.append(floating)
        self.floating = (*self.floating, floating)
        self.place_floating()

    def place_floating(self) -> None:
        unit = self.look.unit
        for each in self.floating:
            box = each.place(self.width() / unit, self.height() / unit)
            each.setGeometry(each.pixels(*box).toRect())
            each.rearrange()

    def add_overlay(self, overlay: Overlay) -> None:
        self._returns[overlay] = self.focusWidget()
        self.overlays.append(overlay)
        self.fit(overlay)
        overlay.raise_()
        overlay.show()
        for each in self.floating:
            each.raise_()
        self.top_changed.emit()
        self.mend_focus()
        if name := overlay.accessibleName():
            announce(overlay, name)

    def remove_overlay(self, overlay: Overlay) -> None:
        if overlay in self.overlays:
            self.overlays.remove(overlay)
            discard(overlay)
            focused = self._returns.pop(overlay)
            overlay.gone.emit()
            self.top_changed.emit()
            self.mend_focus(focused)

    def shut_overlays(self) -> None:
        for overlay in self.overlays[::-1]:
            self.remove_overlay(overlay)

    def rearrange(self) -> None:
        self.look.unit = max(0.1, min(self.width() / 1920, self.height() / 1080))
        for layer in filter(None, (self.page, *self.overlays)):
            self.fit(layer)
        self.place_floating()
        self.update()

    def fit(self, layer: Panel) -> None:
        layer.setGeometry(self.rect())
        layer.rearrange()

    def controls(self) -> list[QWidget]:
        """What can be used now, in reading order."""
        none = Qt.FocusPolicy.NoFocus
        places = {
            child: child.mapTo(self, QPoint())
            for layer in filter(None, (self.top, *self.floating))
            for child in layer.findChildren(QWidget)
            if child.focusPolicy() is not none and child.isVisibleTo(self) and child.isEnabled()
        }
        return sorted(places, key=lambda child: (places[child].y() // 40, places[child].x()))

    def _box(self, child: QWidget) -> QRectF:
        return QRectF(child.mapTo(self, child.rect().topLeft()), child.size())

    def mend_focus(self, wish: QWidget | None = None) -> None:
        """Keep the focus on something that can be used."""
        controls = self.controls() if self.look.has_keyboard else []
        primary = [each for each in controls if getattr(each, "primary", False)]
        primary.sort(key=lambda each: isinstance(each, Control) and each.isCheckable())
        for candidate in (wish, self.focusWidget(), *primary, *controls):
            if candidate and candidate in controls:
                candidate.setFocus()
                return

    def press(self, key: int, repeat: bool = False) -> bool:
        """Give a key to the button that shows it, or else to the top layer."""
        self.look.clicks.forget()
        fresh = not repeat or key in ARROWS
        spelling = self.top and self.top.takes_letters and Key.Key_A <= key <= Key.Key_Z
        for control in () if spelling else self.controls():
            if isinstance(control, Control) and control.key == FUNCTION_KEYS.get(key, key):
                if control.holds:
                    if not repeat:
                        self.let_go()
                    self._held = key
                    self._letting_go.stop()
                    control.pressed.emit()
                elif fresh:
                    control.click()
                return True
        if not fresh:
            return False
        if not spelling and any(each.press(FUNCTION_KEYS.get(key, key)) for each in self.floating):
            return True
        return bool(self.top and self.top.press(key))

    def release(self, key: int) -> None:
        """It takes effect in a moment, unless the key turns out to be only repeating."""
        if key == self._held:
            self._letting_go.start()

    def let_go(self) -> None:
        self._letting_go.stop()
        for control in self.findChildren(Control):
            if control.holds:
                control.released.emit()

    def follow_layout(self, event: QKeyEvent | None = None) -> None:
        """If the keyboard's layout has changed, every window shows its keys anew."""
        if (event is None or surprises(event)) and layout_changed():
            for window in QApplication.topLevelWidgets():
                if isinstance(window, Surface):
                    window.keys_renamed.emit()
                    window.update()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.follow_layout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.follow_layout(event)
        key, focused = key_of(event), self.focusWidget()
        if event.modifiers() & COMMAND:
            return
        if (
            key in (Key.Key_Return, Key.Key_Space)
            and self.look.shows_focus
            and isinstance(focused, Control)
        ):
            if focused.holds or focused.key == key or focused not in self.controls():
                self.press(key, is_repeat(event))
            elif not is_repeat(event):
                focused.click()
        elif key == Key.Key_Z and isinstance(focused, Control):
            focused.magnify()
        elif not self.press(key, is_repeat(event)) and key in ARROWS:
            self._step_focus(*ARROWS[key])
        self.mend_focus()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not is_repeat(event):
            self.release(key_of(event))

    def _reveal_focus(self) -> QWidget | None:
        """The first key only shows where the focus is."""
        shown, self.look.shows_focus = self.look.shows_focus, True
        self.mend_focus()
        self.update()
        return self.focusWidget() if shown else None

    def focusNextPrevChild(self, forwards: bool) -> bool:
        # Qt also calls this when a focused widget is hidden or disabled.
        focused, controls = self.focusWidget(), self.controls()
        if focused and focused in controls:
            if self._reveal_focus() or not isinstance(focused, Control):
                controls[
                    (controls.index(focused) + (1 if forwards else -1)) % len(controls)
                ].setFocus()
            return True
        return False

    def _step_focus(self, dx: int, dy: int) -> None:
        if (focused := self._reveal_focus()) is None:
            return
        costs = {}
        for control in self.controls():
            way = self._box(control).center() - self._box(focused).center()
            ahead, aside = way.x() * dx + way.y() * dy, abs(way.x() * dy + way.y() * dx)
            if ahead > 4:
                costs[control] = ahead + 2.5 * aside
        if costs:
            min(costs, key=costs.__getitem__).setFocus()

    @property
    def may_wait(self) -> bool:
        """Whether its next frame can be put off for a moment."""
        return True

    def event(self, event: QEvent) -> bool:
        if event.type() != _UPDATE:
            return super().event(event)
        start = perf_counter()
        if start < Surface._breathing_until and self.may_wait:
            # Keys and clicks get their turn between one long frame and the next.
            QTimer.singleShot(2, self, lambda: QApplication.postEvent(self, QEvent(_UPDATE)))
            return True
        with self.look.frame_time.limited():
            handled = super().event(event)
        if (end := perf_counter()) - start > _LONG_FRAME:
            Surface._breathing_until = end + 0.001
        return handled

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rearrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        base = self.page if self.overlays else self.top
        with QPainter(self) as painter:
            if not (base and base.backdrop):
                painter.drawImage(self.rect(), self.glow())
            elif picture := self.look.pictures.backdrop(base.backdrop, self):
                painter.drawImage(self.rect(), picture)
            else:
                painter.fillRect(self.rect(), self.look.scheme.ground)

    def glow(self) -> QImage:
        """A quarter of the window's size: it loses nothing by being stretched."""
        from PySide6.QtGui import QRadialGradient

        if self._ground.size() != (pixels := self.size() * self.devicePixelRatioF() / 4):
            self._ground = small = QImage(pixels, QImage.Format.Format_RGB32)
            glow = QRadialGradient(QRectF(small.rect()).center(), small.width() * 0.62)
            glow.setStops([(0, self.look.scheme.glow), (1, self.look.scheme.ground)])
            with QPainter(small) as painter:
                painter.fillRect(small.rect(), glow)
        return self._ground


def surface_of(widget: QWidget) -> Surface:
    window = widget.window()
    assert isinstance(window, Surface)
    return window
