"""What a computer Investigator says of anyone's Dreams, when it is asked."""

from manor_desktop.bots.domostwo import opinion
from manor_desktop.cards import Library
from manor_desktop.rules.domostwo import Board, TableView
from manor_desktop.words.common import because, quoted


def adviser(view: TableView, board: Board) -> Board | None:
    """Who can be asked about that board: its owner if that is a computer, or else any that is."""
    computers = [each for each in (board, *view.boards) if each.computer]
    return computers[0] if computers and board.dreams else None


def advice(view: TableView, speaker: Board, board: Board | None, library: Library) -> str:
    """With no board, it is about the culprit."""
    card, reasons = opinion(view, board, library)
    return quoted(speaker.name, because(reasons, library[card].title))
