"""Writing obituary cards and Séance questions, with each card shown as it will be."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from manor_desktop.cards import Card, Labels
from manor_desktop.rules.ouija import DECKS, Form
from manor_desktop.ui.menus.library.card_writer import CardWriter, Proof, Written, worded
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import deck_name
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.fields import NameField
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.words import tr
from manor_desktop.words.common import form_name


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
