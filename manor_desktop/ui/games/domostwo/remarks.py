"""What the computer Investigators say."""

from manor_desktop.bots.advice import advice
from manor_desktop.bots.domostwo import why
from manor_desktop.cards import Library
from manor_desktop.rules.domostwo import Guess, Phase, TableView
from manor_desktop.words import sentences, tr
from manor_desktop.words.common import because, quoted


def reason_for(view: TableView, guess: Guess, library: Library) -> str:
    """Why a computer made that guess, or nothing if it is a person's."""
    if not (guess.colour and (board := view.board(guess.colour)).computer):
        return ""
    reasons = why(library, view.dreams_behind(guess), guess.card)
    return quoted(board.name, because(reasons, library[guess.card].title))


def remark(before: TableView, view: TableView, library: Library) -> str:
    computers = [board for board in view.boards if board.computer]
    if computers and view.phase is Phase.SHARED_INVESTIGATION:
        said = advice(view, computers[0], None, library)
        people = len(computers) < len(view.boards)
        return sentences(said, tr("But the accusation is yours to make.") if people else "")
    for board in computers:
        if board.pawn and not before.board(board.colour).pawn:
            return advice(view, board, board, library)
    return ""
