"""What a phone is sent, and what it sends back. `page/types.js` mirrors these."""

from typing import Annotated

import msgspec

Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
Short = Annotated[str, msgspec.Meta(max_length=40)]


class Tap(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`on` names something that the screen offered. A retry has the same `serial`.

    `x` and `y` are a spot in its picture, and `lifted` says that the finger has left it.
    """

    on: Short
    serial: Short
    seen: int
    x: Share = 0
    y: Share = 0
    lifted: bool = False
    text: Short = ""


class Piece(msgspec.Struct, frozen=True, omit_defaults=True):
    """Every text in a piece is shown as text."""


class Button(Piece, frozen=True):
    """With `confirm`, the phone first asks that."""

    label: str
    on: str
    confirm: str = ""
    primary: bool = False
    picture: str = ""


class Badge(Piece, frozen=True):
    sign: str
    name: str
    colour: str = ""


class Card(Piece, frozen=True):
    """A tap opens it large with its `buttons`, unless it has an `on` of its own.

    There, a tap on a spot goes to `point`.
    """

    key: str
    name: str
    picture: str = ""
    large: str = ""
    text: str = ""
    note: str = ""
    badges: tuple[Badge, ...] = ()
    dim: bool = False
    lit: bool = False
    on: str = ""
    point: str = ""
    buttons: tuple[Button, ...] = ()


class Sign(Piece, frozen=True):
    x: float
    y: float
    text: str = ""
    picture: str = ""
    ringed: bool = False


class Pad(Piece, frozen=True):
    """A picture to touch. With a `puck`, which starts at x and y, a finger is followed."""

    name: str
    picture: str
    on: str
    puck: str = ""
    x: float = 0
    y: float = 0
    signs: tuple[Sign, ...] = ()


class Part(Piece, frozen=True):
    """`shape` is the kind of its cards, and `field` the label of a line to type for its buttons."""

    title: str = ""
    text: str = ""
    cards: tuple[Card, ...] = ()
    shape: str = ""
    buttons: tuple[Button, ...] = ()
    pad: Pad | None = None
    field: str = ""


class Tab(Piece, frozen=True):
    name: str
    parts: tuple[Part, ...]
    colour: str = ""
    buttons: tuple[Button, ...] = ()


class Screen(Piece, frozen=True):
    """The first tab opens whenever `moment` changes. A `secret` screen has a veil."""

    title: str
    status: str
    tabs: tuple[Tab, ...] = ()
    buttons: tuple[Button, ...] = ()
    moment: str = ""
    secret: bool = False
    seen: int = 0
    notice: str = ""
    words: dict[str, str] = {}
