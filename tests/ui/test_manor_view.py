import miniaudio
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from manor_desktop.house.picking import seen_at
from manor_desktop.house.rooms import room
from manor_desktop.rules.ouija import Phase
from manor_desktop.ui.games.ouija.notes import Notes
from manor_desktop.ui.games.ouija.pose_picture import PosePicture, Revisit
from manor_desktop.ui.widgets.keys import Key
from tests.games import ouija_match, play
from tests.ui.eyes import shown


def at(phase):
    return play(ouija_match(5), lambda view: view.phase is phase)


def test_the_manor_turns_by_drag_with_inertia_and_by_wheel_and_the_plan_turns_with_it(launch):
    hands = launch(at(Phase.POSITION), motion=True)
    manor, hall = hands.table.page.manor, hands.table.page.plan.rooms["hall"]
    hands.settle(hands.table)
    start, drawn_at, centre = manor.camera, hall.pos(), manor.geometry().center()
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
    assert (manor.camera.pitch > start.pitch, hall.pos() != drawn_at) == (True, True)
    coasted = manor.camera.yaw
    QTest.wheelEvent(window, QPointF(centre), QPoint(0, -120))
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
    hands.click(hands.table.page.turns[0])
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
