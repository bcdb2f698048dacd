"""Cutting and writing cards in the library. SCREENSHOTS=DIR keeps the pictures."""

import os
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QFileDialog

from manor_desktop.rules.ouija import Form
from manor_desktop.ui.menus.alone_page import AlonePage
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.menus.library.browser import Browser
from manor_desktop.ui.menus.library.cutter import Cutter
from manor_desktop.ui.menus.library.importer import Importer
from manor_desktop.ui.menus.library.pack_chooser import PackChooser
from manor_desktop.ui.menus.library.picture_picker import PicturePicker
from manor_desktop.ui.menus.library.writers import ObituaryWriter, QuestionWriter
from manor_desktop.ui.menus.set_up import SetUp
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.ui.widgets.pictures import decode
from tests.cards.test_as_people_have_them import sheet
from tests.ui.eyes import shown
from tests.ui.inspector import Inspector


@pytest.fixture
def hands(launch):
    folder = os.environ.get("SCREENSHOTS")
    yield (hands := Inspector(launch().app, folder and Path(folder), "making"))
    assert hands.faults == []


@pytest.fixture
def cutter(hands, tmp_path):
    sheet(3, 2, 5, 60, 40, (800, 1200)).save(path := tmp_path / "scan.jpg")
    hands.app.take([path])
    importer = hands.see(Importer)
    hands.until(lambda: importer.finished, "the import")
    hands.look("offer")
    hands.click(importer.cut)
    return hands.see(Cutter)


def sizes(hands):
    library, page = hands.app.library, hands.see(Browser)
    return [decode(library[card].picture).size().toTuple() for card in page.cards.cards]


def test_an_imported_sheet_is_cut_by_a_grid_at_its_full_size(hands, cutter):
    hands.look("grid")
    assert cutter.cut.words == "Make 5 cards"
    hands.click(cutter.steppers[1, "count"].less)
    assert cutter.cut.words == "Make 3 cards"
    hands.click(cutter.steppers[1, "count"].more)
    hands.click(cutter.cut)
    assert sizes(hands) == [pytest.approx((800, 1200), abs=12)] * 5
    page = hands.see(Browser)
    hands.click_row(page.cards, 0)
    hands.look("cut")
    hands.click(page.sorts["items"])
    hands.click(page.kinds["items"])
    hands.click_row(page.cards, 0)
    hands.click(page.crop)
    hands.look("crop")
    hands.click(hands.see(Cutter).cut)
    assert sizes(hands) == [pytest.approx((800, 800), abs=12)]


def test_one_person_can_play_with_the_cards_just_cut(hands, cutter):
    hands.click(cutter.cut)
    own = set(hands.see(Browser).cards.cards)
    hands.app.go_home()
    hands.click(hands.see(Home).alone_as["domostwo"])
    page = hands.see(AlonePage)
    hands.click(page.choices["deck", "own"])
    hands.look("alone")
    hands.click(page.start)
    assert own < set(hands.app.running.saved.match.setup.dreams)


def test_boxes_are_drawn_moved_straightened_and_removed(hands, cutter):
    def drag(*spots):
        mat = cutter.mat
        for (x, y), down in zip((spots[0], spots[1], spots[1]), (True, None, False), strict=True):
            at = mat.sheet.topLeft() + QPointF(x * mat.sheet.width(), y * mat.sheet.height())
            hands.mouse(hands.table, mat.mapTo(hands.table, at.toPoint()), down)

    hands.click(cutter.modes[1])
    while cutter.mat.boxes:
        hands.click(cutter.remove)
    drag((0.1, 0.1), (0.3, 0.4))
    drag((0.2, 0.2), (0.25, 0.2))
    for _ in range(4):
        hands.click(cutter.straighten.more)
    (box,) = cutter.mat.boxes
    assert (box.x, box.width, box.angle) == pytest.approx((0.15, 0.2, 2), abs=0.005)
    hands.look("boxes")
    hands.click(cutter.cut)
    assert len(sizes(hands)) == 1


def test_friends_get_an_obituary_a_face_and_a_question_and_are_always_dealt(
    hands, tmp_path, monkeypatch
):
    Image.new("RGB", (90, 90), "teal").save(face := tmp_path / "face.png")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(face), ""))
    page = hands.app._browse()
    hands.click(page.kinds["who"])
    hands.click(page.write_whole)
    writer = hands.see(ObituaryWriter)
    texts = "Aunt Mabel Crumb,", "known for her scones,", "tripped over Rex.", "Rex gets it all."
    for card, text in zip(writer.cards, texts, strict=True):
        assert not writer.keep.isEnabled()
        card.field.setText(text)
    hands.click(writer.cards[0].from_file)
    hands.click(writer.cards[1].from_library)
    hands.click_row((picker := hands.see(PicturePicker)).cards, 1)
    hands.look("picker")
    hands.click(picker.take)
    hands.look("obituary")
    hands.click(writer.keep)
    hands.click(page.kinds["seances"])
    hands.click(page.write)
    question = hands.see(QuestionWriter)
    question.field.setText("How many scones were left?")
    hands.click(question.forms[Form.NUMBER])
    hands.click(question.decks["left"])
    hands.look("question")
    hands.click(question.keep)
    hands.look("questions")
    ours = [card for card in hands.app.library.values() if card.own]
    assert [card.picture.is_file() for card in ours] == [True, True, False, False, False]
    assert decode(ours[2].picture, 200) != decode(ours[3].picture, 200)
    assert (ours[4].labels.form, ours[4].labels.about) == (Form.NUMBER, "left")

    hands.app.settings.packs = ["Our obituaries"]
    hands.app.set_up("ouija")
    assert "needs 4 “Who” cards, and has 1" in shown(hands.table)
    assert hands.see(SetUp).packs.words == "Cards: Our obituaries"
    hands.click(hands.see(SetUp).packs)
    hands.click(hands.see(PackChooser).ways["always"])
    hands.look("always")
    hands.click(hands.see(PackChooser).done)
    assert hands.see(SetUp).packs.words == "Cards: The first deck and Our obituaries"
    hands.click(hands.see(SetUp).start)
    view, path = hands.view(), hands.app.running.saved.path
    assert {card.id for card in ours[:4]} <= set(sum(view.rows, ()))
    hands.app.go_home()
    hands.app.open(path)
    assert hands.view() == view


def test_a_damaged_pack_is_exported_only_after_a_warning(hands, cutter, tmp_path, monkeypatch):
    cutter.shut()
    target, page = tmp_path / "out.zip", hands.see(Browser)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(target), ""))
    (tmp_path / "packs/My pictures/pack.json").write_bytes(b"{ oops")
    hands.app._restock()
    hands.click_row(page.cards, 0)
    assert not page.turn.isEnabled()
    hands.click(page.export)
    assert ("no labels" in shown(hands.see(Dialog)), target.exists()) == (True, False)
    hands.click(hands.see(Dialog).yes)
    with zipfile.ZipFile(target) as archive:
        assert archive.read("pack.json") == b"{ oops"
