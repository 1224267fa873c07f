"""The simulator, reticles and holograms."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from panda3d import core
from pytest import approx
from rendering import DARK, lit, offscreen_app, pixels

from funfair.art.shapes import box, cylinder, sphere
from funfair.geometry.poses import normalised, turns_from_hpr
from funfair.input import Actions, Bindings, Controls, axis, button
from funfair.view import BARE, PRESETS, UNLIT, Reticle, Reticles, Simulated
from funfair.view.holograms import Wave, radar, shield
from funfair.view.vr.simulator import Simulator


def simulator(profile="full"):
    controls = Controls()
    return Simulator(Simulated(profile), controls, lambda mouse: core.Point3(0, 50, 0)), controls


def heading_of(pose):
    return np.degrees(np.arctan2(-pose.forward[0], pose.forward[1]))


def miss(pointer, target):
    """How far the pointer's ray passes from a point."""
    return np.linalg.norm(np.cross(np.subtract(target, pointer.position), pointer.forward))


def test_the_head_turns_near_the_edge_and_faster_the_nearer():
    headings = []
    for x in (0.0, 0.6, 0.8, 0.99, -0.99):
        headset, controls = simulator()
        headset.desk.pointer = x, 0
        for _ in range(30):
            headset.poll(1 / 60)
        headings.append(heading_of(controls.tracking.head))
    assert headings[:2] == [0, 0] and 0 > headings[2] > headings[3] == approx(-headings[4])


def test_a_mouse_left_at_the_edge_turns_nothing_until_it_moves():
    headset, controls = simulator()
    headset.desk.pointer = 0.99, 0
    headset.recentre()
    headset.poll(0.1)
    assert heading_of(controls.tracking.head) == 0
    headset.desk.pointer = 0.98, 0
    headset.poll(0.1)
    assert heading_of(controls.tracking.head) < -5


def test_keys_stand_in_for_the_controller_and_the_game_sees_nothing_else():
    headset, controls = simulator()
    declared = (
        button("fire", "Fire", "vr:trigger"),
        button("raw", "Raw", "key:space"),
        axis("x", "X", ("L", "vr:padx-"), ("R", "vr:padx+")),
    )
    actions = Actions(controls, Bindings(declared))
    for control, level in (("key:space", 1), ("mouse:left", 1), ("mouse:left", 0), ("key:a", 1)):
        headset.desk.set(control, level)
    actions.latch()
    assert (actions["fire"].held, actions["raw"].held, actions["x"].value, controls.in_use) == (True, False, -1, "vr")
    headset.desk.release("keyboard")
    assert not controls.held()


@given(
    st.sampled_from(["full", "rotation"]),
    st.floats(-180, 180),
    st.tuples(*[st.floats(3, 400) | st.floats(-400, -3)] * 3),
)
def test_a_scripted_pointer_is_held_in_a_hand_and_meets_its_target(profile, heading, target):
    headset, controls = simulator(profile)
    headset.look(heading, 20)
    headset.point_at(target)
    headset.poll(0)
    pointer = controls.tracking.pointer
    assert pointer == controls.tracking.hands["right"]
    assert np.linalg.norm(pointer.position) < 0.8
    assert pointer.forward == approx(normalised(np.subtract(target, pointer.position)), abs=1e-3)


def test_only_the_full_profile_can_move_the_head_or_the_hand_without_turning():
    moved = {}
    for profile in ("full", "rotation"):
        headset, controls = simulator(profile)
        tracking = controls.tracking
        headset.poll(0)
        hand = np.subtract(tracking.pointer.position, tracking.head.position)
        for key in ("key:l", "key:h"):
            headset.desk.set(key, 1)
            headset.poll(0.5)
        moved[profile] = tracking.head.position[0], tracking.pointer.position[0] - tracking.head.position[0] - hand[0]
    assert moved == {"full": approx((0.3, 0.3)), "rotation": approx((0, 0))}
    with pytest.raises(KeyError, match="rotation profile has no"):
        headset.hold("vr:grip")


def test_the_arm_model_swings_the_hand_about_an_elbow():
    headset, controls = simulator("rotation")
    elbows = []
    for target in ((0, 50, 0), (30, 10, 0), (0, 10, 30)):
        headset.point_at(target)
        headset.poll(0)
        elbows.append(controls.tracking.pointer.point((0, -0.36, 0)))
    assert np.ptp(elbows, axis=0).max() < 1e-4


@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize(("eyes", "mouse"), [(1, (0.25, 0.1)), (2, (-0.4, 0.1)), (2, (0.6, -0.2))])
def test_the_pointer_aims_at_what_the_mouse_hovers_over(quality, eyes, mouse):
    with offscreen_app((320, 180), vr=Simulated(eyes=eyes), preset=PRESETS[quality]) as app:
        app.headset.desk.pointer = mouse
        for distance in (2, 30, 400):
            app.stage.clear()
            app.stage.add(box(2000, 0.02, 2000).moved(y=distance + 0.01))
            for _ in range(3):
                app.poll()
                app.draw()
            eye, direction, _ = app.rig.ray_through(mouse)
            assert miss(app.controls.tracking.pointer, eye + direction * (distance / direction.y)) < 0.005


