"""Ouija Manor as a `Game`. Its computer players are imported when they first think."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from manor_desktop.cards import Library, built_in
from manor_desktop.files import RESOURCES
from manor_desktop.house.rooms import ROOM_IDS
from manor_desktop.match.game import LEVEL, Company, Game, Option, Wording
from manor_desktop.match.games import ouija_options
from manor_desktop.match.setups import ouija_setup
from manor_desktop.rules import Seat, ouija
from manor_desktop.rules.core import Cards
from manor_desktop.rules.ouija import (
    DECKS,
    Action,
    ChooseFigure,
    Difficulty,
    HouseRules,
    Mark,
    Pass,
    Phase,
    Pin,
    PlayerView,
    Position,
    Setup,
    SpiritView,
    State,
    Swap,
    TableView,
)
from manor_desktop.rules.seats import seat_of
from manor_desktop.words import tr, trn
from manor_desktop.words.common import difficulty_name
from manor_desktop.words.ouija import turn_name

OwnViews = tuple[PlayerView, ...]


class OuijaManor(Game[Setup, State, Action, TableView, SpiritView, OwnViews]):
    name = "ouija"
    people = ouija.PEOPLE
    cover = RESOURCES / "decor" / "back-seance.webp"
    setup_type = Setup
    action_type = Action
    rules = ouija
    stars = (3, 2, 1)
    alone_options: ClassVar[Mapping[str, str]] = {"figures": "two"}

    def wording(self) -> Wording:
        return Wording(
            title=tr("Ouija Manor"),
            blurb=tr(
                "2 to 5 people. A Spirit points at things in a doll's house; piece its obituary "
                "together in three turns."
            ),
            summary=tr(
                "The Spirit aims your miniatures at hints in the manor, and answers one question "
                "at a séance. Build its obituary on the easel within three turns. For a first "
                "game, whoever knows the rules best should be the Spirit."
            ),
            role=tr("The Spirit"),
            default_ghost=tr("Spirit"),
            make_ghost=tr("Make Spirit"),
            next_ghost=tr("This time {name} is the Spirit."),
            next_ghost_computer=tr("This time the computer is the Spirit."),
            next_ghost_unnamed=tr("This time the next person is the Spirit."),
            hand_over=tr("Hand over to the Spirit"),
            ghosts_monitor=tr("This monitor is for the Spirit"),
            for_ghost_alone=tr("For the Spirit alone"),
            monitors_one=tr(
                "A curtain hides the secrets while you hand over to the Spirit. With a second "
                "monitor, or with the Spirit on a phone, everyone plays at once."
            ),
            monitors_two=tr(
                "Turn the other so that only the Spirit sees it. The table takes the mouse, and "
                "the Spirit takes the keyboard."
            ),
            monitors_unneeded=tr("The computer plays the Spirit, so there is nothing to hide."),
            keyboard_with_ghost=tr("The keyboard is with the Spirit; {key} lends it to the table."),
            keyboard_lent=tr("{key} gives the keyboard back to the Spirit."),
            stars=tr("Three stars on the first turn, two on the second."),
            own_cards_caveat=tr("It cannot answer séance questions about them truly."),
        )

    def options(self, people: int) -> tuple[Option, ...]:
        return (ouija_options.level(),)

    def house_rules(self, people: int) -> tuple[Option, ...]:
        return ouija_options.house_rules(people)

    def house_rules_in(self, setup: Setup) -> Sequence[str]:
        return ouija_options.in_words(setup)

    def own_cards_option(self) -> Option:
        return ouija_options.own_cards()

    def levels(self) -> Mapping[str, str]:
        return {level.value: difficulty_name(level) for level in Difficulty}

    def set_up(self, box: Library, company: Company, options: Mapping[str, str]) -> Setup:
        asked = (*self.options(0), *self.house_rules(len(company.names)), self.own_cards_option())
        chosen = {each.key: each.chosen(options) for each in asked}
        ours = tuple(card.id for card in box.values() if card.own and card.kind in DECKS)
        if always := ours * (chosen["ours"] == "always"):
            box = Library((*built_in().values(), *box.values()))
        two_each, level = chosen.get("figures") == "two", Difficulty(chosen[LEVEL])
        return replace(
            ouija_setup(box, company.names, two_each, company.computers, level),
            always=always,
            house=HouseRules(chosen["open"] == "yes", chosen["count"] == "yes"),
        )

    def options_of(self, setup: Setup) -> Mapping[str, str]:
        return ouija_options.as_options(setup)

    def with_seen(self, setup: Setup, cards: Cards) -> Setup:
        return replace(setup, seen=cards)

    def level_of(self, setup: Setup) -> str:
        return str(setup.difficulty)

    def piles(self, setup: Setup) -> Iterable[tuple[str, str, Cards]]:
        for deck, cards in zip(DECKS, setup.decks, strict=True):
            yield "decks", deck, cards
        yield "seances", "seances", tuple(question.card for question in setup.seances)

    def with_piles(self, setup: Setup, change: Callable[[Cards], Cards]) -> Setup:
        return replace(setup, decks=tuple(map(change, setup.decks)))

    def wrong_field(self, setup: Setup, library: Library) -> str | None:
        for question in setup.seances:
            if question.card not in library or library[question.card].labels.form != question.form:
                return "seances"
        return None if set(setup.rooms) <= set(ROOM_IDS) else "rooms"

    def present_setup(self, state: State) -> Setup:
        return state.setup

    def table_view(self, state: State) -> TableView:
        return ouija.view(state, Seat.TABLE)

    def ghost_view(self, state: State) -> SpiritView:
        return ouija.view(state, Seat.GHOST)

    def own_view(self, state: State, seat: int) -> OwnViews:
        return ouija.seat_views(state, seat)

    def owner(self, table: TableView, action: Action, people: int) -> int | None:
        figures = [player.figure for player in table.players]
        if isinstance(action, ChooseFigure | Pass) and action.player in range(len(figures)):
            return seat_of(action.player, people)
        if isinstance(action, Position) and action.figure in figures:
            return seat_of(figures.index(action.figure), people)
        return None

    def independent(self, earlier: Action, later: Action) -> bool:
        if isinstance(earlier, Mark) and isinstance(later, Mark):
            return earlier.card != later.card
        if isinstance(earlier, Swap) and isinstance(later, Swap):
            return earlier.card != later.card
        if isinstance(earlier, ChooseFigure | Pass) and isinstance(later, ChooseFigure | Pass):
            return earlier.player != later.player
        if isinstance(earlier, Position) and isinstance(later, Position):
            return earlier.figure != later.figure
        return isinstance(earlier, Mark | Pin) or isinstance(later, Mark | Pin)

    def ghost_thinks(self, view: SpiritView, library: Library, random: Random) -> Action | None:
        from manor_desktop.bots.ouija.spirit import spirit

        return spirit(view, library)

    def investigators_think(self, views: Sequence[OwnViews], library: Library) -> Action | None:
        from manor_desktop.bots.ouija.investigator import own_move, together

        each = [view for own in views for view in own]
        moves = (own_move(view, library) for view in each)
        return next((move for move in moves if move is not None), None) or together(each, library)

    def round_of(self, table: TableView) -> int:
        return table.turn

    def findings(self, table: TableView, library: Library) -> Mapping[str, str]:
        texts = [library[card].text for card in table.rows[0]]
        return {"name": texts[0].partition(",")[0], "obituary": " ".join(texts)}

    def progress(self, table: TableView) -> tuple[str, str]:
        return turn_name(table.turn), trn("{n} clue", "{n} clues", len(table.clues))

    def transcript(self, before: TableView, after: TableView, library: Library) -> Iterator[str]:
        def words(*cards: str) -> str:
            return " ".join(library[card].labels.text for card in cards)

        if before.phase is Phase.DEALING:
            for index, row in enumerate(after.rows):
                yield f"{'Dealt' if index else 'On the easel'}: {words(*row)}"
        if after.phase is Phase.POSITION and before.phase is not after.phase:
            yield from ["  The Spirit says NO."] * (after.turn > 0)
            yield f"Turn {after.turn + 1}"
        for count in after.counts[len(before.counts) :]:
            yield f"  Right on the refused easel: {count}"
        for clue in after.clues[len(before.clues) :]:
            yield f"  Knock: the {clue.figure} in the {clue.room} points at {clue.pose.aim}"
        if after.seances != before.seances:
            seance = after.seances[-1]
            if seance.answer:
                yield f"  The planchette answers: {seance.answer}"
            for card in seance.unanswered if seance.answer else seance.discarded:
                yield f"  Discarded: {words(card)}"
        if before.rows and after.rows != before.rows:
            yield f"  On the easel: {words(*after.rows[0])}"
        if after.revealed:
            yield f"The solution: {words(*after.revealed.solution)}"
            for card, seance in zip(after.revealed.answered, after.seances, strict=False):
                yield f"Asked: {words(card)} Answered: {seance.answer}"
