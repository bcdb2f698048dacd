"""A sheet with the boxes that will be cut from it, and a preview of one."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.cards.cutting import Box
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.pictures import decode
from manor_desktop.words import tr


def _fitted(size: QSizeF, room: QRectF) -> QRectF:
    place = QRectF(QPointF(), size.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(room.center())
    return place


def _on(sheet: QRectF, box: Box) -> QRectF:
    wide, tall = sheet.width(), sheet.height()
    return QRectF(
        sheet.x() + box.x * wide, sheet.y() + box.y * tall, box.width * wide, box.height * tall
    )


class CuttingMat(Panel):
    """While they are `fixed`, a click only chooses a box."""

    changed = Signal()

    def __init__(self, parent: QWidget, picture: Path) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("The sheet"))
        self.image: QImage = decode(picture, 1400)
        self.boxes: list[Box] = []
        self.blank: list[bool] = []
        self.chosen, self.fixed, self.may_draw = 0, False, True
        self._grip: tuple[QPointF, Box | None] | None = None
        self._count = 0

    @property
    def sheet(self) -> QRectF:
        return _fitted(QSizeF(self.image.size()), QRectF(self.rect()))

    def change(self, how: Callable[[Box], Box]) -> None:
        """The chosen box, which stays on the sheet."""
        box = how(self.boxes[self.chosen])
        x, y = max(0, min(box.x, 1 - box.width)), max(0, min(box.y, 1 - box.height))
        self.boxes[self.chosen] = replace(box, x=x, y=y)
        self.changed.emit()

    def _spot(self, event: QMouseEvent) -> QPointF:
        at, sheet = event.position() - self.sheet.topLeft(), self.sheet
        return QPointF(
            *(min(1, max(0, n)) for n in (at.x() / sheet.width(), at.y() / sheet.height()))
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        under = [
            at for at, b in enumerate(self.boxes) if _on(self.sheet, b).contains(event.position())
        ]
        self.chosen = under[-1] if under else self.chosen
        if not self.fixed and (under or self.may_draw):
            self._grip = self._spot(event), self.boxes[self.chosen] if under else None
            self._count = len(self.boxes)
        self.changed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._grip:
            return
        (start, held), spot = self._grip, self._spot(event)
        if held:
            way = spot - start
            self.change(lambda _: replace(held, x=held.x + way.x(), y=held.y + way.y()))
        elif min((drawn := QRectF(start, spot).normalized()).width(), drawn.height()) > 0.02:
            self.boxes[self._count :] = [Box(drawn.x(), drawn.y(), drawn.width(), drawn.height())]
            self.chosen = self._count
            self.changed.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def draw(self, painter: QPainter, box: QRectF) -> None:
        unit = self.look.unit
        painter.drawImage(self.sheet, self.image)
        for at, (each, blank) in enumerate(zip(self.boxes, self.blank, strict=True)):
            place = _on(self.sheet, each)
            painter.translate(place.center())
            painter.rotate(each.angle)
            place.moveCenter(QPointF())
            shade = theme.faded(theme.INK, 0.7) if blank else None
            theme.plate(painter, place, 0, shade, theme.INK, 6 * unit)
            edge = theme.GHOST.accent if at == self.chosen else theme.GOLD
            theme.plate(painter, place, 0, None, edge, (5 if at == self.chosen else 3) * unit)
            painter.resetTransform()


class CutPreview(Panel):
    """The chosen box, as its card will be."""

    def __init__(self, parent: QWidget, mat: CuttingMat) -> None:
        super().__init__(parent)
        self._mat = mat

    def draw(self, painter: QPainter, box: QRectF) -> None:
        mat = self._mat
        if mat.boxes and not mat.image.isNull():
            chosen = mat.boxes[mat.chosen]
            source = _on(QRectF(mat.image.rect()), chosen)
            place = _fitted(source.size(), box)
            painter.setClipRect(place)
            painter.translate(place.center())
            painter.scale(*[place.width() / source.width()] * 2)
            painter.rotate(-chosen.angle)
            painter.drawImage(-source.center(), mat.image)
