"""Asking the computer seats for a move. Each is handed its own seat's view and no more."""

from collections.abc import Callable
from functools import partial
from random import Random

from manor_desktop.bots import domostwo
from manor_desktop.bots.ouija import investigator, spirit
from manor_desktop.cards import Library
from manor_desktop.match.match import Action, Match, Setup
from manor_desktop.rules import Seat, Verdict, ouija


def player_views(match: Match) -> list[ouija.PlayerView]:
    players = match.view(Seat.TABLE).players
    return [match.view(index) for index, player in enumerate(players) if player.computer]


def thinking(match: Match, library: Library, random: Random) -> Callable[[], Action | None]:
    """The thought, ready to run on any thread: it holds only views, which never change."""
    minds: list[Callable[[], Action | None]] = []
    is_ouija = isinstance(match.setup, ouija.Setup)
    if not is_ouija:
        minds.append(partial(domostwo.investigators, match.view(Seat.TABLE), library))
    elif views := player_views(match):
        minds += [
            *(partial(investigator.own_move, view, library) for view in views),
            partial(investigator.together, views, library),
        ]
    if 0 in match.setup.computers:
        view = match.view(Seat.GHOST)
        minds.append(
            partial(spirit.spirit, view, library)
            if is_ouija
            else partial(domostwo.ghost, view, library, random)
        )
    return lambda: next((action for mind in minds if (action := mind()) is not None), None)


def simulate(setup: Setup, library: Library, games: int, seed: int | None) -> int:
    """How many games computers in every seat win."""
    random, wins = Random(seed), 0
    for _ in range(games):
        match = Match(setup, random).settle()
        while not match.verdict and (action := thinking(match, library, random)()) is not None:
            match.act(match.rules.actor(action), action)
        wins += match.verdict is Verdict.WON
    return wins
