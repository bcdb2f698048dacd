"""The computer as an Investigator of Ouija Manor."""

from collections.abc import Sequence
from itertools import product
from math import exp, prod

from manor_desktop.bots.ouija.sight import taken_for, uncovered
from manor_desktop.bots.ouija.spirit import hint, telling, true_answer
from manor_desktop.cards import Library
from manor_desktop.house.rooms import ROOM_IDS
from manor_desktop.rules import ouija as rules
from manor_desktop.rules.core import Cards
from manor_desktop.rules.ouija import DECKS, Clue, Figure, Phase, PlayerView, TableView


def answered(view: PlayerView) -> dict[int, str]:
    """By turn, this player's own questions that were not discarded, and so were answered."""
    turns = enumerate(zip(view.asked, view.table.seances, strict=True))
    return {
        turn: card
        for turn, (card, seance) in turns
        if seance.answer and card not in seance.unanswered
    }


def _likelihoods(library: Library, clue: Clue, table: TableView) -> dict[str, float]:
    """For each card, the chance that a Spirit who meant it would point so in that room."""
    things, taken = uncovered(clue.room, table.sheets), taken_for(clue, table.sheets)

    def chance(card: str) -> float:
        odds = {thing: exp(2.5 * hint(library, thing, card)) for thing in things}
        return sum(odds[thing] * each for thing, each in taken.items()) / sum(odds.values())

    return {card: chance(card) if taken else 1 for row in table.rows for card in row}


def _agreement(library: Library, card: str, question: str, answer: str) -> float:
    expected = true_answer(library, card, question)
    if expected is None:
        return 0.5
    if expected.isdigit() and answer.isdigit():
        return 0.1 + exp(-abs(int(expected) - int(answer)) / (1.5 + int(expected) / 8))
    return 1.1 if expected == answer else 0.2


def beliefs(views: Sequence[PlayerView], library: Library) -> dict[Cards, float]:
    """The chance of each obituary. After a séance the players tell each other what they passed."""
    table = views[0].table
    cards = [card for row in table.rows for card in row]
    clues = [_likelihoods(library, clue, table) for clue in table.clues]
    fits = dict.fromkeys(cards, 1.0)
    known = {turn: each.question for turn, each in enumerate(table.seances) if each.question}
    known |= {turn: question for view in views for turn, question in answered(view).items()}
    for turn, question in known.items():
        for row in table.rows:
            card = row[DECKS.index(library[question].labels.about)]
            fits[card] *= _agreement(library, card, question, table.seances[turn].answer or "")
    odds = {
        obituary: prod(map(fits.__getitem__, obituary))
        * prod(sum(map(clue.__getitem__, obituary)) for clue in clues)
        for obituary in product(*map(sorted, zip(*table.rows, strict=True)))
        if obituary not in table.refused
        and all(
            len(set(obituary) & set(easel)) == count
            for easel, count in zip(table.refused, table.counts, strict=False)
        )
    }
    total = sum(odds.values())
    return {obituary: odd / total for obituary, odd in odds.items()}


def favourite(views: Sequence[PlayerView], library: Library) -> Cards:
    chances = beliefs(views, library)
    return max(chances, key=chances.__getitem__)


def _doubts(view: PlayerView, library: Library) -> dict[str, float]:
    """For each card, how unsure this player is of it."""
    chances: dict[str, float] = {}
    for obituary, chance in beliefs([view], library).items():
        for card in obituary:
            chances[card] = chances.get(card, 0) + chance
    return {card: chance * (1 - chance) + 0.01 for card, chance in chances.items()}


def _best_room(view: PlayerView, library: Library) -> str:
    """The free room whose things could best tell the doubtful cards from the rest."""
    doubts = _doubts(view, library)

    def worth(name: str) -> float:
        visits = sum(clue.room == name for clue in view.table.clues)
        apart = (
            doubt
            * max(
                (
                    telling(library, thing, card, [c for c in doubts if c != card])
                    for thing in uncovered(name, view.table.sheets)
                ),
                default=-1,
            )
            for card, doubt in doubts.items()
        )
        return sum(apart) * 0.7**visits

    return max(
        (name for name in ROOM_IDS if all(each.room != name for each in view.table.players)),
        key=worth,
    )


def _best_question(view: PlayerView, library: Library) -> str:
    doubts = _doubts(view, library)

    def worth(question: str) -> float:
        pile = [row[DECKS.index(library[question].labels.about)] for row in view.table.rows]
        return len({true_answer(library, card, question) for card in pile}) * sum(
            doubts.get(card, 0) for card in pile
        )

    return max(view.pair, key=worth)


def own_move(view: PlayerView, library: Library) -> rules.Action | None:
    """One player's own business: a figure, a room and a question."""
    table = view.table
    me = table.players[view.player]
    if not me.figure:
        taken = [each.figure for each in table.players]
        return rules.ChooseFigure(view.player, next(f for f in reversed(Figure) if f not in taken))
    people_placed = all(each.room or each.computer for each in table.players)
    if table.phase is Phase.POSITION and not me.room and people_placed:
        return rules.Position(me.figure, _best_room(view, library))
    if view.player in table.choosing:
        return rules.Pass(view.player, _best_question(view, library))
    return None


def together(views: Sequence[PlayerView], library: Library) -> rules.Action | None:
    """The joint decisions, which are theirs only if no person sits with them."""
    table: TableView = views[0].table
    if not all(each.computer for each in table.players):
        return None
    if table.phase is Phase.HYPOTHESIS:
        missing = [card for card in favourite(views, library) if card not in table.rows[0]]
        return rules.Swap(missing[0]) if missing else rules.Check()
    return rules.Summon() if table.phase is Phase.POSITION else None
