"""How each action changes the state."""

from random import Random

from msgspec.structs import replace

from manor_desktop.rules.core import (
    Cards,
    IllegalAction,
    Stock,
    Verdict,
    drawn_from,
    replaced,
    require,
    require_n,
    without,
)
from manor_desktop.rules.ouija import actions
from manor_desktop.rules.ouija.dealing import deal
from manor_desktop.rules.ouija.setup import DECKS, TURNS, Figure, Setup, check
from manor_desktop.rules.ouija.state import Clue, Phase, Player, Seance, State
from manor_desktop.rules.seats import (
    CommonAction,
    GiveUp,
    Rename,
    SeatChange,
    TakeSeat,
    reseated,
    seat_of,
)


def start(setup: Setup) -> State:
    check(setup)
    stock = Stock(tuple(question.card for question in setup.seances))
    players = tuple(
        Player(name, computer=seat_of(index, setup.people) in setup.computers)
        for index, name in enumerate(setup.players)
    )
    return State(setup, stock, players)


def chance(state: State, random: Random) -> actions.Action | None:
    """The move of chance that is due, if any."""
    if state.phase is Phase.DEALING:
        return deal(state.setup, random)
    if state.phase is Phase.SEANCE and not state.pairs:
        return actions.DrawSeance(state.stock.sample(2 * len(state.players), random))
    return None


def apply(state: State, action: actions.Action) -> State:
    require(state.phase is not Phase.OVER, "The game is over.")
    if isinstance(action, CommonAction):
        require(state.phase is not Phase.DEALING, "The game has not begun.")
    match action:
        case Rename() | TakeSeat():
            return _reseat(state, action)
        case GiveUp():
            return replace(state, phase=Phase.OVER, verdict=Verdict.LOST, pairs=(), passed=())
        case actions.Deal(solution, rows):
            return _deal(state, solution, rows)
        case actions.DrawSeance(cards):
            return _draw_seance(state, cards)
        case actions.ChooseFigure(player, figure):
            return _choose_figure(state, player, figure)
        case actions.Position(figure, room):
            return _position(state, figure, room)
        case actions.Summon():
            require(state.phase is Phase.POSITION, "The figures are not being placed now.")
            require(all(each.room for each in state.players), "Every figure needs a room first.")
            return replace(state, phase=Phase.POSSESSION)
        case actions.Knock(figure, pose):
            return _knock(state, figure, pose)
        case actions.Pass(player, card):
            return _pass(state, player, card)
        case actions.Answer(card, answer):
            return _answer(state, card, answer)
        case actions.Swap(card):
            return _swap(state, card)
        case actions.Mark(card, opinion):
            require(any(card in row for row in state.rows), "That card is not on the table.")
            others = tuple(mark for mark in state.marks if mark.card != card)
            return replace(state, marks=(*others, action) if opinion else others)
        case actions.Pin(clue, pinned):
            require(clue in range(len(state.clues)), "There is no such clue.")
            on_table = pinned is None or any(pinned in row for row in state.rows)
            require(on_table, "That card is not on the table.")
            kept = tuple(pin for pin in state.pins if pin.clue != clue)
            return replace(state, pins=(*kept, action) if pinned else kept)
        case actions.Check():
            return _check(state)
    raise IllegalAction("That is not an action of Ouija Manor.")


def _reseat(state: State, change: SeatChange) -> State:
    names, computers = reseated(state.setup.names, state.setup.computers, change)
    setup = replace(state.setup, spirit=names[0], investigators=names[1:], computers=computers)
    players = tuple(
        replace(player, name=name, computer=seat_of(index, setup.people) in computers)
        for index, (player, name) in enumerate(zip(state.players, setup.players, strict=True))
    )
    return replace(state, setup=setup, players=players)


def _deal(state: State, solution: Cards, rows: tuple[Cards, ...]) -> State:
    require(state.phase is Phase.DEALING, "The obituaries are already dealt.")
    size = state.setup.pile_size
    whole = len(rows) == size and all(len(row) == len(DECKS) for row in (solution, *rows))
    require_n(whole, "Deal {n} obituary of four cards.", "Deal {n} obituaries of four cards.", size)
    for card, pile, deck in zip(solution, zip(*rows, strict=True), state.setup.decks, strict=True):
        require(drawn_from(pile, deck), "A pile holds different cards of one deck.")
        require(card in pile, "The solution is among the dealt cards.")
    dealt = {card for row in rows for card in row}
    twins = {twin for each in state.setup.likenesses if each.card in dealt for twin in each.twins}
    return replace(
        state, solution=solution, rows=rows, sheets=tuple(sorted(twins)), phase=Phase.INTRODUCTIONS
    )


