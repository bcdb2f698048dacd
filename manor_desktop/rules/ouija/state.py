"""The whole truth of a game, secrets included."""

from enum import StrEnum

from manor_desktop.rules.core import Cards, Record, Stock, Verdict
from manor_desktop.rules.ouija.actions import Mark, Pin, Pose
from manor_desktop.rules.ouija.setup import Figure, Form, Question, Setup


class Phase(StrEnum):
    DEALING = "dealing"
    INTRODUCTIONS = "introductions"
    POSITION = "position"
    POSSESSION = "possession"
    SEANCE = "seance"
    ANSWER = "answer"
    HYPOTHESIS = "hypothesis"
    OVER = "over"


class Player(Record, frozen=True):
    name: str
    figure: Figure | None = None
    room: str | None = None
    computer: bool = False


class Clue(Record, frozen=True):
    """A knocked pose. Turns count from 0. If it is `bare`, its aim gives only the arm's way."""

    turn: int
    figure: Figure
    room: str
    pose: Pose
    bare: bool = False


class Seance(Record, frozen=True):
    """The public side of one turn's séance. Only an open one names the answered card."""

    discarded: Cards
    unanswered: Cards = ()
    answer: str | None = None
    question: str | None = None


class State(Record, frozen=True):
    setup: Setup
    stock: Stock
    players: tuple[Player, ...]
    phase: Phase = Phase.DEALING
    turn: int = 0
    solution: Cards = ()
    rows: tuple[Cards, ...] = ()
    clues: tuple[Clue, ...] = ()
    pairs: tuple[Cards, ...] = ()
    passed: tuple[str | None, ...] = ()
    seances: tuple[Seance, ...] = ()
    asked: tuple[Cards, ...] = ()
    answered: Cards = ()
    refused: tuple[Cards, ...] = ()
    marks: tuple[Mark, ...] = ()
    verdict: Verdict | None = None
    pins: tuple[Pin, ...] = ()
    sheets: tuple[str, ...] = ()

    def question(self, card: str) -> Question:
        return next(question for question in self.setup.seances if question.card == card)

    def form(self, card: str) -> Form:
        return self.question(card).form
