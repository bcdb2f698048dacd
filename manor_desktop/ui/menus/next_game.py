"""Who sits where in a group's next game."""

from manor_desktop.match import Match
from manor_desktop.ui.system.settings import Settings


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
