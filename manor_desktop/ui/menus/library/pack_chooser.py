"""Which packs a game is played with."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from manor_desktop.ui.menus.library.pack_list import PackList
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Key, Text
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
        self.packs = PackList(self, self._toggle)
        self.done = Button(self, tr("Done"), self.shut, Key.Key_Escape, primary=True)
        self.packs.show_packs(self.look.settings.packs)

    def _toggle(self, name: str) -> None:
        settings = self.look.settings
        settings.packs = sorted(set(settings.packs) ^ {name})
        self.packs.show_packs(settings.packs)
        self._changed()

    def arrange(self, width: float, height: float) -> None:
        self.put(self._title, 160, 60, width - 320, 100)
        self.put(self._text, width / 2 - 600, 160, 1200, 110)
        self.put(self.packs, width / 2 - 400, 300, 800, 570)
        self.put(self.done, width / 2 - 190, height - 140, 380, 76)
