"""What players do to their packs, each with its question first and its message if it fails."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from manor_desktop.cards import Card, Library, originals
from manor_desktop.cards.cutting import Box
from manor_desktop.cards.pack import Pack
from manor_desktop.match.box import dealt
from manor_desktop.match.saves_folder import Listing
from manor_desktop.rules import Refusal
from manor_desktop.ui.menus.library.card_writer import Written
from manor_desktop.ui.menus.library.cutter import Cutter
from manor_desktop.ui.menus.library.importer import WORKER
from manor_desktop.ui.menus.library.label_editor import LabelEditor
from manor_desktop.ui.menus.library.waiting import Waiting
from manor_desktop.ui.menus.library.writers import ObituaryWriter, QuestionWriter
from manor_desktop.ui.system.locks import editing
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.dialogs import Dialog, Toast
from manor_desktop.words import explain, sentences, tr, trn


class PackEdits:
    """Its dialogs open over `page`. `changed` reloads the library from `folder`."""

    def __init__(
        self, page: Panel, folder: Path, listing: Callable[[], Listing], changed: Callable[[], None]
    ) -> None:
        self._page, self._folder, self._listing, self._changed = page, folder, listing, changed

    @property
    def _library(self) -> Library:
        return self._page.look.library

    def cut(self, cards: Sequence[str], cropping: bool = False) -> None:
        """One after another."""
        if not cards:
            return
        card = self._library[cards[0]]
        pack, keep = Pack(self._folder / card.pack), bool(self._warning([card.id]))

        def work(boxes: Sequence[Box]) -> tuple[int, bool]:
            with editing(folder):
                return (
                    originals.crop(pack, card, boxes[0])
                    if cropping
                    else originals.cut(pack, card, boxes, keep)
                )

        def finish(job: Future[tuple[int, bool]]) -> None:
            if self._attempt(job.result):
                self.cut(cards[1:])
                if job.result()[1]:
                    text = tr("The original has moved or changed, so the smaller copy was used.")
                    Dialog(self._page, tr("It may be less sharp"), text).open()
                elif keep and not cropping:
                    Toast(
                        self._page,
                        tr("The whole sheet stays too, since a saved game has dealt it."),
                    )

        def start(boxes: Sequence[Box]) -> None:
            job = WORKER.submit(work, boxes)
            Waiting(self._page, tr("Cutting…"), job, partial(finish, job)).open()

        folder = self._folder
        self._attempt(lambda: Cutter(self._page, card, cropping, start).open())

    def export(self, name: str) -> None:
        if fault := self._library.packs[name].fault:
            text = sentences(explain(fault), tr("A friend would get no labels or written cards."))
            Dialog(
                self._page,
                tr("Export it all the same?"),
                text,
                tr("Export"),
                partial(self._export, name),
            ).open()
        else:
            self._export(name)

    def _export(self, name: str) -> None:
        suggestion = str(Path.home() / f"{name}.zip")
        target = QFileDialog.getSaveFileName(
            self._page, tr("Export the pack"), suggestion, "*.zip"
        )[0]
        if target and self._attempt(lambda: self._library.packs[name].export(Path(target))):
            Dialog(
                self._page,
                tr("The pack is exported"),
                tr("{file}\nA friend can drop this file on their window.", file=target),
            ).open()

    def _attempt(self, change: Callable[[], object]) -> bool:
        try:
            with editing(self._folder):
                change()
        except (OSError, Refusal) as error:
            Dialog(
                self._page,
                tr("That could not be done"),
                explain(error) if isinstance(error, Refusal) else str(error),
            ).open()
            return False
        finally:
            self._changed()
        return True

    def turn(self, card: Card) -> None:
        self._edit(card, Pack.turn)

    def _edit(self, card: Card, change: Callable[[Pack, Card], object]) -> None:
        self._attempt(lambda: change(self._library.packs[card.pack], card))

    def label(self, card: Card) -> None:
        LabelEditor(
            self._page,
            card.kind,
            card.labels,
            lambda labels: self._edit(card, partial(Pack.label, labels=labels)),
        ).open()

    def _open_writer(
        self, cards: Mapping[str, Card | None], store: Callable[[list[Written]], None]
    ) -> None:
        if "seances" in cards:
            QuestionWriter(self._page, cards["seances"], store).open()
        else:
            ObituaryWriter(self._page, cards, store).open()

    def write(self, name: str, kinds: Sequence[str], before_storing: Callable[[], None]) -> None:
        def store(written: list[Written]) -> None:
            before_storing()
            folder = self._folder / name
            for each in written:
                if not self._attempt(partial(Pack(folder).write, *each)):
                    break

        self._open_writer(dict.fromkeys(kinds), store)

    def rewrite(self, card: Card) -> None:
        def store(written: list[Written], pack: Pack, card: Card) -> None:
            ((_, labels, picture),) = written
            pack.label(card, labels)
            if picture:
                pack.repaint(card, picture)

        self._open_writer(
            {card.kind: card}, lambda written: self._edit(card, partial(store, written))
        )

    def _warning(self, cards: Sequence[str]) -> str:
        listing = self._listing()
        games = listing.unfinished + listing.finished
        needing = sum(not dealt(game.match).isdisjoint(cards) for game in games)
        if not needing:
            return ""
        return trn(
            "{n} saved game has dealt it, and would no longer open.",
            "{n} saved games have dealt it, and would no longer open.",
            needing,
        )

    def sort(self, card: Card, kind: str) -> None:
        move = partial(self._edit, card, partial(Pack.sort, kind=kind))
        if warning := self._warning([card.id]):
            Dialog(
                self._page,
                tr("Move this card?"),
                warning,
                tr("Move"),
                move,
                [card.id],
                tr("Leave it"),
            ).open()
        else:
            move()

    def remove(self, card: Card) -> None:
        warning, remove = self._warning([card.id]), partial(self._edit, card, Pack.remove)
        Dialog(
            self._page,
            tr("Remove this card?"),
            warning,
            tr("Remove"),
            remove,
            [card.id],
            tr("Keep it"),
        ).open()

    def delete(self, name: str) -> None:
        text = sentences(
            self._warning([card.id for card in self._library.values() if card.pack == name]),
            tr("The pictures that it was made from are not touched."),
        )
        delete = partial(self._attempt, self._library.packs[name].delete)
        Dialog(
            self._page,
            tr("Remove the pack “{pack}”?", pack=name),
            text,
            tr("Remove"),
            delete,
            no=tr("Keep it"),
        ).open()
