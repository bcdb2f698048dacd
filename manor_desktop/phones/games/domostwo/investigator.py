"""An Investigator's phone: their own Dreams first, and everyone else's a tap away."""

from msgspec.structs import replace

from manor_desktop.bots.advice import advice, adviser
from manor_desktop.phones.games.domostwo.pieces import dreams, ending, laid, shared_dreams, tab_name
from manor_desktop.phones.offers import Offers
from manor_desktop.phones.screen import Button, Card, Part, Screen, Tab
from manor_desktop.rules.core import Opinion
from manor_desktop.rules.domostwo import (
    KINDS,
    Accuse,
    AskSigns,
    Board,
    Note,
    Phase,
    PlacePawn,
    Suspect,
    TableView,
)
from manor_desktop.words import sentences, tr
from manor_desktop.words.domostwo import called, day_name, question


def screen(table: TableView, offers: Offers) -> Screen:
    if table.verdict:
        return ending(table, offers)
    own = [board for at, board in enumerate(table.boards) if at in offers.pieces]
    if table.phase is Phase.CHOOSING_SETS:
        status, tabs = tr("The Ghost is choosing the secret sets."), [_tableau(table, offers)]
    elif table.phase is Phase.RECONSTRUCTING:
        order = sorted(table.boards, key=lambda board: board not in own)
        status = _advice(table, own)
        tabs = [*(_board(table, b, offers) for b in order if b.seeks), _tableau(table, offers)]
    else:
        status, tabs = tr("Who did it? Tap a suspect."), [_suspects(table, own, offers)]
        if table.gift_due:
            status = tr("The Ghost is preparing one Dream for you all…")
    signs = offers.if_open(tr("Ask for the signs"), AskSigns(), tr("The signs end the day."), True)
    status = sentences(status, tr("The sand is running.") * table.sand_runs)
    title = f"{day_name(table.day)} · {own[0].name}"
    return Screen(title, status, tuple(tabs), signs, f"{table.day} {table.phase}")


def _advice(table: TableView, own: list[Board]) -> str:
    if any(board.served and not board.pawn for board in own):
        return tr("Tap a card to look closer, and to put your pawn on it.")
    if any(board.waiting for board in own):
        return tr("Today's Dream is still to come.")
    if table.signs_ready:
        return tr("Every pawn is placed. Move any, or ask for the signs.")
    return tr("Look at the others' Dreams, and help.")


def _tableau(table: TableView, offers: Offers) -> Tab:
    parts = (
        Part(question(kind), "", tuple(laid(table, card, offers) for card in cards), kind)
        for kind, cards in zip(KINDS, table.tableau, strict=True)
    )
    return Tab(tr("All the cards"), tuple(parts))


def _board(table: TableView, board: Board, offers: Offers) -> Tab:
    colour, step = board.colour, board.step

    def candidate(card: str) -> Card:
        starred, crossed = (Note(colour, card, each) in table.notes for each in Opinion)
        buttons = (
            *offers.if_open(
                tr("Remove the star") if starred else tr("Star"),
                Note(colour, card, None if starred else Opinion.LIKELY),
            ),
            *offers.if_open(
                tr("Bring back") if crossed else tr("Cross out"),
                Note(colour, card, None if crossed else Opinion.RULED_OUT),
            ),
            *offers.if_open(tr("Put the pawn here"), PlacePawn(colour, card), primary=True),
        )
        missed = any(miss.colour == colour for miss in table.misses(card))
        return laid(table, card, offers, buttons, crossed or missed)

    cards = Part(question(KINDS[step]), "", tuple(map(candidate, table.tableau[step])), KINDS[step])
    held = dreams(table, board, offers)
    if speaker := adviser(table, board):
        ask = offers.edit(key := f"ask {colour}", "ask", lambda now: board.dreams)
        if offers.draft.get(key) == board.dreams:
            held = replace(held, text=advice(table, speaker, board, offers.library))
        else:
            held = replace(held, buttons=(Button(tr("Ask {name}", name=speaker.name), ask),))
    return Tab(tab_name(table, board), (held, cards), colour)


def _suspects(table: TableView, own: list[Board], offers: Offers) -> Tab:
    def buttons(card: str) -> list[Button]:
        found = list(offers.if_open(tr("Accuse"), Accuse(card), tr("Accuse this one?")))
        for board in own:
            label = tr("{name} suspects this one", name=called(table, board))
            found += offers.if_open(label, Suspect(board.colour, card), primary=True)
        return found

    cards = tuple(laid(table, card, offers, buttons(card)) for card in table.tableau[-1])
    clue = shared_dreams(table, offers)
    return Tab("", (*clue[:1], Part(tr("The suspects"), "", cards, "characters"), *clue[1:]))
