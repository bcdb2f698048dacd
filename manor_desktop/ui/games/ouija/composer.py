"""The Spirit composes an answer unseen."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.ouija import Answer, Form, Question
from manor_desktop.rules.ouija.board import strokes
from manor_desktop.ui.games.ouija.obituaries import ObituaryRow
from manor_desktop.ui.games.ouija.talking_board import TalkingBoard, signs_of
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import ARROWS, Key, key_name
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.packing import grid
from manor_desktop.words import tr
from manor_desktop.words.ouija import answer_words


class Composer(Overlay):
    def __init__(
        self,
        parent: QWidget,
        question: Question,
        solution: tuple[str, ...],
        send: Callable[[Answer], None],
    ) -> None:
        super().__init__(parent)
        # A game saved before the questions had limits does not give one.
        digits = min(question.digits, self.look.library[question.card].labels.digits)
        self._question, self._send, self._answer = replace(question, digits=digits), send, ""
        self.setAccessibleName(tr("Your answer"))
        self.takes_letters = question.form is Form.LETTERS
        advice = {
            Form.YES_NO: tr(
                "Press {yes} for yes or {no} for no.",
                yes=key_name(Key.Key_Y),
                no=key_name(Key.Key_N),
            ),
            Form.NUMBER: tr("Type the number."),
            Form.SYMBOL: tr("Move the planchette round the symbols with the arrow keys."),
            Form.LETTERS: tr("Type up to three letters."),
        }[question.form]
        self._advice = Text(self, advice, 38, self.look.scheme.accent, theme.CENTRE)
        self._board = TalkingBoard(self)
        self._board.usable = signs_of(question.form)
        self._board.touched.connect(self._add)
        self._card = CardGrid(self, [question.card])
        self._solution = ObituaryRow(self, solution)
        self._shown = Text(self, size=100, colour=self.look.scheme.accent, align=theme.CENTRE)
        self._erase = Button(self, "", self._take_back, Key.Key_Backspace)
        self._commit = Button(self, tr("Answer"), self._confirm, Key.Key_Return, primary=True)
        self._show("")

    def _show(self, answer: str) -> None:
        self._answer = answer
        self._shown.setText(answer_words(answer))
        self._erase.say(tr("Erase") if answer else tr("Back"))
        self._commit.setEnabled(bool(answer))
        self._board.drift(strokes(answer)[-1] if answer else None, 220)

    def _add(self, sign: str) -> None:
        if len(sign) > 1:
            self._show(sign)
        elif self._question.admits(self._answer + sign):
            self._show(self._answer + sign)
        elif self._question.digits == 1:
            self._show(sign)

    def _take_back(self) -> None:
        if self._answer:
            self._show("".join(strokes(self._answer)[:-1]))
        else:
            self.shut()

    def _confirm(self) -> None:
        answer = Answer(self._question.card, self._answer)

        def send() -> None:
            self.shut()
            self._send(answer)

        text = tr(
            "It cannot be changed afterwards. The table sees this answer, and not its question."
        )
        Dialog(
            self,
            tr("Answer “{answer}”?", answer=answer_words(self._answer)),
            text,
            tr("Answer"),
            send,
        ).open()

    def press(self, key: int) -> bool:
        signs = self._board.usable
        typed = chr(key) if key < 128 else ""
        sign = typed if typed in signs else {"Y": "yes", "N": "no"}.get(typed)
        if key in ARROWS and len(signs[0]) > 1:
            at = signs.index(self._answer) + sum(ARROWS[key]) if self._answer else 0
            sign = signs[at % len(signs)]
        if sign and sign in signs:
            self._add(sign)
        return True

    def arrange(self, width: float, height: float) -> None:
        x, y, wide, tall = grid(1, 1.5, width - 800, height - 310)[0]
        self.put(self._advice, 20, 10, width - 800, 64)
        self.put(self._board, 20 + x, 80 + y, wide, tall)
        self.put(self._solution, 20, height - 216, width - 800, 204)
        self.put(self._card, width - 760, 20, 730, height - 340)
        self.put(self._shown, width - 760, height - 300, 730, 160)
        self.put_row([self._erase, self._commit], width - 760, height - 110, 730, 76)
