"""The painted scenes that open the game and its second stage, and that tell the crime."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QLinearGradient, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.rules import Verdict
from manor_desktop.rules.domostwo import KINDS, SecretSet, TableView
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.pictures import covering
from manor_desktop.words import sentences, tr
from manor_desktop.words.domostwo import question


class StoryScene(Overlay):
    """A click anywhere goes on."""

    def __init__(self, parent: QWidget, title: str, text: str, button: str) -> None:
        super().__init__(parent)
        self.setAccessibleName(sentences(title, text))
        self.title = Text(self, title, 72, theme.GOLD, theme.CENTRE)
        self.text = Text(self, text, 38, align=theme.CENTRE, italic=True)
        self.next = Button(self, button, self.shut, Key.Key_Return, primary=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.look.clicks.is_stray(self, event):
            self.shut()

    def arrange(self, width: float, height: float) -> None:
        self.put(self.title, 60, 14, width - 120, 96)
        self.put(self.text, 160, 106, width - 320, 96)
        self.put(self.next, width / 2 - 190, height - 104, 380, 76)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        self.draw_shade(painter, box)

    def draw_shade(self, painter: QPainter, box: QRectF) -> None:
        shade = QLinearGradient(0, 0, 0, 300 * self.look.unit)
        shade.setStops([(0.62, theme.faded(theme.INK, 0.88)), (1, theme.faded(theme.INK, 0))])
        painter.fillRect(box, shade)


class Arrival(StoryScene):
    """It also goes by itself, once there has been time to read it aloud."""

    backdrop = "arrival"

    def __init__(self, parent: QWidget) -> None:
        story = tr(
            "Years ago, someone in this house did a terrible thing, and someone else was blamed. "
            "The one who was blamed has never left.\n\n"
            "It cannot speak. It can only send you dreams: of a thing, a place and a face.\n\n"
            "Your rooms are paid for until Sunday. Sleep well."
        )
        super().__init__(parent, tr("Monday, at dusk"), story, tr("Go in"))
        self.text.type_size = 42
        for text in (self.title, self.text):
            text.setAlignment(theme.LEFT)
        QTimer.singleShot(22_000, self, self.shut)

    def arrange(self, width: float, height: float) -> None:
        top = height / 2 - 400
        self.put(self.title, 70, top, 760, 110)
        self.put(self.text, 70, top + 120, 760, 560)
        self.put(self.next, 70, top + 710, 320, 76)

    def draw_shade(self, painter: QPainter, box: QRectF) -> None:
        shade = QLinearGradient(0, 0, 1100 * self.look.unit, 0)
        shade.setStops([(0.7, theme.faded(theme.INK, 0.6)), (1, theme.faded(theme.INK, 0))])
        painter.fillRect(box, shade)


class Gallery(StoryScene):
    backdrop = "gallery"

    def __init__(self, parent: QWidget, view: TableView) -> None:
        text = tr(
            "Every set is found. All of these were in the house that night, and the Ghost has "
            "one last dream for you all."
        )
        if len(view.tableau[-1]) > len(view.boards):
            text = tr(
                "Every set is found, but others were in the house that night too. Any of these "
                "may be the culprit."
            )
        super().__init__(parent, tr("One of them did it"), text, tr("Go on"))
        self.suspects = CardGrid(self, [Entry(card, lit=theme.GOLD) for card in view.tableau[-1]])
        self.suspects.most = 560

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        self.put(self.suspects, 230, 230, width - 460, height - 470)


def crime_of(view: TableView) -> SecretSet | None:
    """The culprit's set, once it is revealed."""
    return view.revealed.crime if view.revealed else None


def told(titles: Sequence[str]) -> str:
    item, location, character = titles
    if not all(titles):
        return ""
    return tr(
        "Who: {who}. Where: {where}. With what: {what}.", who=character, where=location, what=item
    )


class Crime(StoryScene):
    """The place fills the window, with the culprit and the thing before it."""

    def __init__(self, parent: QWidget, view: TableView, crime: SecretSet) -> None:
        won = view.verdict is Verdict.WON
        title = tr("So this is what happened") if won else tr("This is what you never found out")
        super().__init__(parent, title, "", tr("Go on"))
        item, self._place, character = (self.look.library[card] for card in crime)
        self.text.setText(told([item.title, self._place.title, character.title]))
        self.setAccessibleName(sentences(title, self.text.text()))
        self._who = CardGrid(self, [Entry(character.id, question(KINDS[-1]), lit=theme.GOLD)])
        self._what = CardGrid(self, [Entry(item.id, question(KINDS[0]), lit=theme.GOLD)])

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        self.put(self._who, 50, height - 800, 510, 765)
        self.put(self._what, width - 470, height - 455, 420, 420)

    def draw_shade(self, painter: QPainter, box: QRectF) -> None:
        if picture := self.look.pictures.get(self._place.picture, box.size(), self):
            painter.drawImage(covering(picture, box), picture)
        super().draw_shade(painter, box)
