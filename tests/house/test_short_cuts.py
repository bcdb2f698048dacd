"""The quick ways to pick and to stand give what the plain ways give."""

from itertools import product
from random import Random

import pytest

from manor_desktop.house import picking
from manor_desktop.house.order import separating_planes
from manor_desktop.house.rooms import ROOM_IDS, room
from manor_desktop.house.standing import figure_hull, free_spots


@pytest.mark.parametrize("name", ROOM_IDS)
def test_no_face_that_a_ray_meets_is_passed_over(name, monkeypatch):
    place, random = room(name), Random(1)
    lens = picking.usual_lens(place)
    rays = [lens.ray(random.random(), random.random()) for _ in range(150)]
    quickly = [picking.cast(place, lens.eye, ray) for ray in rays]
    every = [(face, 0, 0, 0, -1) for face, *_ in picking._in_sight(place, lens.eye)]
    monkeypatch.setattr(picking, "_in_sight", lambda *_: every)
    assert quickly == [picking.cast(place, lens.eye, ray) for ray in rays]
    assert sum(bool(hit and hit.thing) for hit in quickly) > 5


@pytest.mark.parametrize("name", ROOM_IDS)
def test_a_spot_is_free_if_every_piece_is_apart_from_it(name):
    place, steps = room(name), [round(0.1 + 0.06 * step, 2) for step in range(15)]
    assert free_spots(place) == tuple(
        spot
        for spot in product(steps, steps)
        if all(separating_planes(figure_hull(spot), piece.corners) for piece in place.pieces)
    )
