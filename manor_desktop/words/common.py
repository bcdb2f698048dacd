"""Names and sentences that every game may use."""

from typing import NamedTuple

from manor_desktop.rules.core import Colour, Difficulty
from manor_desktop.rules.ouija import Form
from manor_desktop.words.translation import sentences, tr


def colour_name(colour: Colour) -> str:
    names = tr("Red"), tr("White"), tr("Blue"), tr("Yellow"), tr("Green"), tr("Purple")
    return names[list(Colour).index(colour)]


def difficulty_name(difficulty: Difficulty) -> str:
    names = tr("Easy"), tr("Normal"), tr("Hard"), tr("Very Hard")
    return names[list(Difficulty).index(difficulty)]


def computer_name(seat: int) -> str:
    """For an Investigator's seat."""
    names = tr("Cog"), tr("Sprocket"), tr("Ratchet"), tr("Bobbin"), tr("Rivet"), tr("Gimbal")
    return names[(seat - 1) % len(names)]


class Reasons(NamedTuple):
    """Why one picture suggests another: up to two things in it, an idea, and a shared colour."""

    things: tuple[str, ...] = ()
    idea: str = ""
    colour: str = ""


def _lesser_reason(reasons: Reasons) -> str:
    idea, colour = (each and tr(each) for each in (reasons.idea, reasons.colour))
    if idea and not reasons.things:
        return tr("The word that comes to mind is “{idea}”.", idea=idea)
    if not colour:
        return ""
    if reasons.things:
        return tr("There is a lot of {colour} in both, too.", colour=colour)
    return tr("There is a lot of {colour} in both.", colour=colour)


def _naming(reasons: Reasons, one: str, two: str) -> str:
    things = dict(zip(("thing", "other"), map(tr, reasons.things), strict=False))
    return sentences(("", one, two)[len(things)].format(**things), _lesser_reason(reasons))


def because(reasons: Reasons, title: str) -> str:
    """A computer Investigator's reason for a card."""
    one, two = (
        tr("The {thing} made me think of it."),
        tr("The {thing} and the {other} made me think of it."),
    )
    if not any(reasons):
        return tr("I can only guess: {card}.", card=title)
    return sentences(tr("{card}, I think.", card=title), _naming(reasons, one, two))


def intended(reasons: Reasons) -> str:
    """What a computer Ghost meant by a gift."""
    one = tr("I hoped that you would notice the {thing}.")
    return _naming(reasons, one, tr("I hoped that you would notice the {thing} and the {other}."))


def quoted(name: str, words: str) -> str:
    return tr("{name}: “{words}”", name=name, words=words)


def form_name(form: Form) -> str:
    names = tr("Yes or no"), tr("A number"), tr("One symbol"), tr("Up to three letters")
    return names[list(Form).index(form)]


def outcome(won: bool) -> str:
    return tr("You win!") if won else tr("You lose.")
