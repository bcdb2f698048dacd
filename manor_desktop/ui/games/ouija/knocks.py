"""Acting out each knock: the sound, the walk and the rising arm."""

from collections.abc import Callable
from dataclasses import replace
from math import pi, sin

from PySide6.QtCore import QObject

from manor_desktop.house.geometry import between
from manor_desktop.house.rooms import room
from manor_desktop.rules.ouija import Clue, TableView
from manor_desktop.ui.games.ouija.manor_view import ManorView
from manor_desktop.ui.games.ouija.models import TableModels, unposed
from manor_desktop.ui.games.ouija.scenery import Miniature
from manor_desktop.ui.widgets.base import Tween

_STEPS = 6


class Knocks(QObject):
    """A turn's first clue is acted out at once. The others wait until the table asks for them."""

    def __init__(self, manor: ManorView, models: TableModels, changed: Callable[[], None]) -> None:
        super().__init__(manor)
        self._manor, self._models, self._changed = manor, models, changed
        manor.staged = self._staged
        self._clues: tuple[Clue, ...] = ()
        self._turn = 0
        self.current: Clue | None = None
        self._share = 1.0
        self._tween = Tween(manor, self._advance)

    @property
    def shown(self) -> list[Clue]:
        """Of this turn."""
        return [clue for clue in self._clues[: self._models.clues_seen] if clue.turn == self._turn]

    @property
    def waiting(self) -> int:
        return len(self._clues[self._models.clues_seen :])

    def hear(self, view: TableView) -> None:
        knocked = len(view.clues) > len(self._clues) > 0
        self._clues, self._turn = view.clues, view.turn
        if self.waiting and not self.shown:
            self.show_next()
        elif knocked and self.waiting:
            self._manor.look.play("knock")

    def show_next(self) -> None:
        seen = self._models.clues_seen or 0
        self.current, self._share, self._models.clues_seen = self._clues[seen], 0.0, seen + 1
        self._manor.look.play("knock")
        self._manor.enter(room(self.current.room))
        self._tween.run(2400)
        self._changed()

    def _advance(self, share: float) -> None:
        self._share = share
        self._manor.stir()

    def _staged(self, miniature: Miniature) -> Miniature:
        """Unposed until its knock, and then part of the way from there to its pose."""
        start = unposed(miniature.figure, miniature.room)
        if all(clue.figure != miniature.figure for clue in self.shown):
            return start
        if not (self.current and self._share < 1 and self.current.figure == miniature.figure):
            return miniature
        walked = min(1.0, max(0.0, (self._share - 0.2) / 0.55))
        x, y, _ = between((*start.stand, 0), (*miniature.stand, 0), walked)
        raised = min(1.0, max(0.0, (self._share - 0.75) / 0.24))
        return replace(
            miniature, stand=(x, y), raised=raised, hop=0.035 * abs(sin(walked * _STEPS * pi))
        )
