"""Drawing the whole manor: turntable, floors, rooms and roof."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from math import cos, radians, sin, sqrt

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QRegion

from manor_desktop.house.camera import LIFT, Camera, Lens
from manor_desktop.house.geometry import HALF_WALL, HEIGHT, REACH, SLAB, STOREY, Face, Point, turned
from manor_desktop.house.rooms import FLOORS, Room, room
from manor_desktop.ui.games.ouija.panels import PanelPainter, panel
from manor_desktop.ui.games.ouija.patient_painter import PatientPainter
from manor_desktop.ui.games.ouija.scenery import (
    Miniature,
    draw_room,
    in_picture,
    outline,
)
from manor_desktop.ui.games.ouija.textures import Textures, fitting, ornament
from manor_desktop.ui.widgets.pictures import covering
from manor_desktop.ui.widgets.theme import faded

_WOOD, _CEILING, _TRIM = QColor("#4a2a2c"), QColor("#21131d"), QColor("#c79a4e")
NIGHT = QColor("#120d22")
_TURNTABLE = 1.62
# The outline of a room's walls and floor, seen from its open side.
_SILHOUETTE = (
    *((1, 0.03, 0.01), (1, 0.03, HEIGHT - 0.01), (0.03, 0.03, HEIGHT - 0.01)),
    *((0.03, 1, HEIGHT - 0.01), (0.03, 1, 0.01), (1, 1, 0.01)),
)
_SMOOTH, _ANTIALIASING = QPainter.RenderHint.SmoothPixmapTransform, QPainter.RenderHint.Antialiasing


def render(
    size: QSize,
    camera: Camera,
    textures: Textures,
    miniatures: Sequence[Miniature] = (),
    backdrop: QImage | None = None,
    sharp: bool = True,
    spare: QImage | None = None,
    wanted: Callable[[], bool] = lambda: True,
) -> QImage:
    """A frame that is not `sharp` never waits for a texture, and samples them roughly.

    A `spare` of the right size is painted over, since fresh memory is slow to touch.
    """
    image = spare if spare and spare.size() == size else QImage(size, QImage.Format.Format_RGB32)
    lens = Lens(camera, size.width(), size.height())
    standing = {miniature.room: miniature for miniature in miniatures}
    # An open room's floor stands alone in the night.
    alone = [floor for floor, lift in enumerate(camera.lifts) if lift >= LIFT]
    with PatientPainter(image, wanted) if sharp else QPainter(image) as painter:
        _night(painter, size, backdrop, 1)
        painter.setRenderHint(_SMOOTH, sharp)
        if not alone:
            _turntable(painter, lens, sharp)
        for floor in alone or lens.floors():
            level, base = lens.lifted(floor), floor * STOREY
            if any(camera.lifts):
                bounds = product((-REACH, REACH), (-REACH, REACH), (base - SLAB, base + 1))
                if not in_picture(level, outline(level, [(x, y, z) for x, y, z in bounds])):
                    continue
            if floor == len(FLOORS):
                _roof(painter, level, base, sharp)
            else:
                if not alone and camera.lifts[floor]:
                    _night(painter, size, backdrop, camera.lifts[floor] / LIFT)
                _floor(painter, lens, floor, textures, standing, sharp)
            _slab(painter, level, base, REACH + 0.04 * (floor == len(FLOORS)))
    return image


def night_sky(picture: QImage, size: QSize) -> QImage:
    """Cut to a frame, and fading at its top and right into the plain night."""
    sky = QImage(size, QImage.Format.Format_RGB32)
    box, width, height = QRectF(sky.rect()), size.width(), size.height()
    with PatientPainter(sky) as painter:
        painter.setRenderHint(_SMOOTH)
        painter.drawImage(covering(picture, box), picture)
        for edge in (
            QRectF(0, 0, width, height * 0.08),
            QRectF(width * 0.9, 0, width * 0.1 + 1, height),
        ):
            start, end = (
                (edge.topRight(), edge.topLeft())
                if edge.left()
                else (edge.topLeft(), edge.bottomLeft())
            )
            fade = QLinearGradient(start, end)
            fade.setStops([(0, NIGHT), (1, faded(NIGHT, 0))])
            painter.fillRect(edge, fade)
    return sky


def _night(painter: QPainter, size: QSize, backdrop: QImage | None, opacity: float) -> None:
    painter.setOpacity(opacity)
    if backdrop:
        painter.drawImage(QRect(QPoint(), size), backdrop)
    else:
        painter.fillRect(painter.window(), NIGHT)
    painter.setOpacity(1)


def _floor(
    painter: QPainter,
    lens: Lens,
    floor: int,
    textures: Textures,
    standing: Mapping[Room, Miniature],
    sharp: bool,
) -> None:
    level, base, whole = lens.lifted(floor), floor * STOREY, painter.window()
    openness, (*sides, near) = lens.camera.lifts[floor] / LIFT, lens.quarters()

    def draw(quarter: int, shown: QRegion) -> None:
        place = room(FLOORS[floor][quarter])
        local, aside = lens.within(place), quarter != near
        draw_room(painter, local, place, textures, shown, standing.get(place), sharp, aside)

    if openness:
        # The open room hides most of its neighbours, and the rest is dimmed.
        hidden = outline(level, [turned((x, y, base + z), near) for x, y, z in _SILHOUETTE])
        around = QRegion(whole) - QRegion(hidden.toPolygon())
        painter.setClipRegion(around)
        # Qt's quick way with a skewed picture works only within a plain rectangle.
        painter.setClipping(sharp)
        for quarter in sides:
            draw(quarter, around)
        painter.setClipRegion(around)
        painter.fillRect(whole, faded(NIGHT, 0.7 * openness))
        painter.setClipping(False)
        _wall_tops(painter, level, base, near + 2, near + 3)
    else:
        # Under a ceiling, a side room shows only beyond the end of the near room's wall.
        left, right = (
            [level.project(turned((REACH, 0, base + z), wall))[0] for z in (0, HEIGHT)]
            for wall in (near + 1, near)
        )
        painter.setClipRect(0, 0, int(max(left)) + 2, whole.height())
        draw(sides[0], painter.clipRegion())
        painter.setClipRect(whole.adjusted(int(min(right)) - 2, 0, 0, 0))
        draw(sides[1], painter.clipRegion())
        painter.setClipping(False)
    draw(near, QRegion(whole))
    if openness:
        _wall_tops(painter, level, base, near, near + 1)
    _wall_ends(painter, level, base, near, near + 1)


def _square(half: float, z: float) -> list[Point]:
    return [turned((-half, -half, z), quarter) for quarter in range(4)]


def _plank(painter: QPainter, lens: Lens, corners: Sequence[Point], colour: QColor = _WOOD) -> None:
    """Its antialiased trim hides its own hard edges, and those of the textured faces."""
    shape = outline(lens, corners)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawConvexPolygon(shape)
    shape.append(shape.first())
    painter.setRenderHint(_ANTIALIASING)
    painter.setPen(_TRIM)
    painter.drawPolyline(shape)
    painter.setRenderHint(_ANTIALIASING, False)


def _wall_tops(painter: QPainter, lens: Lens, base: float, *walls: int) -> None:
    top, w = base + HEIGHT, HALF_WALL
    cap = ((-w, -w, top), (REACH, -w, top), (REACH, w, top), (-w, w, top))
    for wall in walls if lens.eye[2] > top else ():
        _plank(painter, lens, [turned(corner, wall) for corner in cap])


def _wall_ends(painter: QPainter, lens: Lens, base: float, *walls: int) -> None:
    top, w = base + HEIGHT, HALF_WALL
    end = ((REACH, -w, top), (REACH, w, top), (REACH, w, base), (REACH, -w, base))
    for wall in walls:
        if turned(lens.eye, -wall)[0] > REACH:
            _plank(painter, lens, [turned(corner, wall) for corner in end])


def _turntable(painter: QPainter, lens: Lens, sharp: bool) -> None:
    """A disc's outline is an ellipse, so it needs no perspective, which is twice as slow."""
    yaw, reach = radians(lens.camera.yaw), _TURNTABLE
    x, y = cos(yaw) * reach, sin(yaw) * reach
    (middle, near), (_, far) = lens.project((x, y, -SLAB)), lens.project((-x, -y, -SLAB))
    half = reach * sqrt(lens.scale((x, y, -SLAB)) * lens.scale((-x, -y, -SLAB)))
    image = fitting(ornament("turntable"), half * (1.6 if sharp else 0.7))
    painter.translate(middle, (near + far) / 2)
    painter.scale(half, (near - far) / 2)
    painter.rotate(90 - lens.camera.yaw)
    painter.drawImage(QRectF(-1, -1, 2, 2), image)
    painter.resetTransform()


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


def _roof(painter: QPainter, lens: Lens, base: float, sharp: bool) -> None:
    """A mansard with a spire. Each slope is a rectangle whose picture has its corners cut away."""
    for name, low, high, wide, narrow in (
        ("roof", base, base + 0.48, REACH + 0.04, (REACH + 0.04) * 0.75),
        ("spire", base + 0.48, base + 1.05, 0.3, 0.0),
    )[:: 1 if lens.eye[2] > base + 0.48 else -1]:
        if narrow and lens.eye[2] > high:
            _plank(painter, lens, _square(narrow, high), QColor("#232544"))
        image = fitting(ornament(name), lens.scale((0, 0, high)) * wide * 1.6)
        slope = (narrow, wide, high), (0, -2 * wide, 0), (wide - narrow, 0, low - high)
        sides = ([turned(part, side) for part in slope] for side in range(4))
        faces = (Face(origin, across, down, (0, 0, 0, 0)) for origin, across, down in sides)
        panels = PanelPainter(painter, lens, sharp, QRegion(painter.window()))
        panels.draw([panel(face, image) for face in faces])
        painter.resetTransform()
