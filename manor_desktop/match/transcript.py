"""What the table has seen of a game, in words. It is written from the table's views alone."""

from collections.abc import Iterator
from typing import Any

from manor_desktop.cards import Library
from manor_desktop.match.match import Match
from manor_desktop.rules import Seat, domostwo, ouija

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def transcript(match: Match, library: Library) -> Iterator[str]:
    again = Match(match.setup)
    is_ouija = isinstance(match.setup, ouija.Setup)
    yield f"{'Ouija Manor' if is_ouija else 'Tajemnicze Domostwo'}: {', '.join(match.setup.names)}"
    after: Any = again.view(Seat.TABLE)
    for action in match.actions:
        again.replay(action)
        before, after = after, again.view(Seat.TABLE)
        yield from _ouija(before, after, library) if is_ouija else _domostwo(before, after)
    yield f"The game is {match.verdict or 'not finished'}."


def _domostwo(before: domostwo.TableView, after: domostwo.TableView) -> Iterator[str]:
    if before.phase is domostwo.Phase.LAYING:
        for cards in after.tableau:
            yield f"Laid: {', '.join(cards)}"
        yield _DAYS[0]
    if after.exchange_days != before.exchange_days:
        yield "  The Ghost exchanges the hand."
    for was, now in zip(before.boards, after.boards, strict=True):
        if len(now.dreams) > len(was.dreams):
            yield f"  {now.name} ({now.colour}) dreams: {', '.join(now.dreams[len(was.dreams) :])}"
    for shared in after.shared[len(before.shared) :]:
        yield f"  Shared Dream: {', '.join(shared.clue)}"
        yield f"  Not fitting: {', '.join(shared.unfitting) or 'none'}"
    for guess in after.guesses[len(before.guesses) :]:
        who = f"{after.board(guess.colour).name} ({guess.colour})" if guess.colour else "The table"
        yield f"  {who} guesses {guess.card}: {'right' if guess.right else 'wrong'}"
    if after.day != before.day:
        yield _DAYS[after.day]
    if after.revealed:
        for board, secret in zip(after.boards, after.revealed.sets, strict=False):
            yield f"The set of {board.name} ({board.colour}): {', '.join(secret)}"
        if after.revealed.culprit:
            yield f"The culprit: {after.revealed.culprit}"


def _ouija(before: ouija.TableView, after: ouija.TableView, library: Library) -> Iterator[str]:
    def words(*cards: str) -> str:
        return " ".join(library[card].labels.text for card in cards)

    if before.phase is ouija.Phase.DEALING:
        for index, row in enumerate(after.rows):
            yield f"{'Dealt' if index else 'On the easel'}: {words(*row)}"
    if after.phase is ouija.Phase.POSITION and before.phase is not after.phase:
        yield from ["  The Spirit says NO."] * (after.turn > 0)
        yield f"Turn {after.turn + 1}"
    for clue in after.clues[len(before.clues) :]:
        yield f"  Knock: the {clue.figure} in the {clue.room} points at {clue.pose.aim}"
    if after.seances != before.seances:
        seance = after.seances[-1]
        if seance.answer:
            yield f"  The planchette answers: {seance.answer}"
        for card in seance.unanswered if seance.answer else seance.discarded:
            yield f"  Discarded: {words(card)}"
    if before.rows and after.rows != before.rows:
        yield f"  On the easel: {words(*after.rows[0])}"
    if after.revealed:
        yield f"The solution: {words(*after.revealed.solution)}"
        for card, seance in zip(after.revealed.answered, after.seances, strict=True):
            yield f"Asked: {words(card)} Answered: {seance.answer}"
