"""The casebook's first page: every case, and the stars so far."""

from collections.abc import Callable, Collection
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.match.casebook.case import Case, picture
from manor_desktop.match.casebook.cases import cases
from manor_desktop.match.casebook.daily import of_the_day
from manor_desktop.match.casebook.progress import Progress
from manor_desktop.match.game import LEVEL
from manor_desktop.ui.menus.casebook.stars import draw_stars, stars_in_words
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Text
from manor_desktop.ui.widgets.layouts import Cell, centred, column, row
from manor_desktop.ui.widgets.page import Page, PictureTile, Tile
from manor_desktop.words import sentences, tr, trn

_ACROSS = 4


def game_and_level(case: Case, number: int | None = None) -> str:
    """Of one part, or of the whole."""
    part = case.parts[number or 0]
    whole = number is None and len(case.parts) > 1
    game = tr("Both games") if whole else part.game.wording().title
    return f"{game} · {part.game.levels()[part.options[LEVEL]]}"


def streak_in_words(days: int) -> str:
    return trn("Your streak: {n} day.", "Your streak: {n} days.", days)


class CaseTile(PictureTile):
    """A solved case shows its ending."""

    def __init__(
        self, parent: QWidget, number: int, case: Case, stars: int, action: Callable[[], object]
    ) -> None:
        shown = picture(case.picture if stars else case.parts[0].picture)
        super().__init__(parent, f"{number}. {case.title}", game_and_level(case), shown, action, 30)
        self._stars, self.begun = stars, False
        self.setAccessibleDescription(f"{self.detail} · {stars_in_words(stars)}")

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        unit = self.look.unit
        place = QRectF(box.right() - 142 * unit, 10 * unit, 132 * unit, 46 * unit)
        theme.plate(painter, place, 23 * unit, theme.faded(theme.INK, 0.85))
        draw_stars(painter, theme.inset(place, 6 * unit), self._stars)
        if self.begun:
            ribbon = QRectF(10 * unit, 10 * unit, 170 * unit, 46 * unit)
            theme.plate(painter, ribbon, 23 * unit, theme.GOLD, theme.INK, 2 * unit)
            theme.write(painter, ribbon, tr("Under way"), 28 * unit, theme.INK)


class Contents(Page):
    def __init__(
        self,
        parent: QWidget,
        progress: Progress,
        begun: Collection[str],
        today: date,
        back: Callable[[], object],
        open_case: Callable[[Case], object],
    ) -> None:
        super().__init__(parent, tr("The casebook"), back)
        self.cases = {
            case.key: CaseTile(
                self, at, case, progress.stars.get(case.key, 0), partial(open_case, case)
            )
            for at, case in enumerate(cases(), 1)
        }
        for key in self.cases.keys() & {tag.partition("#")[0] for tag in begun}:
            self.cases[key].begun = True
            self.cases[key].explain(tr("Under way: continue it"))
        unsolved = [tile for key, tile in self.cases.items() if not progress.stars.get(key)]
        for tile in unsolved[:1]:
            tile.suggested = tile.primary = True
        daily, result = of_the_day(today), progress.days.get(today)
        standing = tr("Solved. Come back tomorrow.") if result else tr("Lost. Come back tomorrow.")
        detail = sentences(
            tr("One player, one try.") if result is None else standing,
            streak_in_words(progress.streak(today)),
        )
        self.daily = Tile(self, daily.title, detail, partial(open_case, daily))
        self.daily.setEnabled(result is None)
        earned = sum(progress.stars.get(key, 0) for key in self.cases)
        score = tr("Stars: {n} of {all}", n=earned, all=3 * len(self.cases))
        head = row(
            (column(15, (self.back, 70), 15), 170),
            (self.title, 520),
            (Text(self, score, 36, italic=True), 330),
            (self.daily, 700),
            gap=20,
        )
        lines: list[Cell] = [6, (head, 100)]
        tiles = list(self.cases.values())
        for first in range(0, len(tiles), _ACROSS):
            lines.append((row(*((t, 440) for t in tiles[first : first + _ACROSS]), gap=16), 296))
        self.setLayout(centred(column(*lines, 6, gap=16), 1820))
