"""Which packs a game is played with."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from manor_desktop.ui.menus.library.pack_list import PacksModel
from manor_desktop.ui.models.rows import Selection
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.layouts import centred, column
from manor_desktop.ui.widgets.lists import TileList
from manor_desktop.ui.widgets.surface import Overlay
from manor_desktop.words import tr


class PackChooser(Overlay):
    def __init__(self, parent: QWidget, changed: Callable[[], None]) -> None:
        super().__init__(parent)
        self._changed = changed
        self._title = Text(self, tr("Play with which cards?"), 64, theme.GOLD, theme.CENTRE)
        text = tr(
            "The lit packs are shuffled together. Any kind of card that they lack comes from the "
            "built-in deck. To add a pack, open “Cards” on the home screen."
        )
        self._text = Text(self, text, 32, align=theme.CENTRE, italic=True)
        model = PacksModel(self, self.look.library)
        self._chosen = Selection(model)
        self.packs = TileList(self, tr("Packs"), model)
        self.packs.setSelectionModel(self._chosen)
        self.packs.setSelectionMode(TileList.SelectionMode.MultiSelection)
        for name in set(self.look.settings.packs):
            self._chosen.toggle(name)
        self._chosen.selectionChanged.connect(self._store)
        self.done = Button(self, tr("Done"), self.shut, Key.Key_Escape, primary=True)
        page = column(
            60,
            (self._title, 100),
            (self._text, 110),
            30,
            (centred(self.packs, 800, 1200), 600),
            40,
            (centred(self.done, 380, 1200), 76),
            64,
        )
        self.setLayout(centred(page, 1200))

    def _store(self) -> None:
        self.look.settings.packs = sorted(row.name for row in self._chosen.rows)
        self._changed()
