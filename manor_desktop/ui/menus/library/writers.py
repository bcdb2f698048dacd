"""Writing obituary cards and Séance questions, with each card shown as it will be."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PIL.Image import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QFileDialog, QWidget

from manor_desktop.cards import Card, Labels
from manor_desktop.cards.pack import KINDS
from manor_desktop.cards.pages import develop
from manor_desktop.cards.photo import encoded
from manor_desktop.rules import Refusal
from manor_desktop.rules.ouija import DECKS, Form
from manor_desktop.ui.menus.library.card_list import CardList
from manor_desktop.ui.models.cards import CardModel
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.card_faces import deck_name, draw_card
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.emblem import emblem
from manor_desktop.ui.widgets.fields import NameField
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.pictures import decode
from manor_desktop.ui.widgets.surface import Overlay
from manor_desktop.words import explain, tr
from manor_desktop.words.common import form_name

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


class PicturePicker(Overlay):
    """Every picture in the library, the players' own first."""

    def __init__(self, parent: QWidget, then: Callable[[Path], None]) -> None:
        super().__init__(parent)
        library, self._then = self.look.library, then
        self.setAccessibleName(tr("Choose a picture"))
        self._title = Text(self, self.accessibleName(), 52, theme.GOLD)
        model = CardModel(self, library)
        pictures = (card for card in library.values() if card.kind in KINDS)
        model.show_cards(card.id for card in sorted(pictures, key=lambda card: not card.own))
        self.cards = CardList(self, model)
        self.cards.kind = "items"
        self.take = Button(self, tr("Take this one"), self._take, primary=True)
        self._cancel = Button(self, tr("Cancel"), self.shut, Key.Key_Escape)

    def _take(self) -> None:
        if (index := self.cards.currentIndex()).isValid():
            self.shut()
            self._then(self.look.library[self.cards.cards[index.row()]].picture)

    def arrange(self, width: float, height: float) -> None:
        self.put(self._title, 40, 10, width - 800, 76)
        self.put_row([self._cancel, self.take], width - 700, 16, 660, 64)
        self.put(self.cards, 40, 100, width - 80, height - 120)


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


class Writer(Overlay):
    def __init__(self, parent: QWidget, title: str, store: Callable[[list[Written]], None]) -> None:
        super().__init__(parent)
        self.setAccessibleName(title)
        self._store, self._title = store, Text(self, title, 60, theme.GOLD)
        self._cancel = Button(self, tr("Cancel"), self.shut, Key.Key_Escape)
        self.keep = Button(self, tr("Keep"), self._keep)

    def written(self) -> list[Written]:
        raise NotImplementedError

    def _check(self) -> None:
        self.keep.setEnabled(all(labels.text for _, labels, _ in self.written()))

    def _keep(self) -> None:
        self.shut()
        self._store(self.written())

    def arrange(self, width: float, height: float) -> None:
        self.put(self._title, 40, 14, width - 80, 90)
        self.put_row([self._cancel, self.keep], width / 2 - 400, height - 96, 800, 72)


class ObituaryWriter(Writer):
    """One card for each of those decks. Any that is given is rewritten."""

    def __init__(
        self,
        parent: QWidget,
        cards: Mapping[str, Card | None],
        store: Callable[[list[Written]], None],
    ) -> None:
        whole = len(cards) > 1
        super().__init__(parent, tr("Write an obituary") if whole else tr("Write a card"), store)
        self.cards = [CardWriter(self, deck, card) for deck, card in cards.items()]
        for each in self.cards:
            each.field.textChanged.connect(self._check)
        self._check()

    def written(self) -> list[Written]:
        return [each.written for each in self.cards]

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        wide = width - 80 if len(self.cards) > 1 else 1000
        self.put_row(self.cards, (width - wide) / 2, 116, wide, 850, 24)


class QuestionWriter(Writer):
    def __init__(
        self, parent: QWidget, card: Card | None, store: Callable[[list[Written]], None]
    ) -> None:
        super().__init__(parent, tr("Write a Séance question"), store)
        labels = card.labels if card else Labels(form=Form.YES_NO, about=DECKS[0])
        self.proof = Proof(self, "seances", labels)
        self._prompts = [
            Text(self, text, 34)
            for text in (
                tr("The question"),
                tr("Which card is it about?"),
                tr("How is it answered?"),
            )
        ]
        self.field = NameField(self, self._prompts[0].text())
        self.field.setText(labels.text)
        self.field.textChanged.connect(
            lambda: self._set(worded(self.proof.labels, self.field.name()))
        )
        self.decks = {
            d: Button(self, deck_name(d), partial(self._about, d), size=27) for d in DECKS
        }
        self.forms = {f: Button(self, form_name(f), partial(self._form, f), size=27) for f in Form}
        self._set(labels)

    def _about(self, deck: str) -> None:
        self._set(replace(self.proof.labels, about=deck))

    def _form(self, form: Form) -> None:
        self._set(replace(self.proof.labels, form=form))

    def _set(self, labels: Labels) -> None:
        self.proof.show_labels(labels)
        for value, button in (*self.decks.items(), *self.forms.items()):
            button.choose(value in (labels.about, labels.form))
        self._check()

    def written(self) -> list[Written]:
        return [("seances", self.proof.labels, None)]

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        self.put(self.proof, width / 2 - 880, 170, 490, 730)
        rows: list[list[QWidget]] = [[self.field], [*self.decks.values()], [*self.forms.values()]]
        for at, (prompt, widgets) in enumerate(zip(self._prompts, rows, strict=True)):
            self.put(prompt, width / 2 - 330, 220 + 210 * at, 1200, 56)
            self.put_row(widgets, width / 2 - 330, 284 + 210 * at, 1200, 74)
