"""Names and sentences that every game may use."""

from collections.abc import Sequence

from manor_desktop.rules.core import Colour
from manor_desktop.rules.ouija import Form
from manor_desktop.words.translation import listed, tr


def colour_name(colour: Colour) -> str:
    names = tr("Red"), tr("White"), tr("Blue"), tr("Yellow"), tr("Green"), tr("Purple")
    return names[list(Colour).index(colour)]


def computer_name(seat: int) -> str:
    """For an Investigator's seat."""
    names = tr("Cog"), tr("Sprocket"), tr("Ratchet"), tr("Bobbin"), tr("Rivet"), tr("Gimbal")
    return names[(seat - 1) % len(names)]


def because(reasons: Sequence[str], title: str) -> str:
    """A computer player's reason for a card."""
    if not reasons:
        return tr("I can only guess: {card}.", card=title)
    return tr("{card}. What made me think of it: {reasons}.", card=title, reasons=listed(reasons))


def quoted(name: str, words: str) -> str:
    return tr("{name}: “{words}”", name=name, words=words)


def form_name(form: Form) -> str:
    names = tr("Yes or no"), tr("A number"), tr("One symbol"), tr("Up to three letters")
    return names[list(Form).index(form)]
