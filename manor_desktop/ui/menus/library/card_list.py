"""A pack's cards of one kind, to scroll through."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.cards.pack import KINDS
from manor_desktop.ui.models.cards import CardModel
from manor_desktop.ui.models.rows import Index
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import aspect, draw_card
from manor_desktop.ui.widgets.framing import corner_radius
from manor_desktop.ui.widgets.keys import Key, key_of
from manor_desktop.ui.widgets.lists import State, TileList
from manor_desktop.ui.widgets.loupe import Loupe
from manor_desktop.words import tr

_CAPTION = 34


class CardList(TileList):
    """A right click or a double click magnifies."""

    def __init__(self, parent: QWidget, model: CardModel) -> None:
        super().__init__(parent, tr("Cards"), model)
        self._model, self.kind = model, KINDS[0]
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setContextMenuPolicy(parent.contextMenuPolicy())
        self.doubleClicked.connect(self.magnify)

    @property
    def cards(self) -> list[str]:
        return [entry.card for entry in self._model.rows]

    def magnify(self, index: Index) -> None:
        if index.isValid():
            Loupe(self, self.cards, self.cards[index.row()]).open()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.magnify(self.indexAt(event.pos()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_of(event) == Key.Key_Z:
            self.magnify(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def cell(self, width: float, height: float) -> QSizeF:
        shape = aspect(self.kind)
        wide = width / (6 if shape < 1 else 5 if shape == 1 else 4)
        return QSizeF(wide, wide / shape + _CAPTION * (self.kind in KINDS))

    def draw_row(self, painter: QPainter, box: QRectF, index: Index, state: State) -> None:
        look, unit = self.look, self.look.unit
        card = look.library[self._model.rows[index.row()].card]
        if self.kind in KINDS:
            box = box.adjusted(0, 0, 0, -_CAPTION * unit)
            below = QRectF(box.left(), box.bottom(), box.width(), _CAPTION * unit)
            # Not the model's title, which no Dream has: people need the names of their own.
            theme.write(painter, below, card.title if card.own else "", look.type_size(24))
        picture = (
            None
            if card.labels.form
            else look.pictures.get(card.picture, box.size(), self.viewport())
        )
        draw_card(painter, box, card, picture, unit)
        if State.State_Selected in state:
            theme.plate(painter, box, corner_radius(box), None, theme.INK, 9 * unit)
            theme.plate(painter, box, corner_radius(box), None, theme.GOLD, 6 * unit)
