"""The house rules, a line each."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from manor_desktop.match.game import Option
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.layouts import Cell, centred, column, row
from manor_desktop.ui.widgets.page import MenuOverlay
from manor_desktop.words import tr


class HouseRulesPage(MenuOverlay):
    """`choices` go by their option's key and their value."""

    def __init__(
        self,
        parent: QWidget,
        rules: Sequence[Option],
        stored: Callable[[], Mapping[str, str]],
        choose: Callable[[Option, str], None],
    ) -> None:
        super().__init__(parent)
        self._rules, self._stored, self._store = rules, stored, choose
        self.choices: dict[tuple[str, str], Button] = {}
        note = tr(
            "The first choice of each is the printed rule. Games with any other are counted apart "
            "in your record."
        )
        lines: list[Cell] = [
            (Text(self, tr("House rules"), 72, theme.GOLD, theme.CENTRE), 100),
            (Text(self, note, 32, align=theme.CENTRE, italic=True), 56),
        ]
        for rule in rules:
            buttons: list[Cell] = []
            for each in rule.alternatives:
                button = Button(self, each.name, partial(self._choose, rule, each.value))
                button.setAccessibleName(f"{rule.title}: {each.name}")
                self.choices[rule.key, each.value] = button
                buttons.append((button, 80 if each.name.isdigit() else 200))
            words = column(
                (Text(self, rule.title, 38, theme.GOLD), 54), (Text(self, rule.detail, 28), 42)
            )
            choices = column(12, (row(*buttons, gap=12), 72), 12)
            lines.append((row((words, 560), (choices, 1060), gap=20), 96))
        self.printed = Button(self, tr("As printed"), self._reset)
        self.done = Button(self, tr("Done"), self.shut, Key.Key_Escape, primary=True)
        lines += [16, (centred(row((self.printed, 320), (self.done, 380), gap=20), 720, 1640), 76)]
        margin = 30 + 58 * max(0, 6 - len(rules))
        self.setLayout(centred(column(margin, *lines, margin, gap=20), 1640))
        self._refresh()

    def _choose(self, rule: Option, value: str) -> None:
        self._store(rule, value)
        self._refresh()

    def _reset(self) -> None:
        for rule in self._rules:
            self._choose(rule, rule.alternatives[0].value)

    def _refresh(self) -> None:
        chosen = {(rule.key, rule.chosen(self._stored())) for rule in self._rules}
        for which, button in self.choices.items():
            button.choose(which in chosen)
