"""A game's summary, its questions and its button for house rules."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from manor_desktop.match.game import LEVEL, Option, SomeGame
from manor_desktop.ui.menus.house_rules import HouseRulesPage
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.layouts import Cell, column, row
from manor_desktop.ui.widgets.page import Tile
from manor_desktop.words import tr

HEIGHT = 540


class OptionsPanel(Panel):
    """For so many people. The choices are kept under `name`. `tiles` go by key and value."""

    def __init__(
        self,
        parent: QWidget,
        game: SomeGame,
        people: int,
        changed: Callable[[], None],
        name: str = "",
        defaults: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(parent)
        self._game, self.people, self._changed = game, people, changed
        self._name, self._defaults = name or game.name, defaults or {}
        self._options, self._rules = game.options(people), game.house_rules(people)
        self.tiles: dict[tuple[str, str], Button] = {}
        self._details: dict[Option, Text] = {}
        self.house_rules = Button(self, "", self._open_house_rules, size=27)
        self.house_rules.setVisible(bool(self._rules))
        lines: list[tuple[QWidget | QBoxLayout, float]] = []
        if summary := game.wording().summary:
            lines.append((Text(self, tr("How it goes"), 36, theme.GOLD), 50))
            lines.append((Text(self, summary, 30), 216))
        for option in self._options:
            beside: Cell = (self.house_rules, 290) if option is self._options[0] else 290
            lines.append((row((Text(self, option.title, 36, theme.GOLD), 380), beside), 60))
            lines += self._in_a_row(option) if summary else self._as_tiles(option)
        spare = max(0, HEIGHT - sum(height + 12 for _, height in lines))
        self.setLayout(column(*lines, spare, gap=12))
        self.refresh()

    def _as_tiles(self, option: Option) -> list[tuple[QWidget | QBoxLayout, float]]:
        for each in option.alternatives:
            choose = partial(self._choose, option, each.value)
            self.tiles[option.key, each.value] = Tile(self, each.name, each.detail, choose)
        return [(self.tiles[option.key, each.value], 102) for each in option.alternatives]

    def _in_a_row(self, option: Option) -> list[tuple[QWidget | QBoxLayout, float]]:
        """Where a summary takes half the room, only the chosen one is explained."""
        for each in option.alternatives:
            choose = partial(self._choose, option, each.value)
            self.tiles[option.key, each.value] = Button(self, each.name, choose)
        buttons = ((self.tiles[option.key, each.value], 160) for each in option.alternatives)
        self._details[option] = Text(self, size=29, italic=True)
        return [(row(*buttons, gap=10), 72), (self._details[option], 80)]

    def suggest(self, level: str) -> None:
        if tile := self.tiles.get((LEVEL, level)):
            tile.suggested = True

    def _stored(self) -> Mapping[str, str]:
        return {**self._defaults, **self.look.settings.options_for(self._name)}

    def _open_house_rules(self) -> None:
        HouseRulesPage(self, self._rules, self._stored, self._choose).open()

    def _choose(self, option: Option, value: str) -> None:
        self.look.settings.choose(self._name, option.key, value)
        for tile in self.tiles.values():
            tile.suggested = False
        self.refresh()
        self._changed()

    def refresh(self) -> None:
        stored = self._stored()
        chosen = {(option.key, option.chosen(stored)) for option in self._options}
        for which, tile in self.tiles.items():
            tile.choose(which in chosen)
        for level, line in self._game.level_details(self.people, stored).items():
            if isinstance(tile := self.tiles[LEVEL, level], Tile):
                tile.explain(line)
        for option, detail in self._details.items():
            detail.setText(option.alternative(stored).detail)
        on = sum(rule.alternative(stored) != rule.alternatives[0] for rule in self._rules)
        self.house_rules.say(tr("House rules: {n}", n=on) if on else tr("House rules"))
        self.house_rules.primary = bool(on)
