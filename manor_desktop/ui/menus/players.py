"""The players during a game: renaming, leaving and joining."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from manor_desktop.match.referee import Referee
from manor_desktop.rules import GHOST_SEAT, IllegalAction, Rename, TakeSeat
from manor_desktop.rules.seats import SeatChange
from manor_desktop.ui.menus.company_editor import role_label
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.fields import NameField
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.layouts import Cell, centred, column, row
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.page import MenuOverlay, Plate
from manor_desktop.words import explain, tr

# Makes a change, or raises `IllegalAction`.
Decide = Callable[[SeatChange], None]
_ROWS, _MOST_OFFERED = 7, 6


class SeatOffer(Overlay):
    """Who takes a seat: someone who left earlier, or a newcomer."""

    dimness = 0.8
    stays = takes_typing = True

    def __init__(self, parent: QWidget, seat: int, offered: list[str], decide: Decide) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Who takes this seat?"))
        self._seat, self._decide, frame = seat, decide, Plate(self)
        title = Text(self, tr("Who takes this seat?"), 56, theme.GOLD, theme.CENTRE)
        warning = tr("They will see every secret, so they cannot be an Investigator afterwards.")
        note = Text(
            self, warning if seat == GHOST_SEAT else "", 32, align=theme.CENTRE, italic=True
        )
        self.returning = {
            name: Button(self, name, partial(self._take, name), size=34)
            for name in offered[-_MOST_OFFERED:]
        }
        again = Text(self, tr("Someone who was here before") if offered else "", 36, theme.GOLD)
        self.name = NameField(self, tr("A newcomer's name"))
        self.take = Button(
            self, tr("Take the seat"), lambda: self._take(self.name.name()), primary=True
        )
        self.take.setEnabled(False)
        self.name.textChanged.connect(lambda text: self.take.setEnabled(bool(text.strip())))
        self.name.returnPressed.connect(self.take.click)
        self.refusal = Text(self, size=32, colour=theme.WRONG, align=theme.CENTRE)
        self.cancel = Button(self, tr("Cancel"), self.shut, Key.Key_Escape)
        people: list[Cell] = [(button, 190) for button in self.returning.values()]
        lines: list[Cell] = [30, (title, 90), (note, 56), 10]
        if offered:
            lines += [
                (again, 60),
                (row(*people, *[190] * (_MOST_OFFERED - len(people)), gap=12), 76),
                20,
            ]
        lines += [
            (Text(self, tr("A newcomer's name"), 36, theme.GOLD), 60),
            (row((self.name, 860), (self.take, 320), gap=20), 76),
            (self.refusal, 100),
            (centred(self.cancel, 360, 1200), 72),
            36,
        ]
        frame.setLayout(centred(column(*lines), 1200, 1320))
        tall = 690 if offered else 530
        self.setLayout(centred(column((1080 - tall) / 2, (frame, tall), (1080 - tall) / 2), 1320))

    def _take(self, name: str) -> None:
        try:
            self._decide(TakeSeat(self._seat, name))
        except IllegalAction as refusal:
            self.refusal.setText(explain(refusal))
        else:
            self.shut()


class Players(MenuOverlay):
    """Each list of widgets goes by seat."""

    takes_typing = True

    def __init__(self, parent: QWidget, referee: Referee, decide: Decide) -> None:
        super().__init__(parent)
        self._referee, self._decide = referee, decide
        seats, game = range(len(referee.seating.names)), referee.match.game
        self.names = [NameField(self, tr("Name of person {n}", n=seat + 1)) for seat in seats]
        self._played_by = [Text(self, size=30, colour=theme.MUTED, italic=True) for _ in seats]
        self.to_computer = [
            Button(self, tr("Give to the computer"), partial(self._to_computer, seat), size=28)
            for seat in seats
        ]
        self.to_person = [Button(self, "", partial(self._offer, seat), size=28) for seat in seats]
        advice = tr(
            "Type over a name to change it. Whoever leaves gives their seat away, and a latecomer "
            "takes one from the computer."
        )
        self.refusal = Text(self, size=30, colour=theme.WRONG)
        self.done = Button(self, tr("Done"), self.shut, Key.Key_Escape, primary=True)
        lines: list[Cell] = [
            (Text(self, tr("Players"), 72, theme.GOLD), 100),
            (Text(self, advice, 32, italic=True), 50),
        ]
        for seat in seats:
            self.names[seat].editingFinished.connect(self._rename)
            cells = (
                (role_label(self, game, seat), 190),
                (self.names[seat], 420),
                (self._played_by[seat], 170),
                (self.to_computer[seat], 330),
                (self.to_person[seat], 330),
            )
            lines.append((row(*cells, gap=14), 72))
        lines += [72] * (_ROWS - len(seats))
        foot = row((self.refusal, 1160), (self.done, 330), gap=14)
        self.setLayout(centred(column(16, *lines, (foot, 80), 16, gap=16), 1500))
        self._refresh()

    def _refresh(self) -> None:
        seating = self._referee.seating
        for seat, name in enumerate(seating.names):
            computer = seat in seating.computers
            self.names[seat].setText(name)
            self._played_by[seat].setText(tr("Computer") if computer else tr("Person"))
            self.to_computer[seat].setVisible(not computer)
            self.to_person[seat].say(
                tr("Take this seat") if computer else tr("Give to someone else")
            )

    def _change(self, change: SeatChange) -> None:
        self._decide(change)
        self.refusal.setText("")
        self._refresh()

    def _try(self, change: SeatChange) -> bool:
        try:
            self._change(change)
        except IllegalAction as refusal:
            self.refusal.setText(explain(refusal))
            self._refresh()
            return False
        return True

    def _rename(self) -> bool:
        """Buttons take no focus, so a name may still be in the middle of being typed."""
        typed = [field.name() for field in self.names]
        changes = [
            Rename(seat, name)
            for seat, (name, was) in enumerate(zip(typed, self._referee.seating.names, strict=True))
            if name and name != was[: self.names[seat].maxLength()].strip()
        ]
        return all(map(self._try, changes))

    def _to_computer(self, seat: int) -> None:
        if self._rename():
            people = len(self.names)
            name = self._referee.match.game.default_names(people, range(people))[seat]
            self._try(TakeSeat(seat, name, computer=True))

    def _offer(self, seat: int) -> None:
        if self._rename():
            SeatOffer(self, seat, self._referee.seating.offered(seat), self._change).open()

    def shut(self) -> None:
        if self._rename():
            super().shut()
