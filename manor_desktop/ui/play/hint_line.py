"""The footers' upper line: a hint for a first game, or what a computer player says."""

from collections.abc import Callable

from manor_desktop.match.referee import Update
from manor_desktop.rules import GHOST_SEAT
from manor_desktop.ui.play.footer import Footer
from manor_desktop.ui.play.screens import SomeScreens
from manor_desktop.ui.widgets.loupe import Loupe
from manor_desktop.ui.widgets.surface import Surface


class HintLine:
    """One window's. `remember` stores the settings."""

    def __init__(
        self, window: Surface, screens: SomeScreens, lesson: str, remember: Callable[[], None]
    ) -> None:
        self._window, self._screens, self._lesson = window, screens, lesson
        self._remember = remember
        self._heard: Update | None = None
        self._remark = ""

    def learn(self) -> None:
        """This role's hints are over, for good."""
        if self._lesson not in (learnt := self._window.look.settings.learnt):
            learnt.append(self._lesson)
            self._remember()

    def hear(self, computers: Update) -> None:
        """What the computer Investigators now know."""
        if computers is not self._heard:
            before, self._heard = self._heard or computers, computers
            own = [view for seat, view in computers.views.items() if seat != GHOST_SEAT]
            library = self._window.look.library
            self._remark = (
                self._screens.remark(before.table, computers.table, own, library) if own else ""
            )

    def show(self, footer: Footer, watched: bool, talkative: bool, behind: bool) -> None:
        """A remark waits while the table is `behind` the game."""
        window = self._window
        if talkative and self._remark and not behind:
            footer.advise(True, self._remark, False, None)
            return
        teaching = watched and self._lesson not in window.look.settings.learnt
        layers = [window.page, *(each for each in window.overlays if not isinstance(each, Loupe))]
        text, target = self._screens.hint(layers[-1]) if teaching else ("", None)
        footer.advise(teaching or talkative, text, bool(text), target)
