"""Drawing the flat pictures that the manor is built of, in perspective."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, sqrt

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter, QRegion, QTransform

from manor_desktop.house.camera import Lens
from manor_desktop.house.geometry import Face, dot

# A picture; a plane, as it shows from where x, y and z weigh more than that; its size; its middle;
# and the steps from one of its pixels to the next, across and down.
Panel = tuple[QImage, float, float, float, float, int, int, tuple[float, ...]]
# How many pixels each of a tile's three bends may be out by.
_SLACK = 1
# A tile of fewer pixels costs more than it saves.
_LEAST_TILE = 1500


def panel(face: Face, image: QImage, front: bool = True) -> Panel:
    wide, tall, way = image.width(), image.height(), 1 if front else -1
    a, b, c = (part * way for part in face.normal)
    steps = (*(part / wide for part in face.across), *(part / tall for part in face.down))
    plane = dot(face.normal, face.origin) * way
    return image, a, b, c, plane, wide, tall, (*face.at(0.5, 0.5), *steps)


class PanelPainter:
    """Qt draws a skewed picture four times as fast as one in perspective.

    So a frame that is not `sharp` has skewed tiles, as many as hide the difference.
    """

    def __init__(self, painter: QPainter, lens: Lens, sharp: bool, shown: QRegion) -> None:
        self._aim, self._stamp, self._sharp = painter.setTransform, painter.drawImage, sharp
        self._eye, self._matrix = lens.eye, lens.matrix()
        self._shown = shown

    def draw(self, panels: Sequence[Panel]) -> None:
        """Spelled out: this runs for hundreds of panels a frame. It leaves the painter skewed."""
        eye_x, eye_y, eye_z = self._eye
        xx, xy, xz, x1, yx, yy, yz, y1, wx, wy, wz, w1 = self._matrix
        for image, a, b, c, plane, wide, tall, place in panels:
            if a * eye_x + b * eye_y + c * eye_z <= plane:
                continue
            mx, my, mz, ax, ay, az, dx, dy, dz = place
            near = 1 / (wx * mx + wy * my + wz * mz + w1)
            x = (xx * mx + xy * my + xz * mz + x1) * near
            y = (yx * mx + yy * my + yz * mz + y1) * near
            # For a step across, and one down: how much further off it is, and its way on screen.
            g, h = (wx * ax + wy * ay + wz * az) * near, (wx * dx + wy * dy + wz * dz) * near
            ux = (xx * ax + xy * ay + xz * az) * near - x * g
            uy = (yx * ax + yy * ay + yz * az) * near - y * g
            vx = (xx * dx + xy * dy + xz * dz) * near - x * h
            vy = (yx * dx + yy * dy + yz * dz) * near - y * h
            u, v = wide / 2, tall / 2
            size = (abs(ux) + abs(uy)) * u + (abs(vx) + abs(vy)) * v
            if self._sharp:
                self._exactly(image, x, y, ux, uy, vx, vy, g, h)
            elif (abs(g) * u + abs(h) * v) * size < 2 * _SLACK:
                self._aim(QTransform(ux, uy, vx, vy, x - ux * u - vx * v, y - uy * u - vy * v))
                self._stamp(0, 0, image)
            else:
                self._in_tiles(image, x, y, ux, uy, vx, vy, g, h)

    def _exactly(self, image: QImage, *view: float) -> None:
        x, y, ux, uy, vx, vy, g, h = view
        onto = QTransform(ux + x * g, uy + y * g, g, vx + x * h, vy + y * h, h, x, y, 1)
        self._aim(onto.translate(-image.width() / 2, -image.height() / 2))
        self._stamp(0, 0, image)

    def _in_tiles(self, image: QImage, *view: float) -> None:
        x, y, ux, uy, vx, vy, g, h = view
        wide, tall, slack = image.width(), image.height(), 4 * _SLACK
        columns = ceil(wide * sqrt(abs(g) * (abs(ux) + abs(uy)) / slack)) or 1
        rows = ceil(tall * sqrt(abs(h) * (abs(vx) + abs(vy)) / slack)) or 1
        twist = (abs(g * vx + h * ux) + abs(g * vy + h * uy)) * wide * tall / slack
        if columns >= rows:
            columns = max(columns, ceil(twist / rows))
        else:
            rows = max(rows, ceil(twist / columns))
        # One pass in order brings it into the cache, which saves far more on reading it slantwise.
        bytes(image.constBits()[::64])
        if columns * rows * _LEAST_TILE > abs(ux * vy - uy * vx) * wide * tall:
            self._exactly(image, *view)
            return
        # Each tile laps under the next, by as much as a twist could part them.
        lap = wide * tall / columns / rows / 2
        lap_u, lap_v = ceil(abs(h) * lap) + 1, ceil(abs(g) * lap) + 1
        cuts = [wide * at // columns for at in range(columns + 1)]
        for top, foot in pairwise([tall * at // rows for at in range(rows + 1)]):
            for left, right in pairwise(cuts):
                u, v = (left + right) / 2, (top + foot) / 2
                across, down = u - wide / 2, v - tall / 2
                near = 1 / (1 + g * across + h * down)
                off_x, off_y = (ux * across + vx * down) * near, (uy * across + vy * down) * near
                a, b = (ux - off_x * g) * near, (uy - off_y * g) * near
                c, d = (vx - off_x * h) * near, (vy - off_y * h) * near
                at_x, at_y = x + off_x, y + off_y
                onto = QTransform(a, b, c, d, at_x - a * u - c * v, at_y - b * u - d * v)
                tile = left, top, right - left + lap_u, foot - top + lap_v
                if self._shown.intersects(onto.mapRect(QRect(*tile))):
                    self._aim(onto)
                    self._stamp(left, top, image, *tile)
