"""The Ghost's phone: the sets, the Dreams and the signs."""

from random import Random

from manor_desktop.phones.games.domostwo.pieces import dreams, ending, laid, shared_dreams, tab_name
from manor_desktop.phones.offers import Offers
from manor_desktop.phones.screen import Button, Card, Part, Screen, Tab, Tap
from manor_desktop.rules.domostwo import (
    KINDS,
    Board,
    ChooseSets,
    Exchange,
    GhostView,
    Give,
    Phase,
    ShareDream,
    TableView,
    deal_sets,
)
from manor_desktop.rules.domostwo.gestures import SignShown, TurnSign
from manor_desktop.rules.domostwo.moves import AnyDreams
from manor_desktop.words import sentences, tr, trn
from manor_desktop.words.domostwo import called, day_name, question, send_question


def screen(view: GhostView, offers: Offers) -> Screen:
    table = view.table
    if isinstance(offers.performing, SignShown) and (
        signs := _signs(table, offers.performing, offers)
    ):
        return signs
    if table.verdict:
        return ending(table, offers)
    if table.phase is Phase.CHOOSING_SETS:
        return _choosing(table, offers)
    waiting = [board.colour for board in table.boards if board.waiting]
    if table.phase is Phase.RECONSTRUCTING:
        seekers = sorted((b for b in table.boards if b.seeks), key=lambda board: not board.waiting)
        tabs = tuple(_dreaming(view, board, offers) for board in seekers)
    else:
        tabs = (_dreaming(view, None, offers),)
    status = tr("Pick Dreams that lead to the framed card.")
    if view.secrets.culprit:
        status = tr(
            "The finale: pick the Dreams that fit the culprit. The rest are shown as not fitting."
        )
    if not table.gift_due:
        status = tr("They are guessing. Study your hand meanwhile.")
    left = trn("{n} new hand left", "{n} new hands left", table.exchanges_left)
    ask = sentences(tr("Discard your hand, and draw anew?"), left)
    exchange = offers.if_open(tr("New hand"), Exchange(), ask)
    return Screen(day_name(table.day), status, tabs, exchange, f"{table.day} {waiting}")


def _choosing(table: TableView, offers: Offers) -> Screen:
    draft, count = offers.draft, len(table.boards)
    chosen = [draft.get(kind, ("",) * count) for kind in KINDS]

    def choice(row: int, step: int, card: str) -> Card:
        def take(now: tuple[str, ...]) -> list[str]:
            now = now or ("",) * count
            return [card if at == row else "" if c == card else c for at, c in enumerate(now)]

        owners = [b for b, each in zip(table.boards, chosen[step], strict=True) if each == card]
        return offers.card(
            card,
            note=tab_name(table, owners[0]) if owners else "",
            lit=chosen[step][row] == card,
            on=offers.edit(KINDS[step], f"{row} {card}", take),
        )

    def deal(tap: Tap) -> None:
        sets = deal_sets(table.tableau, count, Random())
        draft.update({kind: tuple(each[at] for each in sets) for at, kind in enumerate(KINDS)})

    tabs = tuple(
        Tab(
            tab_name(table, board),
            tuple(
                Part(question(kind), "", tuple(choice(row, at, c) for c in table.tableau[at]), kind)
                for at, kind in enumerate(KINDS)
            ),
            board.colour,
        )
        for row, board in enumerate(table.boards)
    )
    whole = all(map(all, chosen))
    buttons = [Button(tr("Deal them for me"), offers.deed("deal", deal), primary=not whole)]
    if whole:
        sets = ChooseSets(tuple(zip(chosen[0], chosen[1], chosen[2], strict=True)))
        buttons.append(offers.button(tr("Begin"), sets, tr("Begin with these sets?"), True))
    status = tr("Tap one card of each kind for each Investigator.")
    return Screen(tr("Choose the secret sets"), status, tabs, tuple(buttons), "choosing")


def _dreaming(view: GhostView, board: Board | None, offers: Offers) -> Tab:
    """For that board, or with none for everyone."""
    table, colour = view.table, board.colour if board else None
    step = board.step if board else len(KINDS) - 1
    target = view.secrets.sets[table.boards.index(board)][step] if board else view.secrets.culprit
    due, key = AnyDreams(colour, view.hand) in offers.moves, f"gift {colour}"
    picked = tuple(card for card in offers.draft.get(key, ()) if card in view.hand and due)

    def dream(card: str) -> Card:
        def toggle(now: tuple[str, ...]) -> list[str]:
            return [each for each in now if each != card] if card in now else [*now, card]

        return offers.card(card, lit=card in picked, on=offers.edit(key, card, toggle) * due)

    cards = sorted(table.tableau[step], key=lambda card: card != target)
    parts = (
        Part(
            tr("Lead {name} to this", name=called(table, board)) if board else tr("The culprit"),
            "",
            tuple(laid(table, c, offers) for c in cards),
            "target",
        ),
        Part(tr("Your hand"), "", tuple(map(dream, view.hand)), "hand"),
        *((dreams(table, board, offers),) * bool(board.dreams) if board else ()),
        *shared_dreams(table, offers),
    )
    buttons: tuple[Button, ...] = ()
    if picked:
        gift = Give(colour, picked) if colour else ShareDream(picked)
        ask = tr("The rest of your hand is shown too, as cards that do not fit.")
        if board:
            ask = send_question(table, board, len(picked))
        buttons = (offers.button(tr("Send {n}", n=len(picked)), gift, ask, True),)
    name = tab_name(table, board) if board else ""
    if board and not board.waiting and table.gift_due:
        name = tr("{name}: sent", name=name)
    return Tab(name, parts, colour or "", buttons)


def _signs(table: TableView, shown: SignShown, offers: Offers) -> Screen | None:
    guesses = [guess for guess in table.guesses if guess.day == shown.day]
    if shown.beat >= 2 * len(guesses) - 1:
        return None
    guess, turned = guesses[shown.beat // 2], shown.beat % 2 == 1
    truth = tr("You know that it is right.") if guess.right else tr("You know that it is wrong.")
    title = tr("Is this the culprit?")
    if guess.colour:
        title = tr("Is {name} right?", name=called(table, table.board(guess.colour)))
    label = tr("Next") if turned else tr("Turn the sign over")
    turn = offers.button(label, TurnSign(shown.day, shown.beat + 1), primary=True)
    part = Part(title, truth, (offers.card(guess.card, lit=guess.right),), "alone")
    return Screen(tr("The signs"), tr("They are watching."), (Tab("", (part,)),), (turn,), "signs")
