"""The card library."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from manor_desktop.cards import Card, Labels
from manor_desktop.cards.pack import KINDS, Pack
from manor_desktop.match.saves_folder import Listing
from manor_desktop.rules import Refusal
from manor_desktop.rules.ouija import DECKS
from manor_desktop.ui.menus.library.importer import Importer
from manor_desktop.ui.menus.library.label_editor import LabelEditor
from manor_desktop.ui.menus.library.pack_list import PackList
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.card_faces import deck_name
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Key, Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.page import Page
from manor_desktop.words import explain, tr

_PER_PAGE = 20


def kind_name(kind: str) -> str:
    names = tr("Dreams"), tr("Characters"), tr("Locations"), tr("Items")
    return deck_name(kind) if kind in DECKS else names[KINDS.index(kind)]


class Browser(Page):
    """`changed` reloads the library from the folder `packs`."""

    def __init__(
        self,
        parent: QWidget,
        packs: Path,
        shelf: Callable[[], Listing],
        changed: Callable[[], None],
        back: Callable[[], object],
    ) -> None:
        super().__init__(parent, tr("Cards"), back)
        self._folder, self._shelf, self._changed = packs, shelf, changed
        self._pack, self._kind, self._page, self._chosen = "", KINDS[0], 0, ""
        self.packs = PackList(self, self._open_pack)
        self._imports = [
            Button(self, tr("Import a folder…"), self._ask_for_folder, primary=True),
            Button(self, tr("Import pictures or a zip…"), self._ask_for_files),
        ]
        self.export = Button(self, tr("Export pack…"), self._ask_to_export, size=26)
        self.delete = Button(self, tr("Remove pack"), self._delete, size=26)
        self.kinds = {
            kind: Button(self, "", partial(self._open_kind, kind), size=25)
            for kind in (*KINDS, *DECKS)
        }
        self._status = Text(self, size=30, italic=True)
        self.cards = CardGrid(self)
        self.cards.most = 420
        self.cards.chosen.connect(self._choose)
        self._pages = [
            Button(self, tr("Previous"), partial(self._turn_page, -1), Key.Key_P, size=26),
            Button(self, tr("Next"), partial(self._turn_page, 1), Key.Key_N, size=26),
        ]
        for button in self._pages:
            button.repeats = True
        self.write = Button(self, tr("Write a card"), self._write, primary=True, size=26)
        self.turn = Button(self, tr("Turn"), lambda: self._edit(Pack.turn), size=26)
        self.turn.repeats = True
        self.label = Button(self, tr("Name and labels"), self._label, size=26)
        self.sorts = {
            kind: Button(
                self, tr("To {kind}", kind=kind_name(kind)), partial(self._sort, kind), size=26
            )
            for kind in KINDS
        }
        self.remove = Button(self, tr("Remove"), self._remove, size=26)
        self._refresh()

    def take(self, paths: Sequence[Path]) -> None:
        Importer(self, paths, self._folder, self._imported).open()

    def _imported(self, name: str) -> None:
        self.look.settings.packs.append(name)
        self._changed()
        self._open_pack(name)

    def _ask_for_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Import a folder")):
            self.take([Path(folder)])

    def _ask_for_files(self) -> None:
        if files := QFileDialog.getOpenFileNames(self, tr("Import pictures or a zip"))[0]:
            self.take(list(map(Path, files)))

    def _ask_to_export(self) -> None:
        suggestion = str(Path.home() / f"{self._pack}.zip")
        target = QFileDialog.getSaveFileName(self, tr("Export the pack"), suggestion, "*.zip")[0]
        if target and self._attempt(
            lambda: self.look.library.packs[self._pack].export(Path(target))
        ):
            Dialog(
                self,
                tr("The pack is exported"),
                target + "\n" + tr("A friend can drop this file on their window."),
            ).open()

    def _cards(self, kind: str | None = None) -> list[Card]:
        return [
            card
            for card in self.look.library.values()
            if card.pack == self._pack and kind in (None, card.kind)
        ]

    def _open_pack(self, name: str) -> None:
        self._pack = name
        self._open_kind(
            self._kind
            if self._cards(self._kind)
            else next((card.kind for card in self._cards()), KINDS[0])
        )

    def _open_kind(self, kind: str) -> None:
        self._kind, self._page, self._chosen = kind, 0, ""
        self._refresh()

    def _turn_page(self, by: int) -> None:
        self._page, self._chosen = self._page + by, ""
        self._refresh()

    def _choose(self, card: str) -> None:
        self._chosen = card
        self._refresh()

    def _attempt(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except (OSError, Refusal) as error:
            Dialog(
                self,
                tr("That could not be done"),
                explain(error) if isinstance(error, Refusal) else str(error),
            ).open()
            return False
        finally:
            # The grid's buttons must go before their cards leave the library.
            self.cards.show_cards([])
            self._changed()
            self._refresh()
        return True

    def _edit(self, change: Callable[[Pack, Card], object]) -> None:
        card = self.look.library[self._chosen]
        self._attempt(lambda: change(self.look.library.packs[card.pack], card))

    def _label(self) -> None:
        card = self.look.library[self._chosen]
        LabelEditor(
            self,
            card.kind,
            card.labels,
            lambda labels: self._edit(partial(Pack.label, labels=labels)),
        ).open()

    def _write(self) -> None:
        def store(labels: Labels) -> None:
            self._pack = self._pack or tr("Our obituaries")
            self.look.settings.packs.append(self._pack)
            self._attempt(
                lambda: Pack(self._folder / self._pack).write_obituary(self._kind, labels)
            )

        LabelEditor(self, self._kind, Labels(), store).open()

    def _warning(self, cards: Sequence[str]) -> str:
        shelf = self._shelf()
        needing = sum(
            not set(cards).isdisjoint(game.match.setup.cards)
            for game in shelf.unfinished + shelf.finished
        )
        return (
            tr("Saved games that need it, and would no longer open: {n}.", n=needing)
            if needing
            else ""
        )

    def _sort(self, kind: str) -> None:
        move = partial(self._edit, partial(Pack.sort, kind=kind))
        if warning := self._warning([self._chosen]):
            Dialog(
                self,
                tr("Move this card?"),
                warning,
                tr("Move"),
                move,
                [self._chosen],
                tr("Leave it"),
            ).open()
        else:
            move()

    def _remove(self) -> None:
        warning, remove = self._warning([self._chosen]), partial(self._edit, Pack.remove)
        Dialog(
            self,
            tr("Remove this card?"),
            warning,
            tr("Remove"),
            remove,
            [self._chosen],
            tr("Keep it"),
        ).open()

    def _delete(self) -> None:
        text = (
            self._warning([card.id for card in self._cards()])
            + " "
            + tr("The pictures that it was made from are not touched.")
        )
        delete = partial(self._attempt, self.look.library.packs[self._pack].delete)
        Dialog(
            self,
            tr("Remove the pack “{pack}”?", pack=self._pack),
            text.strip(),
            tr("Remove"),
            delete,
            no=tr("Keep it"),
        ).open()

    def _refresh(self) -> None:
        pack = self.look.library.packs.get(self._pack)
        self._pack = pack.name if pack else ""
        cards = self._cards(self._kind)
        pages = max(1, ceil(len(cards) / _PER_PAGE))
        self._page = min(self._page, pages - 1)
        shown = cards[self._page * _PER_PAGE :][:_PER_PAGE]
        chosen = any(card.id == self._chosen for card in shown)
        self.packs.show_packs([self._pack], reveal=self._pack)
        for kind, button in self.kinds.items():
            button.say(f"{kind_name(kind)} {len(self._cards(kind))}")
            button.choose(kind == self._kind)
        self.cards.choosable = pack is not None
        self.cards.show_cards(
            Entry(
                card.id,
                card.labels.title if pack and card.kind in KINDS else "",
                lit=theme.GOLD if card.id == self._chosen else None,
            )
            for card in shown
        )
        for button, wanted in zip(
            self._pages, (self._page > 0, self._page + 1 < pages), strict=True
        ):
            button.setEnabled(wanted)
        is_picture = self._kind in KINDS
        self.write.setVisible(not is_picture)
        for button in (self.export, self.delete, self.label, self.remove):
            button.setVisible(pack is not None)
        for button in (self.turn, *self.sorts.values()):
            button.setVisible(
                pack is not None and is_picture and button is not self.sorts.get(self._kind)
            )
        for button in self._tools():
            button.setEnabled(chosen or button is self.write)
        advice = (
            tr("Click a card to turn, name, sort or remove it.")
            if pack
            else tr("Drop a folder, a zip or pictures on this window to play with them.")
        )
        self._status.setText(
            explain(pack.fault)
            if pack and pack.fault
            else tr("Page {n} of {all}.", n=self._page + 1, all=pages) + " " + advice
        )
        self.rearrange()

    def _tools(self) -> list[Button]:
        tools = self.write, self.turn, self.label, *self.sorts.values(), self.remove
        return [button for button in tools if not button.isHidden()]

    def arrange(self, width: float, height: float) -> None:
        super().arrange(width, height)
        self.put(self.title, 70, 14, 360, 100)
        self.put(self.packs, 40, 120, 390, 570)
        self.put_row([self.export, self.delete], 40, height - 374, 390, 56, 8)
        for index, button in enumerate(self._imports):
            self.put(button, 40, height - 290 + 80 * index, 390, 68)
        wide = width - 490
        self.put_row(list(self.kinds.values()), 460, 28, wide, 70, 6)
        self.put(self._status, 460, 104, wide - 400, 56)
        self.put_row(self._pages, width - 410, 106, 380, 52, 8)
        self.put(self.cards, 460, 172, wide, height - 300)
        self.put_row(self._tools(), 460, height - 108, min(wide, 260 * len(self._tools())), 66, 8)
