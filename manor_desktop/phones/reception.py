"""Lets phones in, turns their taps into moves, and says what each shows. One thread uses it."""

import time
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from manor_desktop.cards import Library
from manor_desktop.match.referee import Referee
from manor_desktop.phones import joining
from manor_desktop.phones.games import SCREENS
from manor_desktop.phones.guests import GuestBook, Seats
from manor_desktop.phones.offers import Offers
from manor_desktop.phones.phone import Phone
from manor_desktop.phones.screen import Screen, Tap
from manor_desktop.rules import GHOST_SEAT, IllegalAction
from manor_desktop.rules.gestures import Gesture
from manor_desktop.words import explain, tr

MOST_PHONES, LONGEST_NAME = 24, 24
# A screen as it is sent, and the pictures that it names.
Showing = tuple[bytes, Mapping[str, Hashable]]


class Reception:
    """`give` makes a seat that person's, or raises `IllegalAction`."""

    def __init__(self, path: Path, library: Library) -> None:
        self._path, self._library = path, library
        self.book = GuestBook.read(path)
        self._written = msgspec.json.encode(self.book)
        self.phones: dict[str, Phone] = {}
        self.company: Seats | None = None
        self.referee: Referee | None = None
        self.give: Callable[[int, str], None] = lambda seat, name: None

    def remember(self) -> None:
        if (now := msgspec.json.encode(self.book)) != self._written:
            self._written = now
            self.book.write(self._path)

    def host(self, company: Seats | None, referee: Referee | None) -> None:
        """After any change at the table. With no company, nothing is being set up or played."""
        elsewhere = referee is not self.referee
        # A phone that asked during set-up is still asking when that game starts.
        same_people = self.company and company and self.company.names == company.names
        lapsed = elsewhere and (self.referee is not None or not same_people)
        self.company, self.referee = company, referee
        if company:
            self.book.follow(company)
        for token, phone in self.phones.items():
            guest = self.book.guests.get(token)
            if elsewhere or phone.seat != (guest and guest.seat):
                phone.move_to(guest.seat if guest else None)
            if not company or (phone.claim and phone.claim[0] >= len(company.names)) or lapsed:
                phone.claim = None
        self.remember()

    @property
    def seated(self) -> dict[int, Phone]:
        """A seat whose phone has gone quiet is the table's again, until that phone is back."""
        found = ((each.seat, self.phones.get(token)) for token, each in self.book.guests.items())
        return {seat: phone for seat, phone in found if phone and phone.awake}

    @property
    def awake(self) -> set[str]:
        return {token for token, each in self.phones.items() if each.awake}

    @property
    def claims(self) -> dict[str, Phone]:
        return {token: each for token, each in self.phones.items() if each.claim and each.awake}

    def arrive(self, token: str) -> None:
        self.phones = {t: p for t, p in self.phones.items() if p.awake or t in self.book.guests}
        if token in self.phones or token in self.book.guests or len(self.phones) < MOST_PHONES:
            self.phones.setdefault(token, Phone()).heard = time.monotonic()

    def answer(self, token: str, claim: tuple[int, str], let_in: bool) -> None:
        """The table's answer counts only for the claim that it was shown."""
        phone = self.phones.get(token)
        if not phone or phone.claim != claim:
            return
        phone.claim, phone.notice_text = None, "" if let_in else tr("The table said no.")
        try:
            if let_in:
                self.give(*claim)
                assert self.company is not None
                self.book.admit(token, claim[0], self.company)
                self.remember()
        except IllegalAction as refusal:
            phone.notice_text = explain(refusal)

    def take(self, token: str, tap: Tap) -> None:
        phone = self.phones.get(token)
        if not phone or tap.serial in phone.serials:
            return
        phone.serials.append(tap.serial)
        phone.notice_text = ""
        try:
            if tap.on not in phone.deeds:
                raise IllegalAction("The game has moved on since then. Please look again.")
            result = phone.deeds[tap.on](tap)
            if self.referee and isinstance(result, Gesture):
                self.referee.relay(phone, result)
            elif self.referee and result is not None:
                self.referee.submit(phone, result, tap.seen)
                phone.draft.clear()
        except IllegalAction as refusal:
            phone.notice_text = explain(refusal)

    def _ask(self, token: str, company: Seats, seat: int | None, tap: Tap) -> None:
        name = "".join(filter(str.isprintable, " ".join(tap.text.split())))[:LONGEST_NAME].strip()
        if seat is None:
            if not name:
                raise IllegalAction("A seat needs a name.")
            seat = joining.seat_for(name, company, [g.seat for g in self.book.guests.values()])
        else:
            name = company.names[seat]
        if seat is None:
            raise IllegalAction("No seat is free for a new name. Pick one of the seats.")
        if seat != GHOST_SEAT and token in self.book.haunted:
            raise IllegalAction("This phone has shown the secrets of this game.")
        self.phones[token].claim = seat, name

    def showings(self, revealing: bool) -> dict[str, Showing]:
        """While the table is `revealing`, no Investigator's phone gives the result away."""
        words = {
            "close": tr("Close"),
            "no": tr("Not yet"),
            "lift": tr("Hold to lift the veil"),
            "veil": tr("Draw the veil"),
            "closer": tr("Look closer"),
            "point": tr("Pinch to zoom. Tap a spot to point at it."),
            "lost": tr("Looking for the table…"),
        }
        shown: dict[str, Showing] = {}
        for token, phone in self.phones.items():
            screen, offers = self._screen(token, phone, revealing)
            phone.deeds = offers.deeds
            screen = replace(screen, notice=phone.notice_text, words=words)
            shown[token] = msgspec.json.encode(screen), offers.pictures
        return shown

    def _screen(self, token: str, phone: Phone, revealing: bool) -> tuple[Screen, Offers]:
        company, guest, plain = self.company, self.book.guests.get(token), Offers(self._library)
        if not company:
            return joining.telling("", tr("Welcome"), tr("The table is choosing a game.")), plain
        if not guest:
            if phone.claim:
                return joining.waiting(company, phone, plain), plain
            seats = [
                s for s in company.persons if s == GHOST_SEAT or token not in self.book.haunted
            ]
            return joining.choosing(
                company, seats, plain, partial(self._ask, token, company)
            ), plain
        referee, update, is_ghost = self.referee, phone.update, guest.seat == GHOST_SEAT
        name = joining.seat_name(company, guest.seat)
        if not (referee and update and guest.seat in update.views):
            return joining.telling(
                company.title, name, tr("You are in. Wait for the start.")
            ), plain
        if not revealing:
            phone.performing = None
        if (revealing and not is_ghost) or referee.match.game.name not in SCREENS:
            return joining.telling(company.title, tr("Look at the table")), plain
        moves = referee.moves(phone).get(guest.seat, ())
        offers = Offers(
            self._library, moves, phone.draft, phone.performing, update.seating.pieces(guest.seat)
        )
        screen = SCREENS[referee.match.game.name](update.views[guest.seat], offers)
        return replace(screen, seen=update.seen, secret=is_ghost), offers
