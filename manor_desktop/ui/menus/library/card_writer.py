"""The words and the picture of one written card, shown as it will be."""

from pathlib import Path

from msgspec.structs import replace
from PIL.Image import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QFileDialog, QWidget

from manor_desktop.cards import Card, Labels
from manor_desktop.cards.pages import develop
from manor_desktop.cards.photo import encoded
from manor_desktop.rules import Refusal
from manor_desktop.rules.ouija import DECKS
from manor_desktop.ui.menus.library.picture_picker import PicturePicker
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.card_faces import deck_name, draw_card
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.emblem import emblem
from manor_desktop.ui.widgets.fields import NameField
from manor_desktop.ui.widgets.pictures import decode
from manor_desktop.words import explain, tr

# A card's kind, its labels, and a new picture for it.
Written = tuple[str, Labels, Image | None]


def worded(labels: Labels, text: str) -> Labels:
    return replace(labels, title=" ".join(text.split()[:4]).strip(",."), text=text)


def example(deck: str) -> str:
    return (
        tr("For example: Aunt Mabel Crumb, never without a biscuit,"),
        tr("For example: known for winning every argument,"),
        tr("For example: tripped over the family dog."),
        tr("For example: The will leaves everything to the dog."),
    )[DECKS.index(deck)]


class Proof(Panel):
    """A card that is in no library yet."""

    def __init__(self, parent: QWidget, kind: str, labels: Labels) -> None:
        super().__init__(parent)
        self.kind, self.labels = kind, labels
        self.image: QImage | None = None

    def show_labels(self, labels: Labels) -> None:
        self.labels = labels
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        picture = self.image or emblem(self.labels.title, 400)
        draw_card(painter, box, Card("", self.kind, "", self.labels, "?"), picture, self.look.unit)


class CardWriter(Panel):
    def __init__(self, parent: QWidget, deck: str, card: Card | None) -> None:
        super().__init__(parent)
        self.proof = Proof(self, deck, card.labels if card else Labels())
        self.proof.image = decode(card.picture, 600) if card and card.picture.is_file() else None
        self._picture: Image | None = None
        self._example = Text(self, example(deck), 26, theme.MUTED, italic=True)
        self.field = NameField(self, deck_name(deck))
        self.field.setText(self.proof.labels.text)
        self.field.textChanged.connect(self._follow)
        self.from_file = Button(self, tr("From a file…"), self._ask_for_file, size=25)
        self.from_library = Button(
            self, tr("From the library…"), lambda: PicturePicker(self, self.take).open(), size=25
        )

    @property
    def written(self) -> Written:
        return self.proof.kind, self.proof.labels, self._picture

    def _follow(self) -> None:
        self.proof.show_labels(worded(self.proof.labels, self.field.name()))

    def _ask_for_file(self) -> None:
        if file := QFileDialog.getOpenFileName(self, tr("Choose a picture"))[0]:
            self.take(Path(file))

    def take(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                self._picture = develop(file)
        except (OSError, Refusal) as error:
            reason = explain(error) if isinstance(error, Refusal) else str(error)
            Dialog(self, tr("That could not be done"), reason).open()
        else:
            self.proof.image = QImage.fromData(encoded(self._picture))
            self.proof.update()

    def arrange(self, width: float, height: float) -> None:
        wide = min(width, 440)
        self.put(self.proof, (width - wide) / 2, 0, wide, height - 220)
        self.put_row(
            [self.from_file, self.from_library], (width - wide) / 2, height - 210, wide, 54, 6
        )
        self.put(self.field, 0, height - 144, width, 70)
        self.put(self._example, 0, height - 70, width, 70)
