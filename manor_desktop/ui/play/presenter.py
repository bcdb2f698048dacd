"""A window as the occupant of its seats: updates in, through its models to a scene; moves out."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QObject, QTimer, Signal

from manor_desktop.match.referee import Update
from manor_desktop.rules import GHOST_SEAT
from manor_desktop.rules.gestures import Gesture, PointAt
from manor_desktop.ui.play.scene import Models, Scene
from manor_desktop.ui.play.screens import Reveal, Side
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.surface import Surface


class Presenter(QObject):
    """Updates wait while the window is covered. `shown` is the one that the scene shows."""

    acted = Signal(object, int)
    requested = Signal(object)
    peeked = Signal(int)
    # After every update, and whenever a waiting one has been shown.
    changed = Signal()

    def __init__(self, parent: QObject, window: Surface, side: Side[object]) -> None:
        super().__init__(parent)
        self.window, self._side = window, side
        self.models = side.models(self, window.look.library)
        self.latest: Update | None = None
        self.shown: Update | None = None
        self.covered = False
        self._scene: Scene[object, Models[object]] | None = None

    def receive(self, update: Update) -> None:
        self.latest = update
        self.advance()

    def notice(self, gesture: Gesture) -> None:
        look = self.window.look
        if self.covered:
            return
        if isinstance(gesture, PointAt):
            look.ring.show(gesture, moving=not look.settings.reduced_motion)
        for overlay in list(self.window.overlays):
            overlay.notice(gesture)

    def cover(self, covered: bool) -> None:
        self.covered = covered
        if covered:
            self.window.look.ring.show(None)
        self.advance()

    def advance(self) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        if self._scene and self._scene is self.window.page:
            self._scene.redraw()

    def stop(self) -> None:
        self.blockSignals(True)
        self.window.look.ring.show(None)
        self.window.look.send = None
        self.latest = self._scene = None

    def _needs_new_scene(self, view: object) -> bool:
        return self._scene is not self.window.page or type(self._scene) is not self._side.scene_for(
            view
        )

    def _show(self, update: Update, view: object) -> None:
        self.shown = update
        if self._scene is None or self._needs_new_scene(view):
            self.window.show_page(None)
            self.models.show_view(view)
            self._scene = scene = self._side.scene_for(view)(self.window, view, self.models)
            scene.seen = update.seen
            scene.acted.connect(self.acted)
            scene.requested.connect(self.requested)
            scene.peeked.connect(self.peeked)
            self.window.show_page(scene)
            return
        self._scene.seen = update.seen
        if self._scene.view != view:
            self.models.show_view(view)
            self._scene.show_view(view)
            self.window.mend_focus()


class GhostPresenter(Presenter):
    """While the computer is the Ghost, it is given no view."""

    def __init__(
        self,
        parent: QObject,
        window: Surface,
        side: Side[object],
        performance: Callable[[object, Gesture], Reveal | None],
    ) -> None:
        super().__init__(parent, window, side)
        self._performance = performance
        self._performing: Overlay | None = None

    def notice(self, gesture: Gesture) -> None:
        view = self.latest.views.get(GHOST_SEAT) if self.latest and not self.covered else None
        idle = view and self._performing not in self.window.overlays
        if idle and (perform := self._performance(view, gesture)):
            self._performing = perform(self.window)
            self._performing.open()
        super().notice(gesture)

    def advance(self) -> None:
        if self.latest and GHOST_SEAT in self.latest.views and not self.covered:
            self._show(self.latest, self.latest.views[GHOST_SEAT])
        self.changed.emit()


class TablePresenter(Presenter):
    """It acts out each reveal in turn, and closes nothing that the table is in the middle of."""

    def __init__(
        self,
        parent: QObject,
        window: Surface,
        side: Side[object],
        reveals: Callable[[object, object], Sequence[Reveal]],
        opening: Callable[[object], Sequence[Reveal]],
    ) -> None:
        super().__init__(parent, window, side)
        self._reveals, self._opening = reveals, opening
        self._to_tell: deque[Reveal] = deque()
        self._waiting: deque[Update] = deque()
        self._told: object = None
        self.revealing = self._advancing = False
        window.top_changed.connect(self._resume)

    @property
    def held_up(self) -> bool:
        """By a reveal or by something that the table has open, rather than by the curtain."""
        return bool(self._waiting) and not self.covered

    @property
    def telling(self) -> bool:
        """Whether the game has a result that the table has yet to see, even behind the curtain."""
        views = filter(None, (self._told, *(update.table for update in self._waiting)))
        untold = any(self._reveals(before, after) for before, after in pairwise(views))
        return self.revealing or bool(self._to_tell) or untold

    def receive(self, update: Update) -> None:
        self._waiting.append(update)
        super().receive(update)

    def stop(self) -> None:
        super().stop()
        self._waiting.clear()

    def _resume(self) -> None:
        if self._waiting:
            self.advance()

    def advance(self) -> None:
        # Opening and closing overlays would come back here.
        if not self._advancing:
            self._advancing = True
            try:
                while self._waiting and not (self.covered or self.revealing) and self._step():
                    pass
            finally:
                self._advancing = False
            self.changed.emit()

    def _step(self) -> bool:
        update = self._waiting[0]
        view, last = update.table, len(self._waiting) == 1
        if view != self._told:
            told, self._told = self._told, view
            self._to_tell += self._reveals(told, view) if told else self._opening(view)
        interrupts = self._to_tell or (last and self._scene and self._needs_new_scene(view))
        if interrupts and any(overlay.stays for overlay in self.window.overlays):
            return False
        if self._to_tell:
            self._act_out(self._to_tell.popleft(), update.seating.attended)
        else:
            self._waiting.popleft()
            if last:
                self._show(update, view)
        return True

    def _act_out(self, reveal: Reveal, attended: bool) -> None:
        self.revealing = True
        self.window.shut_overlays()
        overlay = reveal(self.window)
        overlay.gone.connect(self._revealed)
        overlay.open()
        if not attended:
            # No one is there to click it on.
            timer = QTimer(overlay, interval=3500)
            timer.timeout.connect(overlay.dismiss)
            timer.start()

    def _revealed(self) -> None:
        self.revealing = False
