"""Each obituary is shown large to be read aloud, and its reader chooses a miniature."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.ouija import ChooseFigure, Figure, TableView
from manor_desktop.ui.games.ouija.models import TableModels
from manor_desktop.ui.games.ouija.obituaries import ObituaryRow
from manor_desktop.ui.games.ouija.scenery import draw_figure
from manor_desktop.ui.games.ouija.textures import Textures
from manor_desktop.ui.games.ouija.tray import FigureButton
from manor_desktop.ui.models.rows import Part
from manor_desktop.ui.play.corner import CORNER
from manor_desktop.ui.play.scene import Scene
from manor_desktop.ui.widgets.controls import Button
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.words import sentences, tr
from manor_desktop.words.ouija import figure_name


class FigureDialog(Dialog):
    def __init__(self, parent: QWidget, figure: Figure, take: Callable[[], None]) -> None:
        title = tr("Take this miniature?")
        super().__init__(parent, title, figure_name(figure), tr("Take it"), take)
        self._figure = figure

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        unit = self.look.unit
        draw_figure(painter, self._figure, box.center() + QPointF(-400, 80) * unit, 260 * unit)


class Introductions(Scene[TableView, TableModels]):
    hint_top = None

    def build(self) -> None:
        # While they read aloud, so that the manor is there when they have done.
        QTimer.singleShot(200, self, lambda: Textures(self.view.sheets).load())
        self._read: set[int] = set()
        self.status.type_size = 36
        self._dealt = Part(self, self.models.obituaries)
        self._cards = ObituaryRow(
            self, self._dealt, dress=lambda entry, _: replace(entry, place="")
        )
        self.next = Button(self, tr("Next"), self._turn_page, Key.Key_Return, primary=True, size=36)
        self.figures = [
            FigureButton(self, figure, partial(self._choose, figure), Key.Key_1 + index)
            for index, figure in enumerate(Figure)
        ]

    def _order_pages(self) -> None:
        """Afresh each time, since a seat may change hands."""
        view = self.view
        # A lone Investigator reads two obituaries, and chooses only after the second.
        spare = len(view.rows) - len(view.players)
        self._choosers = {
            spare + index: index for index, each in enumerate(view.players) if not each.computer
        }
        unread = [row for row in range(len(view.rows)) if row not in self._choosers]
        waiting = [row for row, player in self._choosers.items() if not view.players[player].figure]
        # People's turns come last, since the last choice ends the scene.
        unread = [row for row in unread if row not in self._read]
        self._pages = (unread if len(waiting) == len(self._choosers) else []) + waiting or [0]

    @property
    def _row(self) -> int:
        return self._pages[0]

    def _turn_page(self) -> None:
        self._read.add(self._row)
        self.look.play("card")
        self.redraw()

    def _choose(self, figure: Figure) -> None:
        player = self._choosers[self._row]
        take = self.prepared(ChooseFigure(player, figure))
        FigureDialog(self, figure, take).open()

    def refresh(self) -> None:
        self._order_pages()
        view, choosing = self.view, self._row in self._choosers
        name = view.investigators[min(self._row, len(view.investigators)) - 1]
        self.title.setText(
            (
                tr("The second obituary dealt to {name}", name=name)
                if self._row > len(view.investigators)
                else tr("The obituary dealt to {name}", name=name)
            )
            if self._row
            else tr("The obituary on the easel")
        )
        if choosing and self._choosers[self._row] in self.look.on_phones:
            choosing = False
            self.status.setText(
                tr("{name}, read it aloud. Then choose a miniature on your phone.", name=name)
            )
        elif choosing:
            self.status.setText(tr("{name}, read it aloud. Then choose your miniature.", name=name))
        elif self._row and view.players[min(self._row, len(view.players)) - 1].computer:
            self.status.setText(tr("Someone read it aloud."))
        elif self._row:
            self.status.setText(tr("{name}, read it aloud.", name=name))
        else:
            self.status.setText(
                tr(
                    "Read it aloud. The Spirit's true obituary is made of four of the cards that "
                    "you are about to see."
                )
            )
        if self._row and len(view.investigators) == 1:
            both = tr("A lone Investigator has two obituaries.")
            self.status.setText(sentences(both, self.status.text()))
        self._dealt.narrow(lambda entry: entry.group == self._row)
        self.next.setVisible(self._row not in self._choosers and len(self._pages) > 1)
        for button in self.figures:
            button.draggable = False
            button.setVisible(choosing)
            button.setEnabled(
                all(player.figure != button.figure for player in view.players)
                and choosing
                and not view.players[self._choosers[self._row]].figure
            )

    def arrange(self, width: float, height: float) -> None:
        self.put(self.title, 40, 10, width - 60 - CORNER, 70)
        self.put(self.status, 40, 78, width - 80, 56)
        tall = min(height - 410, width * 0.36)
        self.put(self._cards, 40, (height - 110 - tall) / 2, width - 80, tall)
        self.put(self.next, width / 2 - 200, height - 180, 400, 84)
        self.put_row(self.figures, 140, height - 240, width - 280, 224, 24)
