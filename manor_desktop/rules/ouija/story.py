"""A finished game, told turn by turn for the Spirit's debrief."""

from collections.abc import Iterable
from functools import reduce

from manor_desktop.rules.core import Cards, Record, require
from manor_desktop.rules.ouija.actions import Action
from manor_desktop.rules.ouija.play import apply, start
from manor_desktop.rules.ouija.setup import Setup
from manor_desktop.rules.ouija.state import Clue


class Chapter(Record, frozen=True):
    turn: int
    clues: tuple[Clue, ...]
    question: str
    answer: str
    easel: Cards
    solution: Cards
    rows: tuple[Cards, ...] = ()
    sheets: tuple[str, ...] = ()


def story(setup: Setup, actions: Iterable[Action]) -> tuple[Chapter, ...]:
    state = reduce(apply, actions, start(setup))
    require(state.verdict, "The story is told only after the verdict.")
    easels = (*state.refused, state.rows[0])
    answers = [seance.answer or "" for seance in state.seances]
    # A turn that was given up may lack its question.
    return tuple(
        Chapter(
            turn,
            tuple(clue for clue in state.clues if clue.turn == turn),
            (*state.answered, "")[turn],
            (*answers, "")[turn],
            easels[turn],
            state.solution,
            state.rows,
            state.sheets,
        )
        for turn in sorted({clue.turn for clue in state.clues})
    )
