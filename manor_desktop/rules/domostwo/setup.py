"""The fixed facts of a game."""

from enum import StrEnum

from manor_desktop.rules.core import Cards, Record, distinct, require, require_n
from manor_desktop.rules.core import Colour as Colour
from manor_desktop.rules.core import Difficulty as Difficulty
from manor_desktop.rules.seats import check_computers

DAYS = 7
HAND = 6
PEOPLE = range(2, 8)
# Stage two can last four days, and each lays out a whole hand.
FEWEST_DREAMS = 4 * HAND
MOST_LAID = 12

SecretSet = tuple[str, str, str]
"""An Item, a Location and a Character, in the order of `KINDS`."""


class Kind(StrEnum):
    ITEM = "items"
    LOCATION = "locations"
    CHARACTER = "characters"


KINDS = tuple(Kind)


class NewHands(StrEnum):
    """In the order of the levels that allow so many."""

    DAILY = "daily"
    THREE = "three"
    ONE = "one"
    NONE = "none"


class HouseRules(Record, frozen=True, omit_defaults=True):
    """With none of them, the game is the printed one. `cards` and `new_hands` overrule the level.

    `timer` is the seconds for a day's guessing. The rules have no clock, and are told `TimeUp`.
    `extra_suspects` join the finale from the Characters that were in no set, as far as they go.
    """

    cards: int | None = None
    new_hands: NewHands | None = None
    characters_first: bool = False
    timer: int = 0
    extra_suspects: int = 0
    one_accusation: bool = False


class Investigator(Record, frozen=True):
    name: str
    colour: Colour


class Setup(Record, frozen=True, tag="domostwo", tag_field="game"):
    """Who plays, and the cards in the box. `people` includes the Ghost.

    `computers` are the seats that the computer plays. Cards that the group has just `seen` come up
    less often.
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
    house: HouseRules = HouseRules()
    seen: Cards = ()

    @property
    def laid_count(self) -> int:
        printed = laid_count(self.people, self.difficulty)
        return printed if self.house.cards is None else self.house.cards

    @property
    def new_hands(self) -> NewHands:
        return self.house.new_hands or list(NewHands)[list(Difficulty).index(self.difficulty)]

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
    laid, house = setup.laid_count, setup.house
    colours = [each.colour for each in setup.investigators]
    wanted = max(2, setup.people - 1)
    require_n(
        len(colours) == wanted,
        "{people} people play {n} colour.",
        "{people} people play {n} colours.",
        wanted,
        people=setup.people,
    )
    require(
        wanted < laid <= MOST_LAID,
        "Lay from {least} to {most} cards of each kind.",
        least=wanted + 1,
        most=MOST_LAID,
    )
    require(0 <= house.timer <= 3600, "The sand timer runs for at most an hour.")
    require(house.extra_suspects >= 0, "The number of extra suspects cannot be negative.")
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
