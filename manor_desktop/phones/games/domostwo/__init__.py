"""Tajemnicze Domostwo on a phone."""

from manor_desktop.phones.games.domostwo import ghost, investigator
from manor_desktop.phones.offers import Offers
from manor_desktop.phones.screen import Screen
from manor_desktop.rules.domostwo import GhostView, TableView


def screen(view: object, offers: Offers) -> Screen:
    if isinstance(view, GhostView):
        return ghost.screen(view, offers)
    assert isinstance(view, TableView)
    return investigator.screen(view, offers)
