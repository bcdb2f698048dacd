"""The role, the level and the cards for playing alone."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QStackedLayout, QWidget

from manor_desktop.match import alone
from manor_desktop.match.casebook import case
from manor_desktop.match.game import Option, SomeGame
from manor_desktop.ui.menus.options_panel import HEIGHT, OptionsPanel
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.layouts import centred, column, row
from manor_desktop.ui.widgets.page import Page, PictureTile
from manor_desktop.ui.widgets.pictures import decor
from manor_desktop.words import tr


class AlonePage(Page):
    """`choices` go by their option's key and their value."""

    def __init__(
        self,
        parent: QWidget,
        game: SomeGame,
        back: Callable[[], object],
        start: Callable[[], object],
        remember: Callable[[], None],
    ) -> None:
        super().__init__(parent, tr("{game}, alone", game=game.wording().title), back)
        self._game, self._name, self._remember = game, alone.settings_name(game), remember
        self._role, self._deck = role, deck = alone.role(game), alone.deck()
        self.news = Text(self, size=36, colour=theme.GHOST.accent, italic=True)
        roles = [
            PictureTile(
                self,
                each.name,
                each.detail,
                picture,
                partial(self._choose, role, each.value),
                44,
            )
            for each, picture in zip(
                role.alternatives,
                (decor("arrival"), case.picture("longest-night-interlude")),
                strict=True,
            )
        ]
        decks = [
            Button(self, each.name, partial(self._choose, deck, each.value))
            for each in deck.alternatives
        ]
        self.choices: dict[tuple[str, str], Button] = {
            (option.key, each.value): button
            for option, buttons in ((role, roles), (deck, decks))
            for each, button in zip(option.alternatives, buttons, strict=True)
        }
        useful = alone.useful_decks(game, self.look.library)
        for each, button in zip(deck.alternatives, decks, strict=True):
            button.setVisible(each.value in useful)
        # The role decides how many play, and so what each level and house rule means.
        self._panels = QStackedLayout()
        for as_ghost in (False, True):
            people = len(alone.company(game, as_ghost).names)
            self._panels.addWidget(
                OptionsPanel(self, game, people, remember, self._name, game.alone_options)
            )
        self.start = Button(self, tr("Start"), start, primary=True, size=44)
        left = column(
            (Text(self, role.title, 36, theme.GOLD), 60),
            (row(*((tile, 520) for tile in roles), gap=24), 690),
            gap=12,
        )
        right = column(
            (self._panels, HEIGHT),
            30,
            (row(*((button, 214) for button in decks[:-1]), gap=14), 72),
            14,
            (decks[-1], 72),
            34,
        )
        page = column(
            30,
            (row((self.title, 1050), (self.news, 730)), 100),
            14,
            (row((left, 1070), 40, (right, 670)), 770),
            36,
            (row((column(11, (self.back, 70), 11), 170), 1252, (self.start, 358)), 92),
            38,
        )
        self.setLayout(centred(page, 1780))
        self._refresh()

    @property
    def options(self) -> OptionsPanel:
        panel = self._panels.currentWidget()
        assert isinstance(panel, OptionsPanel)
        return panel

    def _choose(self, option: Option, value: str) -> None:
        self.look.settings.choose(self._name, option.key, value)
        self._remember()
        self._refresh()

    def _refresh(self) -> None:
        stored = self.look.settings.options_for(self._name)
        chosen = {(option.key, option.chosen(stored)) for option in (self._role, self._deck)}
        for which, button in self.choices.items():
            button.choose(which in chosen)
        self._panels.setCurrentIndex(self._role.chosen(stored) == "ghost")
        self.options.refresh()
