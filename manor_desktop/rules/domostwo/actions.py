"""Everything that can happen. The tags are part of the saved-game format."""

from manor_desktop.rules.core import Cards, Opinion, Record, Seat
from manor_desktop.rules.domostwo.setup import Colour, SecretSet
from manor_desktop.rules.seats import CommonAction


class Lay(Record, frozen=True, tag="lay"):
    items: Cards
    locations: Cards
    characters: Cards


class Draw(Record, frozen=True, tag="draw"):
    dreams: Cards


class DrawCulprit(Record, frozen=True, tag="draw-culprit"):
    character: str


class ChooseSets(Record, frozen=True, tag="choose-sets"):
    """One set for each Investigator, in the set-up's order."""

    sets: tuple[SecretSet, ...]


class Give(Record, frozen=True, tag="give"):
    colour: Colour
    dreams: Cards


class Exchange(Record, frozen=True, tag="exchange"):
    pass


class ShareDream(Record, frozen=True, tag="share-dream"):
    clue: Cards


class PlacePawn(Record, frozen=True, tag="place-pawn"):
    """With no card, the pawn goes back to its board."""

    colour: Colour
    card: str | None


class Note(Record, frozen=True, tag="note"):
    """One Investigator's own star or cross on a card. It has no effect on play."""

    colour: Colour
    card: str
    opinion: Opinion | None


class Suspect(Record, frozen=True, tag="suspect"):
    """Whom one Investigator suspects, before the table agrees. It has no effect on play."""

    colour: Colour
    character: str | None


class AskSigns(Record, frozen=True, tag="ask-signs"):
    pass


class Accuse(Record, frozen=True, tag="accuse"):
    character: str


class TimeUp(Record, frozen=True, tag="time-up"):
    """The sand has run out. The day ends, and only the pawns that are placed are judged."""


class Concede(Record, frozen=True, tag="concede"):
    pass


ChanceAction = Lay | Draw | DrawCulprit
GhostAction = ChooseSets | Give | Exchange | ShareDream
Action = (
    ChanceAction
    | GhostAction
    | PlacePawn
    | AskSigns
    | Accuse
    | Concede
    | Note
    | Suspect
    | TimeUp
    | CommonAction
)


def actor(action: Action) -> Seat:
    """The side that may take this action."""
    if isinstance(action, ChanceAction):
        return Seat.CHANCE
    return Seat.GHOST if isinstance(action, GhostAction) else Seat.TABLE
