"""An import under way, with its progress and a way to stop it; then what it left out."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.cards.importing import Cancelled, import_pack
from manor_desktop.rules import Refusal
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.fields import Scroll
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.overlay import Overlay
from manor_desktop.words import explain, tr, trn

# One, since the PDF library serves only one thread.
WORKER = ThreadPoolExecutor(1, "import")
_SAMPLES = 6


class Importer(Overlay):
    def __init__(
        self,
        parent: QWidget,
        paths: Sequence[Path],
        packs: Path,
        done: Callable[[str], None],
        cut: Callable[[list[str]], None],
    ) -> None:
        super().__init__(parent)
        self._done, self._cut, self._sheets = done, cut, list[str]()
        self._progress = counts = [0, 0]
        self._stopped = stopped = Event()

        # It runs on the worker's thread, so it must not hold this widget.
        def note(finished: int, total: int) -> None:
            if stopped.is_set():
                raise Cancelled
            counts[:] = finished, total

        self._import = WORKER.submit(import_pack, paths, packs, tr("My pictures"), note)
        self.gone.connect(stopped.set)
        self.title = Text(self, tr("Importing your pictures"), 64, theme.GOLD, theme.CENTRE)
        self.text = Text(self, size=36, align=theme.CENTRE)
        self.samples = CardGrid(self)
        self.skipped = Scroll(self, tr("Files that were left out"))
        self.skipped.hide()
        self.button = Button(self, tr("Cancel"), self.dismiss, Key.Key_Escape, primary=True)
        self.cut = Button(self, "", self._cut_sheets, primary=True)
        self.cut.hide()
        self._timer = QTimer(self, interval=60)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    @property
    def finished(self) -> bool:
        return not self._timer.isActive()

    def dismiss(self) -> None:
        if self.finished:
            self.shut()
        else:
            self._stopped.set()
            self.button.setEnabled(False)

    def _cut_sheets(self) -> None:
        self.shut()
        self._cut(self._sheets)

    def _poll(self) -> None:
        self.text.setText(tr("{n} of {all}", n=self._progress[0], all=self._progress[1]))
        self.update()
        if not self._import.done():
            return
        self._timer.stop()
        self.button.setEnabled(True)
        self.button.say(tr("All right"))
        self.title.setText(tr("Nothing was imported"))
        try:
            report = self._import.result()
        except Cancelled:
            self.shut()
            return
        except Refusal as refusal:
            self.text.setText(explain(refusal))
            return
        listed = report.skipped + report.remarks
        heading = (
            tr("Not everything came out whole:")
            if report.remarks
            else tr("These files were left out:")
        )
        self.text.setText(heading if listed else tr("No pictures were found."))
        self.skipped.setPlainText(
            "\n".join(f"{name}: {explain(reason)}" for name, reason in listed)
        )
        self.skipped.setVisible(bool(listed))
        if report.imported:
            self.title.setText(
                trn(
                    "{n} card in “{pack}”",
                    "{n} cards in “{pack}”",
                    report.imported,
                    pack=report.name,
                )
            )
            self._sheets = [f"{report.name}/{name}" for name in report.sheets]
            if self._sheets:
                self.cut.say(
                    trn(
                        "Cut {n} sheet into cards…", "Cut {n} sheets into cards…", len(self._sheets)
                    )
                )
                self.cut.show()
                self.button.primary = False
                self.button.say(tr("Not now"))
                self.rearrange()
            if not listed and self._sheets:
                self.text.setText(tr("Some of it looks like a sheet of several cards."))
            elif not listed:
                self.text.setText(
                    tr("Sort them into kinds here, and choose the pack when you set up a game.")
                )
            self._done(report.name)
            if not listed:
                cards = [card.id for card in self.look.library.values() if card.pack == report.name]
                self.samples.show_cards(self._sheets[:_SAMPLES] or cards[:_SAMPLES])

    def arrange(self, width: float, height: float) -> None:
        self.put(self.title, 160, 110, width - 320, 110)
        self.put(self.text, 260, 300, width - 520, 110)
        self.put(self.samples, 160, 420, width - 320, height - 620)
        self.put(self.skipped, 260, 420, width - 520, height - 620)
        self.put(self.button, width / 2 - (470 if self._sheets else 190), height - 160, 380, 76)
        self.put(self.cut, width / 2 - 70, height - 160, 540, 76)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        super().draw(painter, box)
        unit, (finished, total) = self.look.unit, self._progress
        bar = QRectF(260 * unit, 246 * unit, box.width() - 520 * unit, 28 * unit)
        theme.plate(painter, bar, 14 * unit, None, theme.GOLD, 2 * unit)
        bar.setWidth(bar.width() * finished / max(1, total))
        theme.plate(painter, bar, 14 * unit, theme.GOLD)
