"""An Investigator's phone. The tab that the phase is about comes first."""

from collections.abc import Sequence

from manor_desktop.phones.games.ouija.pieces import cards_tab, clues_tab, ending, rooms_tab
from manor_desktop.phones.offers import Offers
from manor_desktop.phones.screen import Button, Part, Screen, Tab
from manor_desktop.rules.ouija import ChooseFigure, Figure, Pass, Phase, PlayerView, Summon
from manor_desktop.words import tr
from manor_desktop.words.ouija import figure_name, sending_note, turn_name


def screen(views: Sequence[PlayerView], offers: Offers) -> Screen:
    table = views[0].table
    if table.verdict:
        return ending(table, offers)
    sent = list(zip(*(view.asked for view in views), strict=True))
    cards, rooms = cards_tab(table, offers), rooms_tab(table, offers)
    clues = clues_tab(table, offers, sent)
    own = [tab for view in views for tab in (_figures(view, offers), _pair(view, offers)) if tab][
        :1
    ]
    status, tabs = {
        Phase.INTRODUCTIONS: (
            tr("Read your obituary aloud, then choose a miniature."),
            [*own, cards],
        ),
        Phase.POSITION: (
            tr("Tap a room to look in, and to put your figure there."),
            [rooms, cards],
        ),
        Phase.POSSESSION: (tr("The Spirit is moving the figures."), [clues, cards]),
        Phase.SEANCE: (
            tr("Choose your question. No one else sees it.")
            if own
            else tr("The others are choosing their questions."),
            [*own, clues, cards],
        ),
        Phase.ANSWER: (tr("The Spirit is reading your questions…"), [clues, cards]),
        Phase.HYPOTHESIS: (tr("Tap a card to mark it, or to put it on the easel."), [cards, clues]),
    }[table.phase]
    tabs += [clues] * (table.phase is Phase.POSITION and table.turn > 0)
    tabs += [rooms] * (rooms not in tabs)
    summon = offers.if_open(
        tr("Summon the Spirit"), Summon(), tr("Summon the Spirit to these rooms?"), True
    )
    title = f"{turn_name(table.turn)} · {table.players[views[0].player].name}"
    return Screen(title, status, tuple(tabs), summon, f"{table.turn} {table.phase} {len(own)}")


def _figures(view: PlayerView, offers: Offers) -> Tab | None:
    table = view.table
    buttons: tuple[Button, ...] = ()
    for figure in Figure:
        move, picture = ChooseFigure(view.player, figure), offers.decor(f"figure-{figure}")
        buttons += offers.if_open(
            figure_name(figure), move, tr("Take this miniature?"), False, picture
        )
    if not buttons:
        return None
    dealt = table.rows[len(table.rows) - len(table.players) + view.player]
    parts = (
        Part(tr("Your obituary"), "", tuple(map(offers.card, dealt)), "words"),
        Part(tr("Your miniature"), buttons=buttons, shape="figures"),
    )
    return Tab(tr("Yours"), parts)


def _pair(view: PlayerView, offers: Offers) -> Tab | None:
    ask = sending_note(view.table)
    parts = tuple(
        Part(cards=(offers.card(card),), shape="questions", buttons=send)
        for card in view.pair
        if (send := offers.if_open(tr("Send this one"), Pass(view.player, card), ask, True))
    )
    return Tab(tr("The séance"), parts) if parts else None
