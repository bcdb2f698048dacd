"""Séance cards as slips, whose words stay large however many there are."""

from math import ceil

from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.packing import GAP, Box


class Questions(CardGrid):
    def boxes(self, width: float, height: float) -> list[Box]:
        for button in self.buttons:
            button.has_lens = False
        count = len(self.cards)
        columns = min(count, max(1, int(width / 430)))
        rows = ceil(count / columns)
        wide = min(640, (width + GAP) / columns - GAP)
        tall = min(170, wide / 2.1, (height + GAP) / rows - GAP)
        left = (width + GAP - columns * (wide + GAP)) / 2
        return [
            (left + index % columns * (wide + GAP), index // columns * (tall + GAP), wide, tall)
            for index in range(count)
        ]
