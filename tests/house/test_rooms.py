from itertools import combinations, pairwise
from math import dist
from random import Random

import pytest

from manor_desktop.house import aiming
from manor_desktop.house.camera import Camera, Lens, inside
from manor_desktop.house.geometry import add
from manor_desktop.house.order import Ordering, separating_planes
from manor_desktop.house.picking import pick, pick_in, seen_at
from manor_desktop.house.rooms import FLOORS, ROOM_IDS, room
from manor_desktop.house.standing import free_spots, is_clear, spot_for, under_fingertip
from manor_desktop.ui.games.ouija.scenery import Miniature, miniature_box

each_room = pytest.mark.parametrize("name", ROOM_IDS)
WAYS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def test_the_vocabulary():
    things = [thing for name in ROOM_IDS for thing in room(name).things]
    assert min(len(room(name).things) for name in ROOM_IDS) >= 20
    assert len({thing.name for thing in things}) >= 240
    assert "painting of a star" in {thing.name for thing in things}
    for theme in (
        "tools",
        "animals",
        "travel",
        "weather",
        "food",
        "love",
        "money",
        "sport",
        "danger",
    ):
        assert sum(theme in thing.themes for thing in things) >= 5, theme


def test_the_glasses_lie_on_the_bed():
    bedroom = room("bedroom")
    (x, y, z), (_, _, top) = (
        next(t.at for t in bedroom.things if t.name == name) for name in ("glasses", "bed")
    )
    assert seen_at(bedroom, (x + 0.03, y + 0.03, z - 0.08)).name == "bed"
    assert z >= top


@each_room
def test_every_thing_can_be_seen_and_clicked(name):
    place = room(name)
    lens = Lens(inside(place), 530, 600)
    for thing in place.things:
        x, y = lens.within(place).project(thing.at)
        assert 0 < x < 530
        assert 0 < y < 600
        hit = pick_in(place, lens, x, y)
        assert (hit.thing, dist(hit.at, thing.at) < 0.001) == (thing, True)
        assert all(0 <= part <= 1 for part in thing.at)


@each_room
def test_the_arrow_keys_reach_every_thing_and_the_figure_hides_none(name):
    place = room(name)
    reached, frontier = set(), {place.things[0].at}
    while frontier:
        reached |= frontier
        frontier = {
            aiming.next_thing(place, aim, way) for aim in frontier for way in WAYS
        } - reached
    assert reached == {thing.at for thing in place.things}
    lens = Lens(inside(place), 800, 800).within(place)
    for thing in place.things:
        figure = Miniature("medium", place, spot_for(place, thing.at), thing.at)
        assert not miniature_box(lens, figure).contains(*lens.project(thing.at)), thing.name


def test_no_automatic_pose_stands_in_the_furniture_or_fingers_another_thing():
    poses = [(room(name), thing) for name in ROOM_IDS for thing in room(name).things]
    faulty = [
        (place.id, thing.name)
        for place, thing in poses
        if not is_clear(place, spot := spot_for(place, thing.at))
        or spot not in free_spots(place)
        or under_fingertip(place, spot, thing.at) - {thing}
    ]
    assert (len(poses), faulty) == (288, [])


@each_room
def test_furniture_stands_apart_and_is_drawn_back_to_front(name):
    place, random = room(name), Random(1)
    hulls = [piece.corners for piece in place.pieces]
    assert all(separating_planes(*pair) for pair in combinations(hulls, 2))
    assert len(free_spots(place)) >= 40
    ordering = Ordering(hulls)
    for swing in range(-90, 91, 5):
        eye = Lens(inside(place).turned_by(swing), 1, 1).within(place).eye
        rank = ordering.back_to_front(eye).index
        for _ in range(30):
            face = random.choice(random.choice(place.pieces).faces)
            ray = add(face.at(random.random(), random.random()), eye, -1)
            met = {
                i: [hit[0] for f in piece.faces if (hit := f.hit(eye, ray))]
                for i, piece in enumerate(place.pieces)
            }
            depths = [(rank(index), min(hits)) for index, hits in met.items() if hits]
            nearest_last = [depth for _, depth in sorted(depths)]
            assert all(a >= b - 0.01 for a, b in pairwise(nearest_last))


@pytest.mark.parametrize("quarter", range(4))
def test_a_click_on_the_whole_house_finds_the_room_in_front(quarter):
    lens = Lens(Camera(yaw=45 + 90 * quarter), 800, 900)
    for floor in FLOORS:
        place = room(floor[quarter])
        assert pick(lens, *lens.within(place).project((0.6, 0.6, 0.15))).room is place
    assert pick(lens, 2, 2) is None
