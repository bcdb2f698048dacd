"""A moving frame's skewed tiles lie where true perspective would put them."""

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps
from PySide6.QtGui import QImage, QPainter, QRegion

from manor_desktop.house.camera import Camera, Lens, inside
from manor_desktop.house.rooms import room
from manor_desktop.ui.games.ouija.panels import PanelPainter, panel

LIBRARY = room("library")
CAMERAS = [
    *(Camera(45 + 90 * LIBRARY.quarter).turned_by(yaw, 12) for yaw in (-40, 10)),
    *(inside(LIBRARY).turned_by(*turn) for turn in ((-32, -20), (0, 0), (30, 19))),
    inside(LIBRARY, (0.3, 0.1, 0.3)),
]


def chequers():
    board = QImage(480, 480, QImage.Format.Format_RGB32)
    with QPainter(board) as painter:
        for at in range(36):
            column, row = divmod(at, 6)
            painter.fillRect(80 * column, 80 * row, 80, 80, ("red", "blue")[(column + row) % 2])
    return board


def drawn(lens, face, sharp):
    image = QImage(900, 720, QImage.Format.Format_RGB32)
    image.fill("lime")
    with QPainter(image) as painter:
        PanelPainter(painter, lens, sharp, QRegion(image.rect())).draw([panel(face, chequers())])
    return Image.frombytes("RGB", (900, 720), bytes(image.constBits()), "raw", "BGRX")


@pytest.mark.parametrize("camera", CAMERAS)
def test_tiles_are_out_by_three_pixels_at_most_and_leave_no_cracks(qapp, camera):
    lens = Lens(camera, 900, 720).within(LIBRARY)
    for face in LIBRARY.shell:
        exact, tiled = (drawn(lens, face, sharp) for sharp in (True, False))
        assert len(exact.getcolors()) == 3 or camera is CAMERAS[-1]
        # Each colour, the ground's too, shows only within reach of where it belongs.
        astray = ImageChops.subtract(tiled, exact.filter(ImageFilter.MaxFilter(7)))
        assert not ImageOps.crop(astray, 3).getbbox()


@pytest.mark.parametrize("sharp", [True, False])
def test_a_picture_lies_where_the_lens_projects_it(qapp, sharp):
    lens = Lens(inside(LIBRARY), 900, 720).within(LIBRARY)
    for face in LIBRARY.shell:
        picture = drawn(lens, face, sharp)
        for column, row in ((0, 0), (1, 0), (2, 3), (3, 3), (4, 1)):
            x, y = lens.project(face.at((column + 0.9) / 6, (row + 0.9) / 6))
            assert picture.getpixel((x, y)) == ((255, 0, 0), (0, 0, 255))[(column + row) % 2]
