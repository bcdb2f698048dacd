"""Credits, and the licences of what a build carries."""

from PySide6.QtWidgets import QWidget

from manor_desktop import __version__
from manor_desktop.files import RESOURCES
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.fields import Scroll
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.layouts import column, row
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.words import tr

# Written when a bundle is frozen. An install by pip bundles nothing.
LICENCES = RESOURCES / "LICENCES.txt"


class About(Overlay):
    backdrop = "home"

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = Text(self, tr("Manor Desktop {version}", version=__version__), 72, theme.GOLD)
        self.back = Button(self, tr("Back"), self.shut, Key.Key_Escape, primary=True)
        credit = tr(
            "An unofficial adaptation, with its own pictures, words and sounds, of Tajemnicze "
            "Domostwo, by Oleksandr "
            "Nevskiy and Oleg Sidorenko, and of Ouija Manor. Its own code is under the MIT "
            "licence, and its installers under the GNU GPL. It uses Qt and "
            "PySide6 under the GNU LGPL, version 3, and the typeface EB Garamond. It never uses "
            "the internet."
        )
        self._credit = Text(self, credit, 34)
        self.licences = Scroll(self, tr("Licences"))
        if LICENCES.exists():
            self.licences.setPlainText(LICENCES.read_text(encoding="utf-8"))
        else:
            self.licences.hide()
        page = column(
            30,
            (self._title, 100),
            (self._credit, 240),
            20,
            (self.licences, 550),
            30,
            (row((self.back, 240), 760), 70),
            40,
        )
        self.setLayout(row(70, (page, 1000), 850))
