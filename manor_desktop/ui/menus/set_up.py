"""Set-up: who plays, with which options and cards, and on which monitors."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from manor_desktop.match import Match, seating
from manor_desktop.match.casebook.case import Part, picture
from manor_desktop.match.game import LEVEL, SomeGame
from manor_desktop.rules import GHOST_SEAT, Refusal, Seat
from manor_desktop.rules.core import Party
from manor_desktop.ui.menus.company_editor import CompanyEditor
from manor_desktop.ui.menus.library.pack_chooser import PackChooser
from manor_desktop.ui.menus.library.pack_list import pack_name
from manor_desktop.ui.menus.monitor_chooser import MonitorChooser
from manor_desktop.ui.menus.options_panel import HEIGHT, OptionsPanel
from manor_desktop.ui.system.settings import lesson
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import discard
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.layouts import Cell, centred, column, row
from manor_desktop.ui.widgets.page import Page, PictureTile
from manor_desktop.ui.windows.monitors import Monitors
from manor_desktop.words import explain, listed, sentences, tr, trn


def _twist(parent: QWidget, case: Part) -> PictureTile:
    level = case.game.levels()[case.options[LEVEL]]
    tile = PictureTile(parent, level, case.twist, picture(case.picture), None)
    tile.setEnabled(False)
    return tile


class SetUp(Page):
    """For a part of a case, the options and the cards are that part's."""

    started = Signal(object)
    phones_asked = Signal()

    def __init__(
        self,
        parent: QWidget,
        game: SomeGame,
        monitors: Monitors,
        back: Callable[[], object],
        remember: Callable[[], None],
        case: Part | None = None,
    ) -> None:
        super().__init__(parent, game.wording().title, back)
        self.game, self._remember, self._case = game, remember, case
        self._phones_on = self._ghost_on_phone = False
        self.news = Text(self, size=36, colour=theme.GHOST.accent, italic=True)
        self.company = CompanyEditor(self, game)
        self.options = OptionsPanel(self, game, len(self.company.company.names), self._refresh)
        self.monitors = MonitorChooser(self, monitors, game.wording(), remember)
        self.packs = Button(self, "", self._choose_packs, size=27)
        self.hints = Button(self, "", self._toggle_hints, size=27)
        self.hints.repeats = True
        self.phones = Button(self, tr("Use phones"), self.phones_asked.emit, size=27)
        self._note = Text(self, size=27)
        self.start = Button(self, tr("Start"), self._start, primary=True, size=44)
        self.options.setVisible(not case)
        self.packs.setEnabled(not case)
        self._right = column(
            (_twist(self, case) if case else self.options, HEIGHT), 4, (self.monitors, 226)
        )
        buttons: list[Cell] = [
            (self.back, 170),
            (self.packs, 300),
            (self.hints, 180),
            (self.phones, 210),
        ]
        foot = row(
            (column(27, (row(*buttons, gap=14), 70), 27), 900),
            (self._note, 490),
            (column(16, (self.start, 92), 16), 358),
            gap=16,
        )
        page = column(
            30,
            (row((self.title, 1050), (self.news, 730)), 100),
            14,
            (row((self.company, 1090), 20, (self._right, 670)), 770),
            20,
            (foot, 124),
            22,
        )
        self.setLayout(centred(page, 1780))
        self.company.changed.connect(self._refresh)
        self.company.changed.connect(self.news.clear)
        self._refresh()

    def show_phones(self, on: bool, ghost_on_phone: bool) -> None:
        self.phones.say(tr("Phones: on") if on else tr("Use phones"))
        if (on, ghost_on_phone) != (self._phones_on, self._ghost_on_phone):
            self._phones_on, self._ghost_on_phone = on, ghost_on_phone
            self._refresh()

    def _choose_packs(self) -> None:
        kinds = {kind for _, kind, _ in self.game.piles(self._setup())}
        PackChooser(self, self.game, kinds, self._refresh).open()

    def _lessons(self) -> list[str]:
        alone = seating.alone(self.company.company)
        return [lesson(self.game.name, side, alone) for side in (Seat.TABLE, Seat.GHOST)]

    def _hints_are_on(self) -> bool:
        return set(self._lessons()).isdisjoint(self.look.settings.learnt)

    def _toggle_hints(self) -> None:
        settings, lessons = self.look.settings, self._lessons()
        others = [each for each in settings.learnt if each not in lessons]
        settings.learnt[:] = others + lessons if self._hints_are_on() else others
        self._refresh()

    def _refresh(self) -> None:
        company = self.company.company
        if not self._case and self.options.people != len(company.names):
            old = self.options
            self.options = OptionsPanel(self, self.game, len(company.names), self._refresh)
            self.options.setSizePolicy(old.sizePolicy())
            self._right.replaceWidget(old, self.options)
            discard(old)
            self.options.show()
        self.monitors.need(GHOST_SEAT not in company.computers, self._ghost_on_phone)
        self.hints.say(tr("Hints: on") if self._hints_are_on() else tr("Hints: off"))
        self._check_packs()
        self.rearrange()

    def _setup(self) -> Party:
        if self._case:
            return self._case.set_up(self.look.library, self.company.company)
        settings = self.look.settings
        box, options = self.look.library.box(settings.packs), settings.options_for(self.game.name)
        return self.game.set_up(box, self.company.company, options)

    def _check_packs(self) -> None:
        """Say if the packs are too small, or how well computers will cope with them."""
        setup, library = self._setup(), self.look.library
        own = [library[card] for card in setup.cards if library[card].own]
        unlabelled = sum(not (card.labels.things or card.labels.themes) for card in own)
        packs = listed(pack_name(library[card].pack) for card in setup.cards)
        self.packs.say(tr("Cards: {packs}", packs=packs))
        note = tr("Whoever has a phone picks their seat on it.") * self._phones_on
        if setup.computers and own:
            note = tr(
                "The computer knows your cards by their labels and colours, and should cope "
                "fairly well."
            )
            if unlabelled:
                note = trn(
                    "{n} of your cards has no labels. The computer knows only its colours, and "
                    "will play it poorly.",
                    "{n} of your cards have no labels. The computer knows only their colours, and "
                    "will play them poorly.",
                    unlabelled,
                )
            note = sentences(note, self.game.wording().own_cards_caveat)
        try:
            Match(setup)
            self._note.colour, possible = theme.IVORY, True
        except Refusal as refusal:
            self._note.colour, possible, note = theme.WRONG, False, explain(refusal)
        self._note.setText(note)
        self.start.setEnabled(possible)

    def _start(self) -> None:
        self.company.remember()
        self._remember()
        self.started.emit(self._setup())
