"""One turn laid out: looked up during play, and with its secrets in the debrief."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.house.picking import seen_at
from manor_desktop.house.rooms import room
from manor_desktop.rules.ouija import Chapter, Clue, TableView
from manor_desktop.ui.games.ouija.obituaries import ObituaryRow
from manor_desktop.ui.games.ouija.pose_picture import PosePicture
from manor_desktop.ui.games.ouija.questions import Questions
from manor_desktop.ui.games.ouija.remarks import reading, why_answered
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel, discard
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.framing import draw_picture
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.ui.widgets.packing import grid
from manor_desktop.ui.widgets.pictures import decor
from manor_desktop.words import sentences, tr
from manor_desktop.words.ouija import answer_words, how_many_right, thing_name, turn_name


class TurnSheet(Panel):
    """Poses above; below, the question and its answer, then cards under up to two titles."""

    def __init__(
        self,
        parent: QWidget,
        clues: Sequence[Clue],
        sheets: tuple[str, ...],
        answer: str | None,
        question: str | None,
    ) -> None:
        super().__init__(parent)
        self.poses = [PosePicture(self, clue, sheets) for clue in clues]
        self._face_down = bool(answer) and not question
        self._question = CardGrid(self, [question] if question else [])
        self._said = Text(
            self, tr("The answer") if answer else "", 28, theme.MUTED, theme.CENTRE, True
        )
        self._answer = Text(self, answer_words(answer or ""), 76, theme.GOLD, theme.CENTRE)
        self.reason = Text(self, size=30, italic=True)
        self._rows: list[tuple[Text, CardGrid]] = []
        self._back = QRectF()

    def add(self, title: str, cards: CardGrid) -> None:
        if cards.cards:
            self._rows.append((Text(self, title, 28, theme.GOLD, theme.CENTRE), cards))

    def add_obituary(self, title: str, cards: Sequence[Entry | str]) -> None:
        self.add(title, ObituaryRow(self, cards))

    @property
    def ready(self) -> bool:
        return all(pose.picture.done() for pose in self.poses)

    def arrange(self, width: float, height: float) -> None:
        top = height * (0.44 if self._rows else 0.9)
        for pose, place in zip(self.poses, grid(len(self.poses), 1.1, width, top), strict=True):
            self.put(pose, *place)
        top, tall = top + 14, height - top - 14
        x, y, wide, high = grid(1, 2 / 3, 300, tall)[0]
        self._back = self.pixels(x, top + y, wide, high)
        self.put(self._question, 0, top, 300, tall)
        wide, middle = (340, top + 80) if self.reason.text() else (230, top + tall / 2)
        self.put(self._said, 304, middle - 80, wide, 44)
        self.put(self._answer, 304, middle - 40, wide, 110)
        self.put(self.reason, 310, top + 150, wide - 12, tall - 150)
        for index, (title, cards) in enumerate(self._rows):
            left, step = 310 + wide, tall / len(self._rows)
            self.put(title, left, top + index * step, width - left, 38)
            self.put(cards, left, top + index * step + 40, width - left, step - 44)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self._face_down:
            back = self.look.pictures.get(decor("back-seance"), self._back.size(), self)
            draw_picture(painter, self._back, back, 12 * self.look.unit)


def told(parent: QWidget, chapter: Chapter, explained: bool) -> TurnSheet:
    sheet = TurnSheet(parent, chapter.clues, chapter.sheets, chapter.answer, chapter.question)
    for pose, clue in zip(sheet.poses, chapter.clues, strict=True):
        if explained:
            thing, title = reading(clue, chapter.sheets, chapter.solution, sheet.look.library)
            pose.title = tr(
                "{thing}, for “{card}”", thing=thing_name(thing, chapter.sheets), card=title
            )
        elif seen := seen_at(room(clue.room), clue.pose.aim):
            name = thing_name(seen.name, chapter.sheets)
            pose.title = tr("{room}: {thing}", room=pose.title, thing=name)
    if explained and chapter.question:
        sheet.reason.setText(why_answered(chapter, sheet.look.library))
    sheet.add_obituary(
        tr("Your easel"), [Entry(card, sign=card in chapter.solution) for card in chapter.easel]
    )
    sheet.add_obituary(tr("The true obituary"), chapter.solution)
    return sheet


class Notes(Overlay):
    hint_top = None

    def __init__(self, parent: QWidget, view: TableView, turn: int) -> None:
        super().__init__(parent)
        self._view = view
        turns = sorted({clue.turn for clue in view.clues})
        self._tabs = [
            Button(self, turn_name(each), partial(self._turn_to, each), Key.Key_1 + each)
            for each in turns
        ]
        self.close_button = Button(self, tr("Back"), self.shut, self.back_key)
        self._sheet = Panel(self)
        self._turn_to(turn)

    def _turn_to(self, turn: int) -> None:
        view = self._view
        for index, tab in enumerate(self._tabs):
            tab.choose(index == turn)
        seance = view.seances[turn] if turn < len(view.seances) else None
        discard(self._sheet)
        self._sheet = sheet = TurnSheet(
            self,
            [clue for clue in view.clues if clue.turn == turn],
            view.sheets,
            seance.answer if seance else None,
            seance.question if seance else None,
        )
        if seance:
            sheet.add(
                tr("It did not answer") if seance.answer else tr("Discarded"),
                Questions(sheet, seance.discarded + seance.unanswered),
            )
        if turn < len(view.refused):
            title = sentences(tr("The easel that the Spirit refused."), how_many_right(view, turn))
            sheet.add_obituary(title, view.refused[turn])
        self.rearrange()
        sheet.show()

    def arrange(self, width: float, height: float) -> None:
        self.put_row(self._tabs, 20, 14, 290 * len(self._tabs), 58)
        self.put(self.close_button, width - 350, 14, 330, 58)
        self.put(self._sheet, 20, 88, width - 40, height - 100)
