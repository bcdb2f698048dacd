import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from manor_desktop.rules import Seat
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.menus.library.browser import Browser
from manor_desktop.ui.menus.library.importer import Importer
from manor_desktop.ui.menus.library.label_editor import LabelEditor
from manor_desktop.ui.menus.library.pack_chooser import PackChooser
from manor_desktop.ui.menus.library.writers import ObituaryWriter
from manor_desktop.ui.menus.set_up import SetUp
from manor_desktop.ui.widgets.dialogs import Dialog
from tests.ui.eyes import shown


@pytest.fixture
def hands(launch, tmp_path):
    """After a folder of three Items and a stray file has been dropped on the home screen."""
    (folder := tmp_path / "Toys" / "items").mkdir(parents=True)
    for name in "abc":
        Image.new("RGB", (90, 30), "red").save(folder / f"{name}.png")
    (folder / "notes.txt").write_text("hello")
    hands, dropped = launch(), QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(folder.parent)])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    for kind, point in ((QDragEnterEvent, QPoint), (QDropEvent, QPointF)):
        event = kind(
            point(9, 9),
            actions,
            dropped,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.ShiftModifier,
        )
        QApplication.sendEvent(hands.table, event)
        assert event.dropAction() == Qt.DropAction.CopyAction
    importer = hands.see(Importer)
    hands.until(lambda: importer.finished, "the import")
    assert "notes.txt: It is not" in importer.skipped.toPlainText()
    hands.click(importer.button)
    return hands


def test_a_card_is_turned_labelled_sorted_and_removed(hands):
    page, library = hands.see(Browser), hands.app.library
    hands.click_row(page.cards, 0)
    hands.click(page.turn)
    hands.click(page.label)
    editor = hands.see(LabelEditor)
    for field, text in zip(editor.fields, ("Teddy", "Bear, fur", ""), strict=True):
        field.setText(text)
    hands.click(editor.keep)
    hands.click(page.sorts["characters"])
    card = library["Toys/characters/a"]
    with Image.open(card.picture) as picture:
        assert (card.labels.title, card.labels.things, picture.size) == (
            "Teddy",
            ("bear", "fur"),
            (30, 90),
        )
    hands.click_row(page.cards, 0)
    hands.click(page.remove)
    hands.click(hands.see(Dialog).yes)
    assert page.cards.cards == ["Toys/items/c"]


def test_set_up_says_when_packs_are_too_small_and_how_computers_cope(hands):
    hands.click(hands.see(Browser).back)
    hands.click(hands.see(Home).games["domostwo"])
    page = hands.see(SetUp)
    hands.click(page.company.players[0])
    assert "3 of your cards have no labels" in shown(hands.table)
    hands.click(page.packs)
    hands.click(hands.see(PackChooser).decks["",])
    hands.click(hands.see(PackChooser).done)
    assert "needs 6 Items, and the pack has 3" in shown(hands.table)
    assert not page.start.isEnabled()


def test_removing_a_pack_that_a_game_needs_warns_first(hands):
    hands.click(hands.see(Browser).back)
    hands.click(hands.see(Home).games["domostwo"])
    hands.click(hands.see(SetUp).start)
    setup = hands.app.running.saved.match.setup
    assert {"Toys/items/a", "items/fork"} <= set(setup.items)
    hands.app.running.saved.path.unlink()
    hands.app.start(replace(setup, items=setup.items[-6:]))
    game = hands.app.running.saved
    hands.app.go_home()
    hands.click(hands.see(Home).others[2])
    hands.click_row(hands.see(Browser).packs, 2)
    hands.click(hands.see(Browser).delete)
    assert "1 saved game has dealt it, and would no longer open" in shown(hands.table)
    hands.click(hands.see(Dialog).yes)
    hands.app.open(game.path)
    assert "needs the pack “Toys”" in shown(hands.table)


def test_a_group_writes_its_own_obituary_cards_and_plays_with_them(hands):
    page = hands.see(Browser)
    hands.click(page.kinds["died"])
    for number in range(4):
        hands.click(page.write)
        hands.see(ObituaryWriter).cards[0].field.setText(f"tripped over dog {number}.")
        hands.click(hands.see(ObituaryWriter).keep)
    hands.app.settings.packs = ["Toys"]
    hands.app.set_up("ouija")
    hands.pause()
    hands.click(hands.see(SetUp).start)
    hands.settle(hands.table)
    assert {row[2] for row in hands.view(Seat.TABLE).rows} == set(
        hands.app.library.of_kind("died")[-4:]
    )


@pytest.mark.parametrize("decks", [("",), ("/midnight",), ("", "/midnight")])
def test_set_up_offers_either_deck_or_both_and_remembers(launch, decks):
    hands = launch()
    hands.click(hands.see(Home).games["domostwo"])
    hands.click(hands.see(SetUp).packs)
    hands.click(hands.see(PackChooser).decks[decks])
    hands.click(hands.see(PackChooser).done)
    hands.click(hands.see(SetUp).start)
    library, game = hands.app.library, hands.app.running.saved
    assert {library[card].pack for card in game.match.setup.cards} == set(decks)
    hands = launch()
    hands.app.open(game.path)
    assert (hands.view(), hands.app.settings.packs) == (game.match.table, list(decks))
