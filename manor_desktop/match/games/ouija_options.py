"""The questions that set-up asks about Ouija Manor, and the words for their answers."""

from manor_desktop.match.game import LEVEL, Alternative, Option, yes_or_no
from manor_desktop.rules.ouija import Difficulty, Setup
from manor_desktop.words import tr
from manor_desktop.words.common import difficulty_name


def level() -> Option:
    details = (
        tr("The printed game. Best for a first one."),
        tr("The cards are alike, and dust sheets hide the plainest hints in the manor."),
        tr("The cards are alike, and dust sheets hide most good hints in the manor."),
        tr("Nearly half the manor is under dust sheets, and no ring shows what an arm means."),
    )
    names = map(difficulty_name, Difficulty)
    return Option(
        LEVEL, tr("How hard?"), tuple(map(Alternative, map(str, Difficulty), names, details))
    )


def house_rules(people: int) -> tuple[Option, ...]:
    figures = Option(
        "figures",
        tr("A lone Investigator"),
        (Alternative("one", tr("One miniature")), Alternative("two", tr("Two miniatures"))),
        tr("Each miniature brings a Séance draw."),
    )
    return (
        yes_or_no("open", tr("An open séance"), tr("No looking away: every question is shown.")),
        yes_or_no("count", tr("Tell how many are right"), tr("After each NO. Kind to children.")),
        *(figures,) * (people == 2),
    )


def own_cards() -> Option:
    alternatives = (
        Alternative("shuffled", tr("Shuffle our cards in"), tr("They come up like any other.")),
        Alternative(
            "always", tr("Always deal our cards"), tr("The first deck fills the other places.")
        ),
    )
    return Option("ours", tr("Our cards"), alternatives)


def as_options(setup: Setup) -> dict[str, str]:
    options = {
        LEVEL: str(setup.difficulty),
        "open": "yes" if setup.house.open_seance else "no",
        "count": "yes" if setup.house.told_count else "no",
    }
    return options | ({"figures": "two" if setup.two_each else "one"} if setup.people == 2 else {})


def in_words(setup: Setup) -> list[str]:
    rules = (
        tr("The séance is open: no one looks away, and the answered question is shown.")
        * setup.house.open_seance,
        tr("Each NO tells how many cards were right.") * setup.house.told_count,
        tr("The Investigator has two miniatures and two Séance draws.") * setup.two_each,
    )
    return list(filter(None, rules))
