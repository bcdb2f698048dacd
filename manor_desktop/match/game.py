"""What a game must give to be set up, refereed, saved and played by computers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import ClassVar, Generic, Protocol, TypeVar

import msgspec

from manor_desktop.cards import Library
from manor_desktop.rules import GHOST_SEAT, Seat
from manor_desktop.rules.core import Cards, Colour, Party, PublicView, Record
from manor_desktop.words import tr
from manor_desktop.words.common import colour_name, computer_name

LEVEL = "difficulty"

SetupT = TypeVar("SetupT", bound=Party)
SetupIn = TypeVar("SetupIn", contravariant=True)
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT", bound=Record)
TableT = TypeVar("TableT", bound=PublicView)
GhostT = TypeVar("GhostT")
OwnT = TypeVar("OwnT")


class Rules(Protocol[SetupIn, StateT, ActionT]):
    """A game's package under `manor_desktop.rules`."""

    def start(self, setup: SetupIn, /) -> StateT: ...
    def apply(self, state: StateT, action: ActionT, /) -> StateT: ...
    def chance(self, state: StateT, random: Random, /) -> ActionT | None: ...
    def actor(self, action: ActionT, /) -> Seat | int: ...
    def view(self, state: StateT, seat: Seat, /) -> object: ...
    def moves(self, state: StateT, seat: int, /) -> tuple[Record, ...]: ...
    def story(self, setup: SetupIn, actions: Iterable[ActionT], /) -> Sequence[object]: ...


class Alternative(msgspec.Struct, frozen=True):
    value: str
    name: str
    detail: str = ""


class Option(msgspec.Struct, frozen=True):
    """A question in set-up. The first alternative is the default."""

    key: str
    title: str
    alternatives: tuple[Alternative, ...]
    detail: str = ""

    def alternative(self, options: Mapping[str, str]) -> Alternative:
        named = (each for each in self.alternatives if each.value == options.get(self.key))
        return next(named, self.alternatives[0])

    def chosen(self, options: Mapping[str, str]) -> str:
        return self.alternative(options).value


def yes_or_no(key: str, title: str, detail: str) -> Option:
    return Option(key, title, (Alternative("no", tr("No")), Alternative("yes", tr("Yes"))), detail)


class Company(msgspec.Struct, frozen=True):
    """Who sits down: a name for each seat, the computers' seats, and the pawns' colours."""

    names: tuple[str, ...]
    computers: tuple[int, ...] = ()
    colours: tuple[Colour, ...] = tuple(Colour)


class Wording(msgspec.Struct, frozen=True, kw_only=True):
    """What shared screens say of a game. Whole sentences, since the hidden role's name declines.

    Those with `{name}` are filled in by their screen.
    """

    title: str
    blurb: str
    summary: str = ""
    role: str
    default_ghost: str
    make_ghost: str
    next_ghost: str
    next_ghost_computer: str
    next_ghost_unnamed: str
    hand_over: str
    ghosts_monitor: str
    for_ghost_alone: str
    monitors_one: str
    monitors_two: str
    monitors_unneeded: str
    keyboard_with_ghost: str
    keyboard_lent: str
    own_cards_caveat: str = ""
    stars: str = ""


