"""Which decks and packs a game is played with."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.cards.card import FIRST_DECK, MIDNIGHT, SHIPPED
from manor_desktop.match.game import SomeGame
from manor_desktop.ui.menus.library.pack_list import PacksModel, pack_name
from manor_desktop.ui.models.rows import Selection
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.framing import draw_picture
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.layouts import Cell, centred, column, row
from manor_desktop.ui.widgets.lists import TileList
from manor_desktop.ui.widgets.page import MenuOverlay, Tile
from manor_desktop.words import tr

_SAMPLES = {
    FIRST_DECK: ("dreams/clock-owl", "dreams/whale", "dreams/teacup"),
    MIDNIGHT: (
        "midnight:dreams/swan-theatre",
        "midnight:dreams/sickbed",
        "midnight:dreams/moth-coach",
    ),
}


class DeckTile(Button):
    """Three of its cards, fanned out."""

    def __init__(
        self, parent: QWidget, name: str, cards: Sequence[str], action: Callable[[], None]
    ) -> None:
        super().__init__(parent, name, action)
        self._cards = cards

    def draw(self, painter: QPainter, box: QRectF) -> None:
        look, unit, chosen = self.look, self.look.unit, self.isChecked()
        edge = theme.faded(theme.GOLD, 1 if chosen or self.underMouse() else 0.4)
        fill = look.scheme.glow if chosen else look.scheme.ground
        theme.plate(painter, box, 20 * unit, fill, edge, (6 if chosen else 2) * unit)
        tall = min(box.height() - 120 * unit, box.width() * 0.66)
        for at in (0, 2, 1):
            place = QRectF(-tall / 3, -tall / 2, tall * 2 / 3, tall)
            painter.translate(
                box.center().x() + (at - 1) * tall * 0.42, (box.height() - 70 * unit) / 2
            )
            painter.rotate(7 * (at - 1))
            picture = look.pictures.get(look.library[self._cards[at]].picture, place.size(), self)
            draw_picture(painter, place, picture, 10 * unit)
            theme.plate(painter, place, 10 * unit, None, theme.INK, 2 * unit)
            painter.resetTransform()
        name = box.adjusted(14 * unit, box.height() - 74 * unit, -14 * unit, -14 * unit)
        theme.plate(painter, name, 12 * unit, theme.GOLD if chosen else None)
        theme.write(
            painter, name, self.words, look.type_size(38), theme.INK if chosen else theme.IVORY
        )


class PackChooser(MenuOverlay):
    """`kinds` are the kinds of card that the game is played with."""

    def __init__(
        self, parent: QWidget, game: SomeGame, kinds: Collection[str], changed: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._changed, library = changed, self.look.library
        first, second = _SAMPLES.values()
        decks: dict[tuple[str, ...], tuple[str, Sequence[str]]] = {
            (FIRST_DECK,): (pack_name(FIRST_DECK), first)
        }
        if any(card.pack == MIDNIGHT and card.kind in kinds for card in library.values()):
            decks[MIDNIGHT,] = pack_name(MIDNIGHT), second
            decks[SHIPPED] = tr("Both decks"), (first[0], second[1], first[2])
        else:
            sample = [card.id for card in library.values() if card.kind in kinds][:3]
            decks[FIRST_DECK,] = pack_name(FIRST_DECK), sample
        self._offered = {name for names in decks for name in names}
        self.decks = {
            names: DeckTile(self, title, cards, partial(self._choose_decks, names))
            for names, (title, cards) in decks.items()
        }
        model = PacksModel(self, library, shipped=False)
        self._own = Selection(model)
        self.packs = TileList(self, tr("Your own packs"), model)
        self.packs.setSelectionModel(self._own)
        self.packs.setSelectionMode(TileList.SelectionMode.MultiSelection)
        self.packs.setVisible(bool(model.rows))
        for name in set(self.look.settings.packs) & set(library.packs):
            self._own.toggle(name)
        self._own.selectionChanged.connect(self._choose_own)
        self._game, self._option = game.name, game.own_cards_option() if model.rows else None
        self.ways = {
            each.value: Tile(
                self, each.name, each.detail, partial(self._choose_way, each.value), 32
            )
            for each in (self._option.alternatives if self._option else ())
        }
        self.done = Button(self, tr("Done"), self.shut, Key.Key_Escape, primary=True)
        self._lay_out(bool(model.rows))
        self._refresh()

    def _lay_out(self, has_own: bool) -> None:
        text = tr("To play with your own pictures, open “Cards” on the home screen.")
        if has_own:
            text = tr(
                "The lit packs are shuffled together. Any kind of card that they lack comes from "
                "the first deck. Click a lit deck to leave it out."
            )
        tiles = row(*((tile, 560) for tile in self.decks.values()), gap=30)
        lines: list[Cell] = [
            30,
            (Text(self, tr("Play with which cards?"), 64, theme.GOLD, theme.CENTRE), 100),
            (centred(tiles, 590 * len(self.decks) - 30), 440 if has_own else 560),
            (centred(Text(self, text, 32, align=theme.CENTRE, italic=True), 1500), 90),
        ]
        own = centred(self.packs, 900)
        if self.ways:
            ways = column(*((tile, 108) for tile in self.ways.values()), gap=14)
            own = centred(row((self.packs, 800), (ways, 560), gap=30), 1390)
        lines.append((own, 230) if has_own else 60)
        self.setLayout(column(*lines, (centred(self.done, 380), 76), 30, gap=14))

    def _store(self, among: Collection[str], chosen: Collection[str]) -> None:
        settings = self.look.settings
        settings.packs = sorted({*chosen, *(name for name in settings.packs if name not in among)})
        self._refresh()
        self._changed()

    def _choose_decks(self, names: tuple[str, ...]) -> None:
        leave_out = self.decks[names].isChecked() and self._own.hasSelection()
        self._store(self._offered, () if leave_out else names)

    def _choose_way(self, value: str) -> None:
        if self._option:
            self.look.settings.choose(self._game, self._option.key, value)
        self._refresh()
        self._changed()

    def _choose_own(self) -> None:
        self._store(self.look.library.packs, [pack.name for pack in self._own.rows])

    def _refresh(self) -> None:
        chosen = self._offered.intersection(self.look.settings.packs)
        if not (chosen or self._own.hasSelection()):
            chosen = {FIRST_DECK}
        for names, tile in self.decks.items():
            tile.choose(set(names) == chosen)
        stored = self.look.settings.options_for(self._game)
        for value, way in self.ways.items():
            way.choose(bool(self._option and self._option.chosen(stored) == value))
