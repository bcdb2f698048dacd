"""The window that holds the secrets, and its veil."""

from PySide6.QtCore import QByteArray, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QMoveEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QWidget

from manor_desktop.cards import Library
from manor_desktop.ui.system import native
from manor_desktop.ui.system.settings import Settings
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel, application
from manor_desktop.ui.widgets.controls import Button, HoldButton, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.words import tr

_TIME_TO_ARRIVE = 500


class Veil(Panel):
    backdrop = "veil"

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = Text(self, size=84, colour=self.look.scheme.accent, align=theme.CENTRE)
        self.text = Text(self, size=40, align=theme.CENTRE, italic=True)
        self.devices = Text(self, size=30, colour=theme.MUTED, align=theme.CENTRE)
        self.lift = HoldButton(self, tr("Hold to lift the veil"), Key.Key_V)
        self.back = Button(self, tr("Back to the table"), key=Key.Key_Return, size=34)

    def invite(self, title: str, text: str, is_curtain: bool) -> None:
        self.title.setText(title)
        self.text.setText(text)
        self.lift.show()
        self.back.setVisible(is_curtain)

    def label_monitor(self, title: str) -> None:
        """During set-up there is nothing to lift the veil from."""
        self.title.setText(title)
        self.text.setText(
            tr(
                "Turn it away from the table. If it is the wrong one, change it on the table's "
                "monitor."
            )
        )
        self.devices.clear()
        self.lift.hide()
        self.back.hide()

    def arrange(self, width: float, height: float) -> None:
        middle, top = width / 2, height / 2 - 250
        self.put(self.title, middle - 560, top, 1120, 130)
        self.put(self.text, middle - 520, top + 130, 1040, 150)
        self.put(self.lift, middle - 290, top + 310, 580, 92)
        self.put(self.back, middle - 230, top + 430, 460, 72)
        self.put(self.devices, middle - 560, top + 520, 1120, 90)


class GhostWindow(Surface):
    """No window manager may move it, list it or give it the focus."""

    veil_moved = Signal()
    # The system or another program has moved it, and it has hidden itself.
    displaced = Signal()

    def __init__(self, settings: Settings, library: Library) -> None:
        super().__init__(theme.GHOST, settings, library, play=lambda sound: None)
        self._place, self.veiled = QRect(), True
        self.setWindowTitle(tr("Manor Desktop: behind the veil"))
        self.setWindowFlags(
            Qt.WindowType.Tool
            | Qt.WindowType.FramelessWindowHint
            | Qt.WindowType.X11BypassWindowManagerHint
            | Qt.WindowType.WindowDoesNotAcceptFocus
            | Qt.WindowType.WindowStaysOnTopHint
        )
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
        self._arriving = QTimer(self, singleShot=True, interval=_TIME_TO_ARRIVE)
        self.veil = Veil(self)
        self.veil.lift.held.connect(self.lift_veil)

    @property
    def top(self) -> Panel | None:
        return self.veil if self.veiled else super().top

    @property
    def may_wait(self) -> bool:
        return not self.veiled

    def draw_veil(self) -> None:
        self._set_veiled(True)

    def lift_veil(self) -> None:
        self._set_veiled(False)

    def appear(self, screen: QScreen, place: QRect) -> None:
        self.draw_veil()
        self.setScreen(screen)
        if native.platform() == "cocoa":
            # A Mac lets even a frameless window be resized by its edges.
            self.setFixedSize(place.size())
        self.setGeometry(place)
        self._place = place
        self._arriving.start()
        self.show()
        self.raise_()
        self.windowHandle().screenChanged.connect(self._check_place)

    def vanish(self) -> None:
        """Painted over first: a system may keep a hidden window's pixels."""
        self._place = QRect()
        self.draw_veil()
        self.repaint()
        self.hide()

    def withdraw(self) -> None:
        self.vanish()
        self.destroy()

    @property
    def _may_be_fitted(self) -> bool:
        """As it appears, behind the veil, a system may round or trim its place."""
        return self._arriving.isActive() and self.veiled

    def _check_place(self) -> None:
        if self._place.isNull() or not self.isVisible():
            return
        now, screen = self.geometry(), self.windowHandle().screen()
        if self._may_be_fitted and self._place.contains(now.center()):
            self._place = now
        elif now != self._place or not screen or not screen.geometry().intersects(now):
            self._give_way()

    def _give_way(self) -> None:
        # Not destroyed, since its own event is still being handled.
        self.vanish()
        self.displaced.emit()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._check_place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._check_place()
        super().resizeEvent(event)

    def nativeEvent(
        self, kind: QByteArray | bytes | bytearray | memoryview, message: int
    ) -> object:
        """Windows asks before it moves a window, so no frame need show in the wrong place."""
        watched = not (self._place.isNull() or self._may_be_fitted)
        if watched and kind == b"windows_generic_MSG" and native.stop_move(int(message)):
            QTimer.singleShot(0, self, self._give_way)
        return False, 0

    def _set_veiled(self, veiled: bool) -> None:
        self.veiled = veiled
        self.shut_overlays()
        self.let_go()
        if veiled:
            # Not only hidden: a screen reader can be told the names of hidden widgets.
            self.show_page(None)
        self.veil.setVisible(veiled)
        self.update()
        self.veil_moved.emit()

    def mend_focus(self, wish: QWidget | None = None) -> None:
        """It never has the focus: every action here has a key of its own."""

    def rearrange(self) -> None:
        super().rearrange()
        self.fit(self.veil)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.draw_veil()
        event.setAccepted(not self.floating or application().isSavingSession())
