"""The fixed facts of a game."""

from enum import StrEnum

from manor_desktop.rules.core import Cards, Record, distinct, require, require_n
from manor_desktop.rules.core import Colour as Colour
from manor_desktop.rules.seats import check_computers

DAYS = 7
HAND = 6
PEOPLE = range(2, 8)
# Stage two can last four days, and each lays out a whole hand.
FEWEST_DREAMS = 4 * HAND

SecretSet = tuple[str, str, str]
"""An Item, a Location and a Character, in the order of `KINDS`."""


class Kind(StrEnum):
    ITEM = "items"
    LOCATION = "locations"
    CHARACTER = "characters"


KINDS = tuple(Kind)


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    VERY_HARD = "very-hard"


class Investigator(Record, frozen=True):
    name: str
    colour: Colour


class Setup(Record, frozen=True, tag="domostwo", tag_field="game"):
    """Who plays, and the cards in the box. `people` includes the Ghost.

    `computers` are the seats that the computer plays.
    """

    people: int
    difficulty: Difficulty
    ghost: str
    investigators: tuple[Investigator, ...]
    dreams: Cards
    items: Cards
    locations: Cards
    characters: Cards
    computers: tuple[int, ...] = ()

    @property
    def pools(self) -> tuple[Cards, Cards, Cards]:
        return self.items, self.locations, self.characters

    @property
    def cards(self) -> Cards:
        return self.dreams + self.items + self.locations + self.characters

    @property
    def names(self) -> tuple[str, ...]:
        """One name a person, the Ghost's first."""
        return (self.ghost, *(each.name for each in self.investigators))[: self.people]


_LAID = {
    2: (4, 5, 6, 7),
    3: (5, 6, 7, 8),
    4: (6, 7, 8, 9),
    5: (7, 8, 9, 10),
    6: (8, 9, 10, 11),
    7: (9, 9, 11, 12),
}


def laid_count(people: int, difficulty: Difficulty) -> int:
    """How many cards of each kind lie on the table."""
    require(people in PEOPLE, "Tajemnicze Domostwo is for 2 to 7 people, not {n}.", n=people)
    return _LAID[people][list(Difficulty).index(difficulty)]


def check(setup: Setup) -> None:
    laid = laid_count(setup.people, setup.difficulty)
    colours = [each.colour for each in setup.investigators]
    wanted = max(2, setup.people - 1)
    require_n(
        len(colours) == wanted,
        "{people} people play {n} colour.",
        "{people} people play {n} colours.",
        wanted,
        people=setup.people,
    )
    check_computers(setup.computers, setup.people)
    require(distinct(colours), "Two Investigators have the same colour.")
    require(distinct(setup.cards), "A card is in the box twice.")
    require_n(
        len(setup.dreams) >= FEWEST_DREAMS,
        "This set-up needs {n} Dream, and the pack has {found}.",
        "This set-up needs {n} Dreams, and the pack has {found}.",
        FEWEST_DREAMS,
        found=len(setup.dreams),
    )
    require_n(
        len(setup.items) >= laid,
        "This set-up needs {n} Item, and the pack has {found}.",
        "This set-up needs {n} Items, and the pack has {found}.",
        laid,
        found=len(setup.items),
    )
    require_n(
        len(setup.locations) >= laid,
        "This set-up needs {n} Location, and the pack has {found}.",
        "This set-up needs {n} Locations, and the pack has {found}.",
        laid,
        found=len(setup.locations),
    )
    require_n(
        len(setup.characters) >= laid,
        "This set-up needs {n} Character, and the pack has {found}.",
        "This set-up needs {n} Characters, and the pack has {found}.",
        laid,
        found=len(setup.characters),
    )
