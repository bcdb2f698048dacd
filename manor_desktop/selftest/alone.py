"""Games with the computer as Ghost, and a phone's photo in the card library."""

from io import BytesIO

from PIL import Image

from manor_desktop.cards.pages import develop
from manor_desktop.files import RESOURCES
from manor_desktop.match.casebook.case import picture
from manor_desktop.rules import Seat
from manor_desktop.rules.domostwo import GhostView, TableView
from manor_desktop.selftest.domostwo import hear_signs
from manor_desktop.selftest.hands import Hands, expect
from manor_desktop.ui.games.domostwo.culprit import Culprit
from manor_desktop.ui.games.domostwo.reconstruction import Reconstruction
from manor_desktop.ui.games.domostwo.story_scenes import Arrival
from manor_desktop.ui.menus.casebook.contents import Contents
from manor_desktop.ui.menus.casebook.story import Story
from manor_desktop.ui.menus.debrief import Debrief
from manor_desktop.ui.menus.home import Home
from manor_desktop.ui.menus.library.browser import Browser
from manor_desktop.ui.menus.library.importer import Importer
from manor_desktop.ui.play.rulebook import Rulebook
from manor_desktop.ui.play.scene import Ending
from manor_desktop.ui.widgets.keys import RULES
from manor_desktop.ui.widgets.pictures import decode
from manor_desktop.words import tr


def win_alone(hands: Hands) -> None:
    while not hands.knows(TableView).verdict:
        hands.until(lambda: not hands.knows(TableView).ghost_to_act, "the computer's Dreams")
        expect(not hands.ghost.isVisible(), "no window for a computer Ghost")
        hands.look("alone")
        page, secrets = hands.table.page, hands.knows(GhostView, Seat.GHOST).secrets
        assert isinstance(page, Reconstruction | Culprit)
        if isinstance(page, Culprit):
            hands.click(page.suspects.button(secrets.culprit or ""))
        else:
            for board, secret in zip(hands.knows(TableView).boards, secrets.sets, strict=True):
                hands.click(page.tableau[board.step].button(secret[board.step]))
        hands.click(page.main)
        hear_signs(hands, "alone-signs")


def play_alone(hands: Hands) -> None:
    hands.click(hands.see(Home).alone["domostwo"])
    hands.click(hands.see(Arrival).next)
    hands.press(RULES)
    rules = hands.see(Rulebook)
    hands.look("rules")
    hands.click(rules.close_button)
    win_alone(hands)
    hands.click(hands.see(Ending).debrief)
    debrief = hands.see(Debrief)
    hands.look("alone-debrief")
    hands.click(debrief.home)


def solve_a_case(hands: Hands) -> None:
    hands.click(hands.see(Home).casebook)
    contents = hands.see(Contents)
    hands.look("casebook")
    hands.click(contents.cases["cold-tea"])
    opening = hands.see(Story)
    expect(not decode(picture("cold-tea-opening")).isNull(), "the case's picture")
    hands.look("case-opening")
    hands.click(opening.ways[tr("Play alone")])
    win_alone(hands)
    ending = hands.see(Story)
    hands.look("case-ending")
    expect(ending.stars == 3, "three stars for a win on Thursday")
    hands.click(ending.ways[tr("The casebook")])
    hands.click(hands.see(Contents).back)


def import_photo(hands: Hands) -> None:
    hands.table.files_dropped.emit([RESOURCES / "decor" / "sample.heic"])
    importer = hands.see(Importer)
    hands.until(lambda: importer.finished, "the import")
    hands.look("import")
    hands.click(importer.button)
    library = hands.see(Browser)
    expect(len(library.cards.cards) == 1, "the HEIC picture as a Dream")
    hands.click_row(library.cards, 0)
    hands.look("library")
    for form in ("AVIF", "PDF"):
        # Each needs a library of its own, which a build could leave out.
        Image.new("RGB", (30, 30), "teal").save(file := BytesIO(), form)
        expect(develop(BytesIO(file.getvalue())).width >= 30, f"to read {form}")
    hands.click(library.back)
