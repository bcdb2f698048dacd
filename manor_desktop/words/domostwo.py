"""The names of things in Tajemnicze Domostwo."""

from collections.abc import Iterable

from manor_desktop.rules.domostwo import KINDS, Board, Colour, Kind, TableView
from manor_desktop.words.common import colour_name
from manor_desktop.words.translation import tr, trn


def day_name(day: int) -> str:
    weekdays = tr("Monday"), tr("Tuesday"), tr("Wednesday"), tr("Thursday"), tr("Friday")
    return (*weekdays, tr("Saturday"), tr("Sunday"))[day]


def question(kind: Kind) -> str:
    return (tr("What?"), tr("Where?"), tr("Who?"))[KINDS.index(kind)]


def called(view: TableView, board: Board) -> str:
    return called_among(view.boards, board)


def called_among(boards: Iterable[Board], board: Board) -> str:
    """A name, with its colour where one person plays two."""
    if sum(other.name == board.name for other in boards) == 1:
        return board.name
    return with_colour(board.name, board.colour)


def told_apart(view: TableView, board: Board) -> str:
    """A name, or only the colour where one person plays two."""
    return board.name if called(view, board) == board.name else colour_name(board.colour)


def send_question(view: TableView, board: Board, dreams: int) -> str:
    return trn("Send this to {name}?", "Send these to {name}?", dreams, name=called(view, board))


def with_colour(name: str, colour: Colour) -> str:
    return tr("{name} ({colour})", name=name, colour=colour_name(colour))
