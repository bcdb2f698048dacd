"""The one gate for moves: it authorises, refuses what is stale, applies, saves and publishes."""

from collections.abc import Callable, Collection, Mapping
from typing import Protocol

import msgspec

from manor_desktop.match.match import Match
from manor_desktop.match.seating import Seating
from manor_desktop.rules import GHOST_SEAT, IllegalAction, Rename, Seat, TakeSeat
from manor_desktop.rules.core import PublicView, Record, require
from manor_desktop.rules.gestures import Gesture
from manor_desktop.rules.seats import CommonAction, SeatChange


class Update(msgspec.Struct, frozen=True):
    """All that one occupant is told. `views` are those of its own seats.

    `seen` counts the actions so far. A move quotes it, to say what its maker had seen.
    """

    seen: int
    seating: Seating
    table: PublicView
    views: Mapping[int, object]


class Occupant(Protocol):
    """A window, a phone or the computer players."""

    def receive(self, update: Update) -> None: ...
    def notice(self, gesture: Gesture) -> None: ...


class Stale(IllegalAction):
    """A move that was sent twice, or that another has overtaken."""


class Referee:
    """`save` stores the match, or raises OSError. Play goes on either way."""

    def __init__(self, match: Match, save: Callable[[], None] = lambda: None) -> None:
        self.match, self._save = match, save
        self.seating = Seating.of(match.setup, match.actions)
        self.save_error: OSError | None = None
        self._table: Occupant | None = None
        self._computers: Occupant | None = None
        self._devices: dict[int, Occupant] = {}

    def seat_table(self, occupant: Occupant) -> None:
        """The table acts for every Investigator who has no device, and changes the seats."""
        self._table = occupant

    def seat_computers(self, occupant: Occupant) -> None:
        self._computers = occupant

    def seat_device(self, seat: int, occupant: Occupant) -> None:
        """For one seat, whenever a person has it."""
        self._devices[seat] = occupant

    def seat_devices(self, devices: Mapping[int, Occupant]) -> None:
        """In place of all that there were."""
        self._devices = dict(devices)

    def seats_of(self, occupant: Occupant) -> list[int]:
        return [seat for seat in range(len(self.seating.names)) if self._holder(seat) is occupant]

    def _holder(self, seat: int) -> Occupant | None:
        if seat in self.seating.computers:
            return self._computers
        return self._devices.get(seat, None if seat == GHOST_SEAT else self._table)

    def moves(self, occupant: Occupant) -> dict[int, tuple[Record, ...]]:
        return {seat: self.match.moves(seat) for seat in self.seats_of(occupant)}

    def submit(self, occupant: Occupant, action: Record, seen: int) -> None:
        """Raises `IllegalAction` and changes nothing, or saves before anyone is shown."""
        seats = self._entitled(occupant, action)
        self._check_fresh(action, seen, seats)
        if isinstance(action, SeatChange):
            self.seating.check(action)
        self.match.replay(action)
        self.match.settle()
        if isinstance(action, SeatChange):
            self.seating = Seating.of(self.match.setup, self.match.actions)
        self.save()
        self.publish()

    def relay(self, occupant: Occupant, gesture: Gesture) -> None:
        """Show it to everyone. Nothing is saved."""
        is_ghost = GHOST_SEAT in self.seats_of(occupant)
        at_table = occupant is self._table or (self.seats_of(occupant) and not is_ghost)
        allowed = is_ghost if gesture.side == Seat.GHOST else at_table
        require(allowed, "That action belongs to another seat.")
        for each in self._occupants():
            each.notice(gesture)

    def _occupants(self) -> list[Occupant]:
        seated = (*self._devices.values(), self._computers, self._table)
        return list(dict.fromkeys(each for each in seated if each is not None))

    def _entitled(self, occupant: Occupant, action: Record) -> Collection[int]:
        """The occupant's seats that may make this move."""
        match, held = self.match, set(self.seats_of(occupant))
        if isinstance(action, CommonAction):
            require(occupant is self._table, "Only the table can do that.")
            return ()
        side = match.rules.actor(action)
        if side == Seat.CHANCE:
            held.clear()
        elif side == Seat.GHOST:
            held &= {GHOST_SEAT}
        else:
            owner = match.game.owner(match.table, action, len(self.seating.names))
            if owner is None and occupant is self._table:
                # What they decide together can be done with the mouse, whoever has a phone.
                held = set(self.seating.persons)
            held = held - {GHOST_SEAT} if owner is None else held & {owner}
        require(held, "That action belongs to another seat.")
        return held

    def _check_fresh(self, action: Record, seen: int, seats: Collection[int]) -> None:
        match = self.match
        unseen = match.actions[seen:]
        if action in unseen:
            raise Stale("That move has been made already.")
        if not 0 <= seen <= len(match.actions) or not all(
            self._independent(earlier, action, seats) for earlier in unseen
        ):
            raise Stale("The game has moved on since then. Please look again.")

    def _independent(self, earlier: Record, later: Record, seats: Collection[int]) -> bool:
        if isinstance(later, SeatChange):
            return not (isinstance(earlier, TakeSeat) and earlier.seat == later.seat)
        if isinstance(earlier, TakeSeat):
            return set(seats) != {earlier.seat}
        # Chance only follows from a move, which is judged itself.
        if isinstance(earlier, Rename) or self.match.rules.actor(earlier) == Seat.CHANCE:
            return True
        return isinstance(later, CommonAction) or self.match.game.independent(earlier, later)

    def save(self) -> None:
        try:
            self._save()
            self.save_error = None
        except OSError as error:
            self.save_error = error

    def publish(self) -> None:
        match = self.match
        for occupant in self._occupants():
            views = {seat: match.seat_view(seat) for seat in self.seats_of(occupant)}
            occupant.receive(Update(len(match.actions), self.seating, match.table, views))
