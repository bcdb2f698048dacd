"""Cutting and cropping a pack's pictures, from the files that they were made of."""

import os
import zipfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from PIL import Image

from manor_desktop.cards.card import Card
from manor_desktop.cards.cutting import Box, cards_of, cut_out
from manor_desktop.cards.pack import Pack
from manor_desktop.cards.pages import pages_of
from manor_desktop.cards.sources import sources
from manor_desktop.rules import Refusal


def full_size(pack: Pack, card: Card) -> tuple[Image.Image, bool]:
    """The original if it is where it was, or else the card's own copy; and whether that is less."""
    if origin := pack.origin(card):
        with suppress(OSError, Refusal, zipfile.BadZipFile, LookupError), ExitStack() as stack:
            found = sources([Path(os.fsdecode(origin.dropped))], stack)
            source = {(each.name, each.size): each for each in found}[origin.name, origin.size]
            pages = stack.enter_context(pages_of(stack.enter_context(source.open())))
            return pages.each[origin.page](None).rotate(-90 * origin.turns, expand=True), False
    with Image.open(card.picture) as copy:
        return copy.convert("RGB"), origin is not None


def cut(pack: Pack, card: Card, places: Sequence[Box], keep: bool) -> tuple[int, bool]:
    """The new cards take its place, unless it is to be kept."""
    sheet, lesser = full_size(pack, card)
    count = pack.add_pictures(card.kind, card.picture.stem, list(cards_of(sheet, places)))
    if count and not keep:
        pack.remove(card)
    return count, lesser


def crop(pack: Pack, card: Card, place: Box) -> tuple[int, bool]:
    """It stays the same card, so saved games still have it."""
    sheet, lesser = full_size(pack, card)
    pack.repaint(card, cut_out(sheet, place))
    return 1, lesser
