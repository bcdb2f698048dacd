"""A page of a case: its picture, beside its words."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.menus.casebook.stars import draw_stars, stars_in_words
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.framing import draw_picture
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.packing import grid
from manor_desktop.words import sentences


class Story(Overlay):
    """`ways` lead on from it, the likeliest last. `leave` names the button that closes it."""

    stays = True

    def __init__(
        self,
        parent: QWidget,
        picture: Path,
        *,
        title: str,
        subtitle: str,
        text: str,
        note: str,
        leave: str,
        ways: Mapping[str, Callable[[], object]],
        stars: int | None = None,
    ) -> None:
        super().__init__(parent)
        self._picture, self.stars = picture, stars
        self.title = Text(self, title, 72, theme.GOLD)
        self._subtitle = Text(self, subtitle, 34, theme.MUTED, italic=True)
        self.text = Text(self, text, 40, align=Qt.AlignmentFlag.AlignTop)
        self.note = Text(self, note, 34, theme.GHOST.accent, italic=True)
        self.leave = Button(self, leave, self.shut, Key.Key_Escape)
        self.ways = {name: Button(self, name, way, size=34) for name, way in ways.items()}
        [self.leave, *self.ways.values()][-1].primary = True
        self.setAccessibleName(sentences(title, text, note, stars_in_words(stars) if stars else ""))
        self._frame = self._stars = QRectF()

    def arrange(self, width: float, height: float) -> None:
        self.put(self.title, 40, 14, width - 420, 96)
        self.put(self._subtitle, 42, 104, width - 420, 48)
        self._stars = self.pixels(width - 370, 26, 330, 110)
        room = (width - 80, height * 0.5) if height > width else (width * 0.6, height - 290)
        x, y, wide, tall = grid(1, 1.5, *room)[0]
        self._frame = self.pixels(40 + x, 166 + y, wide, tall)
        left, top = (40 + x, 200 + room[1]) if height > width else (80 + room[0], 166 + y)
        foot = min(height - 124, top + tall)
        self.put(self.text, left, top, width - left - 40, foot - top - 130)
        self.put(self.note, left, foot - 124, width - left - 40, 124)
        self.put(self.leave, 40, height - 100, 330, 72)
        wide = 340 * len(self.ways)
        self.put_row(list(self.ways.values()), width - 40 - wide, height - 104, wide, 80)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        unit = self.look.unit
        picture = self.look.pictures.get(self._picture, self._frame.size(), self)
        draw_picture(painter, self._frame, picture, 20 * unit)
        theme.plate(painter, self._frame, 20 * unit, None, theme.GOLD, 3 * unit)
        if self.stars is not None:
            draw_stars(painter, self._stars, self.stars)
