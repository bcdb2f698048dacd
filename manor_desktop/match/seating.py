"""Who sits where, who has left, and who knows the secrets."""

from collections.abc import Iterable

import msgspec

from manor_desktop.match.game import Company
from manor_desktop.rules import GHOST_SEAT, Rename, TakeSeat
from manor_desktop.rules.core import Colour, Party, Record, require
from manor_desktop.rules.seats import SeatChange, reseated, seat_of


def same_name(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()


def alone(party: Party | Company) -> bool:
    """Whether the computer has every seat but one."""
    return len(party.names) - len(party.computers) == 1


class Seating(msgspec.Struct, frozen=True):
    """People are known by their names. `left` are those who gave up a seat and have no other."""

    names: tuple[str, ...]
    computers: tuple[int, ...]
    left: tuple[str, ...] = ()
    former_ghosts: tuple[str, ...] = ()

    @classmethod
    def of(cls, setup: Party, actions: Iterable[Record]) -> "Seating":
        seating = cls(setup.names, setup.computers)
        for action in actions:
            if isinstance(action, SeatChange):
                seating = seating._after(action)
        return seating

    @property
    def persons(self) -> list[int]:
        """The seats that people play."""
        return [seat for seat in range(len(self.names)) if seat not in self.computers]

    @property
    def attended(self) -> bool:
        """Whether any Investigator is a person."""
        return any(seat != GHOST_SEAT for seat in self.persons)

    def pieces(self, seat: int) -> list[int]:
        """The numbers of the pawns or figures that would be that seat's."""
        return [piece for piece in range(len(Colour)) if seat_of(piece, len(self.names)) == seat]

    def _after(self, change: SeatChange) -> "Seating":
        left, ghosts = self.left, self.former_ghosts
        if isinstance(change, TakeSeat) and change.seat in self.persons:
            left += (self.names[change.seat],)
            ghosts += left[-1:] if change.seat == GHOST_SEAT else ()
        left = tuple(name for name in left if not same_name(name, change.name))
        return Seating(*reseated(self.names, self.computers, change), left, ghosts)

    def knows_secrets(self, name: str) -> bool:
        present = self.names[:1] if GHOST_SEAT in self.persons else ()
        return any(same_name(name, ghost) for ghost in (*present, *self.former_ghosts))

    def offered(self, seat: int) -> list[str]:
        """Those who left, and may come back to this seat."""
        return [name for name in self.left if seat == GHOST_SEAT or not self.knows_secrets(name)]

    def check(self, change: SeatChange) -> None:
        """No one who has seen the secrets may come to the table, nor sit on both sides."""
        if isinstance(change, Rename):
            # Not the present Ghost's name, so that two names typed the wrong way round can swap.
            known = any(same_name(change.name, ghost) for ghost in self.former_ghosts)
            barred = known and change.seat != GHOST_SEAT and change.seat in self.persons
        elif change.computer:
            return
        else:
            barred = change.seat != GHOST_SEAT and self.knows_secrets(change.name)
            others = (self.names[seat] for seat in self.persons if seat != change.seat)
            require(
                barred or not any(same_name(change.name, name) for name in others),
                "{name} has a seat already. If this is someone else, give another name.",
                name=change.name,
            )
        require(
            not barred,
            "{name} has seen the secrets, and cannot be an Investigator in this game. If this is "
            "someone else, give another name.",
            name=change.name,
        )
