"""What only one Investigator may see: two Séance cards to choose from, or what they have sent."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.rules.ouija import Pass, PlayerView
from manor_desktop.ui.games.ouija.obituaries import Obituaries
from manor_desktop.ui.games.ouija.privacy import in_the_open
from manor_desktop.ui.models.cards import CardModel, spoken
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.card_faces import aspect, draw_question
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.framing import stamp_picture
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.pictures import decor
from manor_desktop.words import tr
from manor_desktop.words.ouija import answer_words, called, sending_note, turn_name

_BAND = 262
_BACK = QColor("#22103a")


class Slip(Panel):
    """A question, or with none the back of a card. It holds no secret while it is face down."""

    card: str | None = None

    def turn_up(self, card: str | None) -> None:
        self.card = card
        self.setAccessibleName(spoken(self.look.library[card]) if card else "")
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        unit = self.look.unit
        if self.card:
            draw_question(painter, box, self.look.library[self.card], unit)
            return
        theme.plate(painter, box, 12 * unit, _BACK, theme.faded(theme.GOLD, 0.7), 2 * unit)
        room = theme.inset(box, 10 * unit)
        theme.plate(painter, room, 6 * unit, None, theme.faded(theme.GOLD, 0.35), unit)
        place = QRectF(0, 0, room.height() * aspect("seances"), room.height())
        place.moveCenter(room.center())
        back = self.look.pictures.get(decor("back-seance"), place.size(), self)
        stamp_picture(painter, place, back, 6 * unit)
        words = QRectF(room.topLeft(), place.bottomLeft())
        for side in (words, words.translated(place.right() - room.left(), 0)):
            theme.write(painter, side, "?", 72 * unit, theme.faded(theme.GOLD, 0.8))


def _hold_button(parent: QWidget, text: str, key: int, show: Callable[[bool], None]) -> Button:
    button = Button(parent, text, key=key, primary=True, size=28)
    button.repeats = button.holds = True
    button.pressed.connect(partial(show, True))
    button.released.connect(partial(show, False))
    return button


class PrivateLook(Overlay):
    """A band for the questions, above the obituaries that they are about."""

    hint_top = None

    def __init__(self, parent: QWidget, title: str, obituaries: CardModel) -> None:
        super().__init__(parent)
        self.setAccessibleName(title)
        self._title = Text(self, title, 42, theme.GOLD, theme.CENTRE)
        self.back = Button(self, tr("Back"), self.shut, Key.Key_Backspace, size=26)
        self.obituaries = Obituaries(self, obituaries)
        self.obituaries.wordy = True

    def arrange(self, width: float, height: float) -> None:
        self.put(self.back, 12, 8, 250, 48)
        self.put(self._title, 280, 2, width - 560, 56)
        self.put(self.obituaries, 60, _BAND + 4, width - 120, height - _BAND - 6)


class Peek(PrivateLook):
    """The pair shows only while held, and is chosen by its place, which says nothing."""

    def __init__(
        self, parent: QWidget, view: PlayerView, obituaries: CardModel, send: Callable[[Pass], None]
    ) -> None:
        self._alone, name = in_the_open(view.table), called(view.table, view.player)
        title = (
            tr("{name}: choose a question") if self._alone else tr("Everyone but {name}, look away")
        )
        super().__init__(parent, title.format(name=name), obituaries)
        self._view, self._send, self.open_seance = view, send, view.table.house.open_seance
        self._slips = [Slip(self) for _ in view.pair]
        self.hold = _hold_button(self, tr("Hold to peek"), Key.Key_Space, self._show_pair)
        self.hold.setVisible(not self._alone)
        self.choices = [
            Button(self, tr("Send this one"), partial(self._confirm, at), Key.Key_1 + at, size=26)
            for at in range(len(view.pair))
        ]
        self._seen = False
        self._show_pair(False)

    def _show_pair(self, held: bool) -> None:
        self.face_up = held or self._alone
        self._seen |= self.face_up
        for card, slip, button in zip(self._view.pair, self._slips, self.choices, strict=True):
            button.setEnabled(self._seen)
            slip.turn_up(card if self.face_up else None)

    def _confirm(self, at: int) -> None:
        self._show_pair(False)
        title = tr("Send the one on the right?") if at else tr("Send the one on the left?")
        text = sending_note(self._view.table)
        Dialog(self, title, text, tr("Send"), partial(self._pass, self._view.pair[at])).open()

    def _pass(self, card: str) -> None:
        self.shut()
        self.look.play("card")
        self._send(Pass(self._view.player, card))

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        for left, slip, button in zip(
            (width / 2 - 790, width / 2 + 170), self._slips, self.choices, strict=True
        ):
            self.put(slip, left, 60, 620, 146)
            self.put(button, left + 150, 210, 320, 48)
        self.put(self.hold, width / 2 - 155, 92, 310, 76)


class Recall(PrivateLook):
    """Each person holds their own button, to see again what they sent on each turn."""

    def __init__(self, parent: QWidget, views: Sequence[PlayerView], obituaries: CardModel) -> None:
        alone = in_the_open(views[0].table)
        title = (
            tr("What you sent") if alone else tr("Hold your own button, while the others look away")
        )
        super().__init__(parent, title, obituaries)
        turns = len(views[0].table.seances) + bool(views[0].table.choosing)
        self._slips = [Slip(self) for _ in range(turns)]
        names = list(map(turn_name, range(turns)))
        for turn, seance in enumerate(views[0].table.seances):
            if seance.answer:
                said = tr("{turn}: one question was answered “{answer}”")
                names[turn] = said.format(turn=names[turn], answer=answer_words(seance.answer))
        self._turns = [Text(self, name, 22, theme.MUTED, theme.CENTRE) for name in names]
        self.holds = [
            _hold_button(
                self, called(view.table, view.player), Key.Key_1 + at, partial(self._show, view)
            )
            for at, view in enumerate(views)
        ]
        self._views, self._open = views, views[0] if alone else None
        self.holds[0].setVisible(len(views) > 1 or not alone)
        self._show(views[0], False)

    def _show(self, view: PlayerView, held: bool) -> None:
        if held and self._open:
            self._open = view
        shown = view if held else self._open
        for each, button in zip(self._views, self.holds, strict=True):
            button.choose(each is shown or not self._open)
        sent = (*shown.asked, shown.passed) if shown else (None,) * len(self._slips)
        for slip, card in zip(self._slips, sent, strict=False):
            slip.turn_up(card)

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        wide = 600 * len(self._slips)
        top = 80 if self._open else 54
        self.put_row(self._turns, (width - wide) / 2, top, wide, 26)
        self.put_row(self._slips, (width - wide) / 2, top + 26, wide, 128)
        wide = 340 * len(self.holds)
        if self._open and len(self.holds) > 1:
            # As tabs beside the title, so that they are not taken for the questions' captions.
            self.put(self._title, 280, 2, width - 300 - wide, 56)
            self.put_row(self.holds, width - wide - 12, 6, wide, 48)
        else:
            self.put_row(self.holds, (width - wide) / 2, 212, wide, 48)
