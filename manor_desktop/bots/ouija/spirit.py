"""The computer as Spirit."""

from collections.abc import Sequence
from itertools import permutations

import msgspec

from manor_desktop.bots.meaning import of_card, of_thing, suggests
from manor_desktop.bots.ouija.sight import pointed_at, uncovered
from manor_desktop.cards import Library
from manor_desktop.files import RESOURCES
from manor_desktop.house.rooms import Thing, room
from manor_desktop.house.standing import spot_for
from manor_desktop.rules import ouija as rules
from manor_desktop.rules.core import Cards
from manor_desktop.rules.ouija import DECKS, Form, Phase, Question, SpiritView

_WORDS = RESOURCES / "cards" / "answer-words.json"
# The table may take any clue to be about a portrait, and this one would then be an insult.
_UNKIND = {"monkey"}
# For a player's own card, which has no answers: the blandest that each form allows.
_SHRUGS = {Form.YES_NO: "no", Form.NUMBER: "0", Form.SYMBOL: "skull", Form.LETTERS: "X"}


def hint(library: Library, thing: Thing, card: str) -> float:
    return suggests(of_thing(thing), of_card(library[card]))


def telling(library: Library, thing: Thing, card: str, rivals: list[str]) -> float:
    """How much more a thing suggests this card than any card that would mislead."""
    return hint(library, thing, card) - 0.8 * max(hint(library, thing, rival) for rival in rivals)


def _needs(view: SpiritView, library: Library, turn: int) -> list[float]:
    """How much each deck still needs a hint, after the turns before this one."""
    told = [pointed_at(clue) for clue in view.clues if clue.turn < turn]
    return [
        1
        / (1 + 2.5 * sum(max(0.0, telling(library, thing, card, _rivals(view))) for thing in told))
        for card in view.secrets.solution
    ]


def _rivals(view: SpiritView) -> list[str]:
    return [card for row in view.table.rows for card in row if card not in view.secrets.solution]


def plan(view: SpiritView, library: Library) -> list[tuple[int, Thing]]:
    """For each figure a deck of its own, and the thing in its room that tells that deck best."""
    table, rivals = view.table, _rivals(view)
    used = {pointed_at(clue) for clue in view.clues if clue.turn < table.turn}

    def choices(name: str) -> Sequence[Thing]:
        shown = [each for each in uncovered(name, table.sheets) if each.name not in _UNKIND]
        return [thing for thing in shown if thing not in used] or shown or room(name).things

    best = [
        [
            max(
                ((telling(library, thing, card, rivals), thing) for thing in choices(player.room)),
                key=lambda pair: pair[0],
            )
            for card in view.secrets.solution
        ]
        for player in table.players
        if player.room
    ]
    needs = _needs(view, library, table.turn)
    decks = max(
        permutations(range(len(DECKS)), len(best)),
        key=lambda decks: sum(
            (options[deck][0] + 0.3) * needs[deck]
            for options, deck in zip(best, decks, strict=True)
        ),
    )
    return [(deck, options[deck][1]) for options, deck in zip(best, decks, strict=True)]


def true_answer(library: Library, card: str, question: str) -> str | None:
    return library[card].labels.answers.get(question.partition("/")[2])


def word_begun(card: str, question: str) -> str:
    """The whole word, if a true answer is its first letters."""
    words = msgspec.json.decode(_WORDS.read_bytes(), type=dict[str, dict[str, str]])
    return words.get(question, {}).get(card, "")


def ruled_out(library: Library, question: str, answer: str, rows: Sequence[Cards]) -> int:
    """How many of the dealt cards would have answered otherwise."""
    deck = DECKS.index(library[question].labels.about)
    return sum(true_answer(library, row[deck], question) != answer for row in rows)


def _answer(view: SpiritView, library: Library) -> rules.Answer:
    needs = _needs(view, library, view.table.turn + 1)

    def option(question: Question) -> tuple[float, str]:
        deck = DECKS.index(library[question.card].labels.about)
        answer = true_answer(library, view.secrets.solution[deck], question.card)
        if answer is None or not question.admits(answer):
            return -1, _SHRUGS[question.form]
        return ruled_out(library, question.card, answer, view.table.rows) * needs[deck], answer

    chosen = max(view.questions, key=option)
    return rules.Answer(chosen.card, option(chosen)[1])


def spirit(view: SpiritView, library: Library) -> rules.Action | None:
    table = view.table
    if table.phase is Phase.ANSWER:
        return _answer(view, library)
    if table.phase is Phase.POSSESSION:
        posed = [clue.figure for clue in table.posed]
        for player, (_, thing) in zip(table.players, plan(view, library), strict=True):
            if player.figure and player.room and player.figure not in posed:
                return rules.Knock(
                    player.figure, rules.Pose(spot_for(room(player.room), thing.at), thing.at)
                )
    return None
