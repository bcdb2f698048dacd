"""The calendar board: seven painted days, a moving marker and each day's results."""

from collections.abc import Callable
from functools import partial
from math import ceil, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.domostwo import DAYS, Guess
from manor_desktop.ui.games.domostwo.models import CalendarModel
from manor_desktop.ui.models.rows import Role
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel, Tween
from manor_desktop.ui.widgets.controls import Control
from manor_desktop.ui.widgets.framing import stamp_picture
from manor_desktop.ui.widgets.pictures import decor
from manor_desktop.ui.widgets.theme import faded, plate, write
from manor_desktop.ui.widgets.tokens import draw_result
from manor_desktop.words import tr
from manor_desktop.words.domostwo import day_name


class DayButton(Control):
    """The calendar paints it."""

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.underMouse() and self.isEnabled():
            plate(
                painter,
                box,
                box.height() * 0.06,
                faded(theme.IVORY, 0.12),
                theme.IVORY,
                2 * self.look.unit,
            )


class Calendar(Panel):
    """A day with results can be clicked."""

    def __init__(self, parent: QWidget, model: CalendarModel, recap: Callable[[int], None]) -> None:
        super().__init__(parent)
        self.model = model
        self._day, self._from, self._share = model.today, model.today, 1.0
        self._hop = Tween(self, self._step)
        self.days = [DayButton(self, partial(recap, day)) for day in range(DAYS)]
        model.dataChanged.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        day = max((day.number for day in self.model.rows if day.today), default=self._day)
        self.setAccessibleName(tr("Calendar: {day}, day {n} of 7", day=day_name(day), n=day + 1))
        for row, button in zip(self.model.rows, self.days, strict=True):
            index = self.model.index(row.number)
            button.setEnabled(bool(row.guesses))
            button.setAccessibleName(index.data())
            button.setAccessibleDescription(index.data(Role.AccessibleDescriptionRole))
        if day != self._day:
            self._from, self._day, self._share = self._day, day, 0.0
            self._hop.run(700)
        self.update()

    def arrange(self, width: float, height: float) -> None:
        self.put_row(self.days, 0, 0, width, height, 0)

    def _step(self, share: float) -> None:
        self._share = share
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        pictures, wide, tall = self.look.pictures, box.width() / DAYS, box.height()
        stamp_picture(painter, box, pictures.get(decor("calendar"), box.size(), self), tall * 0.06)
        for day in range(DAYS):
            cell = QRectF(day * wide, 0, wide, tall)
            if day != self._day:
                plate(painter, cell, 0, faded(theme.INK, 0.5 if day < self._day else 0.25))
            results = list(self.model.rows[day].guesses)
            lower = cell.adjusted(wide * 0.07, tall * 0.56, -wide * 0.07, -tall * 0.06)
            name = (
                lower.translated(0, -tall * 0.26).adjusted(0, 0, 0, -tall * 0.16)
                if results
                else lower
            )
            if results:
                plate(painter, name, 0, faded(theme.INK, 0.75))
            write(
                painter,
                name,
                self.model.index(day).data(),
                tall * 0.2,
                theme.GOLD if day == self._day else theme.IVORY,
            )
            self._draw_results(painter, lower, results)
        plate(
            painter,
            QRectF(self._day * wide, 0, wide, tall),
            tall * 0.06,
            None,
            theme.GOLD,
            tall * 0.025,
        )
        at = self._from + (self._day - self._from) * self._share
        side = tall * (0.6 + 0.12 * sin(self._share * pi))
        marker = QRectF(at * wide + (wide - side) / 2, 0, side, side)
        if picture := pictures.get(decor("marker"), box.size() / DAYS, self):
            painter.drawImage(marker, picture)

    @staticmethod
    def _draw_results(painter: QPainter, box: QRectF, results: list[Guess]) -> None:
        rows = ceil(len(results) / 3)
        for index, guess in enumerate(results):
            row, column = divmod(index, 3)
            across = min(3, len(results) - row * 3)
            x = box.center().x() + (column - (across - 1) / 2) * box.width() / 3.1
            centre = QPointF(x, box.top() + (row + 0.45) * box.height() / rows)
            draw_result(
                painter,
                centre,
                box.height() * (0.3 if rows == 1 else 0.22),
                guess.colour,
                guess.right,
            )
