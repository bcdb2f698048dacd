"""What the two footers say during a game: who has which device, and their buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from manor_desktop.ui.play.footer import Footer
from manor_desktop.ui.widgets.controls import Button, Key
from manor_desktop.ui.widgets.surface import Surface
from manor_desktop.ui.windows.ghost_window import GhostWindow
from manor_desktop.ui.windows.input_router import InputRouter
from manor_desktop.words import tr


class Footers:
    def __init__(
        self,
        table: Surface,
        ghost: GhostWindow,
        role: str,
        *,
        open_menu: Callable[[], None],
        open_rules: Callable[[Surface], None],
        hand_over: Callable[[], None],
        stop_hints: Callable[[Surface], None],
        recall: Callable[[], None],
    ) -> None:
        self._ghost, self._role = ghost, role
        self.of = {window: Footer(window, partial(stop_hints, window)) for window in (table, ghost)}
        near, far = self.of.values()
        near.add(Button(near, tr("Menu"), open_menu, Key.Key_F10), 170)
        near.add(Button(near, tr("Rules"), partial(open_rules, table), Key.Key_F1), 160)
        self._hand_over = near.add(
            Button(near, tr("Hand over to {role}", role=role), hand_over, Key.Key_G), 340
        )
        self.recall = near.add(Button(near, tr("My question"), recall, Key.Key_Y), 220)
        self._unveiled: list[QWidget] = [
            far.add(Button(far, tr("Draw the veil"), ghost.draw_veil, Key.Key_Escape), 250),
            far.add(Button(far, tr("Rules"), partial(open_rules, ghost), Key.Key_F1), 160),
        ]
        for window, footer in self.of.items():
            window.show_footer(footer)

    def explain(
        self, sharing: InputRouter, saved: bool, over: bool, may_hand_over: bool, name: str
    ) -> None:
        role, curtain = self._role, sharing.by_curtain
        table = tr("Arrows or Tab move, Enter chooses, Z or a right click magnifies.")
        ghost = tr("When the table comes back, knock to call the others. Esc draws the veil.")
        if sharing.by_keys and sharing.lent:
            table += " " + tr("K gives the keyboard back to {role}.", role=role)
            ghost = tr("The table has the keyboard. Press K to take it back.")
        elif sharing.by_keys:
            table = tr(
                "The mouse is yours: a right click magnifies any card. The keyboard is with "
                "{role}; K lends it to the table.",
                role=role,
            )
            mouse = (
                tr("M leaves the mouse to the table.")
                if sharing.ghost_mouse
                else tr("M lets you use the mouse too.")
            )
            ghost = tr("The keyboard is yours. K lends it to the table.") + " " + mouse
        alarmed = sharing.elsewhere and sharing.needed
        if alarmed:
            table = ghost = tr(
                "Another program has the keyboard. Click the table's window to get it back."
            )
        elif not saved:
            table = tr("Not saved.") + " " + table
        self._hand_over.setVisible(curtain and may_hand_over and not over)
        for button in self._unveiled:
            button.setVisible(not self._ghost.veiled)
        for footer, text in zip(self.of.values(), (table, ghost), strict=True):
            footer.say(text, alarmed)
        lift = tr("{name}, when no one else can see this monitor, hold V for a second.", name=name)
        title = (
            tr("Hand over to {role}", role=role) if curtain else tr("For {role} alone", role=role)
        )
        self._ghost.veil.invite(
            title, tr("The game is over. You may speak now.") if over else lift, curtain
        )
