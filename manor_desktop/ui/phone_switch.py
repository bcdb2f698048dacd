"""Turning phones on. Until someone does, nothing of theirs is imported."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from manor_desktop.match.saved_game import SavedGame
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.windows.table_window import TableWindow
from manor_desktop.words import tr

if TYPE_CHECKING:
    from manor_desktop.ui.menus.game_menu import GameMenu
    from manor_desktop.ui.phones.desk import PhoneDesk
    from manor_desktop.ui.play.running_game import RunningGame


class PhoneSwitch:
    def __init__(
        self,
        table: TableWindow,
        guest_book: Path,
        running: Callable[[], RunningGame | None],
        menu: Callable[[], GameMenu],
    ) -> None:
        self._table, self._guest_book, self._running, self._menu = table, guest_book, running, menu
        self.desk: PhoneDesk | None = None

    def _ready_desk(self) -> PhoneDesk:
        from manor_desktop.ui.phones.desk import PhoneDesk
        from manor_desktop.ui.phones.doorbell import Doorbell

        if not self.desk:
            self.desk = PhoneDesk(self._table, self._guest_book, self._running)
            Doorbell(self._table, self.desk)
        return self.desk

    def refresh_soon(self) -> None:
        if self.desk:
            self.desk.refresh_soon()

    def open_page(self) -> None:
        from manor_desktop.ui.phones.page import PhonesOffer, PhonesPage

        desk = self._ready_desk()
        self._menu().give_way_to((PhonesPage if desk.server else PhonesOffer)(self._table, desk))

    def use(self, address: str = "") -> None:
        """With no question first. They show the code, or say why they cannot."""
        if self._turn_on(address):
            self.open_page()

    def _turn_on(self, address: str) -> bool:
        from manor_desktop.ui.phones.page import turn_on

        if fault := turn_on(self._ready_desk(), address):
            Dialog(self._table, tr("Phones are off"), fault).open()
        return not fault

    def resume(self, game: SavedGame) -> None:
        """A game that was left with phones on goes on with them."""
        if self.desk and self.desk.server:
            self.desk.refresh()
        elif self._guest_book.exists():
            from manor_desktop.phones.guests import GuestBook

            book = GuestBook.read(self._guest_book)
            if book.on and book.guests and book.game == game.path.name and not game.match.verdict:
                self._turn_on(book.address)

    def shut_down(self) -> None:
        if self.desk:
            self.desk.shut_down()
