"""Fog, beams, halos and mirrors. The eye is at the origin, facing along Y."""

import numpy as np
import pytest
from pytest import approx
from rendering import BLACK, DARK, centre_of, lit, offscreen_app, pixels

from funfair.art.shapes import box, sheet
from funfair.systems.terrain import FOG_BANK, fog_density
from funfair.view import PRESETS, UNLIT, Crowd, Material
from funfair.view.halos import HALO, Switch, halos
from funfair.view.mirror import Mirror
from funfair.view.outdoors import Beam, Weather

MIDDLE = 45, 80


@pytest.fixture(params=["low", "medium"])
def app(request):
    with offscreen_app(preset=PRESETS[request.param]) as app:
        app.stage.set_look(DARK)
        app.stage.set_weather(Weather(BLACK, BLACK, beams=True))
        yield app


def wall(y, half=6.0, colour="#808080"):
    x, z = np.meshgrid(*[np.linspace(-half, half, 25)] * 2)
    return sheet(np.stack([x, np.full(x.shape, y), z], axis=-1)).painted(colour)


@pytest.mark.parametrize("centre", [(0, 50, 0), (20, 0, 4), (0, 120, -3), (0, 50, 30)])
def test_a_bank_hides_as_much_as_its_density_says(app, centre):
    banks = np.array([(*centre, 60, 10, 0.02, 0)], FOG_BANK)
    along = np.outer(np.arange(0.05, 100, 0.1), (0, 1, 0))
    through = np.exp(-0.1 * fog_density(banks, along).sum())
    crowd = Crowd(app.stage, wall(100).mapped(0, 0), Material(lit=False, surface="albedo = vec3(0.5 * alpha);"))
    crowd.place([(0, 0, 0)], tints=(1, 1, 1, through))
    expected = pixels(app)[MIDDLE]
    crowd.place([(0, 0, 0)], tints=(1, 1, 1, 1))
    app.stage.outdoors.set_banks(banks)
    assert pixels(app)[MIDDLE] == approx(expected, abs=2)


def test_a_beam_lights_what_it_faces_and_no_number_of_others_puts_it_out(app):
    app.stage.add(wall(10), Material(gloss=0, rim=0))
    own = Beam((-3, 0, 0), (4, 4, 4), 20, (0, 1, 0), 12)
    assert not lit(pixels(app)).any()
    app.stage.outdoors.set_beams([own])
    alone = pixels(app)
    assert centre_of(lit(alone))[1] == approx(79.5 - 0.3 * 78, abs=2)
    app.stage.outdoors.set_beams([own, *[Beam((3, 0, 0), (2, 2, 2), 20, (0, 1, 0), 12)] * 9])
    crowded = pixels(app)
    assert crowded[:, :75] == approx(alone[:, :75], abs=3) and lit(crowded[:, 85:]).any()


def test_a_halo_shines_only_forward_when_switched_on_and_a_reflector_only_in_the_beam(app):
    lamp = Crowd(app.stage, halos((0, 0, 0), 1, "#ffffff", 4, (0, -1, 0), switch=Switch.GREEN), HALO)
    for turn, tint, shines in (
        ((1, 0, 0, 0), (0, 1, 0), 1),
        ((1, 0, 0, 0), (1, 0, 1), 0),
        ((0, 0, 0, 1), (0, 1, 0), 0),
    ):
        lamp.place([(0, 10, 0)], turn, tints=tint)
        assert lit(pixels(app)).any() == shines
    app.stage.add(halos((0, 10, 0), 1, "#ffffff", 4, switch=Switch.REFLECTOR), HALO)
    assert not lit(pixels(app)).any()
    app.stage.outdoors.set_beams([Beam((0, 0, 0), (1, 1, 1), 20, (0, 1, 0))])
    assert lit(pixels(app))[MIDDLE]


def test_a_mirror_shows_what_is_behind_on_its_own_side(app):
    glass = sheet([[(-1, 2, -0.25), (1, 2, -0.25)], [(-1, 2, 0.25), (1, 2, 0.25)]]).mapped([0, 1] * 2, [0, 0, 1, 1])
    mirror = Mirror(app, app.stage.body.attach_new_node("cockpit"), glass, (0, 0, 0))
    app.stage.add(box(2, 2, 2).moved(-5, -10, 0).painted("#c0c0c0"), UNLIT)
    assert centre_of(lit(pixels(app)))[1] == approx(79.5 - 22, abs=4)
    mirror.close()


def test_clearing_the_stage_goes_back_indoors(app):
    app.stage.set_weather(Weather((1, 1, 1), (1, 1, 1), cover=1))
    assert lit(pixels(app)).any()
    app.stage.clear()
    assert not lit(pixels(app)).any()
