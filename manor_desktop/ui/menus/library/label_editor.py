"""Naming and labelling a picture or an obituary card."""

import re
from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from manor_desktop.cards import Labels
from manor_desktop.rules.ouija import DECKS
from manor_desktop.ui.menus.library.card_writer import example, worded
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import deck_name
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.fields import NameField
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.layouts import Cell, centred, column, row
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.words import sentences, tr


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
            (sentences(tr("Its words."), example(kind)), labels.text)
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
        lines: list[Cell] = [140, (self._title, 100)]
        for prompt, field in zip(self._prompts, self.fields, strict=True):
            lines += [30, (prompt, 54), (field, 76)]
        buttons = row(440, (self._cancel, 390), (self.keep, 390), gap=14)
        self.setLayout(centred(column(*lines, 30, (self._note, 50), 40, (buttons, 76), 164), 1240))

    def _keep(self) -> None:
        first, *lists = (field.name() for field in self.fields)
        things, themes = (
            tuple(filter(None, map(str.strip, re.split("[,;]", each.casefold())))) for each in lists
        )
        labels = replace(self._labels, title=first, things=things, themes=themes)
        if self._written:
            labels = worded(labels, first)
        self.shut()
        self._store(labels)
