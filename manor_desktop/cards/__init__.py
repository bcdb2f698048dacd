"""What a card is, and the packs that cards come in."""

from manor_desktop.cards.card import Card, Labels, Manifest
from manor_desktop.cards.library import Library, built_in

__all__ = ["Card", "Labels", "Library", "Manifest", "built_in"]
