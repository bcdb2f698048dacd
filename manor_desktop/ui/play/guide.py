"""What guides people through a game: the corners' buttons, hints, and who has which device."""

from collections.abc import Callable
from functools import partial

from manor_desktop.match.game import Wording
from manor_desktop.match.referee import Update
from manor_desktop.rules import GHOST_SEAT
from manor_desktop.ui.play.corner import Corner
from manor_desktop.ui.play.hint_bubble import HintBubble
from manor_desktop.ui.play.notices import Notice, PointedAt
from manor_desktop.ui.play.screens import SomeScreens
from manor_desktop.ui.widgets.keys import MENU, RULES, Key, key_name
from manor_desktop.ui.widgets.loupe import Loupe
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.ui.windows.ghost_window import GhostWindow
from manor_desktop.ui.windows.input_router import InputRouter
from manor_desktop.words import sentences, tr


class Hints:
    """One window's. `remember` stores the settings."""

    def __init__(
        self, window: Surface, screens: SomeScreens, lesson: str, remember: Callable[[], None]
    ) -> None:
        self._window, self._screens, self._lesson = window, screens, lesson
        self._remember = remember
        self.bubble = HintBubble(window, self.learn)
        self._heard: Update | None = None
        self._remark = ""

    def learn(self) -> None:
        """This role's hints are over, for good."""
        if self._lesson not in (learnt := self._window.look.settings.learnt):
            learnt.append(self._lesson)
            self._remember()
        self.bubble.advise("")

    def hear(self, computers: Update) -> None:
        """What the computer Investigators now know."""
        if computers is not self._heard:
            before, self._heard = self._heard or computers, computers
            own = [view for seat, view in computers.views.items() if seat != GHOST_SEAT]
            library = self._window.look.library
            self._remark = (
                self._screens.remark(before.table, computers.table, own, library) if own else ""
            )

    def show(self, watched: bool, may_remark: bool) -> None:
        window = self._window
        top = [window.page, *(each for each in window.overlays if not isinstance(each, Loupe))][-1]
        if may_remark and self._remark and top is window.page:
            self.bubble.advise(self._remark, is_hint=False)
        elif watched and self._lesson not in window.look.settings.learnt:
            self.bubble.advise(*self._screens.hint(top))
        else:
            self.bubble.advise("")


class Guide:
    def __init__(
        self,
        table: Surface,
        ghost: GhostWindow,
        router: InputRouter,
        wording: Wording,
        hints: tuple[Hints, Hints],
        *,
        open_menu: Callable[[], None],
        open_rules: Callable[[Surface], None],
        hand_over: Callable[[], None],
    ) -> None:
        self._ghost, self._router, self._wording = ghost, router, wording
        self._corners = near, far = Corner(table), Corner(ghost)
        self._notices = Notice(table), Notice(ghost)
        near.add("menu", tr("Menu"), open_menu, MENU)
        far.add("curtain", tr("Draw the veil"), ghost.draw_veil, Key.Key_Escape)
        for corner, window in ((near, table), (far, ghost)):
            corner.add("rules", tr("Rules"), partial(open_rules, window), RULES)
        self._hand_over = near.add("curtain", wording.hand_over, hand_over, Key.Key_G)
        self._mouse = far.add("mouse", tr("Use the mouse here too"), router.toggle_mouse, Key.Key_M)
        table.show_floating((near, hints[0].bubble, self._notices[0]))
        ghost.show_floating((far, hints[1].bubble, self._notices[1], PointedAt(ghost)))

    def devices(self) -> str:
        """For the table's menu."""
        router, lend = self._router, key_name(Key.Key_K)
        mouse = tr("A right click magnifies any card, and a long press points at a spot in it.")
        if router.by_keys and not router.lent:
            return sentences(mouse, self._wording.keyboard_with_ghost.format(key=lend))
        keys = tr("Arrows or Tab move, Enter chooses and {key} magnifies.", key=key_name(Key.Key_Z))
        return sentences(
            mouse, keys, self._wording.keyboard_lent.format(key=lend) if router.by_keys else ""
        )

    def _warnings(self, saved: bool, over: bool) -> tuple[str, str]:
        """For the table and for the Ghost."""
        router, table, ghost = self._router, "", ""
        if router.by_curtain and router.monitor_to_spare and not over:
            table = tr("There is another monitor. To use it for the secrets, open the menu.")
        if router.by_keys and not router.ghost_has_keyboard and not over:
            ghost = tr("The table has the keyboard while it changes the players.")
            if router.lent:
                ghost = tr(
                    "The table has the keyboard. Press {key} to take it back.",
                    key=key_name(Key.Key_K),
                )
        return sentences("" if saved else tr("Not saved."), table), ghost

    def explain(self, saved: bool, over: bool, may_hand_over: bool, name: str) -> None:
        router, veil = self._router, self._ghost.veil
        curtain, alarmed = router.by_curtain, router.elsewhere and router.needed
        alarm = tr("Another program has the keyboard. Click the table's window to get it back.")
        for notice, text in zip(self._notices, self._warnings(saved, over), strict=True):
            notice.say(alarm if alarmed else text, alarmed)
        self._hand_over.setVisible(curtain and may_hand_over and not over)
        self._mouse.setVisible(router.by_keys)
        self._mouse.lit = router.ghost_mouse
        self._corners[1].wanted = not self._ghost.veiled
        for corner in self._corners:
            corner.show_if_free()
            corner.update()
        lift = tr(
            "{name}, when no one else can see this monitor, hold {key} or the button for a second.",
            name=name,
            key=key_name(Key.Key_V),
        )
        title = self._wording.hand_over if curtain else self._wording.for_ghost_alone
        veil.invite(title, tr("The game is over. You may speak now.") if over else lift, curtain)
        veil.devices.setText(
            tr("The others look away until you call them back. Esc draws the veil.")
            if curtain
            else tr(
                "The keyboard is yours, and the mouse is the table's. {key} lends the keyboard, "
                "and Esc draws the veil.",
                key=key_name(Key.Key_K),
            )
        )
