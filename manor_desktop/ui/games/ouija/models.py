"""What one window knows of the game, as item models."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QObject

from manor_desktop.cards import Library
from manor_desktop.house.rooms import ROOM_IDS, Room, room
from manor_desktop.house.standing import usual_spot
from manor_desktop.rules.ouija import Clue, Figure, Opinion, Phase, SpiritView, TableView
from manor_desktop.ui.games.ouija.scenery import Miniature
from manor_desktop.ui.models.cards import CardModel, Entry
from manor_desktop.ui.models.rows import RowModel, Selection
from manor_desktop.ui.play.scene import Models
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.words import tr
from manor_desktop.words.ouija import figure_name, holder


def posed(clue: Clue) -> Miniature:
    return Miniature(clue.figure, room(clue.room), clue.pose.stand, clue.pose.aim, bare=clue.bare)


def unposed(figure: Figure, place: Room) -> Miniature:
    return Miniature(figure, place, usual_spot(place))


def _pins(view: TableView, card: str) -> tuple[int, ...]:
    """The clues pinned to a card, as people number them."""
    return tuple(sorted(pin.clue + 1 for pin in view.pins if pin.card == card))


@dataclass(frozen=True)
class RoomRow:
    room: Room
    miniature: Miniature | None


class RoomsModel(RowModel[RoomRow]):
    """`opened` is the room that the house and its plan both show open."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.opened = Selection(self)
        self.sheets: tuple[str, ...] = ()
        self.stand(())

    @property
    def miniatures(self) -> list[Miniature]:
        return [row.miniature for row in self.rows if row.miniature]

    def stand(self, miniatures: Iterable[Miniature]) -> None:
        standing = {each.room.id: each for each in miniatures}
        self.assign(RoomRow(room(name), standing.get(name)) for name in ROOM_IDS)

    def show_view(self, view: TableView) -> None:
        self.sheets = view.sheets
        poses = {clue.figure: posed(clue) for clue in view.posed}
        self.stand(
            poses.get(each.figure) or unposed(each.figure, room(each.room))
            for each in view.players
            if each.figure and each.room
        )

    def key(self, row: RoomRow) -> str:
        return row.room.id

    def title(self, row: RoomRow) -> str:
        return tr(row.room.title)

    def spoken(self, row: RoomRow) -> str:
        return ", ".join(filter(None, (self.title(row), self.detail(row))))

    def detail(self, row: RoomRow) -> str:
        return figure_name(row.miniature.figure) if row.miniature else ""


class TableModels(Models[TableView]):
    """An obituary card's group is its row, the easel being 0."""

    def __init__(self, parent: QObject, library: Library) -> None:
        super().__init__(parent)
        self.rooms, self.obituaries = RoomsModel(self), CardModel(self, library)
        # How many of the game's clues the table has seen acted out.
        self.clues_seen: int | None = None

    def show_view(self, view: TableView) -> None:
        self.rooms.show_view(view)
        if self.clues_seen is None or view.phase is Phase.HYPOTHESIS:
            self.clues_seen = len(view.clues)
            self.rooms.opened.clear()
        doubted = {mark.card for mark in view.marks if mark.opinion is Opinion.RULED_OUT}
        self.obituaries.assign(
            Entry(
                card,
                dim=card in doubted,
                pins=_pins(view, card),
                group=row,
                place=holder(view, row),
            )
            for row, cards in enumerate(view.rows)
            for card in cards
        )


class SpiritModels(Models[SpiritView]):
    """The solution is row 0, and under each of its cards lie that deck's rivals."""

    def __init__(self, parent: QObject, library: Library) -> None:
        super().__init__(parent)
        self.rooms = RoomsModel(self)
        self.obituaries, self.questions = CardModel(self, library), CardModel(self, library)
        # Poses not yet knocked, each with whether the Spirit chose where it stands.
        self.drafts: dict[Figure, tuple[Miniature, bool]] = {}
        self.in_hand: Figure | None = None
        self._turn = 0

    def show_view(self, view: SpiritView) -> None:
        table, solution = view.table, view.secrets.solution
        self.rooms.show_view(table)
        if table.turn != self._turn:
            self._turn, self.drafts, self.in_hand = table.turn, {}, None
        self.questions.assign(
            Entry(each.card, key=Key.Key_1 + index) for index, each in enumerate(view.questions)
        )
        words = {Opinion.LIKELY: tr("likely"), Opinion.RULED_OUT: tr("ruled out")}
        hunches = {mark.card: words[mark.opinion] for mark in table.marks if mark.opinion}
        piles = [
            sorted(pile, key=lambda card: (card not in solution, card))
            for pile in zip(*table.rows, strict=True)
        ]
        self.obituaries.assign(
            Entry(
                card,
                hunch=hunches.get(card, ""),
                lit=theme.GOLD if card in table.rows[0] else None,
                tag=tr("easel") if card in table.rows[0] else "",
                pins=_pins(table, card),
                group=row,
                place=tr("Not this") if row else tr("Your fate"),
            )
            for row, cards in enumerate(zip(*piles, strict=True))
            for card in cards
        )
