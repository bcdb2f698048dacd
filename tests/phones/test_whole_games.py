"""Whole games by touch in Chromium: every seat on a phone, and in a mix."""

import os
from pathlib import Path
from random import Random

import pytest
import zxingcpp
from PIL import ImageQt

from manor_desktop.house.camera import Lens, inside
from manor_desktop.house.picking import seen_at
from manor_desktop.house.rooms import room
from manor_desktop.house.shot import SHAPE
from manor_desktop.rules import Seat, Verdict, domostwo, ouija
from manor_desktop.rules.ouija.board import HEIGHT, PLACES, WIDTH, strokes
from manor_desktop.ui.games.domostwo.signs import Signs
from manor_desktop.ui.games.ouija.reply import Reply
from manor_desktop.ui.menus.set_up import SetUp
from manor_desktop.ui.phones.page import PhonesOffer, PhonesPage
from manor_desktop.ui.widgets.dialogs import Dialog
from manor_desktop.words.ouija import answer_words
from tests.games import ANSWERS, move, submit
from tests.phones.browser import Handset
from tests.ui.inspector import Inspector


@pytest.fixture
def seat(launch, chromium):
    """Through set-up, as a group would. Those not named stay at the table."""
    handsets = []

    def start(game, people, names, one_monitor):
        app = launch(one_monitor=one_monitor).app
        folder = os.environ.get("SCREENSHOTS")
        hands = Inspector(app, folder and Path(folder), "phones")
        app.settings.people = people
        app.set_up(game)
        hands.click(hands.see(SetUp).phones)
        hands.look("offer")
        hands.click(hands.see(PhonesOffer).turn_on)
        page = hands.see(PhonesPage)
        hands.look("code")
        (code,) = zxingcpp.read_barcodes(ImageQt.fromqpixmap(hands.table.grab()))
        assert code.text == f"http://{page.address.text()}/"
        for at, name in enumerate(names):
            handsets.append(
                phone := Handset(chromium, hands, sideways=(at == 2) != ("SIDEWAYS" in os.environ))
            )
            phone.see("Who are you?")
            phone.look("joining")
            assert 0 < sum(phone.loaded) < 1_500_000
            phone.join(name)
        hands.look("joined")
        hands.click(page.done)
        hands.look("set-up")
        hands.click(hands.see(SetUp).start)
        assert hands.faults == []
        hands.table.shut_overlays()
        return hands, handsets

    yield start
    for each in handsets:
        each.close()
    assert [fault for each in handsets for fault in each.faults] == []


def after(hands, act):
    """Until the move has been made."""
    actions = hands.app.running.saved.match.actions
    before = len(actions)
    act()
    hands.until(lambda: len(actions) > before, "the move")


def by_others(hands, until):
    """Those with no phone move, as other tests have them do by mouse and keys."""
    random = Random(1)
    while not until(hands.view()):
        if not isinstance(
            action := move(hands.app.running.saved.match, random), domostwo.PlacePawn
        ):
            submit(hands.app.running, action)


def dream(hands, ghost):
    while hands.view().gift_due:
        card = hands.view(Seat.GHOST).hand[1]
        ghost.card(card, ".hand")
        ghost.see("Send 1")
        ghost.look("dreaming" if hands.view().phase == "reconstructing" else "shared-dream")
        after(hands, lambda: ghost.confirm("Send 1"))
        ghost.do(lambda page: page.get_by_text("Send 1").wait_for(state="detached"))


def hear_signs(hands, ghost, watcher):
    signs = hands.see(Signs)
    watcher.see("Look at the table")
    while ghost and signs.beat < signs._last:
        beat = signs.beat
        if beat % 2:
            signs.dismiss()
        else:
            ghost.see("Turn the sign over")
            ghost.look("signs")
            ghost.do(lambda page: page.wait_for_timeout(150))
            ghost.press("Turn the sign over")
            hands.until(lambda beat=beat: signs.beat > beat, "the sign")
    while hands.table.overlays:
        hands.table.top.dismiss()


