"""Who sits where in the next game, and at which level."""

from manor_desktop.match import Match, alone
from manor_desktop.match.next_level import next_level
from manor_desktop.rules import GHOST_SEAT
from manor_desktop.ui.menus.options_panel import OptionsPanel
from manor_desktop.ui.system.settings import Settings
from manor_desktop.words import tr


def pass_the_role_on(match: Match, settings: Settings) -> str:
    """The next person becomes the Ghost, and the last Ghost takes their colour. Says who it is."""
    game, party = match.game, match.present_setup
    people, colours, wording = len(party.names), list(game.colours_of(party)), game.wording()
    unnamed = game.default_names(people, party.computers, colours)
    names = [
        "" if name == usual else name for name, usual in zip(party.names, unnamed, strict=True)
    ]
    # Computer Investigators stay where they are.
    ring = [seat for seat in range(people) if seat == GHOST_SEAT or seat not in party.computers]
    came_from = dict(zip(ring, ring[1:] + ring[:1], strict=True))
    order = [came_from.get(seat, seat) for seat in range(people)]
    settings.people, settings.names = people, [names[seat] for seat in order]
    settings.computers = [new for new, old in enumerate(order) if old in party.computers]
    if colours:
        settings.colours = [colours[(old or order[0]) - 1] for old in order[1:]] + colours[
            people - 1 :
        ]
    for option, value in game.options_of(party).items():
        settings.choose(game.name, option, value)
    if GHOST_SEAT in settings.computers:
        return wording.next_ghost_computer
    name = settings.names[GHOST_SEAT]
    return wording.next_ghost.format(name=name) if name else wording.next_ghost_unnamed


def keep_alone(match: Match, settings: Settings) -> None:
    """“Play alone” takes up that game's role and rules."""
    game, party = match.game, match.present_setup
    role = "investigator" if GHOST_SEAT in party.computers else "ghost"
    for option, value in {**game.options_of(party), "role": role}.items():
        settings.choose(alone.settings_name(game), option, value)


def suggest_a_level(match: Match, options: OptionsPanel) -> str:
    """After an easy win, ring the next level, and say so."""
    if not (level := next_level(match)):
        return ""
    options.suggest(level)
    return tr("Well done. Try {level}?", level=match.game.levels()[level])
