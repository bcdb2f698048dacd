"""After the verdict: the whole game, page by page, with every secret shown."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from pathlib import Path

from PySide6.QtCore import QBuffer, QPoint, QRectF, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QImageWriter, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.files import write_atomically
from manor_desktop.match import Match
from manor_desktop.match.seating import alone
from manor_desktop.rules import GHOST_SEAT, Verdict
from manor_desktop.ui.play.registry import screens_of
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel, discard
from manor_desktop.ui.widgets.card_button import CardButton
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.give_way import step_by_step
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.pictures import WORKERS
from manor_desktop.words import tr

# A page's size in the saved picture, and the room for its title.
_WIDE, _TALL, _TITLE = 1400, 660, 70


def _jpeg(image: QImage) -> bytes:
    encoded = QBuffer()
    writer = QImageWriter(encoded, b"jpeg")
    writer.setQuality(90)
    writer.write(image)
    return bytes(encoded.data().data())


class Debrief(Panel):
    def __init__(
        self,
        parent: QWidget,
        match: Match,
        picture: Path,
        again: Callable[[], object],
        home: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        game, party = match.game, match.present_setup
        explained = GHOST_SEAT in party.computers
        self._leaves = screens_of(game.name).debrief(match.story(), explained)
        won = match.verdict is Verdict.WON
        verdict, self.backdrop = (tr("Won"), "dawn") if won else (tr("Lost"), "storm")
        self._heading = f"{game.wording().title} · {', '.join(party.names)} · {verdict}"
        self.picture, self._index = picture, 0
        self._title = Text(self, size=54, colour=theme.GOLD)
        self._status = Text(
            self,
            tr(
                "{name}, you may speak now: tell them what you were thinking.",
                name=party.names[GHOST_SEAT],
            ),
            32,
            italic=True,
        )
        if explained:
            self._status.setText(tr("This is what the computer was thinking."))
        elif alone(party):
            self._status.setText(tr("This is what the computers made of your clues."))
        self.previous = Button(self, tr("Earlier"), partial(self._turn, -1), Key.Key_E)
        self.next = Button(self, tr("Later"), partial(self._turn, 1), Key.Key_L, primary=True)
        self.previous.repeats = self.next.repeats = True
        self.save = Button(self, tr("Save as a picture"), self._save)
        self.again, self.home = (
            Button(self, tr("Play again"), again),
            Button(self, tr("Home"), home, Key.Key_Escape),
        )
        self._sheet = Panel(self)
        self._turn(0)

    def _turn(self, by: int) -> None:
        self._index += by
        title, make = self._leaves[self._index]
        self._title.setText(
            tr("{title} ({n} of {all})", title=title, n=self._index + 1, all=len(self._leaves))
        )
        self.previous.setEnabled(self._index > 0)
        self.next.setEnabled(self._index + 1 < len(self._leaves))
        discard(self._sheet)
        self._sheet = make(self)
        self.rearrange()
        self._sheet.show()

    def arrange(self, width: float, height: float) -> None:
        self.put(self._title, 24, 8, 600, 76)
        self.put(self._status, 640, 8, width - 670, 76)
        self.put(self._sheet, 24, 92, width - 48, height - 190)
        self.put_row([self.previous, self.next], 24, height - 84, 640, 68)
        self.put_row([self.save, self.again, self.home], width - 984, height - 84, 960, 68)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        ground = self.look.scheme.ground
        painter.fillRect(box, theme.faded(ground, 0.7))
        painter.fillRect(QRectF(0, 0, box.width(), 86 * self.look.unit), theme.faded(ground, 0.85))

    def _paint_story(self) -> Iterator[None]:
        """It yields between pages and while pictures load, so that the window stays alive."""
        columns = 1 if len(self._leaves) < 4 else 2
        wide, tall = _WIDE + 60, _TALL + _TITLE + 20
        image = QImage(
            wide * columns,
            130 + tall * ceil(len(self._leaves) / columns),
            QImage.Format.Format_RGB32,
        )
        for top in range(0, image.height(), _TALL // 2):
            with QPainter(image) as painter:
                painter.fillRect(
                    0, top, image.width(), _TALL // 2, self.look.scheme.glow.darker(140)
                )
            yield
        with QPainter(image) as painter:
            theme.write(
                painter, QRectF(30, 16, image.width() - 60, 100), self._heading, 60, theme.GOLD
            )
        for index, (title, make) in enumerate(self._leaves):
            yield
            self.put(sheet := make(self), 0, 0, 1872, 1872 * _TALL / _WIDE)
            yield
            for card in sheet.findChildren(CardButton):
                card.picture()
            while self.look.pictures.loading or not sheet.ready:
                yield
            for card in sheet.findChildren(CardButton):
                # So that its face is kept, and the whole sheet is only a copy.
                card.grab()
                yield
            with QPainter(image) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.translate(30 + index % columns * wide, 130 + index // columns * tall)
                theme.write(painter, QRectF(0, 0, _WIDE, _TITLE), title, 46, theme.GOLD, theme.LEFT)
                painter.translate(0, _TITLE)
                painter.scale(_WIDE / sheet.width(), _WIDE / sheet.width())
                sheet.render(painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)
            discard(sheet)
        encoding = WORKERS.submit(_jpeg, image)
        while not encoding.done():
            yield
        self._store(encoding.result())

    def _save(self) -> None:
        self.save.setEnabled(False)
        self.save.say(tr("Painting it…"))
        step_by_step(self, self._paint_story())

    def _store(self, encoded: bytes) -> None:
        self.save.setEnabled(True)
        self.save.say(tr("Save as a picture"))
        try:
            write_atomically(self.picture, encoded)
        except OSError as error:
            Dialog(
                self,
                tr("The picture could not be saved"),
                f"{error.strerror}: {self.picture.parent}",
            ).open()
        else:
            show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(self.picture.parent))
            title = tr("The story is saved")
            Dialog(
                self, title, str(self.picture), tr("Open its folder"), show, no=tr("Done")
            ).open()
