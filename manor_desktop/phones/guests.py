"""Which phone has which seat. It is kept on disk, so that they find it again after a crash."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from manor_desktop.files import UNREADABLE, text_of, write_atomically
from manor_desktop.match.seating import same_name
from manor_desktop.rules import GHOST_SEAT, TakeSeat
from manor_desktop.rules.core import Record

# No two of them look alike.
_LETTERS = "acdefhjkmnprtuvwxy347"
_GAMES_KEPT = 50


class Seats(msgspec.Struct, frozen=True):
    """Who sits where now. `game` names the saved game, and is empty in set-up."""

    game: str
    title: str
    role: str
    names: tuple[str, ...]
    computers: tuple[int, ...]
    unnamed: tuple[int, ...] = ()
    actions: Sequence[Record] = ()

    @property
    def persons(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if seat not in self.computers]

    def seat_named(self, name: str) -> int | None:
        seats = [seat for seat in self.persons if same_name(self.names[seat], name)]
        return seats[0] if len(seats) == 1 else None


class Guest(msgspec.Struct):
    """It was let in when the game had `since` actions."""

    seat: int
    name: str
    since: int = 0


class GuestBook(msgspec.Struct):
    """`guests` go by token. `haunted` are the tokens that have seen this game's secrets."""

    version: Literal[1] = 1
    on: bool = False
    address: str = ""
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = 8642
    code: Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9]{5}\Z")] = msgspec.field(
        default_factory=lambda: "".join(secrets.choice(_LETTERS) for _ in range(5))
    )
    game: str = ""
    guests: dict[str, Guest] = {}
    haunted: set[str] = set()
    # The same for the last few other games, since any of them may be continued.
    haunted_in: dict[str, set[str]] = {}

    @classmethod
    def read(cls, path: Path) -> "GuestBook":
        """If it cannot be read, everyone only has to join again."""
        with suppress(OSError, *UNREADABLE), path.open("rb") as file:
            return msgspec.json.decode(text_of(file.read(100_000)), type=cls)
        return cls()

    def write(self, path: Path) -> None:
        with suppress(OSError):
            write_atomically(path, msgspec.json.encode(self))

    def admit(self, token: str, seat: int, company: Seats) -> None:
        """The seat's last phone loses it."""
        self.dismiss(seat)
        self.guests[token] = Guest(seat, company.names[seat], len(company.actions))
        self.follow(company)

    def dismiss(self, seat: int) -> None:
        self.guests = {token: each for token, each in self.guests.items() if each.seat != seat}

    def follow(self, company: Seats) -> None:
        """Within a game a phone keeps its seat. Between games it goes with its person's name."""
        same = company.game == self.game
        named = {token: company.seat_named(each.name) for token, each in self.guests.items()}
        kept: dict[str, Guest] = {}
        for token, guest in self.guests.items():
            seat, since = named[token], len(company.actions)
            if same and company.game:
                later = company.actions[guest.since :]
                lost = any(isinstance(a, TakeSeat) and a.seat == guest.seat for a in later)
                seat, since = None if lost else guest.seat, guest.since
            elif same and seat is None and guest.seat not in named.values():
                # Their name is being typed over. The Ghost's may be someone else's.
                seat = None if guest.seat == GHOST_SEAT else guest.seat
            elif seat == GHOST_SEAT and not same:
                # The secrets come unasked only to a phone that was the Ghost's just before.
                seat = seat if guest.seat == GHOST_SEAT and company.game else None
            if seat in company.persons and all(seat != each.seat for each in kept.values()):
                assert seat is not None
                kept[token] = Guest(seat, company.names[seat], since)
        if not same:
            others = self.haunted_in | ({self.game: self.haunted} if self.haunted else {})
            self.haunted = others.pop(company.game, set())
            self.haunted_in = dict(list(others.items())[-_GAMES_KEPT:])
        self.game, self.guests = company.game, kept
        self.haunted |= {t for t, each in kept.items() if each.seat == GHOST_SEAT and company.game}
