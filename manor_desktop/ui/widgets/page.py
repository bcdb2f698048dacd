"""What the pages outside a game share."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Look, Panel
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.framing import draw_picture
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.theme import faded, plate, write
from manor_desktop.words import tr


class Page(Panel):
    backdrop: str | None = "home"

    def __init__(self, parent: QWidget, title: str, back: Callable[[], object]) -> None:
        super().__init__(parent)
        self.title = Text(self, title, 72, theme.GOLD)
        self.back = Button(self, tr("Back"), back, Key.Key_Escape)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, faded(self.look.scheme.ground, 0.82))


class MenuOverlay(Overlay):
    """A page that can also lie over a game."""

    backdrop = "home"
    stays = True

    def open(self) -> None:
        self.setAccessibleName(
            next(each.text() for each in self.findChildren(Text) if each.type_size > 60)
        )
        super().open()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        painter.fillRect(box, faded(self.look.scheme.ground, 0.82))


class Plate(Panel):
    """A framed part of a page."""

    scheme = theme.TABLE

    def draw(self, painter: QPainter, box: QRectF) -> None:
        fill, edge = self.scheme.glow.darker(130), faded(self.scheme.accent, 0.6)
        plate(painter, box, 18 * self.look.unit, fill, edge)


def draw_tile(
    painter: QPainter,
    look: Look,
    box: QRectF,
    words: tuple[str, str],
    *,
    chosen: bool,
    hovered: bool,
    size: float = 34,
    indent: float = 0,
) -> None:
    """A title, and a second line that explains it."""
    unit = look.unit
    fill = look.scheme.glow.lighter(135) if hovered else faded(look.scheme.ground, 0.85)
    plate(
        painter, box, 18 * unit, theme.GOLD if chosen else fill, faded(theme.GOLD, 0.8), 1.5 * unit
    )
    room = box.adjusted((24 + indent) * unit, 6 * unit, -20 * unit, -8 * unit)
    split = min(room.height() * 0.55, size * 1.4 * unit)
    title, detail = (theme.INK, theme.INK) if chosen else (theme.GOLD, theme.IVORY)
    above, below = room.adjusted(0, 0, 0, split - room.height()), room.adjusted(0, split, 0, 0)
    write(painter, above, words[0], look.type_size(size), title, theme.LEFT)
    write(painter, below, words[1], look.type_size(max(27, size * 0.56)), detail, theme.LEFT)


class Tile(Button):
    """A button with a second line that explains it."""

    def __init__(
        self,
        parent: QWidget,
        text: str,
        detail: str,
        action: Callable[[], object] | None,
        size: float = 36,
    ) -> None:
        super().__init__(parent, text, action, size=size)
        self.explain(detail)

    def explain(self, detail: str) -> None:
        self.detail = detail
        self.setAccessibleDescription(detail)
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_tile(
            painter,
            self.look,
            box,
            (self.words, self.detail),
            chosen=self.isChecked(),
            hovered=self.underMouse(),
            size=self.type_size,
            indent=self.indent,
        )


class PictureTile(Tile):
    """A picture, with its title and a line below."""

    def __init__(
        self,
        parent: QWidget,
        text: str,
        detail: str,
        picture: Path,
        action: Callable[[], object] | None,
        size: float = 36,
    ) -> None:
        super().__init__(parent, text, detail, action, size)
        self._picture = picture

    def draw(self, painter: QPainter, box: QRectF) -> None:
        unit = self.look.unit
        words = box.adjusted(0, box.height() - (self.type_size * 1.4 + 52) * unit, 0, 0)
        place = QRectF(box.topLeft(), words.topRight() + QPointF(0, 30 * unit))
        picture = self.look.pictures.get(self._picture, place.size(), self)
        draw_picture(painter, place, picture, 18 * unit)
        plate(painter, words, 18 * unit, self.look.scheme.ground)
        super().draw(painter, words)
        lit = self.isChecked() or (self.underMouse() and self.isEnabled())
        plate(
            painter,
            box,
            18 * unit,
            None,
            faded(theme.GOLD, 1 if lit else 0.8),
            (5 if lit else 1.5) * unit,
        )
