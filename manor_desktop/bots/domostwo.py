"""The computer as Ghost and as Investigator."""

from collections.abc import Sequence
from itertools import combinations
from math import exp
from operator import mul
from random import Random

from manor_desktop.bots.meaning import colour_likeness, evidence, of_card, reasons
from manor_desktop.cards import Library
from manor_desktop.rules import domostwo as rules
from manor_desktop.rules.core import Cards
from manor_desktop.rules.domostwo import Board, Difficulty, GhostView, NewHands, Phase, TableView
from manor_desktop.words.common import Reasons

_SURENESS = 4.0
_UNFITTING = 0.4
# A further Dream must raise the chance by this much, since to a person it is also noise.
_WORTH_A_DREAM = 0.06


def beliefs(
    library: Library, candidates: Sequence[str], dreams: Cards, unfitting: Cards = ()
) -> dict[str, float]:
    """The chance that each candidate is meant."""
    clues = [of_card(library[card]) for card in dreams]
    # Dreams that agree in colour are probably about the colour.
    pairs = [colour_likeness(*pair) for pair in combinations(clues, 2)]
    accord = 6 * max(0.0, sum(pairs) / len(pairs) - 0.68) if pairs else 0
    # Four or more do not all share a colour by chance.
    shared = (
        [min(shares) ** 2 for shares in zip(*(clue.colours for clue in clues), strict=False)]
        if len(clues) > 3
        else []
    )
    scores = {}
    for card in candidates:
        meant = of_card(library[card])
        score = sum(evidence(clue, meant) + accord * colour_likeness(clue, meant) for clue in clues)
        score -= _UNFITTING * sum(evidence(of_card(library[other]), meant) for other in unfitting)
        score += 8 * len(clues) * sum(map(mul, shared, meant.colours))
        scores[card] = _SURENESS * score / max(1, len(clues)) ** 0.5
    odds = {card: exp(score - max(scores.values())) for card, score in scores.items()}
    return {card: odd / sum(odds.values()) for card, odd in odds.items()}


def best_gift(
    library: Library,
    hand: Cards,
    target: str,
    candidates: Sequence[str],
    held: Cards = (),
    unfitting: Cards | None = None,
) -> tuple[float, Cards]:
    """With `unfitting`, this is the Shared Dream: the rest of the hand will join those cards."""

    def worth(gift: Cards) -> float:
        rest = (
            () if unfitting is None else (*unfitting, *(card for card in hand if card not in gift))
        )
        return beliefs(library, candidates, held + gift, rest)[target] - _WORTH_A_DREAM * (
            len(gift) - 1
        )

    sizes = range(1, 4 if unfitting is None else len(hand) + 1)
    return max((worth(gift), gift) for size in sizes for gift in combinations(hand, size))


def _open(view: TableView, board: Board | None) -> list[str]:
    """The cards that this Investigator, or in stage two the table, has not ruled out."""
    colour = board.colour if board else None
    laid = view.tableau[board.step if board else -1]
    return [card for card in laid if all(miss.colour != colour for miss in view.misses(card))]


def _shared(view: TableView) -> tuple[Cards, Cards]:
    return tuple(c for day in view.shared for c in day.clue), tuple(
        c for day in view.shared for c in day.unfitting
    )


def ghost(view: GhostView, library: Library, random: Random) -> rules.Action | None:
    table, hand = view.table, view.hand
    if table.phase is Phase.CHOOSING_SETS:
        return rules.ChooseSets(rules.deal_sets(table.tableau, len(table.boards), random))
    if not table.gift_due:
        return None
    options: list[tuple[float, rules.Action]] = []
    if view.secrets.culprit:
        chance, clue = best_gift(
            library, hand, view.secrets.culprit, _open(table, None), *_shared(table)
        )
        options.append((chance, rules.ShareDream(clue)))
    for board, secret in zip(table.boards, view.secrets.sets, strict=True):
        if board.waiting:
            chance, gift = best_gift(
                library, hand, secret[board.step], _open(table, board), board.dreams
            )
            options.append((chance, rules.Give(board.colour, gift)))
    # Whoever the hand suits best goes first, so that the others get fresh cards.
    chance, action = max(options, key=lambda option: option[0])
    daily = table.house.new_hands == NewHands.DAILY or (
        table.house.new_hands is None and table.difficulty == Difficulty.EASY
    )
    poor = chance < (0.8 if daily else 0.5)
    return rules.Exchange() if poor and table.exchanges_left else action


def opinion(view: TableView, board: Board | None, library: Library) -> tuple[str, Reasons]:
    """The likeliest card for a board, or with None the likeliest culprit, and why."""
    dreams, unfitting = (board.dreams, ()) if board else _shared(view)
    chances = beliefs(library, _open(view, board), dreams, unfitting)
    card = max(chances, key=chances.__getitem__)
    return card, why(library, dreams, card)


def why(library: Library, dreams: Cards, card: str) -> Reasons:
    return reasons([of_card(library[dream]) for dream in dreams], of_card(library[card]))


def investigators(view: TableView, library: Library) -> rules.Action | None:
    """They place their own pawns, and take the joint decisions only if no person sits with them."""
    for board in view.boards:
        if board.computer and board.served and not board.pawn:
            return rules.PlacePawn(board.colour, opinion(view, board, library)[0])
    if not all(board.computer for board in view.boards):
        shown = [suspicion.colour for suspicion in view.suspicions]
        for board in view.boards if view.phase is Phase.SHARED_INVESTIGATION else ():
            if board.computer and board.colour not in shown:
                return rules.Suspect(board.colour, opinion(view, None, library)[0])
        return None
    if view.phase is Phase.SHARED_INVESTIGATION:
        return rules.Accuse(opinion(view, None, library)[0])
    return rules.AskSigns() if view.signs_ready else None