class Game(ABC, Generic[SetupT, StateT, ActionT, TableT, GhostT, OwnT]):
    """`OwnT` is an Investigator's view. `name` is also the tag of the set-up in a saved game."""

    name: ClassVar[str]
    people: ClassVar[range]
    cover: ClassVar[Path]
    setup_type: type[SetupT]
    # The union that a saved game's lines are read as.
    action_type: ClassVar[object]
    rules: Rules[SetupT, StateT, ActionT]
    # For one person with a computer Ghost.
    alone_options: ClassVar[Mapping[str, str]] = {}
    # What a win earns on each turn or day.
    stars: ClassVar[tuple[int, ...]] = (3,)

    @abstractmethod
    def wording(self) -> Wording: ...

    def options(self, people: int) -> tuple[Option, ...]:
        return ()

    def house_rules(self, people: int) -> tuple[Option, ...]:
        """The first alternative of each is the printed rule."""
        return ()

    def level_details(self, people: int, options: Mapping[str, str]) -> Mapping[str, str]:
        """The line that explains each level, where a house rule in force changes it."""
        return {}

    def house_rules_in(self, setup: SetupT) -> Sequence[str]:
        """A sentence for each that is in force."""
        return ()

    def own_cards_option(self) -> Option | None:
        """A question that set-up asks only beside the players' own packs."""
        return None

    def pawns(self, people: int) -> int:
        """How many colours the Investigators play."""
        return 0

    def levels(self) -> Mapping[str, str]:
        """The names of the levels, easiest first. They are the values of the option `LEVEL`."""
        return {"": ""}

    @abstractmethod
    def set_up(self, box: Library, company: Company, options: Mapping[str, str]) -> SetupT: ...

    def options_of(self, setup: SetupT) -> Mapping[str, str]:
        return {}

    def with_seen(self, setup: SetupT, cards: Cards) -> SetupT:
        """Those cards come up less often."""
        return setup

    def colours_of(self, setup: SetupT) -> tuple[Colour, ...]:
        return ()

    def level_of(self, setup: SetupT) -> str:
        return ""

    @abstractmethod
    def piles(self, setup: SetupT) -> Iterable[tuple[str, str, Cards]]:
        """Each pile in the box: its field in the set-up, its kind of card, and its cards."""

    @abstractmethod
    def with_piles(self, setup: SetupT, change: Callable[[Cards], Cards]) -> SetupT:
        """The set-up with each pile of a pack's kind of cards changed."""

    def wrong_field(self, setup: SetupT, library: Library) -> str | None:
        """A field, other than a pile, that this version's cards and rooms belie."""
        return None

    @abstractmethod
    def present_setup(self, state: StateT) -> SetupT:
        """With the changes of seat so far."""

    @abstractmethod
    def table_view(self, state: StateT) -> TableT: ...

    @abstractmethod
    def ghost_view(self, state: StateT) -> GhostT: ...

    @abstractmethod
    def own_view(self, state: StateT, seat: int) -> OwnT: ...

    def owner(self, table: TableT, action: ActionT, people: int) -> int | None:
        """The one Investigator's seat that may make this move. With None, any of them may."""
        return None

    def independent(self, earlier: ActionT, later: ActionT) -> bool:
        """Whether someone who has not yet seen the earlier move would still mean the later."""
        return False

    @abstractmethod
    def ghost_thinks(self, view: GhostT, library: Library, random: Random) -> ActionT | None: ...

    @abstractmethod
    def investigators_think(self, views: Sequence[OwnT], library: Library) -> ActionT | None:
        """The computer's move, from the views of all its Investigators' seats."""

    def round_of(self, table: TableT) -> int:
        """The turn or day, from 0."""
        return 0

    def findings(self, table: TableT, library: Library) -> Mapping[str, str]:
        """What a won game has brought to light, for a story to quote."""
        return {}

    @abstractmethod
    def progress(self, table: TableT) -> tuple[str, str]:
        """The day or turn, and what has been achieved."""

    @abstractmethod
    def transcript(self, before: TableT, after: TableT, library: Library) -> Iterator[str]:
        """What the table saw change. Programs read it, so it is not translated."""

    def default_names(
        self, people: int, computers: Collection[int] = (), colours: Sequence[Colour] = ()
    ) -> tuple[str, ...]:
        def name(seat: int) -> str:
            if seat == GHOST_SEAT:
                return self.wording().default_ghost
            if seat in computers:
                return computer_name(seat)
            if people == 2:
                return tr("Investigator")
            if self.pawns(people):
                return colour_name((colours or tuple(Colour))[seat - 1])
            return tr("Player {n}", n=seat)

        return tuple(map(name, range(people)))


# A game as shared code sees it, which only hands each value back to the game that made it.
SomeGame = Game[Party, object, Record, PublicView, object, object]
