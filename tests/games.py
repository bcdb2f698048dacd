"""Set-ups and random players for both games."""

from random import Random

from manor_desktop.cards import built_in
from manor_desktop.match import GAMES, Match
from manor_desktop.match.game import Company
from manor_desktop.match.setups import domostwo_setup, ouija_setup
from manor_desktop.rules import GHOST_SEAT, Seat, domostwo, ouija

NAMES = ["Gus", "Ann", "Bea", "Cy", "Di", "Ed", "Flo"]
ANSWERS = {"yes-no": "no", "number": "7", "symbol": "paw", "letters": "OW"}


def domostwo_match(people=4, difficulty="easy", seed=1, names=NAMES):
    setup = domostwo_setup(built_in(), names[:people], domostwo.Difficulty(difficulty))
    return Match(setup, Random(seed)).settle()


def ouija_match(people=3, seed=1, two_each=False, names=NAMES):
    return Match(ouija_setup(built_in(), names[:people], two_each), Random(seed)).settle()


def with_options(game, people=4, seed=1, computers=(), **options):
    """An option's key has underscores here for its hyphens."""
    chosen = {key.replace("_", "-"): value for key, value in options.items()}
    setup = GAMES[game].set_up(built_in(), Company(tuple(NAMES[:people]), computers), chosen)
    return Match(setup, Random(seed)).settle()


def act(match, action):
    match.act(match.rules.actor(action), action)


class Device:
    """An occupant that keeps what it was last told."""

    def receive(self, update):
        self.update, self.seen = update, update.seen

    def notice(self, gesture):
        self.gesture = gesture


def submit(running, action):
    """As whoever holds the seat that the move belongs to."""
    referee, match = running.referee, running.saved.match
    owner = match.game.owner(match.table, action, len(match.setup.names))
    if match.rules.actor(action) == Seat.GHOST:
        owner = GHOST_SEAT
    occupant = referee._holder(1 if owner is None else owner)
    running.submit(occupant, action, len(match.actions))


def domostwo_move(match, random, skill=0.6, gift=None):
    ghost = match.view(Seat.GHOST)
    table, phase = ghost.table, domostwo.Phase
    if table.phase is phase.CHOOSING_SETS:
        return domostwo.ChooseSets(domostwo.deal_sets(table.tableau, len(table.boards), random))
    if table.gift_due and table.exchanges_left and random.random() < 0.15:
        return domostwo.Exchange()
    cards = tuple(random.sample(ghost.hand, min(len(ghost.hand), gift or random.randint(1, 3))))
    if table.phase is phase.SHARED_DREAM:
        return domostwo.ShareDream(cards)
    if table.phase is phase.SHARED_INVESTIGATION:
        suspects = [card for card in table.tableau[2] if not table.misses(card)]
        lucky = random.random() < skill
        return domostwo.Accuse(ghost.secrets.culprit if lucky else random.choice(suspects))
    moves = [domostwo.Give(board.colour, cards) for board in table.boards if board.waiting]
    for board, secret in zip(table.boards, ghost.secrets.sets, strict=True):
        if board.served and not board.pawn:
            step, lucky = board.step, random.random() < skill
            card = secret[step] if lucky else random.choice(table.tableau[step])
            moves.append(domostwo.PlacePawn(board.colour, card))
    return random.choice(moves) if moves else domostwo.AskSigns()


def ouija_move(match, random, skill=0.6):
    spirit = match.view(Seat.GHOST)
    table, phase = spirit.table, ouija.Phase
    if table.phase is phase.INTRODUCTIONS:
        taken = [player.figure for player in table.players]
        free = [figure for figure in ouija.Figure if figure not in taken]
        return ouija.ChooseFigure(taken.index(None), random.choice(free))
    if table.phase is phase.POSITION:
        taken = [player.room for player in table.players]
        if all(taken):
            return ouija.Summon()
        free = [room for room in match.setup.rooms if room not in taken]
        return ouija.Position(table.players[taken.index(None)].figure, random.choice(free))
    if table.phase is phase.POSSESSION:
        posed = [clue.figure for clue in table.posed]
        figure = random.choice([p.figure for p in table.players if p.figure not in posed])
        return ouija.Knock(figure, ouija.Pose((0.7, 0.7), (round(random.random(), 3), 0.0, 0.4)))
    if table.phase is phase.SEANCE:
        player = random.choice(table.choosing)
        return ouija.Pass(player, random.choice(match.view(player).pair))
    if table.phase is phase.ANSWER:
        question = random.choice(spirit.questions)
        return ouija.Answer(question.card, ANSWERS[question.form])
    missing = [card for card in spirit.secrets.solution if card not in table.rows[0]]
    if missing and random.random() < skill:
        return ouija.Swap(missing[0])
    any_card = random.choice(random.choice(table.rows[1:]))
    moves = [ouija.Check(), ouija.Check(), ouija.Mark(any_card, ouija.Opinion.LIKELY)]
    return random.choice(moves + [ouija.Swap(any_card)] * (skill < 1))


def move(match, random, **style):
    return (ouija_move if match.rules is ouija else domostwo_move)(match, random, **style)


def play(match, until=lambda view: False, seed=1, **style):
    """Random moves until the table's view meets the condition, or the game ends."""
    random = Random(seed)
    while not match.verdict and not until(match.view(Seat.TABLE)):
        act(match, move(match, random, **style))
    return match
