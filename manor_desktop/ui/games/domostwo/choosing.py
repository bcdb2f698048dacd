"""The Ghost chooses the secret sets, or has them dealt."""

from dataclasses import replace
from random import Random

from manor_desktop.rules.domostwo import KINDS, ChooseSets, GhostView, deal_sets
from manor_desktop.ui.games.domostwo.models import GhostModels
from manor_desktop.ui.games.domostwo.set_list import SetList
from manor_desktop.ui.models.cards import Entry
from manor_desktop.ui.models.rows import Part
from manor_desktop.ui.play.corner import CORNER
from manor_desktop.ui.play.scene import Scene
from manor_desktop.ui.widgets.card_grid import CardGrid
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.keys import ARROWS, Key
from manor_desktop.ui.widgets.theme import CENTRE
from manor_desktop.words import tr
from manor_desktop.words.domostwo import called


class Choosing(Scene[GhostView, GhostModels]):
    """The draft is a flat list of places: three for each Investigator."""

    hint_top = None

    def build(self) -> None:
        count = len(self.view.table.boards)
        self._draft, table = self.models.draft, self.models.table
        self._place = self._draft.index(None) if None in self._draft else 0
        self.title.setText(tr("Choose the secret sets"))
        self.status.setText(
            tr(
                "Each Investigator must find an Item, a Location and a Character. Pick them "
                "yourself, or have them dealt."
            )
        )
        self.sets = SetList(self, count, table.deck, self._row_clicked)
        self._prompt = Text(self, size=38, align=CENTRE)
        self._kind = Part(self, table.tableau)
        self.cards = CardGrid(self, self._kind, table.card_chosen, self._dress, choosable=True)
        self._put_cursor()
        self.cards.chosen.connect(self._take)
        self._deal = Button(self, tr("Deal them for me"), self._deal_all, Key.Key_D)
        self._fix = Button(
            self, tr("Begin with these"), self._confirm, Key.Key_Return, primary=True
        )
        self._buttons = [
            Button(self, tr("Previous card"), lambda: self._move(-1), Key.Key_Left),
            Button(self, tr("Next card"), lambda: self._move(1), Key.Key_Right),
            Button(self, tr("Take it"), lambda: self._take(self._cursor), Key.Key_T),
            Button(
                self,
                tr("Look closer"),
                lambda: self.cards.magnify(self._cursor),
                Key.Key_Space,
            ),
            Button(self, tr("Next slot"), lambda: self._go_to(self._place + 1), Key.Key_Tab),
        ]

    @property
    def _laid(self) -> tuple[str, ...]:
        return self.view.table.tableau[self._place % 3]

    def _move(self, by: int) -> None:
        laid = self._laid
        self.models.table.card_chosen.choose(laid[(laid.index(self._cursor) + by) % len(laid)])

    @property
    def _cursor(self) -> str:
        return self.models.table.card_chosen.rows[0].card

    def _put_cursor(self) -> None:
        free = (card for card in self._laid if card not in self._draft)
        self.models.table.card_chosen.choose(self._draft[self._place] or next(free))

    def _dress(self, entry: Entry, selected: bool) -> Entry:
        if entry.card in self._draft:
            owner = self.view.table.boards[self._draft.index(entry.card) // 3]
            entry = replace(entry, pawns=(owner.colour,))
        elif selected:
            entry = replace(entry, note=tr("This one?"))
        return replace(entry, lit=self.look.scheme.accent) if selected else entry

    def _row_clicked(self, row: int) -> None:
        self._go_to(3 * row + ((self._place + 1) % 3 if row == self._place // 3 else 0))

    def _go_to(self, place: int) -> None:
        self._place = place % len(self._draft)
        self._put_cursor()
        self.redraw()

    def _take(self, card: str) -> None:
        if card in self._draft:
            self._draft[self._draft.index(card)] = self._draft[self._place]
        self._draft[self._place] = card
        self._go_to(self._draft.index(None) if None in self._draft else self._place)

    def _deal_all(self) -> None:
        table = self.view.table
        self._draft[:] = [
            card for each in deal_sets(table.tableau, len(table.boards), Random()) for card in each
        ]
        self._go_to(0)

    def _confirm(self) -> None:
        cards = [card for card in self._draft if card]
        sets = tuple(zip(cards[::3], cards[1::3], cards[2::3], strict=True))
        text = tr("They cannot be changed afterwards, and they stay in your sight.")
        Dialog(
            self,
            tr("Begin with these sets?"),
            text,
            tr("Begin"),
            self.prepared(ChooseSets(sets)),
        ).open()

    def press(self, key: int) -> bool:
        if key in ARROWS:
            self._go_to(self._place + 3 * ARROWS[key][1])
        return key in ARROWS

    def refresh(self) -> None:
        table, (row, kind) = self.view.table, divmod(self._place, 3)
        for index, (board, shown) in enumerate(zip(table.boards, self.sets.rows, strict=True)):
            shown.show_set(
                board,
                self._draft[3 * index : 3 * index + 3],
                kind if index == row else -1,
                index == row,
                "",
            )
        prompts = (
            tr("Pick an Item for {name}"),
            tr("Pick a Location for {name}"),
            tr("Pick a Character for {name}"),
        )
        self._prompt.setText(prompts[kind].format(name=called(table, table.boards[row])))
        self._kind.narrow(lambda entry: entry.group == KINDS[kind])
        self.cards.redress()
        self._fix.setEnabled(all(self._draft))
        self._deal.primary = not any(self._draft)

    def arrange(self, width: float, height: float) -> None:
        self.put(self.title, 22, 8, 980, 64)
        self.put(self.status, 22, 62, 980, 76)
        self.put_row([self._deal, self._fix], width - CORNER - 690, 10, 684, 64)
        self.put(self.sets, 20, 150, 640, height - 170)
        self.put(self._prompt, 690, 140, width - 710, 56)
        self.put(self.cards, 690, 204, width - 710, height - 310)
        self.put_row(self._buttons, 690, height - 84, width - 710, 62, 10)
