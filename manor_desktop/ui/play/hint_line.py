"""The footers' upper line: a hint for a first game, or what a computer player says."""

from collections.abc import Callable

from manor_desktop.match import Match
from manor_desktop.match.computers import player_views
from manor_desktop.rules import Seat, ouija
from manor_desktop.rules.domostwo import PlacePawn
from manor_desktop.ui.games.domostwo import hints as domostwo_hints
from manor_desktop.ui.games.domostwo import remarks as domostwo_remarks
from manor_desktop.ui.games.ouija import hints as ouija_hints
from manor_desktop.ui.games.ouija import remarks as ouija_remarks
from manor_desktop.ui.play.footer import Footer
from manor_desktop.ui.widgets.loupe import Loupe
from manor_desktop.ui.widgets.surface import Surface


class HintLine:
    """`remember` stores the settings."""

    def __init__(self, match: Match, table: Surface, remember: Callable[[], None]) -> None:
        self._match, self._table, self._remember = match, table, remember
        self._is_ouija = isinstance(match.setup, ouija.Setup)
        self._remark = 0, ""

    def _lesson(self, window: Surface) -> str:
        seat = Seat.TABLE if window is self._table else Seat.GHOST
        return f"{'ouija' if self._is_ouija else 'domostwo'}-{seat}"

    def learn(self, window: Surface) -> None:
        """This role's hints are over, for good."""
        if (lesson := self._lesson(window)) not in (learnt := window.look.settings.learnt):
            learnt.append(lesson)
            self._remember()

    def advise(self, window: Surface, footer: Footer, watched: bool, behind: bool) -> None:
        """A remark waits while the table is `behind` the game."""
        playing = not self._match.verdict
        talkative = playing and window is self._table and any(self._match.setup.computers)
        teaching = playing and watched and self._lesson(window) not in window.look.settings.learnt
        if remark := self._say() if talkative and not behind else "":
            footer.advise(True, remark, False, None)
            return
        hints = ouija_hints if self._is_ouija else domostwo_hints
        layers = [window.page, *(each for each in window.overlays if not isinstance(each, Loupe))]
        text, target = hints.hint(layers[-1]) if teaching else ("", None)
        footer.advise(teaching or talkative, text, bool(text), target)

    def _say(self) -> str:
        match, library = self._match, self._table.look.library
        if self._remark[0] != len(match.actions):
            if self._is_ouija:
                text = ouija_remarks.remark(player_views(match), library)
            else:
                view, last = match.view(Seat.TABLE), match.actions[-1]
                mover = view.board(last.colour) if isinstance(last, PlacePawn) else None
                text = domostwo_remarks.remark(view, library, mover)
            self._remark = len(match.actions), text
        return self._remark[1]
