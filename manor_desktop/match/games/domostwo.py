"""Tajemnicze Domostwo as a `Game`. Its computer players are imported when they first think."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random

from msgspec.structs import replace

from manor_desktop.cards import Library
from manor_desktop.files import RESOURCES
from manor_desktop.match.game import LEVEL, Company, Game, Option, Wording
from manor_desktop.match.games import domostwo_options
from manor_desktop.match.setups import domostwo_setup
from manor_desktop.rules import Seat, domostwo
from manor_desktop.rules.core import Cards, Colour
from manor_desktop.rules.domostwo import (
    KINDS,
    Action,
    Difficulty,
    Exchange,
    GhostView,
    Give,
    Note,
    Phase,
    PlacePawn,
    Setup,
    State,
    Suspect,
    TableView,
)
from manor_desktop.rules.seats import seat_of
from manor_desktop.words import tr, trn
from manor_desktop.words.common import difficulty_name
from manor_desktop.words.domostwo import day_name

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class Domostwo(Game[Setup, State, Action, TableView, GhostView, TableView]):
    name = "domostwo"
    people = domostwo.PEOPLE
    cover = RESOURCES / "cards" / "dreams" / "whale.webp"
    setup_type = Setup
    action_type = Action
    rules = domostwo
    stars = (3, 3, 3, 3, 3, 2, 1)

    def wording(self) -> Wording:
        return Wording(
            title=tr("Tajemnicze Domostwo"),
            blurb=tr(
                "2 to 7 people. A Ghost sends painted dreams; read them and name the culprit "
                "within a week."
            ),
            role=tr("The Ghost"),
            default_ghost=tr("Ghost"),
            make_ghost=tr("Make Ghost"),
            next_ghost=tr("This time {name} is the Ghost."),
            next_ghost_computer=tr("This time the computer is the Ghost."),
            next_ghost_unnamed=tr("This time the next person is the Ghost."),
            hand_over=tr("Hand over to the Ghost"),
            ghosts_monitor=tr("This monitor is for the Ghost"),
            for_ghost_alone=tr("For the Ghost alone"),
            monitors_one=tr(
                "A curtain hides the secrets while you hand over to the Ghost. With a second "
                "monitor, or with the Ghost on a phone, everyone plays at once."
            ),
            monitors_two=tr(
                "Turn the other so that only the Ghost sees it. The table takes the mouse, and "
                "the Ghost takes the keyboard."
            ),
            monitors_unneeded=tr("The computer plays the Ghost, so there is nothing to hide."),
            keyboard_with_ghost=tr("The keyboard is with the Ghost; {key} lends it to the table."),
            keyboard_lent=tr("{key} gives the keyboard back to the Ghost."),
            stars=tr("Three stars by Friday, two on Saturday."),
        )

    def options(self, people: int) -> tuple[Option, ...]:
        return (domostwo_options.level(people),)

    def house_rules(self, people: int) -> tuple[Option, ...]:
        return domostwo_options.house_rules(people)

    def level_details(self, people: int, options: Mapping[str, str]) -> Mapping[str, str]:
        level = domostwo_options.level(people, domostwo_options.chosen_rules(people, options))
        return {each.value: each.detail for each in level.alternatives}

    def house_rules_in(self, setup: Setup) -> Sequence[str]:
        return domostwo_options.in_words(setup.house)

    def pawns(self, people: int) -> int:
        return max(2, people - 1)

    def levels(self) -> Mapping[str, str]:
        return {level.value: difficulty_name(level) for level in Difficulty}

    def set_up(self, box: Library, company: Company, options: Mapping[str, str]) -> Setup:
        (level,) = self.options(len(company.names))
        difficulty = Difficulty(level.chosen(options))
        setup = domostwo_setup(box, company.names, difficulty, company.colours, company.computers)
        return replace(setup, house=domostwo_options.chosen_rules(setup.people, options))

    def options_of(self, setup: Setup) -> Mapping[str, str]:
        return {LEVEL: self.level_of(setup), **domostwo_options.as_options(setup.house)}

    def with_seen(self, setup: Setup, cards: Cards) -> Setup:
        return replace(setup, seen=cards)

    def colours_of(self, setup: Setup) -> tuple[Colour, ...]:
        return tuple(each.colour for each in setup.investigators)

    def level_of(self, setup: Setup) -> str:
        return str(setup.difficulty)

    def piles(self, setup: Setup) -> Iterable[tuple[str, str, Cards]]:
        kinds = ("dreams", *map(str, KINDS))
        return zip(kinds, kinds, (setup.dreams, *setup.pools), strict=True)

    def with_piles(self, setup: Setup, change: Callable[[Cards], Cards]) -> Setup:
        return replace(setup, **{field: change(cards) for field, _, cards in self.piles(setup)})

    def present_setup(self, state: State) -> Setup:
        return state.setup

    def table_view(self, state: State) -> TableView:
        return domostwo.view(state, Seat.TABLE)

    def ghost_view(self, state: State) -> GhostView:
        return domostwo.view(state, Seat.GHOST)

    def own_view(self, state: State, seat: int) -> TableView:
        return self.table_view(state)

    def owner(self, table: TableView, action: Action, people: int) -> int | None:
        for index, board in enumerate(table.boards):
            # The table may overrule a computer.
            if isinstance(action, PlacePawn | Note | Suspect) and action.colour == board.colour:
                return None if board.computer else seat_of(index, people)
        return None

    def independent(self, earlier: Action, later: Action) -> bool:
        if isinstance(earlier, Note | Suspect):
            return True
        if isinstance(later, Note | Suspect):
            return isinstance(earlier, PlacePawn | Give | Exchange)
        match earlier, later:
            case PlacePawn() | Give(), PlacePawn():
                return earlier.colour != later.colour
            case (Exchange(), PlacePawn()) | (PlacePawn(), Give() | Exchange()):
                return True
        return False

    def ghost_thinks(self, view: GhostView, library: Library, random: Random) -> Action | None:
        from manor_desktop.bots.domostwo import ghost

        return ghost(view, library, random)

    def investigators_think(self, views: Sequence[TableView], library: Library) -> Action | None:
        from manor_desktop.bots.domostwo import investigators

        return investigators(views[0], library)

    def round_of(self, table: TableView) -> int:
        return table.day

    def findings(self, table: TableView, library: Library) -> Mapping[str, str]:
        crime = (table.revealed and table.revealed.crime) or ()
        titles = (library[card].title for card in crime)
        return dict(zip(("what", "where", "who"), titles, strict=False))

    def progress(self, table: TableView) -> tuple[str, str]:
        found, sought = sum(len(b.found) for b in table.boards), len(KINDS) * len(table.boards)
        if found == sought:
            return day_name(table.day), tr("Every set found")
        cards = trn("{found} of {n} card found", "{found} of {n} cards found", sought, found=found)
        return day_name(table.day), cards

    def transcript(self, before: TableView, after: TableView, library: Library) -> Iterator[str]:
        if before.phase is Phase.LAYING:
            for cards in after.tableau:
                yield f"Laid: {', '.join(cards)}"
            yield _DAYS[0]
        if after.exchange_days != before.exchange_days:
            yield "  The Ghost exchanges the hand."
        for was, now in zip(before.boards, after.boards, strict=True):
            if len(now.dreams) > len(was.dreams):
                given = ", ".join(now.dreams[len(was.dreams) :])
                yield f"  {now.name} ({now.colour}) dreams: {given}"
        for shared in after.shared[len(before.shared) :]:
            yield f"  Shared Dream: {', '.join(shared.clue)}"
            yield f"  Not fitting: {', '.join(shared.unfitting) or 'none'}"
        for guess in after.guesses[len(before.guesses) :]:
            who = (
                f"{after.board(guess.colour).name} ({guess.colour})"
                if guess.colour
                else "The table"
            )
            yield f"  {who} guesses {guess.card}: {'right' if guess.right else 'wrong'}"
        if after.day != before.day:
            yield _DAYS[after.day]
        if after.revealed:
            for board, secret in zip(after.boards, after.revealed.sets, strict=False):
                yield f"The set of {board.name} ({board.colour}): {', '.join(secret)}"
            if after.revealed.culprit:
                yield f"The culprit: {after.revealed.culprit}"
