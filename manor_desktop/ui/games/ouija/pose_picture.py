"""A still picture of a pose in its room."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import lru_cache

from PySide6.QtCore import QBuffer, QRectF, QSize, QTimer
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.house.camera import inside
from manor_desktop.house.rooms import room
from manor_desktop.house.shot import SHAPE, Shot
from manor_desktop.house.standing import usual_spot
from manor_desktop.rules.ouija import Clue, Figure
from manor_desktop.ui.games.ouija.dolls_house import render
from manor_desktop.ui.games.ouija.manor_view import ManorView
from manor_desktop.ui.games.ouija.models import RoomsModel, posed
from manor_desktop.ui.games.ouija.patient_painter import PAINTER
from manor_desktop.ui.games.ouija.scenery import Miniature
from manor_desktop.ui.games.ouija.textures import Textures
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button
from manor_desktop.ui.widgets.draggable import Draggable
from manor_desktop.ui.widgets.framing import draw_picture
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.words import tr
from manor_desktop.words.ouija import figure_name


def still(clue: Clue, side: int, closeness: float = 0.68, sheets: tuple[str, ...] = ()) -> QImage:
    place, textures = room(clue.room), Textures(sheets)
    textures.open(place)
    # All that lies along a bare arm must show.
    closeness = min(closeness, 0.62) if clue.bare else closeness
    camera = inside(place).towards(inside(place, clue.pose.aim), closeness)
    return render(QSize(side, side), camera, textures, [posed(clue)])


@lru_cache(maxsize=48)
def photograph(shot: Shot) -> bytes:
    """For a phone, as WebP. Its textures are its own, so its speed tells of no other view."""
    place, textures, file = room(shot.room), Textures(shot.sheets), QBuffer()
    textures.open(place)
    stand = shot.stand or usual_spot(place)
    standing = [Figure(shot.figure)] if shot.figure else []
    figures = [Miniature(each, place, stand, shot.aim, bare=shot.bare) for each in standing]
    camera = inside(place).towards(inside(place, shot.aim), shot.closeness)
    image = render(QSize(shot.width, round(shot.width * SHAPE)), camera, textures, figures)
    writer = QImageWriter(file, b"webp")
    writer.setQuality(82)
    writer.write(image)
    return bytes(file.data().data())


class Revisit(Overlay):
    """An earlier clue, in a manor of its own that can be turned and zoomed."""

    def __init__(self, parent: QWidget, clue: Clue, sheets: tuple[str, ...]) -> None:
        super().__init__(parent)
        place, then = room(clue.room), RoomsModel(self)
        then.sheets = sheets
        then.stand([posed(clue)])
        then.opened.choose(place.id)
        self._manor = manor = ManorView(self, then)
        self._buttons = [
            Button(self, tr("Close"), self.shut, Key.Key_Space, primary=True),
            Button(
                self,
                tr("Zoom"),
                lambda: manor.enter(place, None if manor.close_up else clue.pose.aim),
                Key.Key_P,
            ),
        ]
        manor.pointed.connect(self._buttons[1].click)

    def arrange(self, width: float, height: float) -> None:
        self.put(self._manor, 0, 0, width, height)
        for index, button in enumerate(self._buttons):
            self.put(button, 20, 24 + 76 * index, 210, 60)


class PosePicture(Draggable):
    """A `small` one is cut closer round the thing."""

    def __init__(
        self,
        parent: QWidget,
        clue: Clue,
        sheets: tuple[str, ...] = (),
        action: Callable[[], None] | None = None,
        small: bool = False,
    ) -> None:
        super().__init__(parent, action or (lambda: self.magnify()))
        self._clue, self._sheets = clue, sheets
        self.draggable = False
        self.title = tr(room(clue.room).title)
        self.setAccessibleName(f"{self.title}, {figure_name(clue.figure)}")
        side = round((330 if small else 620) * self.look.unit * self.devicePixelRatioF())
        self.picture: Future[QImage] = PAINTER.submit(
            still, clue, side, 1.12 if small else 0.68, sheets
        )
        # A smaller one, to show until this is drawn.
        self.meanwhile = self.picture
        self.destroyed.connect(lambda _=None, picture=self.picture: picture.cancel())

    def magnify(self) -> None:
        Revisit(self, self._clue, self._sheets).open()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        unit, done = self.look.unit, self.picture.done()
        if not done:
            QTimer.singleShot(60, self, self.update)
        shown = self.picture if done else self.meanwhile
        draw_picture(painter, box, shown.result() if shown.done() else None, 10 * unit)
        self.draw_label(painter, box)

    def draw_label(self, painter: QPainter, box: QRectF) -> None:
        unit = self.look.unit
        band = QRectF(
            8 * unit,
            box.bottom() - 44 * unit,
            min(box.width() - 16 * unit, (40 + 12 * len(self.title)) * unit),
            36 * unit,
        )
        theme.plate(painter, band, 6 * unit, theme.faded(theme.INK, 0.85))
        theme.write(painter, band, self.title, self.look.type_size(25))
        theme.plate(
            painter, box, 10 * unit, None, theme.faded(self.look.scheme.accent, 0.6), 1.5 * unit
        )
