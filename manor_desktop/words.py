"""Translation, and the names that several screens use."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QCoreApplication

from manor_desktop.rules import Refusal
from manor_desktop.rules.domostwo import Colour, Difficulty


def tr(text: str, /, **values: object) -> str:
    """Values are filled in after translation, so braces in a player's name stay braces."""
    translated = QCoreApplication.translate("", text)
    return translated.format(**values) if values else translated


def explain(refusal: Refusal) -> str:
    values = {k: explain(v) if isinstance(v, Refusal) else v for k, v in refusal.values.items()}
    return tr(refusal.template, **values)


def listed(names: Sequence[str]) -> str:
    *others, last = dict.fromkeys(names)
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def day_name(day: int) -> str:
    weekdays = tr("Monday"), tr("Tuesday"), tr("Wednesday"), tr("Thursday"), tr("Friday")
    return (*weekdays, tr("Saturday"), tr("Sunday"))[day]


def colour_name(colour: Colour) -> str:
    names = tr("Red"), tr("White"), tr("Blue"), tr("Yellow"), tr("Green"), tr("Purple")
    return names[list(Colour).index(colour)]


def difficulty_name(difficulty: Difficulty) -> str:
    names = tr("Easy"), tr("Normal"), tr("Hard"), tr("Very Hard")
    return names[list(Difficulty).index(difficulty)]


def game_name(is_ouija: bool) -> str:
    return tr("Ouija Manor") if is_ouija else tr("Tajemnicze Domostwo")


def role_name(is_ouija: bool) -> str:
    return tr("the Spirit") if is_ouija else tr("the Ghost")


def because(reasons: Sequence[str], title: str) -> str:
    """A computer player's reason for a card."""
    if not reasons:
        return tr("I can only guess: {card}.", card=tr(title))
    return tr(
        "{card}: the {reasons} made me think of it.",
        card=tr(title),
        reasons=tr(" and the ").join(map(tr, reasons)),
    )


def default_names(
    is_ouija: bool,
    people: int,
    colours: Sequence[Colour] = tuple(Colour),
    computers: Collection[int] = (),
) -> list[str]:
    if people == 2:
        others = [tr("Investigator")]
    elif is_ouija:
        others = [tr("Player {n}", n=n) for n in range(1, people)]
    else:
        others = [colour_name(colour) for colour in colours[: people - 1]]
    machines = tr("Cog"), tr("Sprocket"), tr("Ratchet"), tr("Bobbin"), tr("Rivet"), tr("Gimbal")
    others = [machines[seat] if seat + 1 in computers else name for seat, name in enumerate(others)]
    return [tr("Spirit") if is_ouija else tr("Ghost"), *others]
