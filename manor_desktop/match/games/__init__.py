"""The games that come with the app."""

from manor_desktop.match.games.domostwo import Domostwo
from manor_desktop.match.games.ouija import OuijaManor
from manor_desktop.match.registry import register
from manor_desktop.rules import domostwo, ouija

Setup = domostwo.Setup | ouija.Setup

register(Domostwo())
register(OuijaManor())
