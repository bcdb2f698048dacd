"""What a game gives the interface."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar, cast

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from manor_desktop.cards import Library
from manor_desktop.rules.core import Record
from manor_desktop.rules.gestures import Gesture
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.play.scene import Hint, Models, ModelsT, Scene, View
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.overlay import Overlay

TableT = TypeVar("TableT")
GhostT = TypeVar("GhostT")
OwnT = TypeVar("OwnT")
ChapterT = TypeVar("ChapterT")
Reveal = Callable[[QWidget], Overlay]
# A page of the debrief: its title, and how to make it.
Sheet = tuple[str, Callable[[QWidget], Panel]]


@dataclass
class Leaf:
    """A page of the rules. Each of its two pictures has a caption, and cards or its own widget."""

    title: str
    rules: str
    rulings: str
    pictures: Sequence[tuple[str, Sequence[Entry] | Callable[[QWidget], QWidget]]]


def pictured(*cards: str, right: int | None = None) -> list[Entry]:
    """Cards for a `Leaf`. If one is `right`, the others are marked wrong."""
    return [
        Entry(card, sign=None if right is None else at == right) for at, card in enumerate(cards)
    ]


@dataclass
class Side(Generic[View]):
    """One window's models, and the scene for each view."""

    models: Callable[[QObject, Library], Models[View]]
    scene_for: Callable[[View], type[Scene[View, Models[View]]]]

    @classmethod
    def of(
        cls,
        models: Callable[[QObject, Library], ModelsT],
        scene_for: Callable[[View], type[Scene[View, ModelsT]]],
    ) -> "Side[View]":
        """Checks that the scenes take those models."""
        return cast("Callable[[object, object], Side[View]]", cls)(models, scene_for)


class Screens(ABC, Generic[TableT, GhostT, OwnT, ChapterT]):
    table: Side[TableT]
    ghost: Side[GhostT]
    # Milliseconds for which people should see such a move before a computer makes the next.
    pauses: ClassVar[Mapping[type, int]] = {}

    @abstractmethod
    def leaves(self) -> Sequence[Leaf]: ...

    def leaf_for(self, table: TableT) -> int:
        """The page of the rules for what is happening now."""
        return 0

    @abstractmethod
    def debrief(self, story: Sequence[ChapterT], explained: bool) -> Sequence[Sheet]:
        """With a computer Ghost, its reasons are `explained`."""

    def opening(self, table: TableT) -> Sequence[Reveal]:
        """What a new game begins with."""
        return ()

    def reveals(self, before: TableT, after: TableT) -> Sequence[Reveal]:
        """What acts a change out, one after another, before the table shows it."""
        return ()

    def performance(self, view: GhostT, gesture: Gesture) -> Reveal | None:
        """What the Ghost's window opens, to take part in a reveal that this gesture is from."""
        return None

    def paint(self, picture: Hashable) -> bytes:
        """A WebP of what this game's phone screens described. It is called on any thread."""
        raise NotImplementedError

    def hint(self, layer: QWidget | None) -> Hint:
        return "", None

    def remark(self, before: TableT, after: TableT, own: Sequence[OwnT], library: Library) -> str:
        """What the computer Investigators say. `own` are their views."""
        return ""

    def peek(
        self,
        window: QWidget,
        models: Models[TableT],
        own: Sequence[OwnT],
        piece: int,
        act: Callable[[Record], None],
    ) -> Overlay | None:
        """A private look that a scene asked for. `own` are the views of the people at the table."""
        return None


SomeScreens = Screens[object, object, object, object]
