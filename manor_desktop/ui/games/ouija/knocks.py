"""Acting out each knock: the sound, the glide and the rising arm."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer

from manor_desktop.house.geometry import between
from manor_desktop.house.rooms import room
from manor_desktop.rules.ouija import Clue
from manor_desktop.ui.games.ouija.manor_view import ManorView
from manor_desktop.ui.games.ouija.models import unposed
from manor_desktop.ui.games.ouija.scenery import Miniature
from manor_desktop.ui.widgets.base import Tween


class Knocks(QObject):
    """Several may come at once, after a curtain; they are then shown one after another."""

    def __init__(
        self,
        manor: ManorView,
        shown: tuple[Clue, ...],
        changed: Callable[[], None],
    ) -> None:
        super().__init__(manor)
        self._manor, self._changed = manor, changed
        manor.staged = self._staged
        self.shown = self._heard = shown
        self.current: Clue | None = None
        self._share = 1.0
        self._tween = Tween(manor, self._advance)
        self._pause = QTimer(self, singleShot=True, interval=2600)
        self._pause.timeout.connect(self._next)

    @property
    def moving(self) -> bool:
        return self._share < 1

    def hear(self, clues: tuple[Clue, ...]) -> None:
        self._heard = clues
        if clues[: len(self.shown)] != self.shown:
            self._tween.stop()
            self._pause.stop()
            self.shown, self.current, self._share = (), None, 1.0
        if self.current is None and clues != self.shown:
            self._next()

    def _next(self) -> None:
        self.current = next(iter(self._heard[len(self.shown) :]), None)
        if self.current:
            self.shown, self._share = (*self.shown, self.current), 0.0
            self._manor.look.play("knock")
            self._manor.enter(room(self.current.room))
            self._tween.run(2000)
        self._changed()

    def _advance(self, share: float) -> None:
        self._share = share
        self._manor.stir()
        if share == 1:
            self._pause.start()

    def _staged(self, miniature: Miniature) -> Miniature:
        """Unposed until its knock, and then part of the way from there to its pose."""
        start = unposed(miniature.figure, miniature.room)
        if all(clue.figure != miniature.figure for clue in self.shown):
            return start
        if not (self.current and self.moving and self.current.figure == miniature.figure):
            return miniature
        glide = min(1.0, max(0.0, (self._share - 0.2) / 0.5))
        x, y, _ = between((*start.stand, 0), (*miniature.stand, 0), glide)
        return replace(
            miniature, stand=(x, y), raised=min(1.0, max(0.0, (self._share - 0.7) / 0.29))
        )
