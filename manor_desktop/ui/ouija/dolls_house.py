"""Drawing the whole manor: turntable, floors, rooms and roof."""

from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from manor_desktop.house.camera import LIFT, Camera, Lens
from manor_desktop.house.geometry import HALF_WALL, HEIGHT, REACH, SLAB, STOREY, Point, turned
from manor_desktop.house.rooms import FLOORS, room
from manor_desktop.ui.ouija.scenery import Miniature, draw_face, draw_room, in_picture, outline
from manor_desktop.ui.ouija.textures import Textures, ornament
from manor_desktop.ui.theme import faded

_WOOD, _CEILING, _TRIM = QColor("#4a2a2c"), QColor("#21131d"), QColor("#c79a4e")
_NIGHT = QColor("#120d22")
_TURNTABLE = 1.62


def render(
    size: QSize,
    camera: Camera,
    textures: Textures,
    miniatures: Sequence[Miniature] = (),
    backdrop: QImage | None = None,
    sharp: bool = True,
) -> QImage:
    """A frame that is not `sharp` never waits for a texture."""
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(_NIGHT)
    lens = Lens(camera, size.width(), size.height())
    standing = {miniature.room: miniature for miniature in miniatures}
    with QPainter(image) as painter:
        if backdrop:
            painter.drawImage(image.rect(), backdrop)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        draw_face(painter, lens, _square(_TURNTABLE, -SLAB), ornament("turntable"))
        for floor in lens.floors():
            level, base = lens.lifted(floor), floor * STOREY
            bounds = product((-REACH, REACH), (-REACH, REACH), (base - SLAB, base + 1))
            if not in_picture(level, outline(level, [(x, y, z) for x, y, z in bounds])):
                continue
            if floor == len(FLOORS):
                _roof(painter, level, base)
            else:
                for index, quarter in enumerate(lens.quarters()):
                    if index == 2:
                        # All that is drawn so far lies outside the room that is open.
                        if openness := camera.lifts[floor] / LIFT:
                            painter.fillRect(image.rect(), faded(_NIGHT, 0.8 * openness))
                        _wall_edges(painter, level, base, quarter + 2, quarter + 3)
                    place = room(FLOORS[floor][quarter])
                    cuttings = textures.of(place, wait=sharp)
                    draw_room(painter, lens.within(place), place, cuttings, standing.get(place))
                near = lens.quarters()[-1]
                _wall_edges(painter, level, base, near, near + 1)
            _slab(painter, level, base, REACH + 0.04 * (floor == len(FLOORS)))
    return image


def _square(half: float, z: float) -> list[Point]:
    return [turned((-half, -half, z), quarter) for quarter in range(4)]


def _plank(painter: QPainter, lens: Lens, corners: Sequence[Point], colour: QColor = _WOOD) -> None:
    """Antialiased trim, which also hides the hard edges of the textured faces."""
    shape = outline(lens, corners)
    if in_picture(lens, shape):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(_TRIM, 1))
        painter.setBrush(colour)
        painter.drawConvexPolygon(shape)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


def _wall_edges(painter: QPainter, lens: Lens, base: float, *walls: int) -> None:
    top, w = base + HEIGHT, HALF_WALL
    for wall in walls:
        eye = turned(lens.eye, -wall)
        if eye[2] > top:
            cap = ((-w, -w, top), (REACH, -w, top), (REACH, w, top), (-w, w, top))
            _plank(painter, lens, [turned(corner, wall) for corner in cap])
        if eye[0] > REACH:
            end = ((REACH, -w, top), (REACH, w, top), (REACH, w, base), (REACH, -w, base))
            _plank(painter, lens, [turned(corner, wall) for corner in end])


def _slab(painter: QPainter, lens: Lens, top: float, half: float) -> None:
    low = top - SLAB
    if lens.eye[2] < low:
        _plank(painter, lens, _square(half, low), _CEILING)
    for side in range(4):
        if turned(lens.eye, -side)[0] > half:
            edge = ((half, -half, top), (half, half, top), (half, half, low), (half, -half, low))
            _plank(
                painter, lens, [turned(c, side) for c in edge], _WOOD.darker(100 + side % 2 * 25)
            )


def _roof(painter: QPainter, lens: Lens, base: float) -> None:
    """A mansard with a spire. Each slope is a rectangle whose picture has its corners cut away."""
    for name, low, high, wide, narrow in (
        ("roof", base, base + 0.48, REACH + 0.04, (REACH + 0.04) * 0.75),
        ("spire", base + 0.48, base + 1.05, 0.3, 0.0),
    )[:: 1 if lens.eye[2] > base + 0.48 else -1]:
        if narrow and lens.eye[2] > high:
            _plank(painter, lens, _square(narrow, high), QColor("#232544"))
        for side in range(4):
            x, _, z = turned(lens.eye, -side)
            if (x - wide) * (high - low) + (z - low) * (wide - narrow) > 0:
                slope = (
                    (narrow, wide, high),
                    (narrow, -wide, high),
                    (wide, -wide, low),
                    (wide, wide, low),
                )
                draw_face(painter, lens, [turned(corner, side) for corner in slope], ornament(name))
