"""Naming and labelling a picture, or writing an obituary card."""

import re
from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from manor_desktop.cards import Labels
from manor_desktop.rules.ouija import DECKS
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import deck_name
from manor_desktop.ui.widgets.controls import Button, Key, Text
from manor_desktop.ui.widgets.fields import NameField
from manor_desktop.ui.widgets.surface import Overlay
from manor_desktop.words import tr


def _example(deck: str) -> str:
    return (
        tr("For example: Aunt Mabel Crumb, never without a biscuit,"),
        tr("For example: known for winning every argument,"),
        tr("For example: tripped over the family dog."),
        tr("For example: The will leaves everything to the dog."),
    )[DECKS.index(deck)]


class LabelEditor(Overlay):
    def __init__(
        self, parent: QWidget, kind: str, labels: Labels, store: Callable[[Labels], None]
    ) -> None:
        super().__init__(parent)
        self._labels, self._store, self._written = labels, store, kind in DECKS
        title = (
            tr("An obituary card: {deck}", deck=deck_name(kind))
            if self._written
            else tr("Name and labels")
        )
        first = (
            (tr("Its words. {example}", example=_example(kind)), labels.text)
            if self._written
            else (tr("Name"), labels.title)
        )
        rows = (
            first,
            (tr("Things in it, with commas between: dog, beach, ball"), ", ".join(labels.things)),
            (tr("Ideas that it suggests: holiday, summer, games"), ", ".join(labels.themes)),
        )
        self._title = Text(self, title, 64, theme.GOLD)
        self._prompts = [Text(self, prompt, 32) for prompt, _ in rows]
        self.fields = [NameField(self, prompt) for prompt, _ in rows]
        for field, (_, text) in zip(self.fields, rows, strict=True):
            field.setText(text)
        self._note = Text(
            self,
            tr("Only computer players read the labels. They know English words."),
            30,
            theme.MUTED,
            italic=True,
        )
        self._cancel = Button(self, tr("Cancel"), self.shut, Key.Key_Escape)
        self.keep = Button(self, tr("Keep"), self._keep)
        self.keep.setEnabled(bool(first[1]))
        for field in self.fields:
            field.returnPressed.connect(self.keep.click)
        self.fields[0].textChanged.connect(lambda text: self.keep.setEnabled(bool(text.strip())))

    def _keep(self) -> None:
        first, *lists = (field.name() for field in self.fields)
        things, themes = (
            tuple(filter(None, map(str.strip, re.split("[,;]", each.casefold())))) for each in lists
        )
        labels = replace(self._labels, title=first, things=things, themes=themes)
        if self._written:
            labels = replace(labels, title=" ".join(first.split()[:4]).strip(",."), text=first)
        self.shut()
        self._store(labels)

    def arrange(self, width: float, height: float) -> None:
        left, top = width / 2 - 620, height / 2 - 400
        self.put(self._title, left, top, 1240, 100)
        for index, (prompt, field) in enumerate(zip(self._prompts, self.fields, strict=True)):
            self.put(prompt, left, top + 130 + 160 * index, 1240, 52)
            self.put(field, left, top + 186 + 160 * index, 1240, 76)
        self.put(self._note, left, top + 610, 1240, 50)
        self.put_row([self._cancel, self.keep], left + 440, top + 700, 800, 76)
