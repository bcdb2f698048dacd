"""What one screen offers. A phone can name only these deeds and these pictures."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from hashlib import blake2s
from pathlib import Path

from manor_desktop.cards import Library
from manor_desktop.cards.pack import KINDS
from manor_desktop.files import RESOURCES, thumbnail
from manor_desktop.phones.screen import Badge, Button, Card, Tap
from manor_desktop.rules.core import Record
from manor_desktop.rules.gestures import Gesture, PointAt
from manor_desktop.words import tr

# What a tap leads to: a move, a gesture, or only a change of the draft.
Deed = Callable[[Tap], Record | None]
# What someone has picked but not yet played.
Draft = dict[str, tuple[str, ...]]


@lru_cache(maxsize=8192)
def _name(thing: Hashable) -> str:
    """The same on every screen, so a tap outlives a redraw."""
    return blake2s(repr(thing).encode(), digest_size=8).hexdigest()


@lru_cache(maxsize=512)
def _copies(picture: Path) -> tuple[Path, ...]:
    """The small and the large, if it has any."""
    return (thumbnail(picture), picture) if picture.is_file() else ()


class Offers:
    """`moves` are the referee's. `performing` is the table's last gesture during a reveal.

    `pieces` are the pawns or figures of the seat. The Ghost has none, and may not point.
    """

    def __init__(
        self,
        library: Library,
        moves: Sequence[Record] = (),
        draft: Draft | None = None,
        performing: Gesture | None = None,
        pieces: Sequence[int] = (),
    ) -> None:
        self.library, self.moves, self.performing = library, moves, performing
        self.draft = {} if draft is None else draft
        self.pieces, self._open = pieces, frozenset(moves)
        self.deeds: dict[str, Deed] = {}
        # A file, or a game's description of something to be painted.
        self.pictures: dict[str, Hashable] = {}

    def deed(self, key: Hashable, deed: Deed) -> str:
        self.deeds[name := _name(key)] = deed
        return name

    def picture(self, source: Hashable) -> str:
        self.pictures[name := _name(source)] = source
        return f"pictures/{name}"

    def decor(self, name: str) -> str:
        return self.picture(RESOURCES / "decor" / f"{name}.webp")

    def button(
        self, label: str, move: Record, confirm: str = "", primary: bool = False, picture: str = ""
    ) -> Button:
        return Button(label, self.deed(move, lambda tap: move), confirm, primary, picture)

    def if_open(
        self, label: str, move: Record, confirm: str = "", primary: bool = False, picture: str = ""
    ) -> tuple[Button, ...]:
        """No button, unless the referee offers that very move."""
        return (self.button(label, move, confirm, primary, picture),) if move in self._open else ()

    def edit(self, key: str, how: str, change: Callable[[tuple[str, ...]], Sequence[str]]) -> str:
        draft = self.draft
        return self.deed(
            (key, how), lambda tap: draft.update({key: (*change(draft.get(key, ())),)})
        )

    def card(
        self,
        card_id: str,
        *,
        note: str = "",
        badges: Sequence[Badge] = (),
        dim: bool = False,
        lit: bool = False,
        on: str = "",
        buttons: Sequence[Button] = (),
    ) -> Card:
        card, point = self.library[card_id], ""
        if self.pieces and card.kind in KINDS:
            point = self.deed(("point", card_id), lambda tap: PointAt(card_id, tap.x, tap.y))
        small, large = [*map(self.picture, _copies(card.picture))] or ("", "")
        # A Dream's title would steer the guess.
        name = card.worded(card.labels.description) if card.kind == "dreams" else card.title
        return Card(
            card_id,
            name or tr("A card"),
            small,
            large,
            card.text,
            note,
            tuple(badges),
            dim,
            lit,
            on,
            point,
            tuple(buttons),
        )
