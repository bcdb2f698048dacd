"""A finished game, told gift by gift for the Ghost's debrief."""

from collections.abc import Iterable

from manor_desktop.rules.core import Cards, Record, require
from manor_desktop.rules.domostwo.actions import Action, Give, ShareDream
from manor_desktop.rules.domostwo.play import apply, start
from manor_desktop.rules.domostwo.setup import Colour, Setup
from manor_desktop.rules.seats import TakeSeat


class Chapter(Record, frozen=True):
    """One Investigator's day, or with no colour a day of stage two."""

    day: int
    name: str
    colour: Colour | None
    hand: Cards
    gift: Cards
    meant: str
    guessed: str | None


def story(setup: Setup, actions: Iterable[Action]) -> tuple[Chapter, ...]:
    state = start(setup)
    gifts: dict[tuple[int, Colour | None], tuple[Cards, Cards, str]] = {}
    earlier: dict[tuple[int, Colour | None], str] = {}
    for action in actions:
        before, state = state, apply(state, action)
        for was, now in zip(before.boards, state.boards, strict=False):
            if isinstance(action, TakeSeat) and (was.name, was.computer) != (
                now.name,
                now.computer,
            ):
                # The days that are over stay with whoever played them.
                earlier = {(day, was.colour): was.name for day in range(state.day)} | earlier
        if isinstance(action, ShareDream) and before.culprit:
            gifts[before.day, None] = before.hand, action.clue, before.culprit
        # Someone whom an empty hand left without a gift still guesses.
        for was, now, secret in zip(before.boards, state.boards, state.sets, strict=False):
            given = (
                action.dreams if isinstance(action, Give) and action.colour == was.colour else ()
            )
            if now.served and (state.day, now.colour) not in gifts:
                hand = before.hand if given else ()
                gifts[state.day, now.colour] = hand, given, secret[now.step]
    require(state.verdict, "The story is told only after the verdict.")
    guessed = {(guess.day, guess.colour): guess.card for guess in state.guesses}
    names: dict[Colour | None, str] = {board.colour: board.name for board in state.boards}
    return tuple(
        Chapter(
            day,
            earlier.get((day, colour), names.get(colour, "")),
            colour,
            *gift,
            guessed.get((day, colour)),
        )
        for (day, colour), gift in gifts.items()
    )
