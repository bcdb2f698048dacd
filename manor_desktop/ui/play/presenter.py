"""Carries one seat's views to that seat's window."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.play.scene import Scene
from manor_desktop.ui.widgets.surface import Overlay, Surface

SceneFor = Callable[[Any], type[Scene[Any]]]
Interlude = Callable[[QWidget, Any, Any], Overlay | None]


class Presenter(QObject):
    """A view waits while the window is covered, or while an interlude is acting it out."""

    acted = Signal(object)
    requested = Signal(object)
    peeked = Signal(int)
    resumed = Signal()

    def __init__(
        self,
        parent: QObject,
        window: Surface,
        scene_for: SceneFor,
        interlude: Interlude | None = None,
        attended: bool = True,
    ) -> None:
        super().__init__(parent)
        self._window, self._scene_for, self._interlude = window, scene_for, interlude
        self._attended = attended
        self._scene: Scene[Any] | None = None
        self._latest: Any = None
        self._told: Any = None
        self._covered = self.playing = False

    @property
    def busy(self) -> bool:
        return self._covered or self.playing

    def deliver(self, view: Any) -> None:
        self._latest = view
        self._advance()

    def cover(self, covered: bool) -> None:
        self._covered = covered
        self._advance()

    def redraw(self) -> None:
        if self._scene:
            self._scene.redraw()

    def stop(self) -> None:
        self._latest = self._scene = None

    def _interlude_ended(self) -> None:
        self.playing = False
        if self._latest:
            self.resumed.emit()

    def _advance(self) -> None:
        view = self._latest
        if view is None or self.busy:
            return
        before, self._told = self._told, view
        if before and self._interlude and (overlay := self._interlude(self._window, before, view)):
            self.playing = True
            self._window.shut_overlays()
            overlay.gone.connect(self._interlude_ended)
            overlay.open()
            if not self._attended:
                # No one is there to click it on.
                timer = QTimer(overlay, interval=3500)
                timer.timeout.connect(overlay.dismiss)
                timer.start()
        elif type(self._scene) is not (kind := self._scene_for(view)):
            self._scene = scene = kind(self._window, view)
            scene.acted.connect(self.acted)
            scene.requested.connect(self.requested)
            scene.peeked.connect(self.peeked)
            self._window.show_page(scene)
        elif self._scene and self._scene.view != view:
            self._scene.show_view(view)
            self._window.mend_focus()
