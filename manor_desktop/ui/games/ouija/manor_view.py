"""The manor on its turntable, with a camera of its own."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QElapsedTimer, QEvent, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from manor_desktop.house.camera import Camera, Lens, angle_between, inside
from manor_desktop.house.geometry import FLOOR, Point, between
from manor_desktop.house.picking import Hit, pick, pick_in
from manor_desktop.house.rooms import FLOORS, Room, room
from manor_desktop.ui.games.ouija.dolls_house import NIGHT
from manor_desktop.ui.games.ouija.manor_frames import Frames, Sight
from manor_desktop.ui.games.ouija.models import RoomsModel
from manor_desktop.ui.games.ouija.scenery import (
    Miniature,
    draw_beam,
    draw_miniature,
    miniature_box,
    posed_box,
)
from manor_desktop.ui.games.ouija.textures import Textures
from manor_desktop.ui.widgets.base import Panel, Tween
from manor_desktop.ui.widgets.pictures import decor
from manor_desktop.ui.widgets.zoom_view import pinch
from manor_desktop.words import tr

_CLOSEST_IN_A_ROOM, _CLOSEST_TO_THE_HOUSE = 3.5, 1.8
_SWING_IN_A_ROOM = 32


class ManorView(Panel):
    """A `draft` is drawn over the kept picture, so that aiming costs no new frame."""

    stirred = Signal()
    rested = Signal()
    room_changed = Signal()
    pointed = Signal(object)
    draft_dragged = Signal(object)

    def __init__(self, parent: QWidget, rooms: RoomsModel) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("The manor"))
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.rooms = rooms
        self.room = rooms.opened.rows[0].room if rooms.opened.rows else None
        self.camera = self._start = self._goal = inside(self.room) if self.room else Camera()
        self.close_up = False
        # Whether all round it is being painted too. A new picture then waits for the next frame.
        self.crowded = False
        self._look_at: Point | None = None
        # How the model's miniatures are shown, while a knock is being acted out.
        self.staged: Callable[[Miniature], Miniature] = lambda miniature: miniature
        self.draft: Miniature | None = None
        self._textures = Textures(rooms.sheets)
        self._textures.open(self.room)
        self._textures.load()
        self.frames = Frames(self._textures)
        self.destroyed.connect(lambda _=None, frames=self.frames: frames.drop())
        self._poll = QTimer(self, singleShot=True, interval=12)
        self._poll.timeout.connect(self._collect)
        self._moving = False
        self._rest = QTimer(self, singleShot=True, interval=90)
        self._rest.timeout.connect(self.come_to_rest)
        self._glide = Tween(
            self, lambda share: self.look_from(self._start.towards(self._goal, share))
        )
        self._grip: QPointF | None = None
        self._dragged = self._holds_draft = False
        self._speed, self._clock = 0.0, QElapsedTimer()
        rooms.dataChanged.connect(self.restage)
        rooms.opened.selectionChanged.connect(self._follow)

    @property
    def miniatures(self) -> tuple[Miniature, ...]:
        in_hand = self.draft and self.draft.figure
        return tuple(self.staged(each) for each in self.rooms.miniatures if each.figure != in_hand)

    @property
    def lens(self) -> Lens:
        return Lens(self.camera, self.width(), self.height())

    @property
    def at_rest(self) -> bool:
        return not self._moving

    def enter(self, place: Room | None, look_at: Point | None = None) -> None:
        """Glide into a room, or up to a point in it, or with None back out."""
        self._look_at = look_at
        if place is self.room:
            self._follow()
        else:
            self.rooms.opened.choose(place and place.id)

    def _follow(self) -> None:
        opened, look_at, self._look_at = self.rooms.opened.first, self._look_at, None
        self.room = place = opened.room if opened else None
        self.close_up = look_at is not None
        self._textures.open(place)
        self._glide_to(inside(place, look_at) if place else Camera(self.camera.yaw - 15), 650)
        self.room_changed.emit()

    def turn(self, yaw: float, pitch: float = 0) -> None:
        ahead = self._goal if self._glide.running else self.camera
        self._glide_to(
            self._limited(ahead.turned_by(yaw * (0.4 if self.room else 1), pitch)), 240, coast=True
        )

    def step(self, along: int, up: int) -> None:
        """To the next room or floor; with no room open, turn or tilt the house."""
        if not (place := self.room):
            self.turn(45 * along, 8 * up)
        elif place.floor + up in range(len(FLOORS)):
            self.enter(room(FLOORS[place.floor + up][(place.quarter + along) % 4]))

    def zoom_by(self, factor: float, about: QPointF) -> None:
        """Far enough in opens the room under the pointer, and far enough out closes it."""
        now = self._goal if self._glide.running else self.camera
        whole = inside(self.room) if self.room else Camera()
        before, hit = whole.span[1] / now.span[1], self.hit_at(about)
        zoom = min(_CLOSEST_IN_A_ROOM, max(1.0, before * factor))
        if self.room and factor < 1 and before < 1.001:
            if not self._glide.running:
                self.enter(None)
        elif not self.room and zoom > _CLOSEST_TO_THE_HOUSE:
            if hit:
                self.enter(hit.room)
        elif zoom != before:
            target = now.target
            if zoom < before:
                target = between(whole.target, target, (zoom - 1) / (before - 1))
            elif hit:
                target = between(target, hit.room.to_house(hit.at), 1 - before / zoom)
            span = whole.span[0] / zoom, whole.span[1] / zoom
            self._glide_to(replace(now, target=target, span=span), 140, coast=True)
            self.close_up = bool(self.room) and zoom > 1.001
            self.room_changed.emit()

    def restage(self) -> None:
        self.update()

    def show_draft(self, draft: Miniature | None) -> None:
        before, self.draft = self.draft, draft
        if not (before and draft and before.figure == draft.figure and self.at_rest):
            self.update()
            return
        for each in (before, draft):
            self.update(posed_box(self.lens.within(each.room), each).toAlignedRect())

    def hit_at(self, point: QPointF) -> Hit | None:
        if not QRectF(self.rect()).contains(point):
            return None
        if self.room:
            return pick_in(self.room, self.lens, point.x(), point.y())
        return pick(self.lens, point.x(), point.y())

    def _limited(self, camera: Camera) -> Camera:
        if self.room is None:
            return camera
        swing = angle_between(inside(self.room).yaw, camera.yaw)
        return camera.turned_by(max(-_SWING_IN_A_ROOM, min(_SWING_IN_A_ROOM, swing)) - swing)

    def _glide_to(self, goal: Camera, milliseconds: int, coast: bool = False) -> None:
        self._start, self._goal = self.camera, goal
        self._glide.run(milliseconds, coast)

    def look_from(self, camera: Camera) -> None:
        self.camera = camera
        self.stir()

    def stir(self) -> None:
        if not self._moving:
            self._moving = True
            self.stirred.emit()
        self._rest.start()
        self.update()

    def come_to_rest(self) -> None:
        if self._textures.ready and not self._glide.running:
            self._moving = False
            self.update()
            self.rested.emit()
        else:
            self._rest.start()

    def wait(self) -> None:
        self.frames.wait()
        self.update()

    def _collect(self) -> None:
        if self.frames.arrived and self.isVisible():
            self.update()
        elif self.frames.pending and self.isVisible():
            self._poll.start()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        night = (
            None if self.room else self.look.pictures.get(decor("night"), QSizeF(1000, 1000), self)
        )
        wide, tall = (ceil(side * self.devicePixelRatioF()) for side in self.size().toTuple())
        sight = Sight(self.camera, self.miniatures, wide, tall, night is not None)
        crowded, self.crowded = self.crowded and self.look.frame_time.short, False
        if crowded and not self.frames.has(sight):
            frame = self.frames.last
            self.look.frame_time.put_off(self)
        else:
            frame = self.frames.of(sight, self._moving, night)
        if self.frames.pending:
            self._poll.start()
        if frame is None:
            painter.fillRect(box, NIGHT)
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.drawImage(box, frame)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if self.draft and self.draft.room is self.room:
            lens = self.lens.within(self.draft.room)
            draw_miniature(painter, lens, self.draft)
            draw_beam(painter, lens, self.draft)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.look.clicks.is_stray(self, event):
            return
        self._grip, self._dragged, self._speed = event.position(), False, 0.0
        draft = self.draft
        self._holds_draft = bool(
            draft and miniature_box(self.lens.within(draft.room), draft).contains(self._grip)
        )
        self._clock.start()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has already acted."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            return
        moved = event.position() - self._grip
        if not self._dragged and moved.manhattanLength() < QApplication.startDragDistance():
            return
        self._grip, self._dragged = event.position(), True
        if self._holds_draft and self.room:
            lens = self.lens.within(self.room)
            if met := FLOOR.hit(lens.eye, lens.ray(self._grip.x(), self._grip.y())):
                self.draft_dragged.emit(met[1:])
            return
        if self._glide.running and self._goal.distance != self.camera.distance:
            return
        self._glide.stop()
        yaw = moved.x() / self.width() * 170
        self._speed = 0.5 * self._speed + 0.5 * yaw / max(4, self._clock.restart())
        self.look_from(self._limited(self.camera.turned_by(yaw, moved.y() / self.height() * 70)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip, self._grip = self._grip, None
        if grip is None:
            return
        if not self._dragged:
            self.pointed.emit(self.hit_at(event.position()))
        elif self._speed and self._clock.elapsed() < 90 and not self.look.settings.reduced_motion:
            onward = max(-170.0, min(170.0, self._speed * 260))
            self._glide_to(self._limited(self.camera.turned_by(onward)), 800, coast=True)

    def wheelEvent(self, event: QWheelEvent) -> None:
        sideways, along = event.angleDelta().toTuple()
        if abs(sideways) > abs(along):
            self.turn(sideways / 6)
        elif along:
            self.zoom_by(1.2 ** (along / 120), event.position())

    def event(self, event: QEvent) -> bool:
        if factor := pinch(event):
            self.zoom_by(factor, QPointF(self.mapFromGlobal(self.cursor().pos())))
            return True
        return super().event(event)
