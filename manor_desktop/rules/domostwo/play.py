"""How each action changes the state."""

from random import Random

from msgspec.structs import replace

from manor_desktop.rules.core import (
    Cards,
    IllegalAction,
    Stock,
    Verdict,
    distinct,
    draw,
    drawn_from,
    replaced,
    require,
    without,
)
from manor_desktop.rules.domostwo import actions
from manor_desktop.rules.domostwo.setup import (
    DAYS,
    HAND,
    KINDS,
    Colour,
    Investigator,
    SecretSet,
    Setup,
    check,
)
from manor_desktop.rules.domostwo.state import Board, Gift, Guess, Phase, SharedDream, State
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
    order = KINDS[::-1] if setup.house.characters_first else KINDS
    boards = tuple(
        Board(
            each.name,
            each.colour,
            computer=seat_of(index, setup.people) in setup.computers,
            order=order,
        )
        for index, each in enumerate(setup.investigators)
    )
    return State(setup, Stock(setup.dreams), boards)


def chance(state: State, random: Random) -> actions.Action | None:
    """The move of chance that is due, if any. No one else can act until it is applied."""
    setup = state.setup
    if state.phase is Phase.LAYING:
        laid = (draw(pool, setup.laid_count, random, setup.seen) for pool in setup.pools)
        return actions.Lay(*map(tuple, laid))
    if state.to_draw:
        return actions.Draw(state.stock.sample(state.to_draw, random, setup.seen))
    if _culprit_due(state):
        return actions.DrawCulprit(random.choice(state.suspects))
    return None


def deal_sets(tableau: tuple[Cards, ...], count: int, random: Random) -> tuple[SecretSet, ...]:
    """Random sets, for a Ghost who would rather not choose."""
    items, locations, characters = (random.sample(cards, count) for cards in tableau)
    return tuple(zip(items, locations, characters, strict=True))


def apply(state: State, action: actions.Action) -> State:
    require(state.phase is not Phase.OVER, "The game is over.")
    if not isinstance(action, actions.ChanceAction):
        require(not state.to_draw and not _culprit_due(state), "A card must be drawn first.")
    if isinstance(action, CommonAction):
        require(state.phase is not Phase.LAYING, "The game has not begun.")
    match action:
        case Rename() | TakeSeat():
            return _reseat(state, action)
        case GiveUp():
            return _end(state, Verdict.LOST)
        case actions.Lay(items, locations, characters):
            return _lay(state, (items, locations, characters))
        case actions.Draw(dreams):
            return _draw(state, dreams)
        case actions.DrawCulprit(character):
            require(_culprit_due(state), "The culprit is drawn once, as stage two begins.")
            require(character in state.suspects, "The culprit is one of the found Characters.")
            return replace(state, culprit=character)
        case actions.ChooseSets(sets):
            return _choose_sets(state, sets)
        case actions.Give(colour, dreams):
            return _give(state, colour, dreams)
        case actions.Exchange():
            return _exchange(state)
        case actions.ShareDream(clue):
            return _share_dream(state, clue)
        case actions.PlacePawn(colour, card):
            return _place_pawn(state, colour, card)
        case actions.Note():
            return _note(state, action)
        case actions.Suspect():
            return _suspect(state, action)
        case actions.AskSigns():
            return _ask_signs(state)
        case actions.TimeUp():
            require(state.sand_runs, "No sand timer is running.")
            if state.phase is Phase.RECONSTRUCTING:
                return _judge(state)
            return _next_day(replace(state, suspicions=()))
        case actions.Accuse(character):
            return _accuse(state, character)
        case actions.Concede():
            require(state.out_of_reach, "A win is still within reach.")
            return _end(state, Verdict.LOST)
    raise IllegalAction("That is not an action of Tajemnicze Domostwo.")


