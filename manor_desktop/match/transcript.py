"""What the table has seen of a game, in words. It is written from the table's views alone."""

from collections.abc import Iterator

from manor_desktop.cards import Library
from manor_desktop.match.match import Match
from manor_desktop.rules import GiveUp, Rename, TakeSeat


def transcript(match: Match, library: Library) -> Iterator[str]:
    again = Match(match.setup)
    yield f"{match.game.wording().title}: {', '.join(match.setup.names)}"
    for action in match.actions:
        before, names = again.table, again.present_setup.names
        again.replay(action)
        match action:
            case Rename(seat, name):
                yield f"  {names[seat]} is now called {name}."
            case TakeSeat(seat, name, computer):
                yield f"  {name}{' (computer)' * computer} takes the seat of {names[seat]}."
            case GiveUp():
                yield "  The table gives up."
        yield from match.game.transcript(before, again.table, library)
    yield f"The game is {match.verdict or 'not finished'}."
