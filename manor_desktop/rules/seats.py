"""Seats, and the moves that every game has.

Seat 0 is the Ghost's or the Spirit's, and the Investigators' follow from 1. A game also counts its
pawns or figures from 0, as `player` or `board`. Those are not seats: one person may have two.
"""

from manor_desktop.rules.core import Record, distinct, replaced, require

GHOST_SEAT = 0


class Rename(Record, frozen=True, tag="rename"):
    """The same person, under another name."""

    seat: int
    name: str


class TakeSeat(Record, frozen=True, tag="take-seat"):
    """Someone else, or the computer, plays this seat from now on."""

    seat: int
    name: str
    computer: bool = False


class GiveUp(Record, frozen=True, tag="give-up"):
    pass


SeatChange = Rename | TakeSeat
CommonAction = SeatChange | GiveUp


def seat_of(piece: int, people: int) -> int:
    """Who plays that pawn or figure. A lone Investigator plays them all."""
    return min(piece + 1, people - 1)


def check_computers(computers: tuple[int, ...], people: int) -> None:
    seated = distinct(computers) and set(computers) <= set(range(people))
    require(seated, "A computer takes the place of one of the people.")


def reseated(
    names: tuple[str, ...], computers: tuple[int, ...], change: SeatChange
) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """The names and the computers' seats after a change."""
    require(change.seat in range(len(names)), "There is no such seat.")
    require(change.name.strip(), "A seat needs a name.")
    names = replaced(names, change.seat, change.name)
    if isinstance(change, Rename):
        return names, computers
    others = set(computers) - {change.seat}
    return names, tuple(sorted(others | {change.seat} if change.computer else others))