def _reseat(state: State, change: SeatChange) -> State:
    names, computers = reseated(state.setup.names, state.setup.computers, change)
    boards = tuple(
        replace(board, name=change.name, computer=change.seat in computers)
        if seat_of(index, len(names)) == change.seat
        else board
        for index, board in enumerate(state.boards)
    )
    investigators = tuple(Investigator(board.name, board.colour) for board in boards)
    setup = replace(state.setup, ghost=names[0], investigators=investigators, computers=computers)
    return replace(state, setup=setup, boards=boards)


def _culprit_due(state: State) -> bool:
    return state.phase is Phase.SHARED_DREAM and state.culprit is None


def _lay(state: State, tableau: tuple[Cards, ...]) -> State:
    require(state.phase is Phase.LAYING, "The cards are already laid.")
    count = state.setup.laid_count
    for cards, pool in zip(tableau, state.setup.pools, strict=True):
        require(len(cards) == count and drawn_from(cards, pool), "Lay {n} of each kind.", n=count)
    return replace(state, tableau=tableau, laid=tableau, phase=Phase.CHOOSING_SETS)


def _choose_sets(state: State, sets: tuple[SecretSet, ...]) -> State:
    require(state.phase is Phase.CHOOSING_SETS, "The secret sets are chosen once, at the start.")
    whole = len(sets) == len(state.boards) and all(len(each) == len(state.tableau) for each in sets)
    require(whole, "Each Investigator needs an Item, a Location and a Character.")
    for chosen, laid in zip(zip(*sets, strict=True), state.tableau, strict=True):
        require(set(chosen) <= set(laid), "A set holds one laid card of each kind.")
        require(distinct(chosen), "No card can be in two sets.")
    return _refill(replace(state, sets=sets, phase=Phase.RECONSTRUCTING))


def _refill(state: State) -> State:
    to_draw = state.stock.available(HAND - len(state.hand))
    if not state.hand and not to_draw:
        boards = tuple(replace(board, served=board.seeks is not None) for board in state.boards)
        return replace(state, boards=boards)
    return replace(state, to_draw=to_draw)


def _draw(state: State, dreams: Cards) -> State:
    require(dreams and len(dreams) == state.to_draw, "Dreams to draw: {n}.", n=state.to_draw)
    return replace(state, stock=state.stock.take(dreams), hand=state.hand + dreams, to_draw=0)


def _seeker(state: State, colour: Colour) -> tuple[int, Board]:
    require(state.phase is Phase.RECONSTRUCTING, "That belongs to stage one.")
    for index, board in enumerate(state.boards):
        if board.colour == colour:
            require(board.seeks, "{name} has found all three cards.", name=board.name)
            return index, board
    raise IllegalAction("No one plays that colour.")


def _from_hand(state: State, dreams: Cards) -> Cards:
    """Sorted, so that the order in which the Ghost drew or picked them says nothing."""
    require(dreams, "Choose at least one Dream.")
    require(drawn_from(dreams, state.hand), "Those Dreams are not in the hand.")
    return tuple(sorted(dreams))


def _give(state: State, colour: Colour, dreams: Cards) -> State:
    index, board = _seeker(state, colour)
    require(not board.served, "{name} has already dreamt today.", name=board.name)
    gift = Gift(state.day, colour, _from_hand(state, dreams))
    board = replace(board, dreams=board.dreams + gift.dreams, served=True)
    boards, hand = replaced(state.boards, index, board), without(state.hand, dreams)
    return _refill(replace(state, boards=boards, hand=hand, gifts=(*state.gifts, gift)))


def _exchange(state: State) -> State:
    require(state.gift_due, "The hand can be exchanged only while a gift is still to be made.")
    require(state.exchanges_left, "No exchange is left.")
    days = (*state.exchange_days, state.day)
    return _refill(
        replace(state, stock=state.stock.discard(state.hand), hand=(), exchange_days=days)
    )


