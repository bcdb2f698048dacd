"""What the two footers say during a game: who has which device, and their buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from manor_desktop.match.game import Wording
from manor_desktop.ui.play.footer import Footer
from manor_desktop.ui.widgets.controls import Button
from manor_desktop.ui.widgets.keys import MENU, RULES, Key, key_name
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.ui.windows.ghost_window import GhostWindow
from manor_desktop.ui.windows.input_router import InputRouter
from manor_desktop.words import sentences, tr


class Footers:
    def __init__(
        self,
        table: Surface,
        ghost: GhostWindow,
        wording: Wording,
        *,
        open_menu: Callable[[], None],
        open_rules: Callable[[Surface], None],
        hand_over: Callable[[], None],
        stop_hints: Callable[[Surface], None],
        remind: Callable[[], None],
        toggle_mouse: Callable[[], None],
    ) -> None:
        self._ghost, self._wording = ghost, wording
        self.of = {window: Footer(window, partial(stop_hints, window)) for window in (table, ghost)}
        near, far = self.of.values()
        near.add(Button(near, tr("Menu"), open_menu, MENU), 170)
        near.add(Button(near, tr("Rules"), partial(open_rules, table), RULES), 160)
        self._hand_over = near.add(Button(near, wording.hand_over, hand_over, Key.Key_G), 340)
        self.reminder = near.add(Button(near, "", remind, Key.Key_Y), 220)
        self._unveiled: list[QWidget] = [
            far.add(Button(far, tr("Draw the veil"), ghost.draw_veil, Key.Key_Escape), 250),
            far.add(Button(far, tr("Rules"), partial(open_rules, ghost), RULES), 160),
        ]
        self.mouse = far.add(Button(far, "", toggle_mouse, Key.Key_M), 340)
        for window, footer in self.of.items():
            window.show_footer(footer)

    def _devices(self, router: InputRouter) -> tuple[str, str]:
        """For the table and for the Ghost."""
        lend = key_name(Key.Key_K)
        keys = tr(
            "Arrows or Tab move, Enter chooses, {key} or a right click magnifies.",
            key=key_name(Key.Key_Z),
        )
        if router.by_curtain and router.monitor_to_spare:
            keys = tr("There is another monitor. To use it for the secrets, open the menu.")
        if not router.by_keys:
            return keys, tr(
                "When the table comes back, knock to call the others. Esc draws the veil."
            )
        if router.lent:
            table = sentences(keys, self._wording.keyboard_lent.format(key=lend))
            return table, tr("The table has the keyboard. Press {key} to take it back.", key=lend)
        if not router.ghost_has_keyboard:
            return "", tr("The table has the keyboard while it changes the players.")
        table = sentences(
            tr("The mouse is yours: a right click magnifies any card."),
            self._wording.keyboard_with_ghost.format(key=lend),
        )
        return table, tr("The keyboard is yours. {key} lends it to the table.", key=lend)

    def explain(
        self, router: InputRouter, saved: bool, over: bool, may_hand_over: bool, name: str
    ) -> None:
        curtain, (table, ghost) = router.by_curtain, self._devices(router)
        alarmed = router.elsewhere and router.needed
        if alarmed:
            table = ghost = tr(
                "Another program has the keyboard. Click the table's window to get it back."
            )
        elif not saved:
            table = sentences(tr("Not saved."), table)
        self._hand_over.setVisible(curtain and may_hand_over and not over)
        self.mouse.setVisible(router.by_keys and not self._ghost.veiled)
        self.mouse.say(tr("Leave the mouse") if router.ghost_mouse else tr("Use the mouse too"))
        for button in self._unveiled:
            button.setVisible(not self._ghost.veiled)
        for footer, text in zip(self.of.values(), (table, ghost), strict=True):
            footer.say(text, alarmed)
        lift = tr(
            "{name}, when no one else can see this monitor, hold {key} or the button for a second.",
            name=name,
            key=key_name(Key.Key_V),
        )
        self._ghost.veil.invite(
            self._wording.hand_over if curtain else self._wording.for_ghost_alone,
            tr("The game is over. You may speak now.") if over else lift,
            curtain,
        )
