"""What the computer Investigators say."""

from manor_desktop.bots.domostwo import opinion
from manor_desktop.cards import Library
from manor_desktop.rules.domostwo import Board, Phase, TableView
from manor_desktop.words import because, tr


def reasoning(view: TableView, board: Board, library: Library) -> str:
    card, reasons = opinion(view, board, library)
    return tr(
        "{name}: “{reason}”", name=board.name, reason=because(reasons, library[card].labels.title)
    )


def remark(view: TableView, library: Library, last_moved: Board | None) -> str:
    computers = [board for board in view.boards if board.computer]
    if computers and view.phase is Phase.SHARED_INVESTIGATION:
        card, reasons = opinion(view, None, library)
        advice = tr(
            "{name}: “{reason}”",
            name=computers[0].name,
            reason=because(reasons, library[card].labels.title),
        )
        return (
            advice
            if len(computers) == len(view.boards)
            else advice + " " + tr("But the accusation is yours to make.")
        )
    return (
        reasoning(view, last_moved, library)
        if last_moved and last_moved.computer and last_moved.pawn
        else ""
    )
