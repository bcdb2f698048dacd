"""The table puts an obituary together: every clue so far, beside the cards with their words."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, Qt

from manor_desktop.rules.core import Opinion
from manor_desktop.rules.ouija import TURNS, Check, Mark, Pin, Swap, TableView
from manor_desktop.ui.games.ouija.clue_column import CluePicture, clue_places
from manor_desktop.ui.games.ouija.manor_scene import MAIN, TOP
from manor_desktop.ui.games.ouija.models import TableModels
from manor_desktop.ui.games.ouija.notes import Notes
from manor_desktop.ui.games.ouija.obituaries import Obituaries, ObituaryButton
from manor_desktop.ui.games.ouija.pose_picture import PosePicture
from manor_desktop.ui.games.ouija.privacy import RECALL, has_sent
from manor_desktop.ui.games.ouija.tray import MarkButton, TurnButton
from manor_desktop.ui.play.corner import CORNER
from manor_desktop.ui.play.scene import Scene
from manor_desktop.ui.widgets.base import discard, move_to
from manor_desktop.ui.widgets.controls import Button
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.packing import Box
from manor_desktop.words import sentences, tr, trn
from manor_desktop.words.ouija import turn_name

_CLUES, _LARGE = 256, 520


class Hypothesis(Scene[TableView, TableModels]):
    hint_top = None

    def build(self) -> None:
        self.title.type_size, self.status.type_size = 46, 26
        self._pinning: int | None = None
        self.obituaries = Obituaries(self, self.models.obituaries, choosable=True)
        self.obituaries.wordy = True
        self.obituaries.chosen.connect(self._card_clicked)
        self.obituaries.dropped.connect(self._drop_card)
        self.clues = []
        for at in range(len(self.view.clues)):
            self.clues.append(
                picture := CluePicture(self, self.view, at, partial(self._pick_clue, at))
            )
            picture.dropped.connect(partial(self._drop_clue, at))
            picture.looked_at.connect(partial(self._enlarge, at))
        self.enlarged: PosePicture | None = None
        self.main = Button(self, tr("Ask the Spirit"), self._ask, Key.Key_A, primary=True)
        self.recall = Button(
            self, tr("What I sent"), lambda: self.peeked.emit(RECALL), Key.Key_Y, size=23
        )
        self.turns = [
            TurnButton(self, partial(self._open_notes, turn)) for turn in range(self.view.turn + 1)
        ]
        self.marks = {
            card: MarkButton(self, partial(self._mark, card)) for card in self.obituaries.cards
        }

    def _enlarge(self, clue: int, shown: bool) -> None:
        if self.enlarged:
            discard(self.enlarged)
        self.enlarged = None
        if shown:
            small, unit = self.clues[clue], self.look.unit
            self.enlarged = large = PosePicture(self, self.view.clues[clue], self.view.sheets)
            large.meanwhile = small.picture
            large.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            large.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            left = min(max(_CLUES, small.geometry().right() / unit), self.width() / unit - _LARGE)
            top = min(small.y() / unit, self.height() / unit - _LARGE - 60)
            self.put(large, left, top, _LARGE, _LARGE)
            large.show()

    def _pick_clue(self, clue: int) -> None:
        """A second click looks closer instead."""
        again, self._pinning = clue == self._pinning, None if clue == self._pinning else clue
        self.redraw()
        if again:
            self.clues[clue].magnify()

    def _drop_clue(self, clue: int, point: QPoint) -> None:
        self._pin(clue, self.obituaries.card_at(point))

    def _pin(self, clue: int, card: str | None) -> None:
        """On the same card again, it comes off."""
        self._pinning = None
        self.look.play("pawn")
        self.act(Pin(clue, None if Pin(clue, card) in self.view.pins else card))
        self.redraw()

    def _card_clicked(self, card: str) -> None:
        if self._pinning is not None:
            self._pin(self._pinning, card)
        elif card in self.view.rows[0]:
            self.obituaries.magnify(card)
        else:
            self.look.play("card")
            self.act(Swap(card))

    def _drop_card(self, card: str, point: QPoint) -> None:
        """Onto the easel, or from the easel onto a row."""
        onto, easel = self.obituaries.card_at(point), self.view.rows[0]
        if onto and (card in easel) != (onto in easel):
            row, self._pinning = next(row for row in self.view.rows if onto in row), None
            self._card_clicked(row[easel.index(card)] if card in easel else card)

    def _mark(self, card: str) -> None:
        steps = (None, *Opinion, None)
        self.act(Mark(card, steps[steps.index(self.marks[card].opinion) + 1]))

    def _open_notes(self, turn: int) -> None:
        Notes(self, self.view, turn).open()

    def _ask(self) -> None:
        view = self.view
        warning = sentences(
            tr("The Spirit has already refused this very obituary.")
            if view.rows[0] in view.refused
            else "",
            tr("This is your last chance.")
            if view.turn == TURNS - 1
            else tr("It uses one of your three tries."),
        )
        title = tr("“Spirit, was this your fate?”")
        Dialog(self, title, warning, tr("Ask"), self.prepared(Check()), view.rows[0]).open()

    def refresh(self) -> None:
        view, opinions = self.view, {mark.card: mark.opinion for mark in self.view.marks}
        self.title.setText(turn_name(view.turn))
        advice = tr(
            "Click a card to put it on the easel.\nStar it, or drag a clue to it, as a note."
        )
        if view.counts:
            right = trn(
                "Your last easel had {n} card right.",
                "Your last easel had {n} cards right.",
                view.counts[-1],
            )
            advice = sentences(right, tr("Click a séance to see its turn's easel."))
        elif view.rows[0] in view.refused:
            advice = tr("The Spirit has refused this easel. Click a card to put it there instead.")
        self.status.setText(
            advice
            if self._pinning is None
            else tr("Click the card that this clue means, or click the clue again to look closer.")
        )
        for at, picture in enumerate(self.clues):
            picture.in_hand = at == self._pinning
        for turn, button in enumerate(self.turns):
            button.show_turn(view, turn)
        self.recall.setVisible(has_sent(view, self.look.on_phones))
        for card, mark in self.marks.items():
            self.obituaries.button(card).draggable = True
            mark.show_opinion(self.look.library[card].title, opinions.get(card))

    def arrange(self, width: float, height: float) -> None:
        right = width - CORNER - MAIN - 4
        answers = right - 184 - 124 * len(self.turns)
        self.put(self.title, 16, 6, 250, 66)
        self.put(self.status, 270, 2, answers - 280, TOP - 4)
        self.put_row(self.turns, answers, 8, 124 * len(self.turns) - 6, 66, 6)
        self.put(self.recall, right - 182, 16, 174, 52)
        self.put(self.main, right, 10, MAIN, 64)
        clues: Box = 6, TOP + 2, _CLUES - 10, height - TOP - 8
        cards: Box = _CLUES, TOP, width - _CLUES - 2, height - TOP - 2
        if height > width:
            clues, cards = (
                (6, TOP + 2, width - 12, height * 0.4),
                (4, TOP + height * 0.4 + 10, width - 8, height * 0.55),
            )
        places = clue_places(len(self.clues), len(self.view.players), *clues[2:])
        for picture, (x, y, *size) in zip(self.clues, places, strict=True):
            self.put(picture, clues[0] + x, clues[1] + y, *size)
        self.put(self.obituaries, *cards)
        side = round(27 * self.look.unit)
        for card, mark in self.marks.items():
            place, button = self.obituaries.place_of(card, self), self.obituaries.button(card)
            assert isinstance(button, ObituaryButton)
            strip = button.strip_box(QRectF(0, 0, place.width(), place.height()))
            corner = place.topLeft() + strip.topLeft().toPoint()
            move_to(mark, QRect(corner.x(), corner.y(), side, side), glide=True)
