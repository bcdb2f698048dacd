"""A card: a picture, words or both, with labels."""

from functools import cached_property
from pathlib import Path
from typing import Annotated

import msgspec

from manor_desktop.rules.ouija import Form
from manor_desktop.words import tr

# The built-in packs' names, which no folder can have.
FIRST_DECK, MIDNIGHT = "", "/midnight"
SHIPPED = (FIRST_DECK, MIDNIGHT)


class Labels(msgspec.Struct, frozen=True, omit_defaults=True):
    """`text` is printed on an obituary or a Séance card; the latter also has `form`, `about`
    and `digits`.

    `answers` are an obituary card's true answers, by Séance question.
    """

    title: str = ""
    description: str = ""
    text: str = ""
    things: tuple[str, ...] = ()
    themes: tuple[str, ...] = ()
    colours: tuple[str, ...] = ()
    shapes: tuple[str, ...] = ()
    mood: tuple[str, ...] = ()
    form: Form | None = None
    about: str = ""
    answers: dict[str, str] = {}
    palette: tuple[Annotated[int, msgspec.Meta(ge=0)], ...] = ()
    digits: int = 3


class Manifest(msgspec.Struct, frozen=True):
    """A pack's `pack.json`: the labels of each KIND/STEM."""

    version: int
    cards: dict[str, Labels]


class Card(msgspec.Struct, frozen=True, eq=False, dict=True):
    """Saved games name cards by `id`, so an id never changes."""

    id: str
    kind: str
    file: str
    labels: Labels
    pack: str = ""

    @cached_property
    def picture(self) -> Path:
        return Path(self.file)

    @property
    def own(self) -> bool:
        """Whether the players added it."""
        return self.pack not in SHIPPED

    def worded(self, label: str) -> str:
        """One of its labels in the players' language. What they wrote themselves stays as it is."""
        return label if self.own else tr(label)

    @property
    def title(self) -> str:
        return self.worded(self.labels.title)

    @property
    def text(self) -> str:
        return self.worded(self.labels.text)
