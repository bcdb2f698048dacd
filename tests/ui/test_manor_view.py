from concurrent.futures import CancelledError
from dataclasses import replace

import miniaudio
import pytest
from PIL import Image, ImageChops, ImageStat
from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QFileOpenEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from manor_desktop.house.camera import Camera, inside
from manor_desktop.house.picking import seen_at
from manor_desktop.house.rooms import FLOORS, room
from manor_desktop.rules.ouija import Phase
from manor_desktop.ui.games.ouija import patient_painter
from manor_desktop.ui.games.ouija.dolls_house import render
from manor_desktop.ui.games.ouija.frame_pace import FramePace
from manor_desktop.ui.games.ouija.investigation import Investigation
from manor_desktop.ui.games.ouija.notes import Notes
from manor_desktop.ui.games.ouija.pose_picture import PosePicture, Revisit
from manor_desktop.ui.games.ouija.textures import Textures
from manor_desktop.ui.widgets.controls import Control
from manor_desktop.ui.widgets.keys import Key
from tests.games import ouija_match, play
from tests.ui.eyes import shown


def at(phase):
    return play(ouija_match(5), lambda view: view.phase is phase)


def test_the_manor_turns_by_drag_with_inertia_and_by_a_sideways_wheel(launch):
    hands = launch(at(Phase.POSITION), motion=True)
    manor = hands.table.page.manor
    hands.settle(hands.table)
    start, centre = manor.camera, manor.geometry().center()
    window = hands.table.windowHandle()
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=centre)
    manor.setUpdatesEnabled(False)
    for step in (1, 2, 3):
        QTest.mouseMove(window, centre + QPoint(30, 10) * step)
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=centre + QPoint(90, 30))
    manor.setUpdatesEnabled(True)
    released = manor.camera
    hands.settle(hands.table)
    assert start.yaw < released.yaw < manor.camera.yaw
    assert manor.camera.pitch > start.pitch
    coasted = manor.camera.yaw
    QTest.wheelEvent(window, QPointF(centre), QPoint(-120, 0))
    hands.settle(hands.table)
    assert manor.camera.yaw == pytest.approx(coasted - 20)
    hands.become_ghost()
    assert hands.ghost.page.manor.camera == start


def test_the_spirit_poses_by_mouse_and_the_table_hears_sees_and_reads_the_knock(launch):
    hands, sounds = launch(at(Phase.POSSESSION)), []
    hands.app.speaker.played.connect(sounds.append)
    hands.become_ghost()
    hands.press(Key.Key_M)
    manor = hands.ghost.page.manor
    place, thing = manor.room, manor.room.things[3]

    def point(at):
        return manor.mapTo(hands.ghost, QPointF(*manor.lens.within(place).project(at)).toPoint())

    hands.click(hands.ghost, point(thing.at))
    stood = manor.draft.stand
    for spot, down in (((*stood, 0.2), True), ((0.95, 0.5, 0), None), ((0.95, 0.5, 0), False)):
        hands.mouse(hands.ghost, point(spot), down)
    assert thing.name in shown(hands.ghost)
    hands.press(Key.Key_Return, Key.Key_Return)
    (clue,) = hands.view().posed
    assert (seen_at(place, clue.pose.aim), clue.pose.stand != stood) == (thing, True)
    assert (sounds, hands.table.page.manor.room) == (["knock"], room(clue.room))
    assert "Knock, knock!" in shown(hands.table)


def test_the_wheel_zooms_into_a_room_and_out_and_the_arrows_step_between_rooms(launch):
    hands = launch(at(Phase.POSITION))
    page, manor = hands.table.page, hands.table.page.manor
    front = room(FLOORS[1][manor.lens.quarters()[-1]])

    def roll(notches):
        spot = manor.lens.within(front).project((0.8, 0.8, 0.05))
        turn = QPoint(), QPoint(0, 120 * notches), Qt.MouseButton.NoButton
        plainly = Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(manor, QWheelEvent(QPointF(*spot), QPointF(), *turn, *plainly))

    roll(1)
    assert (manor.room, manor.camera.span < Camera().span) == (None, True)
    roll(3)
    assert manor.room is front
    hands.click(page.steps[2])
    hands.click(page.steps[1])
    assert (manor.room.floor, manor.room.quarter) == (2, (front.quarter + 1) % 4)
    roll(-1)
    assert manor.room is None


@pytest.mark.parametrize("one_monitor", [False, True])
def test_the_table_goes_to_the_next_clue_when_it_chooses(launch, one_monitor):
    hands = launch(at(Phase.POSSESSION), one_monitor)
    hands.become_ghost()
    hands.press(*[Key.Key_Up, Key.Key_Return, Key.Key_Return] * 4)
    page = hands.table.page
    for count, clue in enumerate(hands.view().posed, start=1):
        hands.pause(60)
        posed = sum(each.aim is not None for each in page.manor.miniatures)
        assert (page.manor.room.id, posed) == (clue.room, count)
        assert (page.main.words == "Next clue") == (count < 4)
        hands.click(page.main)


def test_a_card_beside_the_manor_shows_its_words_when_pointed_at(launch):
    hands = launch(at(Phase.POSITION))
    card = hands.table.page.obituaries.buttons[6]
    words = hands.app.library[card.entry.card].text
    assert words not in shown(hands.table)
    hands.mouse(hands.table, card.mapTo(hands.table, card.rect().center()), None)
    assert words in shown(hands.table)


