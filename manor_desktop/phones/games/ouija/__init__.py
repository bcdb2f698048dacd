"""Ouija Manor on a phone."""

from manor_desktop.phones.games.ouija import investigator, spirit
from manor_desktop.phones.offers import Offers
from manor_desktop.phones.screen import Screen
from manor_desktop.rules.ouija import SpiritView


def screen(view: object, offers: Offers) -> Screen:
    if isinstance(view, SpiritView):
        return spirit.screen(view, offers)
    assert isinstance(view, tuple)
    return investigator.screen(view, offers)
