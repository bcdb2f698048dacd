"""Any Dream beside any card that it might mean, both as high as the window."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.models.rows import Selection
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import aspect
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.zoom_view import ZoomView
from manor_desktop.words import tr

_PAN: dict[int, QPointF] = {
    Key.Key_A: QPointF(1, 0),
    Key.Key_D: QPointF(-1, 0),
    Key.Key_W: QPointF(0, 1),
    Key.Key_S: QPointF(0, -1),
}


class SideBySide(Overlay):
    """The candidate is whichever is `chosen`, so the view beneath follows."""

    hint_top = None

    def __init__(
        self,
        parent: QWidget,
        dreams: Sequence[str],
        first: str,
        candidates: Sequence[str],
        chosen: Selection[Entry],
    ) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Side by side"))
        self._dreams, self._candidates, self._chosen = list(dreams), list(candidates), chosen
        self.dream, self.candidate = ZoomView(self), ZoomView(self)
        self.dream.show_card(first)
        now = chosen.first.card if chosen.first else ""
        self.candidate.show_card(now if now in candidates else candidates[0])
        self.close_button = Button(self, tr("Back"), self.shut, self.back_key, size=27)
        steps: tuple[tuple[str, Callable[[], None], int], ...] = (
            (tr("Next Dream"), self._next_dream, Key.Key_Down),
            (tr("Previous card"), partial(self._step, -1), Key.Key_Left),
            (tr("Next card"), partial(self._step, 1), Key.Key_Right),
            (tr("Zoom"), self._zoom, Key.Key_Z),
        )
        self.steps = [Button(self, text, action, key, size=26) for text, action, key in steps]
        for button in self.steps:
            button.repeats = True
        self.steps[0].setEnabled(len(dreams) > 1)
        advice = tr("Click a spot to point at it. The wheel zooms, and a drag moves the picture.")
        self._advice = Text(self, advice, 25, theme.MUTED, italic=True)

    def _next_dream(self) -> None:
        dreams = self._dreams
        self.dream.show_card(dreams[(dreams.index(self.dream.card) + 1) % len(dreams)])

    def _step(self, by: int) -> None:
        cards = self._candidates
        self.candidate.show_card(
            card := cards[(cards.index(self.candidate.card) + by) % len(cards)]
        )
        self._chosen.choose(card)

    def _zoom(self) -> None:
        factor = 2 if max(self.dream.zoom, self.candidate.zoom) < 3 else 0.1
        for view in (self.dream, self.candidate):
            view.zoom_by(factor)

    def press(self, key: int) -> bool:
        for view in (self.dream, self.candidate) if key in _PAN else ():
            view.pan(_PAN[key] * view.height() / 4)
        return key in _PAN or super().press(key)

    def arrange(self, width: float, height: float) -> None:
        self.put(self.close_button, 12, 8, 170, 50)
        self.put(self._advice, 200, 4, width - 1170, 58)
        self.put_row(self.steps, width - 952, 8, 940, 50, 8)
        shape, room = aspect(self.look.library[self.candidate.card].kind), height - 72
        if height > width:
            tall = min(room / 2 - 6, (width - 24) / shape)
            self.put(self.dream, 12, 66, width - 24, room - tall - 12)
            self.put(
                self.candidate, (width - tall * shape) / 2, height - tall - 6, tall * shape, tall
            )
            return
        dream = room * 2 / 3
        wide = min(room * shape, width - dream - 24)
        left = (width - dream - wide - 12) / 2
        self.put(self.dream, left, 66, dream, room)
        self.put(
            self.candidate, left + dream + 12, 66 + (room - wide / shape) / 2, wide, wide / shape
        )
