"""The screens of a phone that has no seat in a running game."""

from collections.abc import Callable, Collection
from functools import partial

from manor_desktop.phones.guests import Seats
from manor_desktop.phones.offers import Offers
from manor_desktop.phones.phone import Phone
from manor_desktop.phones.screen import Button, Part, Screen, Tab, Tap
from manor_desktop.rules import GHOST_SEAT
from manor_desktop.words import tr


def seat_for(name: str, company: Seats, taken: Collection[int]) -> int | None:
    """Their own; or else one that has no name yet, or the computer's."""
    spare = [s for s in (*company.unnamed, *company.computers) if s not in (GHOST_SEAT, *taken)]
    own = company.seat_named(name)
    return next(iter(spare), None) if own is None else own


def seat_name(company: Seats, seat: int) -> str:
    name = company.names[seat]
    return (
        f"{name} · {company.role}" if seat == GHOST_SEAT and seat not in company.unnamed else name
    )


def choosing(
    company: Seats, seats: Collection[int], offers: Offers, ask: Callable[[int | None, Tap], None]
) -> Screen:
    picks = tuple(
        Button(seat_name(company, seat), offers.deed(("seat", seat), partial(ask, seat)))
        for seat in seats
    )
    join = Button(tr("Join"), offers.deed("name", partial(ask, None)), primary=True)
    parts = (
        Part(tr("Pick your seat"), buttons=picks, shape="seats"),
        Part(tr("Or type your name"), field=tr("Your name"), buttons=(join,)),
    )
    return Screen(company.title, tr("Who are you?"), (Tab("", parts),), moment="joining")


def waiting(company: Seats, phone: Phone, offers: Offers) -> Screen:
    def take_back(tap: Tap) -> None:
        phone.claim = None

    part = Part(tr("Phone {n}", n=phone.number), tr("Ask the table to let you in."), shape="alone")
    back = Button(tr("Choose again"), offers.deed("back", take_back))
    return Screen(company.title, "", (Tab("", (part,)),), (back,))


def telling(title: str, headline: str, text: str = "") -> Screen:
    return Screen(title, "", (Tab("", (Part(headline, text, shape="alone"),)),))
