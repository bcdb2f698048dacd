"""The way through the casebook: from its contents to a game, and on from the verdict."""

from collections.abc import Callable
from copy import deepcopy
from datetime import date
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Protocol

from manor_desktop.match import Match, alone, seating
from manor_desktop.match.casebook import progress
from manor_desktop.match.casebook.case import Case, Episode, picture, told
from manor_desktop.match.casebook.cases import cases
from manor_desktop.match.casebook.daily import episode_of
from manor_desktop.match.casebook.progress import Progress
from manor_desktop.match.computers import next_move
from manor_desktop.match.saved_game import SavedGame
from manor_desktop.rules import Refusal, Seat
from manor_desktop.rules.core import Party
from manor_desktop.ui.menus.casebook.contents import Contents, game_and_level, streak_in_words
from manor_desktop.ui.menus.casebook.story import Story
from manor_desktop.ui.menus.game_files import GameFiles
from manor_desktop.ui.system.locks import editing
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.words import explain, tr

Ways = dict[str, Callable[[], object]]


class Host(Protocol):
    """The app."""

    def show(self, page: Panel) -> None: ...
    def go_home(self) -> None: ...
    def open(self, path: Path) -> None: ...
    def set_up_case(self, episode: Episode) -> None: ...
    def start(self, setup: Party, *, case: str) -> None: ...
    def begin(self, match: Match, opening: bool, case: str) -> None: ...


def _in_a_group(match: Match) -> bool:
    return not seating.alone(match.present_setup)


class Casebook:
    def __init__(self, path: Path, table: Surface, files: GameFiles, host: Host) -> None:
        self._path, self._table, self._files, self._host = path, table, files, host

    def _warn(self, reason: str) -> None:
        text = tr(
            "{reason}\n{file} is left as it is. Your stars are counted again from the saved games.",
            reason=reason,
            file=self._path.name,
        )
        Dialog(self._table, tr("The casebook's progress cannot be kept"), text).open()

    def _progress(self, *games: SavedGame) -> tuple[Progress, str]:
        """With those games counted in, and what is wrong with its file, if anything."""
        with editing(self._path):
            try:
                so_far, fault = progress.read(self._path), ""
            except Refusal as refusal:
                so_far, fault = Progress(), explain(refusal)
            before = deepcopy(so_far)
            for game in sorted(games, key=lambda each: each.started):
                match = game.match
                if match.verdict and (episode := episode_of(game.case, match.game.name)):
                    found = match.game.findings(match.table, self._table.look.library)
                    so_far.add(episode, match.stars, found)
            if not fault and so_far != before:
                try:
                    so_far.write(self._path)
                except OSError as error:
                    fault = str(error.strerror)
        return so_far, fault

    def open(self) -> Progress:
        # A game may have ended where its stars could not be written.
        listing = self._files.listing(latest=20)
        so_far, fault = self._progress(*(game for game in listing.finished if game.case))
        begun = {game.case: game.path for game in reversed(listing.unfinished)}
        opener = partial(self._open_case, so_far, begun)
        self._host.show(
            Contents(self._table, so_far, begun, date.today(), self._host.go_home, opener)
        )
        if fault:
            self._warn(fault)
        return so_far

    def _open_case(self, so_far: Progress, begun: dict[str, Path], case: Case) -> None:
        halfway = case.key in so_far.halfway and len(case.parts) > 1
        episode = Episode(case, int(halfway and case.key not in so_far.stars))
        ways, path = self._ways_in(episode), begun.get(episode.tag)
        if episode.number:
            ways = {tr("Begin again"): partial(self._turn_to, Episode(case)), **ways}
        if path:
            # The day's one try cannot be begun twice.
            ways = {**({} if case.seed else ways), tr("Continue"): partial(self._host.open, path)}
        self._tell(episode, so_far, ways, tr("Back"))

    def _ways_in(self, episode: Episode, group: bool = False) -> Ways:
        """The likelier comes last."""
        ways: Ways = {tr("Play alone"): partial(self._play_alone, episode)}
        together: Ways = {tr("Play together"): partial(self._host.set_up_case, episode)}
        return ways if episode.case.seed else ways | together if group else together | ways

    def _tell(self, episode: Episode, so_far: Progress, ways: Ways, leave: str) -> None:
        """A part's opening."""
        case, part = episode.case, episode.part
        Story(
            self._table,
            picture(part.picture),
            title=case.title,
            subtitle=f"{game_and_level(case, episode.number)} · {part.game.wording().stars}",
            text=told(part.opening, so_far.findings(episode)),
            note=part.twist,
            leave=leave,
            ways=ways,
        ).open()

    def _play_alone(self, episode: Episode) -> None:
        part, library, seed = episode.part, self._table.look.library, episode.case.seed
        setup = part.set_up(library, alone.company(part.game))
        if not seed:
            self._host.start(setup, case=episode.tag)
            return
        match = Match(setup)
        match.seed = seed
        # Where the Ghost chooses the secrets, they are part of the deal.
        if match.settle().table.ghost_to_act and (move := next_move(match, library, Random(seed))):
            match.act(Seat.GHOST, move)
        self._host.begin(match, False, episode.tag)

    def conclude(self, game: SavedGame) -> None:
        """Count a finished game, and tell how its story ends."""
        match = game.match
        if not (episode := episode_of(game.case, match.game.name)):
            return
        so_far, fault = self._progress(game)
        earned = so_far.earned(episode, match.stars)
        if earned and episode.sequel:
            ways = self._ways_in(episode.sequel, _in_a_group(match))
            self._tell(episode.sequel, so_far, ways, tr("See the secrets"))
        else:
            self._tell_ending(episode, match, so_far, earned)
        if fault:
            self._warn(fault)

    def _tell_ending(self, episode: Episode, match: Match, so_far: Progress, earned: int) -> None:
        case = episode.case
        ways: Ways = {tr("The casebook"): self.open}
        found = match.game.findings(match.table, self._table.look.library)
        text, note = (
            told(case.ending, {**so_far.findings(episode), **found}),
            tr("The ghost is impressed, and says so by saying nothing."),
        )
        if earned < 3:
            note = match.game.wording().stars
        if not earned:
            text = tr(
                "The file goes back on the shelf. The ghost is not angry, only disappointed, and "
                "has all the time in the world."
            )
            note = tr("The cards are dealt afresh each time.")
        following = {one.key: other for one, other in pairwise(cases())}.get(case.key)
        if case.seed:
            note = streak_in_words(so_far.streak(date.today()))
        elif not earned:
            ways[tr("Try again")] = partial(self._turn_to, episode, _in_a_group(match))
        elif following:
            ways[tr("Next case")] = partial(self._turn_to, Episode(following), _in_a_group(match))
        Story(
            self._table,
            picture(case.picture if earned else episode.part.picture),
            title=case.title,
            subtitle=tr("Case closed") if earned else tr("Unsolved"),
            text=text,
            note=note,
            leave=tr("See the secrets"),
            ways=ways,
            stars=earned,
        ).open()

    def _turn_to(self, episode: Episode, group: bool = False) -> None:
        self._tell(episode, self.open(), self._ways_in(episode, group), tr("Back"))
