"""Draft-bake a room, check it and picture it. Usage: room_preview.py ROOM.svg OUT.png"""

import sys
from itertools import combinations
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QRegion

from manor_desktop.house.camera import Lens, inside
from manor_desktop.house.order import separating_planes
from manor_desktop.house.picking import seen_at
from manor_desktop.house.rooms import Room
from manor_desktop.house.standing import free_spots
from manor_desktop.ui.games.ouija.scenery import draw_room
from manor_desktop.ui.games.ouija.textures import Textures
from room_bake import bake_room


def faults(room: Room) -> list[str]:
    hidden = [thing.name for thing in room.things if seen_at(room, thing.at) != thing]
    found = [f"the middle of {name!r} is hidden from the front" for name in hidden]
    for (a, first), (b, second) in combinations(enumerate(room.pieces, start=1), 2):
        if not separating_planes(first.corners, second.corners):
            found.append(f"pieces {a} and {b} (in the file's order) run into each other")
    for number, piece in enumerate(room.pieces, start=1):
        if not all(-0.005 <= part <= 1.005 for corner in piece.corners for part in corner):
            found.append(f"piece {number} sticks out of the room")
    if len(free_spots(room)) < 40:
        found.append("too little free floor for a miniature")
    return found


def picture(room: Room) -> QImage:
    textures = Textures()
    textures.open(room)
    image = QImage(QSize(1300, 1160), QImage.Format.Format_RGB32)
    image.fill("#17122b")
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        lens = Lens(inside(room), image.width(), image.height()).within(room)
        draw_room(painter, lens, room, textures, QRegion(image.rect()))
    return image


if __name__ == "__main__":
    application = QGuiApplication(["preview", "-platform", "offscreen"])
    drafted = bake_room(Path(sys.argv[1]), draft=True)
    picture(drafted).save(sys.argv[2])
    print(f"{len(drafted.things)} things, {len(drafted.pieces)} pieces", *faults(drafted), sep="\n")
