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
    # A computer's name goes by its seat, so one that moves must keep the name it had.
    names = [
        "" if name == usual and not (seat > 1 and seat in party.computers) else name
        for seat, (name, usual) in enumerate(zip(party.names, unnamed, strict=True))
    ]
    settings.people, settings.names = people, names[1:] + names[:1]
    settings.computers = [(seat - 1) % people for seat in party.computers]
    settings.colours = colours[1:] + colours[:1] or settings.colours
    for option, value in game.options_of(party).items():
        settings.choose(game.name, option, value)
    if 1 in party.computers:
        return wording.next_ghost_computer
    return wording.next_ghost.format(name=names[1]) if names[1] else wording.next_ghost_unnamed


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
    return tr("You made that look easy. Try {level}?", level=match.game.levels()[level])
