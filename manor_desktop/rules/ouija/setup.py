"""The fixed facts of a game."""

import re
from enum import StrEnum

from manor_desktop.rules.core import (
    Cards,
    Difficulty,
    IllegalAction,
    Record,
    distinct,
    require,
    require_n,
)
from manor_desktop.rules.seats import check_computers

TURNS = 3
PEOPLE = range(2, 6)
ROOMS = 12
DECKS = ("who", "known", "died", "left")
SYMBOLS = (
    *("sun", "moon", "heart", "skull", "crown", "anchor"),
    *("flame", "drop", "leaf", "paw", "coin", "wheel"),
)


class Figure(StrEnum):
    MEDIUM = "medium"
    DETECTIVE = "detective"
    PROFESSOR = "professor"
    REPORTER = "reporter"


class Form(StrEnum):
    """The form of answer that a Séance card fixes."""

    YES_NO = "yes-no"
    NUMBER = "number"
    SYMBOL = "symbol"
    LETTERS = "letters"

    def admits(self, answer: str) -> bool:
        return re.fullmatch(_ANSWERS[self], answer) is not None


_ANSWERS = {
    Form.YES_NO: "yes|no",
    Form.NUMBER: "[0-9]{1,3}",
    Form.SYMBOL: "|".join(SYMBOLS),
    Form.LETTERS: "[A-Z]{1,3}",
}


class Question(Record, frozen=True):
    """A number in answer to it has at most so many `digits`."""

    card: str
    form: Form
    digits: int = 3

    def admits(self, answer: str) -> bool:
        return self.form.admits(answer) and (self.form != Form.NUMBER or len(answer) <= self.digits)


class Likeness(Record, frozen=True, array_like=True):
    """What a level goes by. A card's `rivals` are those most easily taken for it, closest first.

    Its `twins` are things in the manor, which are under dust sheets if it is dealt.
    """

    card: str
    rivals: Cards
    twins: tuple[str, ...]


class HouseRules(Record, frozen=True, omit_defaults=True):
    """At an `open_seance` no question is hidden. With `told_count`, a NO counts right cards."""

    open_seance: bool = False
    told_count: bool = False


class Setup(Record, frozen=True, tag="ouija", tag_field="game"):
    """`two_each` is the house rule: a lone Investigator has two figures and two Séance draws.

    `computers` are the seats that the computer plays. The cards in `always` are dealt before any
    others, and are no likelier to be the solution than the rest of their pile. Cards that the
    group has just `seen` come up less often.
    """

    spirit: str
    investigators: tuple[str, ...]
    decks: tuple[Cards, ...]
    seances: tuple[Question, ...]
    rooms: tuple[str, ...]
    two_each: bool = False
    computers: tuple[int, ...] = ()
    always: Cards = ()
    difficulty: Difficulty = Difficulty.EASY
    likenesses: tuple[Likeness, ...] = ()
    house: HouseRules = HouseRules()
    seen: Cards = ()

    @property
    def bare_arms(self) -> bool:
        """Whether the table sees only which way an arm points, and not the point."""
        return self.difficulty == Difficulty.VERY_HARD

    @property
    def people(self) -> int:
        return len(self.investigators) + 1

    @property
    def names(self) -> tuple[str, ...]:
        """One name a person, the Spirit's first."""
        return (self.spirit, *self.investigators)

    @property
    def pile_size(self) -> int:
        return max(3, self.people)

    @property
    def players(self) -> tuple[str, ...]:
        """A name for each figure and Séance draw. Actions count players in this order."""
        return self.investigators * 2 if self.two_each else self.investigators

    @property
    def cards(self) -> Cards:
        return (*(card for deck in self.decks for card in deck), *(q.card for q in self.seances))


def check(setup: Setup) -> None:
    require(setup.people in PEOPLE, "Ouija Manor is for 2 to 5 people, not {n}.", n=setup.people)
    require(setup.people == 2 or not setup.two_each, "The house rule is for a lone Investigator.")
    check_computers(setup.computers, setup.people)
    require(len(setup.decks) == len(DECKS), "An obituary needs four decks.")
    require(distinct(setup.cards), "A card is in the box twice.")
    require(len(setup.rooms) == ROOMS and distinct(setup.rooms), "The manor has twelve rooms.")
    size, (who, known, died, left) = setup.pile_size, map(len, setup.decks)
    short = (
        IllegalAction("This set-up needs {n} “Who” cards, and has {found}.", n=size, found=who),
        IllegalAction(
            "This set-up needs {n} “Known for” cards, and has {found}.", n=size, found=known
        ),
        IllegalAction(
            "This set-up needs {n} “How they died” cards, and has {found}.", n=size, found=died
        ),
        IllegalAction(
            "This set-up needs {n} “Left behind” cards, and has {found}.", n=size, found=left
        ),
    )
    for deck, refusal in zip(setup.decks, short, strict=True):
        if len(deck) < size:
            raise refusal
    needed = 2 * len(setup.players) + TURNS - 1
    require_n(
        len(setup.seances) >= needed,
        "This set-up needs {n} Séance card.",
        "This set-up needs {n} Séance cards.",
        needed,
    )
