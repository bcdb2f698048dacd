"""Set-up: who plays, in which colours, and how hard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.match import Match, Setup
from manor_desktop.match.setups import domostwo_setup, ouija_setup
from manor_desktop.rules import Refusal, domostwo, ouija
from manor_desktop.rules.domostwo import Colour, Difficulty
from manor_desktop.ui.menus.library.pack_chooser import PackChooser
from manor_desktop.ui.menus.library.pack_list import pack_name
from manor_desktop.ui.menus.monitor_chooser import MonitorChooser
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Control, Text
from manor_desktop.ui.widgets.fields import NameField
from manor_desktop.ui.widgets.page import Page, Tile
from manor_desktop.ui.widgets.tokens import draw_pawn
from manor_desktop.ui.windows.monitors import Monitors
from manor_desktop.words import (
    colour_name,
    default_names,
    difficulty_name,
    explain,
    game_name,
    listed,
    role_name,
    tr,
)


class ColourButton(Control):
    def show_colour(self, colour: Colour) -> None:
        self._colour, self.repeats = colour, True
        self.setAccessibleName(tr("{colour}: click for another colour", colour=colour_name(colour)))
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        unit = self.look.unit
        theme.plate(
            painter,
            box,
            10 * unit,
            self.look.scheme.glow,
            theme.faded(theme.GOLD, 1 if self.underMouse() else 0.5),
        )
        draw_pawn(painter, theme.inset(box, 5 * unit), self._colour)


class SetUp(Page):
    started = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        is_ouija: bool,
        monitors: Monitors,
        back: Callable[[], object],
        remember: Callable[[], None],
    ) -> None:
        super().__init__(parent, game_name(is_ouija), back)
        settings = self.look.settings
        self._is_ouija, self._remember = is_ouija, remember
        sizes = ouija.PEOPLE if is_ouija else domostwo.PEOPLE
        self._people = min(settings.people, sizes[-1])
        self._colours = list(dict.fromkeys((*settings.colours, *Colour)))
        self.news = Text(self, size=36, colour=theme.GHOST.accent, italic=True)
        self._how_many = Text(self, tr("How many people?"), 36, theme.GOLD)
        self.sizes = {n: Button(self, str(n), partial(self._set_people, n), size=38) for n in sizes}
        roles = [
            tr("The Spirit") if is_ouija else tr("The Ghost"),
            *[tr("Investigator")] * (sizes[-1] - 1),
        ]
        self._roles = [
            Text(self, role, 32, theme.IVORY if seat else theme.GHOST.accent)
            for seat, role in enumerate(roles)
        ]
        self.names = [
            NameField(self, tr("Name of person {n}: {role}", n=n, role=role))
            for n, role in enumerate(roles, 1)
        ]
        for field, name in zip(self.names, settings.names, strict=False):
            field.setText(name)
        self._computers = set(settings.computers)
        self.players = [
            Button(self, "", partial(self._toggle_computer, seat), size=27)
            for seat in range(len(roles))
        ]
        self.pawns = (
            []
            if is_ouija
            else [ColourButton(self, partial(self._next_colour, n)) for n in range(len(Colour))]
        )
        self._hint = Text(self, size=28, colour=theme.MUTED, italic=True)
        self._options = Text(
            self, tr("How it goes") if is_ouija else tr("How hard?"), 36, theme.GOLD
        )
        self.levels = (
            {}
            if is_ouija
            else {
                d: Tile(self, difficulty_name(d), "", partial(self._set_level, d))
                for d in Difficulty
            }
        )
        story = tr(
            "Each turn, put your miniatures in rooms of the manor. The Spirit aims their arms at "
            "hints, then answers one "
            "question at a séance. Build its obituary on the easel and ask. You have three turns.\n"
            "For a first game, whoever knows the rules best should be the Spirit."
        )
        self._story = Text(self, story if is_ouija else "", 33)
        self.two_each = Tile(
            self,
            "",
            tr("Click to switch. With it, you have two miniatures and two Séance draws."),
            self._toggle_rule,
        )
        self.monitors = MonitorChooser(self, monitors, role_name(is_ouija), remember)
        self.packs = Button(self, "", lambda: PackChooser(self, self._refresh).open(), size=27)
        self._note = Text(self, size=27)
        self.start = Button(self, tr("Start"), self._start, primary=True, size=44)
        self._refresh()

    def _set_people(self, people: int) -> None:
        self._people = people
        self._refresh()

    def _set_level(self, difficulty: Difficulty) -> None:
        self.look.settings.difficulty = difficulty
        self._refresh()

    def _toggle_computer(self, seat: int) -> None:
        self._computers ^= {seat}
        self._refresh()

    def _toggle_rule(self) -> None:
        self.look.settings.two_each = not self.look.settings.two_each
        self._refresh()

    def _next_colour(self, seat: int) -> None:
        """Whoever had that colour takes this seat's."""
        colours, order = self._colours, list(Colour)
        other = colours.index(order[(order.index(colours[seat]) + 1) % len(order)])
        colours[seat], colours[other] = colours[other], colours[seat]
        self._refresh()

    def _refresh(self) -> None:
        people, settings = self._people, self.look.settings
        for count, button in self.sizes.items():
            button.choose(count == people)
        for seat, (role, field) in enumerate(zip(self._roles, self.names, strict=True)):
            role.setVisible(seat < people)
            field.setVisible(seat < people)
            player = self.players[seat]
            player.repeats = True
            player.setVisible(seat < people)
            player.say(tr("Computer") if seat in self._computers else tr("Person"))
            player.choose(seat in self._computers)
        self.monitors.need(0 not in self._computers)
        for field, name in zip(
            self.names,
            default_names(self._is_ouija, people, self._colours, self._computers),
            strict=False,
        ):
            field.setPlaceholderText(name)
        for seat, (pawn, colour) in enumerate(zip(self.pawns, self._colours, strict=False)):
            pawn.show_colour(colour)
            pawn.setVisible(seat < max(2, people - 1))
        hint = tr(
            "Type your names, if you like. Click “Person” to let the computer play that seat."
        )
        if self.pawns:
            hint += " " + (
                tr("A lone Investigator plays two colours.")
                if people == 2
                else tr("Click a pawn for another colour.")
            )
        self._hint.setText(hint)
        hands = (
            tr("a new hand once a day. Best for a first game."),
            tr("3 new hands a game."),
            tr("1 new hand a game."),
            tr("no new hand."),
        )
        for (level, tile), hand in zip(self.levels.items(), hands, strict=False):
            tile.choose(level is settings.difficulty)
            tile.explain(
                tr(
                    "{n} cards of each kind; the Ghost gets {hands}",
                    n=domostwo.laid_count(people, level),
                    hands=hand,
                )
            )
        self.two_each.setVisible(self._is_ouija and people == 2)
        self.two_each.choose(settings.two_each)
        state = tr("on") if settings.two_each else tr("off")
        self.two_each.say(tr("House rule for a lone Investigator: {state}", state=state))
        self._check_packs()
        self.rearrange()

    def _setup(self) -> Setup:
        settings, names = self.look.settings, [field.name() for field in self.names[: self._people]]
        box = self.look.library.box(settings.packs)
        computers = tuple(seat for seat in range(self._people) if seat in self._computers)
        if self._is_ouija:
            return ouija_setup(box, names, settings.two_each and len(names) == 2, computers)
        return domostwo_setup(box, names, settings.difficulty, self._colours, computers)

    def _check_packs(self) -> None:
        """Say if the packs are too small, or how well computers will cope with them."""
        setup, library = self._setup(), self.look.library
        own = [library[card] for card in setup.cards if library[card].pack]
        unlabelled = sum(not (card.labels.things or card.labels.themes) for card in own)
        self.packs.say(
            tr(
                "Cards: {packs}",
                packs=listed([pack_name(library[card].pack) for card in setup.cards]),
            )
        )
        note = ""
        if setup.computers and unlabelled:
            note = tr(
                "Your cards without labels: {n}. The computer knows only a picture's colours "
                "there, and will play them poorly.",
                n=unlabelled,
            )
        elif setup.computers and own:
            note = tr(
                "The computer knows your cards by their labels and colours, and should cope "
                "fairly well."
            )
        if setup.computers and own and self._is_ouija:
            note += " " + tr("It cannot answer séance questions about them truly.")
        try:
            Match(setup)
            self._note.colour, possible = theme.IVORY, True
        except Refusal as refusal:
            self._note.colour, possible, note = theme.WRONG, False, explain(refusal)
        self._note.setText(note)
        self.start.setEnabled(possible)

    def _start(self) -> None:
        settings, setup = self.look.settings, self._setup()
        settings.people, settings.colours, settings.computers = (
            self._people,
            self._colours,
            list(setup.computers),
        )
        settings.names[: len(self.names)] = [
            field.name() if field.text().strip() else "" for field in self.names
        ]
        self._remember()
        self.started.emit(setup)

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        self.put(self.news, width - 920, 44, 850, 80)
        self.put(self._how_many, 70, 150, 310, 70)
        self.put_row(list(self.sizes.values()), 380, 150, 84 * len(self.sizes), 70)
        for seat, (role, field) in enumerate(zip(self._roles, self.names, strict=True)):
            self.put(role, 70, 250 + 88 * seat, 180, 72)
            self.put(self.players[seat], 626, 256 + 88 * seat, 170, 60)
            self.put(field, 250, 250 + 88 * seat, 364, 72)
        for seat, pawn in enumerate(self.pawns):
            beside = self._people == 2 and seat == 1
            self.put(pawn, 808 + 82 * beside, 338 + 88 * (seat - beside), 74, 72)
        self.put(self._hint, 70, 250 + 88 * self._people, 860, 76)
        left = width - 920
        self.put(self._options, left, 150, 850, 70)
        for index, tile in enumerate(self.levels.values()):
            self.put(tile, left, 230 + 114 * index, 850, 102)
        self.put(self._story, left, 220, 850, 320)
        self.put(self.two_each, left, 572, 850, 102)
        self.put(self.monitors, left, 706, 850, 200)
        self.put(self.packs, 330, height - 110, 380, 70)
        self.put(self._note, 726, height - 140, width - 1230, 124)
        self.put(self.start, width - 490, height - 126, 420, 92)
