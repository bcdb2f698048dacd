"""A column of packs, a page at a time."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QWidget

from manor_desktop.ui.widgets.base import Panel, discard
from manor_desktop.ui.widgets.controls import Button
from manor_desktop.ui.widgets.page import Tile
from manor_desktop.words import tr

_PER_PAGE = 5


def pack_name(name: str) -> str:
    return name or tr("The built-in deck")


class PackList(Panel):
    """The built-in pack's name is empty."""

    def __init__(self, parent: QWidget, clicked: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._clicked, self._first = clicked, 0
        self._chosen: Collection[str] = ()
        self.tiles: dict[str, Tile] = {}
        self._more = Button(self, tr("More packs"), self._turn, size=27)
        self._more.repeats = True

    def _turn(self) -> None:
        self._first += _PER_PAGE
        self.show_packs(self._chosen)

    def show_packs(self, chosen: Collection[str], reveal: str | None = None) -> None:
        library, self._chosen = self.look.library, chosen
        names, counts = (
            ["", *library.packs],
            Counter(card.pack for card in library.values() if not card.labels.form),
        )
        if reveal in names:
            self._first = names.index(reveal) // _PER_PAGE * _PER_PAGE
        self._first = self._first if self._first < len(names) else 0
        shown = names[self._first : self._first + _PER_PAGE]
        for name in set(self.tiles) - set(shown):
            discard(self.tiles[name])
        self.tiles = {
            name: self.tiles.get(name)
            or Tile(self, pack_name(name), "", partial(self._clicked, name), 34)
            for name in shown
        }
        for name, tile in self.tiles.items():
            tile.explain(tr("Cards: {n}", n=counts[name]))
            tile.choose(name in chosen)
            tile.show()
        self._more.setVisible(len(names) > _PER_PAGE)
        self.rearrange()

    def arrange(self, width: float, height: float) -> None:
        for index, tile in enumerate(self.tiles.values()):
            self.put(tile, 0, 102 * index, width, 94)
        self.put(self._more, 0, 102 * _PER_PAGE, width, 50)
