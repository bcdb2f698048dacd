"""Cutting a picture into cards, by a grid or by boxes; or cropping it to fill its shape."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PIL import Image
from PySide6.QtWidgets import QWidget

from manor_desktop.cards import Card, cutting
from manor_desktop.cards.cutting import MOST_ACROSS, Box
from manor_desktop.ui.menus.library.cutting_mat import CutPreview, CuttingMat
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import aspect
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.words import tr, trn

_STEP = 0.004


class Stepper:
    def __init__(self, parent: QWidget, name: str, step: Callable[[int], None]) -> None:
        self.name = name
        self.label = Text(parent, name, 28)
        self.less, self.more = (
            Button(parent, sign, partial(step, by)) for sign, by in (("−", -1), ("+", 1))
        )
        for button, words in ((self.less, tr("{name}: less")), (self.more, tr("{name}: more"))):
            button.setAccessibleName(words.format(name=name))
            button.setAutoRepeat(True)
            button.repeats = True
        self.widgets = self.label, self.less, self.more


class Cutter(Overlay):
    """It shows the card's own copy. `then` cuts the boxes from the original."""

    def __init__(
        self, parent: QWidget, card: Card, cropping: bool, then: Callable[[Sequence[Box]], None]
    ) -> None:
        super().__init__(parent)
        self._then, self._cropping = then, cropping
        with Image.open(card.picture) as picture:
            self._sheet = picture.convert("RGB")
        self._sheet.thumbnail((1000, 1000))
        self._grid = list(cutting.guess(self._sheet))
        self.setAccessibleName(tr("Crop to fill the card") if cropping else tr("Cut into cards"))
        self._title = Text(self, self.accessibleName(), 52, theme.GOLD)
        self._advice = Text(self, size=27, italic=True)
        self.mat = CuttingMat(self, card.picture)
        self.preview = CutPreview(self, self.mat)
        self.modes = [
            Button(self, text, partial(self._use_grid, grid), size=28)
            for text, grid in ((tr("A grid"), True), (tr("A box each"), False))
        ]
        names = (
            (tr("Columns"), tr("Left margin"), tr("Right margin"), tr("Gap across")),
            (tr("Rows"), tr("Top margin"), tr("Bottom margin"), tr("Gap down")),
        )
        self.steppers = {
            (axis, part): Stepper(self, names[axis][at], partial(self._adjust, axis, part))
            for at, part in enumerate(("count", "before", "after", "gap"))
            for axis in (0, 1)
        }
        self.straighten = Stepper(self, tr("Straighten"), self._turn)
        self.size_of_box = Stepper(self, tr("Size"), self._scale)
        self.remove = Button(self, tr("Remove this box"), self._remove, size=26)
        self.remove.repeats = True
        self.cancel = Button(self, tr("Cancel"), self.shut, Key.Key_Escape, size=28)
        self.cut = Button(self, "", self._cut, primary=True, size=28)
        self.mat.changed.connect(self._refresh)
        self.mat.may_draw = not cropping
        self.mat.boxes = [cutting.filling(self._sheet.size, aspect(card.kind))]
        self._use_grid(not cropping)

    def _use_grid(self, by_grid: bool) -> None:
        """Boxes start as the grid's cells, if it has found any."""
        if not (by_grid or self._cropping) and len(self.mat.boxes) == 1 and self.mat.fixed:
            self.mat.boxes = []
        self.mat.fixed = by_grid
        self._refresh()

    def _adjust(self, axis: int, part: str, by: int) -> None:
        now = self._grid[axis]
        if part == "count":
            wish = replace(now, count=min(MOST_ACROSS, max(1, now.count + by)))
        else:
            wish = replace(now, **{part: max(0, getattr(now, part) + by * _STEP)})
        self._grid[axis] = wish if wish.length > 0.02 else now
        self._refresh()

    def _turn(self, by: int) -> None:
        self.mat.change(lambda box: replace(box, angle=box.angle + by / 2))

    def _scale(self, by: int) -> None:
        def scaled(box: Box) -> Box:
            factor = min(1.02**by, 1 / box.width, 1 / box.height)
            width, height = box.width * factor, box.height * factor
            x, y = box.x + (box.width - width) / 2, box.y + (box.height - height) / 2
            return Box(x, y, width, height, box.angle) if min(width, height) > 0.02 else box

        self.mat.change(scaled)

    def _remove(self) -> None:
        del self.mat.boxes[self.mat.chosen]
        self._refresh()

    def _cut(self) -> None:
        self.shut()
        self._then(self.mat.boxes)

    def _refresh(self) -> None:
        mat, by_grid = self.mat, self.mat.fixed
        if by_grid:
            mat.boxes = cutting.boxes((self._grid[0], self._grid[1]))
        mat.chosen = max(0, min(mat.chosen, len(mat.boxes) - 1))
        cells = (cutting.cut_out(self._sheet, box) for box in mat.boxes)
        mat.blank = [not self._cropping and cutting.is_blank(cell) for cell in cells]
        for button, chosen in zip(self.modes, (by_grid, not by_grid), strict=True):
            button.choose(chosen)
            button.setVisible(not self._cropping)
        for (axis, part), stepper in self.steppers.items():
            if part == "count":
                stepper.label.setText(f"{stepper.name}  {self._grid[axis].count}")
            for widget in stepper.widgets:
                widget.setVisible(by_grid)
        for each in (*self.straighten.widgets, *self.size_of_box.widgets):
            each.setVisible(not by_grid and bool(mat.boxes))
        self.remove.setVisible(not (by_grid or self._cropping) and bool(mat.boxes))
        count = mat.blank.count(False)
        self.cut.say(
            tr("Crop") if self._cropping else trn("Make {n} card", "Make {n} cards", count)
        )
        self.cut.setEnabled(count > 0)
        advice = tr("Drag to draw a box round each card. Drag a box to move it.")
        if by_grid:
            advice = tr(
                "Fit the grid to the cards. Click a cell to see it. Blank cells are dropped."
            )
        self._advice.setText(tr("Drag the box to move it.") if self._cropping else advice)
        self.update()

    def arrange(self, width: float, height: float) -> None:
        left = width - 480
        self.put(self._title, 20, 8, 500, 70)
        self.put(self._advice, 530, 8, left - 550, 70)
        self.put(self.mat, 20, 84, left - 44, height - 104)
        self.put_row(self.modes, left, 14, 460, 58, 8)
        lines = (*enumerate(self.steppers.values()), (0, self.straighten), (1, self.size_of_box))
        for line, stepper in lines:
            self.put(stepper.label, left, 88 + 60 * line, 280, 54)
            self.put_row([stepper.less, stepper.more], left + 290, 88 + 60 * line, 170, 54, 8)
        self.put(self.remove, left, 216, 460, 54)
        self.put(self.preview, left, 580, 460, height - 680)
        self.put(self.cancel, left, height - 84, 190, 66)
        self.put(self.cut, left + 200, height - 84, 260, 66)