def test_moving_frames_are_as_fine_as_the_computer_affords_but_never_under_half():
    def settled(seconds_at_full):
        pace = FramePace()
        for _ in range(60):
            pace.took(seconds_at_full * pace.share**2)
        return pace.share

    assert (settled(0.004), settled(0.2)) == (1, 0.5)
    assert 0.7 < settled(0.02) < 0.8


def test_free_aim_reaches_points_between_the_things(launch):
    hands = launch(at(Phase.POSSESSION))
    hands.become_ghost()
    hands.press(Key.Key_Up)
    manor = hands.ghost.page.manor
    snapped = manor.draft.aim
    hands.press(Key.Key_F, Key.Key_Down)
    assert snapped in {thing.at for thing in manor.room.things}
    assert manor.draft.aim not in {thing.at for thing in manor.room.things}


def test_an_earlier_turns_clue_can_be_looked_up(launch):
    hands = launch(play(ouija_match(), lambda view: view.turn == 1, skill=0))
    assert hands.table.page.manor.miniatures == ()
    hands.click(hands.table.page.notes)
    hands.click(hands.see(Notes).findChild(PosePicture))
    (figure,) = hands.see(Revisit).findChild(type(hands.table.page.manor)).miniatures
    assert figure.aim == hands.view().clues[0].pose.aim


def test_mute_silences_and_a_machine_without_audio_plays_on(launch, monkeypatch):
    def no_device(**options):
        tried.append(options)
        raise miniaudio.MiniaudioError("no device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", no_device)
    hands, tried, sounds = launch(), [], []
    speaker = hands.app.speaker
    speaker.played.connect(sounds.append)
    speaker.play("knock")
    hands.until(lambda: tried, "the device to be tried")
    speaker.play("card")
    hands.app.settings.sound = False
    speaker.play("won")
    assert sounds == ["knock", "card"]


def test_a_mac_opens_a_file_by_event_and_has_its_menus(launch, qapp):
    hands = launch(at(Phase.POSITION))
    path = hands.app.running.saved.path
    hands.app.go_home()
    qapp.file_opened.connect(hands.app.open)
    qapp.sendEvent(qapp, QFileOpenEvent(str(path)))
    assert hands.view().phase is Phase.POSITION
    actions = hands.app.add_menu_bar().findChild(QMenu, "window").actions()
    next(each for each in actions if each.menuRole() == each.MenuRole.QuitRole).trigger()
    assert "Close Manor Desktop?" in shown(hands.table)


def test_the_buttons_stay_in_sight_however_slowly_the_manor_turns(launch, monkeypatch):
    hands = launch(at(Phase.POSITION), motion=True)
    hands.settle(hands.table)
    monkeypatch.setattr("manor_desktop.ui.widgets.frame_time._SECONDS", -1)
    page = hands.table.page
    page.manor._rest.setInterval(60_000)
    page.manor.look_from(page.manor.camera.turned_by(5))
    hands.pause(100)
    assert all(button._face for button in (page.fill, *page.steps))


def test_the_plan_looks_the_same_while_the_manor_moves(launch):
    hands = launch(at(Phase.POSITION), motion=True)
    hands.settle(hands.table)
    manor, plan = hands.table.page.manor, hands.table.page.plan
    manor._rest.setInterval(60_000)
    for choose in (lambda: None, plan.rooms["attic"].click):
        choose()
        manor._glide.stop()
        manor.stir()
        moving = pixels(plan.grab().toImage())
        manor._textures.of(room("attic"), 1, wait=True)
        manor.come_to_rest()
        assert manor.at_rest
        assert max(difference(moving, pixels(plan.grab().toImage()))) < 0.5


def pixels(image):
    return Image.frombytes("RGBX", image.size().toTuple(), bytes(image.constBits()))


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other)).mean


def test_a_sharp_picture_drawn_in_bands_is_the_one_drawn_whole(launch, monkeypatch):
    textures, place = Textures(), room("library")
    textures.open(place)
    for camera in (Camera(), inside(place), inside(place, (0.3, 0.1, 0.3))):
        with monkeypatch.context() as patched:
            patched.setattr(patient_painter, "_AT_ONCE", 10**9)
            whole = render(QSize(1100, 900), camera, textures)
        banded = render(QSize(1100, 900), camera, textures)
        assert max(difference(pixels(whole), pixels(banded))) < 0.05


def test_a_sharp_picture_that_no_one_wants_is_given_up(launch):
    with pytest.raises(CancelledError):
        render(QSize(300, 300), Camera(), Textures(), wanted=lambda: False)


def test_whatever_a_frame_puts_off_is_painted_in_the_end(launch, monkeypatch):
    monkeypatch.setattr("manor_desktop.ui.widgets.frame_time._SECONDS", 0)
    hands = launch(at(Phase.POSITION))
    path = hands.app.running.saved.path
    hands.app.go_home()
    hands.app.open(path, at_once=False)
    page = hands.see(Investigation)
    controls = [each for each in page.findChildren(Control) if each.isVisible()]
    assert len(controls) > 30
    hands.until(lambda: all(each._seen for each in controls) and page.manor.frames.last, "it all")


def test_furniture_is_left_out_only_where_it_would_not_show(launch):
    class Whole(Textures):
        def of(self, *room, **how):
            return replace(super().of(*room, **how), reaches=[])

    cameras = [Camera().turned_by(yaw, pitch) for yaw in range(0, 360, 25) for pitch in (0, 30)]
    cameras += [
        inside(room(name)).turned_by(yaw) for name in ("hall", "attic") for yaw in (-32, 30)
    ]
    for camera in cameras:
        whole, culled = (render(QSize(620, 500), camera, each()) for each in (Whole, Textures))
        assert whole == culled, camera