def _choose_figure(state: State, player: int, figure: Figure) -> State:
    require(state.phase is Phase.INTRODUCTIONS, "The figures are chosen at the start.")
    require(player in range(len(state.players)), "There is no such Investigator.")
    require(not state.players[player].figure, "That Investigator already has a figure.")
    require(all(each.figure != figure for each in state.players), "That figure is taken.")
    players = replaced(state.players, player, replace(state.players[player], figure=figure))
    phase = Phase.POSITION if all(each.figure for each in players) else state.phase
    return replace(state, players=players, phase=phase)


def _owner(state: State, figure: Figure) -> int:
    figures = [each.figure for each in state.players]
    require(figure in figures, "That figure is out of the game.")
    return figures.index(figure)


def _position(state: State, figure: Figure, room: str) -> State:
    require(state.phase is Phase.POSITION, "The figures are not being placed now.")
    index = _owner(state, figure)
    require(room in state.setup.rooms, "The manor has no such room.")
    free = all(each.room != room or each.figure == figure for each in state.players)
    require(free, "Another figure is already in that room.")
    moved = replace(state.players[index], room=room)
    return replace(state, players=replaced(state.players, index, moved))


def _knock(state: State, figure: Figure, pose: actions.Pose) -> State:
    require(state.phase is Phase.POSSESSION, "It is not time for Possession.")
    posed = [clue.figure for clue in state.clues if clue.turn == state.turn]
    require(figure not in posed, "A knocked pose is final.")
    inside = all(0 <= value <= 1 for value in (*pose.stand, *pose.aim))
    require(inside, "A figure stays and points within its room.")
    clue = Clue(state.turn, figure, state.players[_owner(state, figure)].room or "", pose)
    phase = Phase.SEANCE if len(posed) + 1 == len(state.players) else state.phase
    return replace(state, clues=(*state.clues, clue), phase=phase)


def _draw_seance(state: State, cards: Cards) -> State:
    require(state.phase is Phase.SEANCE and not state.pairs, "No Séance cards are due.")
    require(len(cards) == 2 * len(state.players), "Each Investigator draws two Séance cards.")
    pairs = tuple(zip(cards[::2], cards[1::2], strict=True))
    return replace(state, stock=state.stock.take(cards), pairs=pairs, passed=(None,) * len(pairs))


def _pass(state: State, player: int, card: str) -> State:
    require(state.phase is Phase.SEANCE, "It is not time to pass a Séance card.")
    require(player in range(len(state.pairs)), "That Investigator holds no Séance cards.")
    require(not state.passed[player], "That Investigator has already passed a card.")
    require(card in state.pairs[player], "That card is not one of the pair.")
    passed = replaced(state.passed, player, card)
    if not all(passed):
        return replace(state, passed=passed)
    discarded = tuple(each for pair in state.pairs for each in pair if each not in passed)
    return replace(
        state,
        passed=passed,
        pairs=(),
        asked=(*state.asked, tuple(filter(None, passed))),
        stock=state.stock.discard(discarded),
        seances=(*state.seances, Seance(discarded)),
        phase=Phase.ANSWER,
    )


def _answer(state: State, card: str, answer: str) -> State:
    require(state.phase is Phase.ANSWER, "No question has been asked.")
    require(card in state.passed, "That card was not passed to the Spirit.")
    require(
        state.question(card).admits(answer), "The answer must have the form that its card fixes."
    )
    # Sorted, since the givers' order would tell the table whose card was answered.
    unanswered = without(tuple(sorted(filter(None, state.passed))), [card])
    shown = card if state.setup.house.open_seance else None
    seance = replace(state.seances[-1], unanswered=unanswered, answer=answer, question=shown)
    return replace(
        state,
        passed=(),
        stock=state.stock.discard(unanswered),
        seances=(*state.seances[:-1], seance),
        answered=(*state.answered, card),
        phase=Phase.HYPOTHESIS,
    )


def _swap(state: State, card: str) -> State:
    require(state.phase is Phase.HYPOTHESIS, "Cards are swapped after the séance.")
    easel = state.rows[0]
    for index, row in enumerate(state.rows[1:], start=1):
        if card in row:
            deck = row.index(card)
            rows = replaced(state.rows, index, replaced(row, deck, easel[deck]))
            return replace(state, rows=replaced(rows, 0, replaced(easel, deck, card)))
    raise IllegalAction("No Investigator holds that card.")


def _check(state: State) -> State:
    require(state.phase is Phase.HYPOTHESIS, "The Spirit is asked after the séance.")
    if state.rows[0] == state.solution:
        return replace(state, phase=Phase.OVER, verdict=Verdict.WON)
    state = replace(state, refused=(*state.refused, state.rows[0]))
    if len(state.refused) == TURNS:
        return replace(state, phase=Phase.OVER, verdict=Verdict.LOST)
    players = tuple(replace(each, room=None) for each in state.players)
    return replace(state, players=players, turn=state.turn + 1, phase=Phase.POSITION)
