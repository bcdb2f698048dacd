"""Where the phones' server meets the set-up or the running game, on Qt's thread."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from manor_desktop.phones.guests import Seats
from manor_desktop.phones.reception import Reception
from manor_desktop.phones.screen import Tap
from manor_desktop.rules import GHOST_SEAT, Rename, TakeSeat
from manor_desktop.ui.menus.set_up import SetUp
from manor_desktop.ui.play.registry import screens_of
from manor_desktop.ui.play.running_game import RunningGame
from manor_desktop.ui.widgets.dialogs import Toast
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.words import tr

if TYPE_CHECKING:
    from manor_desktop.phones.server import Server


class PhoneDesk(QObject):
    """`playing` gives the running game, if there is one."""

    changed = Signal()
    _arrived = Signal(str)
    _tapped = Signal(str, object)

    def __init__(
        self, table: Surface, path: Path, playing: Callable[[], RunningGame | None]
    ) -> None:
        super().__init__(table)
        self._table, self._playing = table, playing
        self.reception = Reception(path, table.look.library)
        self.server: Server | None = None
        self._game = ""
        self._arrived.connect(self._arrive, Qt.ConnectionType.QueuedConnection)
        self._tapped.connect(self._take, Qt.ConnectionType.QueuedConnection)
        # Later, so that the table has begun any reveal before the phones are told.
        self._soon = QTimer(self, singleShot=True, interval=0)
        # It notices the phones that have gone quiet.
        self._watch = QTimer(self, interval=5000)
        self._soon.timeout.connect(self.refresh)
        self._watch.timeout.connect(self._refresh_if_any_came_or_went)
        self._awake: set[str] = set()

    def turn_on(self, address: str) -> None:
        """Raises `Refusal` or `OSError`."""
        from manor_desktop.phones.server import Server

        book, running = self.reception.book, self._playing()
        if not self.server and not (running and running.saved.path.name == book.game):
            # Another evening's phones must ask again.
            book.guests = {}
        self.shut_down()
        server = Server(book.code, self._arrived.emit, self._tapped.emit, self._paint)
        try:
            server.start(address, book.port)
            self.server, book.on, book.address, book.port = server, True, address, server.port
            self._watch.start()
        finally:
            self.refresh()

    def turn_off(self) -> None:
        self.shut_down()
        book = self.reception.book
        book.on, book.guests = False, {}
        self.refresh()

    def shut_down(self) -> None:
        """The phones keep their seats, for when this game is continued."""
        self._watch.stop()
        if self.server:
            self.server.stop()
        self.server = None
        self.reception.phones.clear()

    def _paint(self, picture: Hashable) -> bytes:
        return screens_of(self._game).paint(picture)

    def _arrive(self, token: str) -> None:
        if self.server:
            self.reception.arrive(token)
            self._refresh_if_any_came_or_went()

    def _refresh_if_any_came_or_went(self) -> None:
        if self._awake != self.reception.awake:
            self.refresh()

    def _take(self, token: str, tap: Tap) -> None:
        self._follow()
        self.reception.take(token, tap)
        self.refresh()

    def answer(self, token: str, claim: tuple[int, str], let_in: bool) -> None:
        self._follow()
        self.reception.answer(token, claim, let_in)
        self.refresh()
        guest, company = self.reception.book.guests.get(token), self.reception.company
        if let_in and company and guest and guest.seat == GHOST_SEAT:
            number = self.reception.phones[token].number
            Toast(
                self._table,
                tr("Phone {n} now holds the secrets, for {name}.", n=number, name=guest.name),
            )

    def take_back(self, seat: int) -> None:
        self.reception.book.dismiss(seat)
        self.refresh()

    def refresh_soon(self) -> None:
        if self.server:
            self._soon.start()

    def refresh(self) -> None:
        self._follow()
        self._soon.stop()
        running, self._awake = self._playing(), self.reception.awake
        if self.server:
            self.server.show(self.reception.showings(bool(running and running.at_table.telling)))
        self.changed.emit()

    def _follow(self) -> None:
        reception, running, page = self.reception, self._playing(), self._table.page
        if running:
            self._game = running.saved.match.game.name
            reception.give = partial(self._give_in_game, running)
            reception.host(_company_of(running), running.referee)
            seated = reception.seated
            running.seat_phones(seated, any(each.update is None for each in seated.values()))
        elif isinstance(page, SetUp):
            reception.give = partial(self._give_in_set_up, page)
            reception.host(_company_in(page), None)
            page.show_phones(bool(self.server), GHOST_SEAT in reception.seated)
        else:
            reception.host(None, None)

    def _give_in_game(self, running: RunningGame, seat: int, name: str) -> None:
        seating = running.referee.seating
        if seat in seating.computers:
            running.decide(TakeSeat(seat, name))
        elif name.casefold() != seating.names[seat].casefold():
            seating.check(TakeSeat(seat, name))
            running.decide(Rename(seat, name))
        self._follow()

    def _give_in_set_up(self, page: SetUp, seat: int, name: str) -> None:
        page.company.give(seat, name)
        self._follow()


def _company_of(running: RunningGame) -> Seats:
    match, seating = running.saved.match, running.referee.seating
    game, wording = match.game, match.game.wording()
    usual = game.default_names(len(seating.names), (), game.colours_of(match.setup))
    unnamed = tuple(seat for seat in seating.persons if seating.names[seat] == usual[seat])
    return Seats(
        running.saved.path.name,
        wording.title,
        wording.role,
        seating.names,
        seating.computers,
        unnamed,
        tuple(match.actions),
    )


def _company_in(page: SetUp) -> Seats:
    company, wording = page.company.company, page.game.wording()
    seats = (seat for seat in range(len(company.names)) if seat not in company.computers)
    unnamed = tuple(seat for seat in seats if not page.company.names[seat].text().strip())
    return Seats("", wording.title, wording.role, company.names, company.computers, unnamed)
