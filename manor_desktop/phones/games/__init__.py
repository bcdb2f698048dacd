"""Each game's screens for a phone: a seat's view and the moves offered in, a `Screen` out."""

from collections.abc import Callable

from manor_desktop.phones.games import domostwo, ouija
from manor_desktop.phones.offers import Offers
from manor_desktop.phones.screen import Screen

SCREENS: dict[str, Callable[[object, Offers], Screen]] = {
    "domostwo": domostwo.screen,
    "ouija": ouija.screen,
}
