"""What one window knows of the game, as item models."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject

from manor_desktop.cards import Library
from manor_desktop.rules.domostwo import (
    DAYS,
    KINDS,
    Board,
    Colour,
    GhostView,
    Guess,
    Phase,
    TableView,
)
from manor_desktop.ui.games.domostwo.marks import laid
from manor_desktop.ui.models.cards import CardModel, Entry
from manor_desktop.ui.models.rows import RowModel, Selection
from manor_desktop.ui.play.scene import Models
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.words import tr, trn
from manor_desktop.words.common import colour_name
from manor_desktop.words.domostwo import called, day_name, question

# The Shared Dream's two groups. In stage one, a Dream's group is its owner's colour.
CLUE, UNFITTING = "clue", "unfitting"


@dataclass(frozen=True)
class Day:
    number: int
    today: bool
    guesses: tuple[Guess, ...]


class CalendarModel(RowModel[Day]):
    @property
    def today(self) -> int:
        return next(day.number for day in self.rows if day.today)

    def key(self, row: Day) -> int:
        return row.number

    def title(self, row: Day) -> str:
        return day_name(row.number)

    def detail(self, row: Day) -> str:
        if not row.guesses:
            return tr("Today") if row.today else ""
        right = sum(guess.right for guess in row.guesses)
        return trn(
            "{right} of {n} guess was right.",
            "{right} of {n} guesses were right.",
            len(row.guesses),
            right=right,
        )


@dataclass(frozen=True)
class Place:
    """A board, and the name that tells it from the others."""

    board: Board
    name: str


class BoardsModel(RowModel[Place]):
    def key(self, row: Place) -> Colour:
        return row.board.colour

    def title(self, row: Place) -> str:
        return row.name

    def spoken(self, row: Place) -> str:
        board = row.board
        seeks = question(board.seeks) if board.seeks else tr("done")
        return ", ".join((board.name, colour_name(board.colour), seeks))


class TableModels(Models[TableView]):
    """`board_chosen` is whose turn the window is taking, and `card_chosen` its suspect."""

    def __init__(self, parent: QObject, library: Library) -> None:
        super().__init__(parent)
        self._library, self.deck = library, ""
        self.calendar, self.boards = CalendarModel(self), BoardsModel(self)
        self.tableau, self.dreams, self.found = (CardModel(self, library) for _ in range(3))
        self.board_chosen, self.card_chosen = Selection(self.boards), Selection(self.tableau)

    def show_view(self, view: TableView) -> None:
        packs = [self._library[card].pack for cards in view.laid for card in cards]
        self.deck = max(packs, key=packs.count)
        if self.calendar.rows and self.calendar.today != view.day:
            self.board_chosen.clear()
            self.card_chosen.clear()
        self.calendar.assign(
            Day(day, day == view.day, tuple(guess for guess in view.guesses if guess.day == day))
            for day in range(DAYS)
        )
        self.tableau.assign(
            replace(laid(view, card), group=kind)
            for kind, cards in zip(KINDS, view.tableau, strict=True)
            for card in cards
        )
        self.found.assign(Entry(card, group=b.colour) for b in view.boards for card in b.found)
        todays = [card for gift in view.gifts if gift.day == view.day for card in gift.dreams]
        held = (
            Entry(card, group=board.colour, new=card in todays)
            for board in view.boards
            for card in board.dreams
        )
        shared = (
            Entry(
                card,
                new=day.day == view.day > view.shared[0].day,
                group=CLUE if card in day.clue else UNFITTING,
            )
            for day in view.shared
            for card in day.clue + day.unfitting
        )
        self.dreams.assign((*held, *shared))
        self.boards.assign(Place(board, called(view, board)) for board in view.boards)


class GhostModels(Models[GhostView]):
    """What the Ghost has picked so far is here too, and so outlasts the veil."""

    def __init__(self, parent: QObject, library: Library) -> None:
        super().__init__(parent)
        self.table, self.hand = TableModels(self, library), CardModel(self, library)
        self.picked = Selection(self.hand)
        # The sets being chosen: three places for each Investigator.
        self.draft: list[str | None] = []
        self._day = -1

    def show_view(self, view: GhostView) -> None:
        table, slots = view.table, [entry.card for entry in self.hand.rows]
        self.table.show_view(table)
        self.draft = self.draft or [None] * (len(KINDS) * len(table.boards))
        if (set(slots), self._day) != (set(view.hand), table.day):
            if set(slots) != set(view.hand):
                self.picked.clear()
            chosen = self.table.board_chosen.first
            if not chosen or (table.gift_due and not chosen.board.waiting):
                first = min(table.boards, key=lambda board: (not board.waiting, not board.seeks))
                stage_one = table.phase is Phase.RECONSTRUCTING
                self.table.board_chosen.choose(first.colour if stage_one else None)
        self._day = table.day
        self.hand.assign(
            Entry(card, key=Key.Key_1 + index)
            for index, card in enumerate(_refilled(slots, view.hand))
        )


def _refilled(slots: list[str], hand: tuple[str, ...]) -> list[str]:
    """A Dream that stays keeps its number, and new ones fill the gaps."""
    drawn = iter([card for card in hand if card not in slots])
    return [*filter(None, [card if card in hand else next(drawn, "") for card in slots]), *drawn]