def _place_pawn(state: State, colour: Colour, card: str | None) -> State:
    index, board = _seeker(state, colour)
    require(board.served, "{name} has not dreamt yet today.", name=board.name)
    sought = card is None or card in state.tableau[board.step]
    require(sought, "A pawn goes on a laid card of the kind its owner seeks.")
    return replace(state, boards=replaced(state.boards, index, replace(board, pawn=card)))


def _note(state: State, note: actions.Note) -> State:
    _, board = _seeker(state, note.colour)
    sought = note.card in state.tableau[board.step]
    require(sought, "A note goes on a laid card of the kind its owner seeks.")
    others = (each for each in state.notes if (each.colour, each.card) != (note.colour, note.card))
    return replace(state, notes=(*others, *[note] * bool(note.opinion)))


def _suspect(state: State, suspicion: actions.Suspect) -> State:
    require(state.phase is Phase.SHARED_INVESTIGATION, "Suspicion follows the Shared Dream.")
    colours = [board.colour for board in state.boards]
    require(suspicion.colour in colours, "No one plays that colour.")
    cleared = [guess.card for guess in state.guesses if guess.colour is None]
    possible = (*without(state.suspects, cleared), None)
    require(
        suspicion.character in possible, "Only a Character who is not cleared can be suspected."
    )
    others = (each for each in state.suspicions if each.colour != suspicion.colour)
    return replace(state, suspicions=(*others, *[suspicion] * bool(suspicion.character)))


def _ask_signs(state: State) -> State:
    require(state.phase is Phase.RECONSTRUCTING, "That belongs to stage one.")
    placed = all(board.pawn for board in state.boards if board.seeks)
    require(placed, "Every pawn must be placed first.")
    return _judge(state)


def _judge(state: State) -> State:
    boards, guesses, stock = [], [], state.stock
    for board, secret in zip(state.boards, state.sets, strict=True):
        after = replace(board, served=False, pawn=None)
        if board.pawn:
            right = board.pawn == secret[board.step]
            guesses.append(Guess(state.day, board.colour, board.pawn, right))
            if right:
                stock = stock.discard(board.dreams)
                after = replace(after, found=(*board.found, board.pawn), dreams=())
        boards.append(after)
    found = [guess.card for guess in guesses if guess.right]
    finders = [guess.colour for guess in guesses if guess.right]
    state = replace(
        state,
        boards=tuple(boards),
        stock=stock,
        guesses=(*state.guesses, *guesses),
        notes=tuple(note for note in state.notes if note.colour not in finders),
        tableau=tuple(without(cards, found) for cards in state.tableau),
    )
    return _next_day(state)


def _next_day(state: State) -> State:
    if state.day == DAYS - 1:
        return _end(state, Verdict.LOST)
    if not any(board.seeks for board in state.boards):
        state = replace(state, phase=Phase.SHARED_DREAM, tableau=((), (), state.suspects))
    return _refill(replace(state, day=state.day + 1))


def _share_dream(state: State, clue: Cards) -> State:
    require(state.phase is Phase.SHARED_DREAM, "It is not time for the Shared Dream.")
    laid = SharedDream(state.day, _from_hand(state, clue), tuple(sorted(without(state.hand, clue))))
    return replace(state, shared=(*state.shared, laid), hand=(), phase=Phase.SHARED_INVESTIGATION)


def _accuse(state: State, character: str) -> State:
    require(state.phase is Phase.SHARED_INVESTIGATION, "An accusation follows the Shared Dream.")
    require(character in state.suspects, "Only a found Character can be accused.")
    cleared = any(guess.colour is None and guess.card == character for guess in state.guesses)
    require(not cleared, "That Character is already cleared.")
    guess = Guess(state.day, None, character, character == state.culprit)
    state = replace(state, guesses=(*state.guesses, guess), suspicions=())
    if guess.right or state.setup.house.one_accusation:
        return _end(state, Verdict.WON if guess.right else Verdict.LOST)
    return _next_day(state)


def _end(state: State, verdict: Verdict) -> State:
    return replace(state, phase=Phase.OVER, verdict=verdict)