@pytest.mark.parametrize("everyone", [True, False], ids=["every seat", "a mix"])
def test_tajemnicze_domostwo(seat, everyone):
    names = ["Ghost", "<b>Zoë</b>", "White"] if everyone else ["Red"]
    hands, phones = seat("domostwo", 3, names, one_monitor=everyone)
    ghost, *people = phones if everyone else [None, *phones]
    assert hands.ghost.isVisible() != everyone
    if ghost:
        assert hands.view().boards[0].name == "<b>Zoë</b>"
        people[0].see("Monday · <b>Zoë</b>")
        people[0].look("laid")
        ghost.lift_veil()
        ghost.press("Deal them for me")
        ghost.see("Begin")
        ghost.look("choosing")
        after(hands, lambda: ghost.confirm("Begin"))
        after(hands, lambda: ghost.confirm("New hand"))
    for step in range(3):
        dream(hands, ghost) if ghost else by_others(hands, lambda view: not view.ghost_to_act)
        sets = hands.view(Seat.GHOST).secrets.sets
        for phone, secret in zip(people, sets, strict=False):
            phone.see("put your pawn on it")
            phone.look("guessing")
            if step == 0:
                argue(hands, phone, people.index(phone))
            phone.card(secret[step])
            phone.look("candidate")
            after(hands, lambda phone=phone: phone.press("Put the pawn here"))
        if not everyone:
            hands.click(hands.table.page.tableau[step].button(sets[1][step]))
        people[0].confirm("Ask for the signs")
        hear_signs(hands, ghost, people[0])
    dream(hands, ghost) if ghost else by_others(hands, lambda view: not view.ghost_to_act)
    culprit = hands.view(Seat.GHOST).secrets.culprit
    people[0].see("Tap a suspect")
    people[0].card(culprit)
    after(hands, lambda: people[0].press("suspects this one", exact=False))
    people[0].look("suspects")
    assert hands.view().suspicions == (domostwo.Suspect("red", culprit),)
    people[0].card(culprit)
    people[0].confirm("Accuse")
    hear_signs(hands, ghost, people[0])
    people[-1].see("You win!")
    people[-1].look("verdict")
    assert hands.view().verdict is Verdict.WON


def argue(hands, phone, row):
    """Pinch into a Dream and point at it, cross a card out, and look at the neighbour's Dream."""
    view = hands.view()
    phone.card(card := view.boards[row].dreams[0])
    phone.do(lambda page: page.locator(".sheet[style*=shape]").wait_for())
    phone.fingers(".frame", [(0.45, 0.5), (0.55, 0.5)], [(0.4, 0.5), (0.6, 0.5)])
    phone.fingers(".sheet", [(0.5, 0.4)])
    assert "scale(2" in phone.do(
        lambda page: page.locator(".sheet").get_attribute("style")
    ).replace("1.999", "2.")
    hands.until(lambda: (spot := hands.table.look.ring.spot) and spot.card == card, "the ring")
    assert hands.table.look.ring.spot.y == pytest.approx(0.4, abs=0.02)
    phone.look("pointing")
    phone.press("Close")
    phone.card(view.tableau[0][0])
    after(hands, lambda: phone.press("Cross out"))
    phone.see("Bring back")
    phone.press("Close")
    other = view.boards[1 - row]
    phone.press(other.name, exact=False)
    phone.see(f"The Dreams of {other.name}")
    phone.press(view.boards[row].name, exact=False)


def steer(hands, spirit):
    reply = hands.see(Reply)
    for given, sign in enumerate(reply.strokes if spirit else (), start=1):
        spirit.see("lift your finger")
        spirit.do(lambda page: page.wait_for_timeout(200))
        spirit.look("steering")
        x, y = PLACES[sign]
        spirit.fingers(".board .pad", [(0.5, 0.9)], [(0.5, 0.2)])
        assert reply.given < given
        spirit.fingers(".board .pad", [(0.5, 0.2)], [(x / WIDTH + 0.03, y / HEIGHT)])
        hands.until(lambda given=given: reply.given == given, "the planchette")
    hands.until(lambda: reply.whole, "the planchette")
    hands.click(reply.next)


