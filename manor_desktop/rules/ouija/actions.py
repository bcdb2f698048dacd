"""Everything that can happen. The tags are part of the saved-game format."""

from manor_desktop.rules.core import Cards, Record, Seat
from manor_desktop.rules.core import Opinion as Opinion
from manor_desktop.rules.ouija.setup import Figure
from manor_desktop.rules.seats import CommonAction


class Pose(Record, frozen=True):
    """Where a figure stands and the point it aims at, in room widths from the inner corner."""

    stand: tuple[float, float]
    aim: tuple[float, float, float]


class Deal(Record, frozen=True, tag="deal"):
    """`rows` are the easel, then the Investigators' obituaries, each in deck order."""

    solution: Cards
    rows: tuple[Cards, ...]


class DrawSeance(Record, frozen=True, tag="draw-seance"):
    """Two cards for each player, in order."""

    cards: Cards


class ChooseFigure(Record, frozen=True, tag="choose-figure"):
    player: int
    figure: Figure


class Position(Record, frozen=True, tag="position"):
    figure: Figure
    room: str


class Summon(Record, frozen=True, tag="summon"):
    """The Investigators are content with the rooms, and Possession begins."""


class Knock(Record, frozen=True, tag="knock"):
    figure: Figure
    pose: Pose


class Pass(Record, frozen=True, tag="pass"):
    player: int
    card: str


class Answer(Record, frozen=True, tag="answer"):
    card: str
    answer: str


class Swap(Record, frozen=True, tag="swap"):
    """An Investigator's card changes places with the easel's card of the same deck."""

    card: str


class Mark(Record, frozen=True, tag="mark"):
    """The table's own note on a card. It has no effect on play."""

    card: str
    opinion: Opinion | None


class Pin(Record, frozen=True, tag="pin"):
    """The table's own note of the card that a clue means. Clues count from 0, over all turns."""

    clue: int
    card: str | None


class Check(Record, frozen=True, tag="check"):
    pass


Action = (
    Deal
    | DrawSeance
    | ChooseFigure
    | Position
    | Summon
    | Knock
    | Pass
    | Answer
    | Swap
    | Mark
    | Check
    | Pin
    | CommonAction
)


def actor(action: Action) -> Seat | int:
    """The side that may take this action, or the `player` whose private choice it is."""
    if isinstance(action, Deal | DrawSeance):
        return Seat.CHANCE
    if isinstance(action, Pass):
        return action.player
    return Seat.GHOST if isinstance(action, Knock | Answer) else Seat.TABLE
