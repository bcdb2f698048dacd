"""Cold Spot: a tiny game that no shared code names.

The Ghost knows which of three Items is haunted, and sends one Dream. The table has one guess.
"""

from functools import reduce
from types import SimpleNamespace

from msgspec.structs import replace

from manor_desktop.files import RESOURCES
from manor_desktop.match.game import Alternative, Game, Option, Wording
from manor_desktop.rules import GHOST_SEAT, GiveUp, Seat, Verdict
from manor_desktop.rules.core import Cards, Record, require
from manor_desktop.rules.seats import CommonAction, SeatChange, reseated
from manor_desktop.ui.models.cards import CardModel
from manor_desktop.ui.play.scene import Ending, Models, Scene
from manor_desktop.ui.play.screens import Leaf, Screens, Side, pictured
from manor_desktop.ui.widgets.card_grid import CardGrid


class Setup(Record, frozen=True, tag="cold-spot", tag_field="game"):
    names: tuple[str, ...]
    computers: tuple[int, ...]
    laid: int
    items: Cards
    dreams: Cards

    @property
    def cards(self):
        return self.items + self.dreams


class Haunt(Record, frozen=True, tag="haunt"):
    items: Cards
    haunted: str
    hand: Cards


class Whisper(Record, frozen=True, tag="whisper"):
    dream: str


class Point(Record, frozen=True, tag="point"):
    item: str


class Table(Record, frozen=True):
    items: Cards = ()
    dream: str | None = None
    verdict: Verdict | None = None

    @property
    def ghost_to_act(self):
        return not (self.dream or self.verdict)


class Behind(Record, frozen=True):
    table: Table
    haunted: str
    hand: Cards


class State(Record, frozen=True):
    setup: Setup
    behind: Behind = Behind(Table(), "", ())


def moves(state, seat):
    table = state.behind.table
    if seat == GHOST_SEAT:
        return tuple(map(Whisper, state.behind.hand)) if table.ghost_to_act else ()
    return tuple(map(Point, table.items)) if table.dream and not table.verdict else ()


def apply(state, action):
    behind, table = state.behind, state.behind.table
    require(not table.verdict, "It is over.")
    if isinstance(action, Haunt):
        return replace(state, behind=Behind(Table(action.items), action.haunted, action.hand))
    if isinstance(action, SeatChange):
        names, computers = reseated(state.setup.names, state.setup.computers, action)
        return replace(state, setup=replace(state.setup, names=names, computers=computers))
    require(action in (*moves(state, 0), *moves(state, 1), GiveUp()), "Not now.")
    if isinstance(action, Whisper):
        table = replace(table, dream=action.dream)
    else:
        won = action == Point(behind.haunted)
        table = replace(table, verdict=Verdict.WON if won else Verdict.LOST)
    return replace(state, behind=replace(behind, table=table))


def chance(state, random):
    if state.behind.hand:
        return None
    items = tuple(random.sample(state.setup.items, state.setup.laid))
    return Haunt(items, random.choice(items), tuple(random.sample(state.setup.dreams, 3)))


class ColdSpot(Game):
    name, people, cover = "cold-spot", range(2, 4), RESOURCES / "cards" / "items" / "icicle.webp"
    setup_type, action_type = Setup, Haunt | Whisper | Point | CommonAction
    rules = SimpleNamespace(
        start=State,
        apply=apply,
        chance=chance,
        moves=moves,
        actor=lambda action: {Haunt: Seat.CHANCE, Whisper: Seat.GHOST}.get(
            type(action), Seat.TABLE
        ),
        view=lambda state, side: state.behind if side == Seat.GHOST else state.behind.table,
        story=lambda setup, actions: [reduce(apply, actions, State(setup)).behind],
    )

    def wording(self):
        return Wording(**{name: f"Cold {name}" for name in Wording.__struct_fields__})

    def options(self, people):
        sizes = Alternative("3", "Three", "Items"), Alternative("5", "Five", "Items")
        return (Option("laid", "How many?", sizes),)

    def set_up(self, box, company, options):
        laid = int(self.options(2)[0].chosen(options))
        piles = box.of_kind("items"), box.of_kind("dreams")
        return Setup(company.names, company.computers, laid, *piles)

    def piles(self, setup):
        return ("items", "items", setup.items), ("dreams", "dreams", setup.dreams)

    def with_piles(self, setup, change):
        return replace(setup, items=change(setup.items), dreams=change(setup.dreams))

    def present_setup(self, state):
        return state.setup

    def table_view(self, state):
        return state.behind.table

    def ghost_view(self, state):
        return state.behind

    def own_view(self, state, seat):
        return state.behind.table

    def ghost_thinks(self, view, library, random):
        return Whisper(view.hand[0]) if view.table.ghost_to_act else None

    def investigators_think(self, views, library):
        return Point(views[0].items[0]) if views[0].dream else None

    def progress(self, table):
        return "Midnight", "Dreamt" if table.dream else "Waiting"

    def transcript(self, before, after, library):
        if after.dream != before.dream:
            yield f"Whispered: {after.dream}"


class Pile(Models):
    def __init__(self, parent, library):
        super().__init__(parent)
        self.cards = CardModel(self, library)

    def show_view(self, view):
        self.cards.show_cards(view.hand if isinstance(view, Behind) else view.items)


class Picking(Scene):
    def build(self):
        self.cards = CardGrid(self, self.models.cards, choosable=True)
        move = Whisper if isinstance(self.view, Behind) else Point
        self.cards.chosen.connect(lambda card: self.act(move(card)))

    def arrange(self, width, height):
        self.put(self.cards, 0, 0, width, height)


class ColdScreens(Screens):
    table = Side.of(Pile, lambda view: Ending if view.verdict else Picking)
    ghost = Side.of(Pile, lambda view: Picking)

    def leaves(self):
        return [Leaf("Cold rules", "Guess.", "None.", [("An Item", pictured("items/icicle"))] * 2)]

    def debrief(self, story, explained):
        return [("What it was", lambda parent: CardGrid(parent, [story[0].haunted]))]