def possess(hands, spirit):
    for player in hands.view().players:
        place = room(player.room)
        thing = place.things[3]
        x, y = Lens(inside(place), 1, SHAPE).within(place).project(thing.at)
        spirit.do(
            lambda page, place=place: page.locator(f'.pad img[alt="{place.title}"]').wait_for()
        )
        spirit.fingers(".pad", [(x, y / SHAPE)])
        spirit.see(f"Pointing at: {thing.name}")
        spirit.look("aiming-room")
        after(hands, lambda: spirit.confirm("Knock"))
        assert seen_at(place, hands.view().clues[-1].pose.aim) is thing


@pytest.mark.parametrize("everyone", [True, False], ids=["every seat", "a mix"])
def test_ouija_manor(seat, everyone):
    names = ["Spirit", "Player 1", "Player 2"] if everyone else ["Player 1"]
    hands, phones = seat("ouija", 3, names, one_monitor=everyone)
    spirit, *people = phones if everyone else [None, *phones]
    for phone, figure in zip(people, ("The Medium", "The Reporter"), strict=False):
        phone.see("Your obituary")
        phone.look("introduction")
        after(hands, lambda phone=phone, figure=figure: phone.confirm(figure))
    by_others(hands, lambda view: view.phase is ouija.Phase.POSITION)
    for phone, place in zip(people, ("attic", "kitchen"), strict=False):
        phone.see("Tap a room")
        phone.look("rooms")
        phone.card(place)
        phone.look("room")
        after(hands, lambda phone=phone: phone.press("Put the figure here"))
    if spirit:
        after(hands, lambda: people[0].confirm("Summon the Spirit"))
        spirit.lift_veil()
        possess(hands, spirit)
    by_others(hands, lambda view: view.phase is ouija.Phase.SEANCE)
    for phone in people:
        phone.see("No one else sees it")
        phone.look("seance")
    for phone in people[::-1]:
        after(hands, lambda phone=phone: phone.confirm("Send this one"))
    by_others(hands, lambda view: view.phase is ouija.Phase.ANSWER)
    if spirit:
        question = hands.view(Seat.GHOST).questions[0]
        spirit.card(question.card)
        for sign in strokes(ANSWERS[question.form]):
            spirit.press(answer_words(sign))
        spirit.look("answering")
        spirit.do(
            lambda page: page.locator(
                ".keys h2", has_text=answer_words(ANSWERS[question.form])
            ).wait_for()
        )
        after(hands, lambda: spirit.confirm("Answer"))
    by_others(hands, lambda view: view.phase is ouija.Phase.HYPOTHESIS)
    steer(hands, spirit)
    phone = people[-1]
    phone.see("put it on the easel")
    phone.press("Clues")
    phone.see("You sent this")
    phone.look("clues")
    phone.press("Cards")
    phone.card(hands.view().rows[1][0])
    after(hands, lambda: phone.press("Likely"))
    phone.look("obituary")
    phone.press("Close")
    for card in set(hands.view(Seat.GHOST).secrets.solution) - set(hands.view().rows[0]):
        phone.card(card)
        after(hands, lambda: phone.press("Put it on the easel"))
        phone.do(
            lambda page, card=card: page.locator(
                f'section:first-child [data-card="{card}"]'
            ).wait_for()
        )
    phone.look("hypothesis")
    hands.click(hands.table.page.main)
    hands.click(hands.see(Dialog).yes)
    phone.see("Look at the table")
    phone.look("watching")
    steer(hands, spirit)
    phone.see("You win!")
    phone.look("fate")
