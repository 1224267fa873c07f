"""Baked sets, point lights and sprites."""

import numpy as np
import pytest
from rendering import BLACK, DARK, centre_of, lit, offscreen_app, pixels

from funfair.art.sets import BakedSet, Builder, Daylight, Motion, bake
from funfair.art.sets.baking import DIRECT, STEADY
from funfair.art.shapes import box
from funfair.view.baked import add_set, set_layer, set_node
from funfair.view.sprites import Sprite, Sprites

WHITE = (1.0, 1.0, 1.0)


@pytest.fixture
def app():
    with offscreen_app() as opened:
        opened.stage.set_look(DARK)
        yield opened


def floor_light(baked, column, x, y):
    return baked.vertices[np.linalg.norm(baked.vertices[:, :3] - (x, y, 0), axis=1).argmin(), column][:3]


def test_a_wall_shades_the_floor_beside_it_from_the_sky_the_sun_and_a_lamp(tmp_path):
    builder = Builder()
    builder.floor((0, 0, 0), 8, 8, "#ffffff")
    builder.box((0, 4, 0), (0.4, 8, 2), "#ffffff")
    by_day = bake(builder, Daylight((-1, 0, 1), WHITE, WHITE, WHITE, 10, 100))
    assert floor_light(by_day, STEADY, -0.35, 4)[0] < 0.8 * floor_light(by_day, STEADY, -3, 4)[0]
    assert floor_light(by_day, DIRECT, 1, 4)[0] == 0 < floor_light(by_day, DIRECT, 3.3, 4)[0]

    builder.lamp((-1, 4, 1), "#ff0000")
    (file := tmp_path / "set.npz").write_bytes(
        bake(builder, Daylight((0, 0, 1), BLACK, BLACK, BLACK, 10, 100)).packed()
    )
    near, behind = (floor_light(BakedSet.load(file), DIRECT, x, 4) for x in (-3, 1))
    assert near[0] > 2 * behind[0] > 0 == near[1]


def test_a_set_moves_by_the_stages_clock(app):
    builder = Builder()
    with builder.moving(Motion.BOB, (0, 0, 0), 2, 0.25):
        builder.box((0, 8, -1), (1, 1, 1), "#ffffff", glow=1)
    add_set(set_layer(app.stage), set_node(bake(builder, Daylight((0, 0, 1), BLACK, BLACK, BLACK, 10, 100))))
    low = centre_of(lit(pixels(app)))
    app.stage.set_time(1)
    assert centre_of(lit(pixels(app)))[0] < low[0] - 10


def test_point_lights_play_on_lit_things_until_the_stage_is_cleared(app):
    stage = app.stage
    stage.place_body((100, 0, 0), (1, 0, 0, 0))
    stage.add(box(2, 2, 2).moved(100, 6))
    stage.use_point_lights()
    stage.point_lights.set_lamps([(100 + 20 * n, 4, 0, 5, n == 0, n > 0, 0) for n in range(9)])
    stage.point_lights.update(100, 6, 0)
    red, _, blue = pixels(app)[45, 80]
    assert red > 100 > blue
    stage.point_lights.flash((100, 4, 0), (0, 0, 2), 5, 0.5)
    assert pixels(app)[45, 80, 2] > 100
    stage.point_lights.update(100, 6, 0.5)
    assert pixels(app)[45, 80, 2] == blue
    stage.clear()
    stage.add(box(2, 2, 2).moved(0, 6))
    assert not lit(pixels(app)).any()


def test_a_thrown_sprite_flies_and_ends_and_a_held_one_lasts_a_frame(app):
    sprites, square = Sprites(app.stage, np.full((1, 4, 4, 2), 255, np.uint8)), Sprite(0, WHITE, 0.5, life=1)
    sprites.throw(square, (0, 8, 0), carried=(8, 0, 0))
    sprites.draw()
    app.stage.set_time(0.4)
    assert centre_of(lit(pixels(app)))[1] > 100
    app.stage.set_time(1.1)
    sprites.draw([(square, (-3, 8, 0))])
    assert centre_of(lit(pixels(app)))[1] < 60
    sprites.draw()
    assert not lit(pixels(app)).any()
