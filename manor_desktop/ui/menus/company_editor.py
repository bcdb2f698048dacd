"""The players in set-up: how many, their names and colours, and who is the Ghost."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.match.game import Company, SomeGame
from manor_desktop.rules import GHOST_SEAT
from manor_desktop.rules.core import Colour
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.controls import Button, Control, Text
from manor_desktop.ui.widgets.fields import NameField
from manor_desktop.ui.widgets.layouts import Cell, column, row
from manor_desktop.ui.widgets.tokens import draw_pawn
from manor_desktop.words import sentences, tr
from manor_desktop.words.common import colour_name

_ROWS = 7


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


def role_label(parent: QWidget, game: SomeGame, seat: int) -> Text:
    if seat == GHOST_SEAT:
        return Text(parent, game.wording().role, 32, theme.GHOST.accent)
    return Text(parent, tr("Investigator"), 32)


class CompanyEditor(Panel):
    """Each list of widgets goes by seat, but for `pawns`."""

    changed = Signal()
    renamed = Signal()

    def __init__(self, parent: QWidget, game: SomeGame) -> None:
        super().__init__(parent)
        settings, seats = self.look.settings, range(game.people[-1])
        self._game = game
        self._people = max(game.people[0], min(settings.people, game.people[-1]))
        self._colours = list(dict.fromkeys((*settings.colours, *Colour)))
        self._computers = set(settings.computers)
        self.sizes = {
            n: Button(self, str(n), partial(self._resize, n), size=38) for n in game.people
        }
        self._roles = [role_label(self, game, seat) for seat in seats]
        self.names = [NameField(self, tr("Name of person {n}", n=seat + 1)) for seat in seats]
        for field, name in zip(self.names, settings.names, strict=False):
            field.setText(name)
        for field in self.names:
            field.textEdited.connect(self.renamed)
        self.players = [Button(self, "", partial(self._toggle, seat), size=27) for seat in seats]
        make_ghost = game.wording().make_ghost
        self.make_ghost = [
            Button(self, make_ghost, partial(self._make_ghost, s), size=25) for s in seats
        ]
        self.remove = [Button(self, tr("Remove"), partial(self._remove, s), size=25) for s in seats]
        self.pawns = [ColourButton(self, partial(self._next_colour, n)) for n in range(len(Colour))]
        # A lone Investigator's second pawn, which stands beside the first.
        self.second_pawn = ColourButton(self, partial(self._next_colour, 1))
        self._hint = Text(self, size=28, colour=theme.MUTED, italic=True)
        self._lay_out()
        self._refresh()

    def _lay_out(self) -> None:
        sizes = row(*((button, 70) for button in self.sizes.values()), gap=14)
        wide = 84 * len(self.sizes)
        title = Text(self, tr("Players"), 36, theme.GOLD)
        lines: list[Cell] = [(row((title, 176), (sizes, wide), 934 - wide), 70), 8]
        for seat in range(len(self.names)):
            cells: list[Cell] = [
                (self._roles[seat], 170),
                (self.names[seat], 290),
                (column(6, (self.players[seat], 60), 6), 150),
                (column(6, (self.make_ghost[seat], 60), 6), 170),
                (column(6, (self.remove[seat], 60), 6), 130),
                (self.pawns[seat - 1], 70) if seat != GHOST_SEAT else 70,
                (self.second_pawn, 70) if seat == 1 else 70,
            ]
            lines.append((row(*cells, gap=10), 72))
        lines += [72] * (_ROWS - len(self.names))
        self.setLayout(column(*lines, (self._hint, 76), gap=14))

    @property
    def company(self) -> Company:
        names = tuple(field.name() for field in self.names[: self._people])
        computers = tuple(seat for seat in range(self._people) if seat in self._computers)
        return Company(names, computers, tuple(self._colours))

    def remember(self) -> None:
        settings, company = self.look.settings, self.company
        settings.people, settings.colours = self._people, list(self._colours)
        settings.computers = list(company.computers)
        typed = [field.name() if field.text().strip() else "" for field in self.names]
        settings.names[: len(typed)] = typed

    def give(self, seat: int, name: str) -> None:
        """To that person."""
        self._computers.discard(seat)
        if name != self.company.names[seat]:
            self.names[seat].setText(name)
        self._refresh()

    def _resize(self, people: int) -> None:
        self._people = people
        self._refresh()

    def _toggle(self, seat: int) -> None:
        self._computers ^= {seat}
        self._refresh()

    def _reorder(self, order: list[int]) -> None:
        """Each seat goes to whoever had that seat of `order`."""
        names = [field.text() for field in self.names]
        for field, seat in zip(self.names, order, strict=True):
            field.setText(names[seat])
        self._computers = {new for new, old in enumerate(order) if old in self._computers}
        self._refresh()

    def _make_ghost(self, seat: int) -> None:
        """The last Ghost takes this seat and its colour."""
        order = list(range(len(self.names)))
        order[GHOST_SEAT], order[seat] = seat, GHOST_SEAT
        self._reorder(order)

    def _remove(self, seat: int) -> None:
        """The others move up, and keep their colours."""
        self.names[seat].clear()
        self._computers.discard(seat)
        self._colours.append(self._colours.pop(max(0, seat - 1)))
        self._people -= 1
        self._reorder([*(other for other in range(len(self.names)) if other != seat), seat])

    def _next_colour(self, pawn: int) -> None:
        """Whichever pawn had that colour takes this one's."""
        colours, order = self._colours, list(Colour)
        other = colours.index(order[(order.index(colours[pawn]) + 1) % len(order)])
        colours[pawn], colours[other] = colours[other], colours[pawn]
        self._refresh()

    def _refresh(self) -> None:
        people, game = self._people, self._game
        for count, button in self.sizes.items():
            button.choose(count == people)
        for seat, player in enumerate(self.players):
            for widget in (self._roles[seat], self.names[seat], player):
                widget.setVisible(seat < people)
            self.make_ghost[seat].setVisible(GHOST_SEAT < seat < people)
            self.remove[seat].setVisible(seat < people and people > game.people[0])
            player.repeats = True
            player.say(tr("Computer") if seat in self._computers else tr("Person"))
            player.choose(seat in self._computers)
        defaults = game.default_names(people, self._computers, self._colours)
        for field, name in zip(self.names, defaults, strict=False):
            field.setPlaceholderText(name)
        pawns = game.pawns(people)
        for index, (pawn, colour) in enumerate(zip(self.pawns, self._colours, strict=True)):
            pawn.show_colour(colour)
            pawn.setVisible(index < min(pawns, people - 1))
        self.second_pawn.show_colour(self._colours[1])
        self.second_pawn.setVisible(lone := pawns > people - 1)
        self._hint.setText(
            sentences(
                tr("Type your names, if you like. Click “Person” to give the computer that seat."),
                tr("A lone Investigator plays two colours.") if lone else "",
                tr("Click a pawn for another colour.") if pawns else "",
            )
        )
        self.changed.emit()
