"""What the computer Investigators say."""

from collections.abc import Sequence

from manor_desktop.bots.ouija.investigator import answered, favourite
from manor_desktop.bots.ouija.spirit import hint, pointed_at
from manor_desktop.cards import Library
from manor_desktop.rules.ouija import Clue, Phase, PlayerView
from manor_desktop.words import listed, sentences, tr
from manor_desktop.words.common import because, quoted


def reading(clue: Clue, cards: Sequence[str], library: Library) -> tuple[str, str]:
    """The thing pointed at, and the title of the card that it most suggests."""
    thing = pointed_at(clue)
    return thing.name, library[max(cards, key=lambda card: hint(library, thing, card))].title


def remark(views: Sequence[PlayerView], library: Library) -> str:
    if not views or not views[0].table.posed or views[0].table.verdict:
        return ""
    table, speaker = views[0].table, views[0].player
    if table.phase is not Phase.HYPOTHESIS:
        thing, title = reading(
            table.posed[-1], [card for row in table.rows for card in row], library
        )
        words = because([tr(thing)], title)
    else:
        words = tr(
            "I would try {cards}.",
            cards=listed([library[card].title for card in favourite(views, library)]),
        )
        for view in views:
            if question := answered(view).get(table.turn):
                speaker = view.player
                words = sentences(
                    tr("That answered mine: {question}", question=library[question].text), words
                )
    return quoted(table.players[speaker].name, words)