def test_on_a_monitor_the_pointer_follows_the_mouse_only_while_aiming():
    with offscreen_app() as app:
        app.controls.pointer = 0.5, 0
        app.poll(0)
        assert app.controls.tracking.pointer.forward == approx([0, 1, 0])
        app.aiming = True
        app.poll(0)
        assert miss(app.controls.tracking.pointer, (0.5 * np.tan(np.radians(30)) * 16 / 9, 1, 0)) < 1e-4
        app.controls.set("pad:rightx+", 1, "pad")
        app.poll(0.1)
        assert (
            app.controls.tracking.pointer == app.controls.tracking.head and heading_of(app.controls.tracking.head) < -10
        )


@pytest.fixture
def both_eyes():
    with offscreen_app((1200, 600), vr=Simulated(eyes=2), preset=BARE) as app:
        app.stage.set_look(DARK)
        yield app


def eyes_of(app):
    app.poll(0)
    for hand in app.stage.body.find_all_matches("mesh"):
        hand.hide()
    return np.hsplit(pixels(app), 2)


def middle_of_light(picture):
    weights = picture.max(axis=2)
    return np.tensordot(np.indices(weights.shape), weights) / weights.sum()


@pytest.mark.parametrize("shape", Reticle)
@pytest.mark.parametrize("distance", [2, 5, 20, 100, 500])
def test_each_eyes_reticle_is_within_a_pixel_of_its_target(both_eyes, distance, shape):
    app, reticles = both_eyes, Reticles(both_eyes)
    app.stage.place_body((100, -40, 7), turns_from_hpr((25, 0, 0)))
    app.headset.look(20, 10)
    app.poll(0)
    target = np.array(
        app.stage.world.get_relative_point(app.rig.head, core.Vec3(0.35, 1, -0.25).normalized() * distance)
    )
    ball = app.stage.add(sphere(0.02 * distance).moved(*target), UNLIT)
    balls = [middle_of_light(eye) for eye in eyes_of(app)]
    ball.hide()
    reticles.show([target], 0.04 * distance, (1, 1, 1), shape)
    for eye, expected in zip(eyes_of(app), balls, strict=True):
        assert np.linalg.norm(middle_of_light(eye) - expected) < 1
        assert np.ptp(np.argwhere(lit(eye)), axis=0).max() < 45, "one reticle, and not the other eye's too"
    assert balls[0][1] - balls[1][1] == approx(300 * 0.063 / distance * 1.09, abs=0.5)


def test_a_target_that_only_one_eye_can_see_gets_no_reticle(both_eyes):
    reticles, seen = Reticles(both_eyes), set()
    for x in np.linspace(1.9, 2.1, 15):
        reticles.show([(x, 2, 0)], 0, (1, 1, 1), Reticle.SIGHT)
        seen.add(tuple(bool(lit(eye).any()) for eye in eyes_of(both_eyes)))
    assert seen == {(True, True), (False, False)}


@pytest.fixture
def flat():
    with offscreen_app((640, 360), preset=BARE) as app:
        app.stage.set_look(DARK)
        yield app


def shown(app, mesh, material):
    app.stage.clear()
    app.stage.place_body((0, 0, 12), turns_from_hpr((0, -90, 0)))
    app.stage.add(mesh, material)
    return pixels(app)


def test_meridians_keep_their_width_away_from_the_axis(flat):
    disc = cylinder(6, 0.001, 48).turned(pitch=90).painted("#c0c0c0")
    picture = shown(flat, disc, radar(spacing=1, meridians=8, width=0.2))[..., 0] > 100
    widths = [picture[165:195, 320 + reach].sum() for reach in (50, 100, 150)]
    assert widths == approx([0.2 * 26] * 3, abs=1.01)


def test_rings_are_level_and_evenly_spaced(flat):
    flat.stage.add(box(4, 0.001, 4).painted("#c0c0c0"), radar(spacing=0.5, meridians=0, width=0.1)).set_y(6)
    picture = pixels(flat)[..., 0] > 100
    assert (picture[:, 240:400] == picture[:, 320:321]).all()
    assert np.diff(np.flatnonzero(np.diff(picture[:, 320].astype(int)) == 1)) == approx([26] * 7, abs=1)


def test_shield_is_the_exact_inverse_of_radar_and_both_let_light_through(flat):
    slope = box(30, 30, 0.0001).turned(pitch=15).painted("#c0c0c0")
    front = (
        type(slope).of(slope.points, slope.triangles[slope.normals[slope.triangles[:, 0], 2] > 0.9]).painted("#c0c0c0")
    )
    lines, gaps = (shown(flat, front, kind(0.6, 12, 0.15, opacity=0.5))[..., 0] for kind in (radar, shield))
    solid = shown(flat, front, UNLIT)[..., 0]
    assert 0.1 < (lines > 40).mean() < 0.5
    assert np.abs(lines + gaps - 0.5 * solid).max() <= 2


def test_a_wave_runs_between_two_colours_at_its_density_and_speed(flat):
    wave = Wave((0, 0, 0.5), density=0.5, speed=0.25)
    flat.stage.add(box(1, 0.001, 6).painted("#c00000"), shield(9, 0, 0.001, opacity=1, wave=wave)).set_y(6)
    columns = []
    for seconds in (0, 1):
        flat.stage.set_time(seconds)
        columns.append(pixels(flat)[30:330, 320])
    assert (columns[0].max(axis=0) > (150, -1, 150)).all() and (columns[0].min(axis=0) < 30).all()
    assert columns[0][104:] == approx(columns[0][:-104], abs=6)  # a wave is 2 m, or 104 pixels
    assert columns[1][:-26] == approx(columns[0][26:], abs=6)
