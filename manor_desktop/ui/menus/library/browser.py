"""The card library."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFileDialog, QWidget

from manor_desktop.cards import Card
from manor_desktop.cards.card import FIRST_DECK, SHIPPED
from manor_desktop.cards.pack import KINDS
from manor_desktop.match.saves_folder import Listing
from manor_desktop.rules.ouija import DECKS
from manor_desktop.ui.menus.library.card_list import CardList
from manor_desktop.ui.menus.library.importer import Importer
from manor_desktop.ui.menus.library.pack_edits import PackEdits
from manor_desktop.ui.menus.library.pack_list import PacksModel
from manor_desktop.ui.models.cards import CardModel
from manor_desktop.ui.models.rows import Selection
from manor_desktop.ui.widgets.card_faces import deck_name
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.layouts import column, row
from manor_desktop.ui.widgets.lists import TileList
from manor_desktop.ui.widgets.page import Page
from manor_desktop.words import explain, sentences, tr


def kind_name(kind: str) -> str:
    names = tr("Dreams"), tr("Characters"), tr("Locations"), tr("Items")
    if kind == "seances":
        return tr("Questions")
    return deck_name(kind) if kind in DECKS else names[KINDS.index(kind)]


class Browser(Page):
    """`changed` reloads the library from the folder `packs`."""

    def __init__(
        self,
        parent: QWidget,
        packs: Path,
        listing: Callable[[], Listing],
        changed: Callable[[], None],
        back: Callable[[], object],
    ) -> None:
        super().__init__(parent, tr("Cards"), back)
        self._folder, self._changed = packs, changed
        self._edits = edits = PackEdits(self, packs, listing, self._reload)
        self._pack, self._kind = "", KINDS[0]
        self._packs, self._shown = (
            PacksModel(self, self.look.library, shipped=True),
            CardModel(self, self.look.library),
        )
        self._open, self._selection = Selection(self._packs), Selection(self._shown)
        self.packs = TileList(self, tr("Packs"), self._packs)
        self.packs.setSelectionModel(self._open)
        self._open.selectionChanged.connect(self._follow_list)
        self._imports = [
            Button(self, tr("Import a folder…"), self._ask_for_folder, primary=True),
            Button(self, tr("Import files…"), self._ask_for_files),
        ]
        self.export = Button(self, tr("Export pack…"), lambda: edits.export(self._pack), size=26)
        self.delete = Button(self, tr("Remove pack"), lambda: edits.delete(self._pack), size=26)
        self.kinds = {
            kind: Button(self, "", partial(self._open_kind, kind), size=28)
            for kind in (*KINDS, *DECKS, "seances")
        }
        self._status = Text(self, size=30, italic=True)
        self.cards = CardList(self, self._shown)
        self.cards.setSelectionModel(self._selection)
        self._selection.selectionChanged.connect(self._refresh_tools)
        self.write = Button(
            self, tr("Write a card"), lambda: self._write([self._kind]), primary=True, size=26
        )
        self.write_whole = Button(
            self, tr("Write an obituary"), partial(self._write, DECKS), size=26
        )
        self.rewrite = Button(self, tr("Rewrite"), self._to_chosen(edits.rewrite), size=26)
        self.cut = Button(self, tr("Cut into cards…"), lambda: edits.cut([self._chosen]), size=26)
        self.crop = Button(
            self, tr("Crop to fill…"), lambda: edits.cut([self._chosen], True), size=26
        )
        self.turn = Button(self, tr("Turn"), self._to_chosen(edits.turn), size=26)
        self.turn.repeats = True
        self.label = Button(self, tr("Name and labels"), self._to_chosen(edits.label), size=26)
        moves = tr("To Dreams"), tr("To Characters"), tr("To Locations"), tr("To Items")
        self.sorts = {
            kind: Button(self, text, self._to_chosen(partial(edits.sort, kind=kind)), size=26)
            for kind, text in zip(KINDS, moves, strict=True)
        }
        self.remove = Button(self, tr("Remove"), self._to_chosen(edits.remove), size=26)
        self._lay_out()
        self._refresh()

    def take(self, paths: Sequence[Path]) -> None:
        Importer(self, paths, self._folder, self._imported, self._edits.cut).open()

    def _imported(self, name: str) -> None:
        self.look.settings.packs.append(name)
        self._changed()
        self._open_pack(name)

    def _ask_for_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Import a folder")):
            self.take([Path(folder)])

    def _ask_for_files(self) -> None:
        if files := QFileDialog.getOpenFileNames(self, tr("Import pictures, PDFs or a zip"))[0]:
            self.take(list(map(Path, files)))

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

    def _follow_list(self) -> None:
        if (chosen := self._open.first) and chosen.name != self._pack:
            self._open_pack(chosen.name)

    def _open_kind(self, kind: str) -> None:
        self._kind = kind
        self._refresh()
        self.cards.scrollToTop()

    @property
    def _chosen(self) -> str:
        return self._selection.rows[0].card

    def _write(self, kinds: Sequence[str]) -> None:
        name = tr("Our obituaries") if self._pack in SHIPPED else self._pack
        self._edits.write(name, kinds, partial(self._take_up, name))

    def _take_up(self, name: str) -> None:
        self._pack = name
        self.look.settings.packs.append(name)

    def _to_chosen(self, edit: Callable[[Card], object]) -> Callable[[], object]:
        return lambda: edit(self.look.library[self._chosen])

    def _reload(self) -> None:
        self._changed()
        self._refresh()

    def _refresh(self) -> None:
        pack = self.look.library.packs.get(self._pack)
        self._pack = self._pack if pack or self._pack in SHIPPED else FIRST_DECK
        with QSignalBlocker(self._open):
            self._packs.count_again()
        self._open.choose(self._pack)
        for kind, button in self.kinds.items():
            button.say(f"{kind_name(kind)}\n{len(self._cards(kind))}")
            button.choose(kind == self._kind)
        self.cards.kind = self._kind
        self._shown.show_cards(card.id for card in self._cards(self._kind))
        self.cards.fit_cells()
        advice = (
            tr("Before a game, “Cards” chooses the packs that are dealt. Click a card to edit it.")
            if pack
            else tr("Drop a folder, a zip, a PDF or pictures on this window to play with them.")
        )
        advice = sentences(advice, tr("A right click magnifies."))
        faults = [] if not pack else [pack.fault] if pack.fault else pack.remarks[:2]
        self._status.setText(sentences(*map(explain, faults)) or advice)
        self._refresh_tools()

    def _refresh_tools(self) -> None:
        pack, is_picture = self.look.library.packs.get(self._pack), self._kind in KINDS
        own, sound = pack is not None, not (pack and pack.fault)
        for buttons, shown in (
            ((self.write,), not is_picture),
            ((self.write_whole,), self._kind in DECKS),
            ((self.export, self.delete, self.remove), own),
            ((self.label,), own and self._kind != "seances"),
            ((self.rewrite,), own and not is_picture),
            ((self.turn, self.cut, self.crop, *self.sorts.values()), own and is_picture),
        ):
            for button in buttons:
                button.setVisible(shown)
        for button in (self.write, self.write_whole):
            button.setEnabled(sound)
        chosen = sound and self._selection.hasSelection()
        for button in (self.turn, self.cut, self.crop, self.label, self.rewrite, self.remove):
            button.setEnabled(chosen)
        for kind, button in self.sorts.items():
            button.setEnabled(chosen and kind != self._kind)

    def _lay_out(self) -> None:
        left = column(
            (self.title, 100),
            (self.packs, 560),
            (row((self.export, 190), (self.delete, 190), gap=8), 56),
            *((button, 68) for button in self._imports),
            20,
            (row((self.back, 240), 150), 70),
            gap=12,
        )
        tools = (
            (self.write, self.write_whole, self.rewrite, self.label, self.remove),
            (self.turn, self.cut, self.crop, *self.sorts.values()),
        )
        right = column(
            14,
            (
                row(
                    *((tab, 90 + 9 * len(kind_name(kind))) for kind, tab in self.kinds.items()),
                    gap=6,
                ),
                84,
            ),
            (self._status, 64),
            (self.cards, 708),
            14,
            *((row(*((button, 200) for button in line), gap=8), 62) for line in tools),
            gap=4,
        )
        self.setLayout(column(14, (row(40, (left, 390), 30, (right, 1430), 30), 1026), 40))
