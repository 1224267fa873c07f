import numpy as np
import pytest
from playgrounds import flat

from funfair.systems.character import Solid
from funfair.systems.orbit import Boom, Orbit, SteadyFollow, read_boom

DOOR = Solid((0, -3, 0), (20, 0.1, 9), id="door", move=(0, 0, -10))


def test_the_orbit_closes_in_at_once_and_eases_back_out():
    orbit = Orbit(flat(DOOR))
    orbit.follow((0, 0, 0), {"door": 1}, 1 / 60)
    assert orbit.distance == pytest.approx(6.5)
    assert orbit.follow((0, 0, 0), {}, 1 / 60)[1] == pytest.approx(-2.65, abs=0.01)
    ys = [orbit.follow((0, 0, 0), {"door": 1}, 1 / 60)[1] for _ in range(180)]
    assert -0.2 < np.diff(ys).min() <= np.diff(ys).max() < 0
    assert orbit.distance == pytest.approx(6.5, abs=0.01)


@pytest.mark.parametrize("camera", [Orbit, SteadyFollow])
def test_a_tree_may_cross_the_view_but_the_eye_rests_in_front_of_one(camera):
    def distances(y):
        seen = camera(flat(Solid((0, y, 0), (1, 1, 9), "cylinder")))
        return [(seen.follow((0, 0, 0), {}, 1 / 60), seen.distance)[1] for _ in range(60)]

    assert min(distances(-3)) > 6.4
    assert 5.5 < min(distances(-6.3)) <= max(distances(-6.3)) < min(distances(-6.3)) + 0.01 < 5.8


@pytest.mark.parametrize("camera", [Orbit, SteadyFollow])
def test_a_camera_that_aims_over_the_head_stays_under_a_low_roof(camera):
    seen = camera(flat(Solid((0, 0, 1.8), (30, 30, 1))), Boom(height=2.1))
    for _ in range(30):
        assert seen.follow((0, 0, 0), {}, 1 / 60)[2] < 1.66


@pytest.mark.parametrize("camera", [Orbit, SteadyFollow])
@pytest.mark.parametrize("way", [-1, 1])
def test_the_eye_stays_out_of_a_door_that_the_character_is_rewound_through(camera, way):
    seen = camera(flat(Solid((0, 0, 0), (20, 1, 9), id="door", move=(0, 0, -10))))
    for y in np.arange(-8, 8, 0.13) * way:
        assert abs(seen.follow((0, y, 0), {}, 1 / 60)[1]) > 0.6


def test_looking_up_keeps_the_eye_off_the_ground():
    orbit = Orbit(flat(), read_boom("highest_pitch = 60", "camera.toml"))
    orbit.turn(0, 500)
    assert orbit.pitch == 60
    assert orbit.follow((0, 0, 0), {}, 1 / 60)[2] == pytest.approx(0.3, abs=0.01)


def test_easing_does_not_depend_on_the_frame_rate():
    def after_a_tenth(frames):
        orbit = Orbit(flat())
        orbit.follow((0, 0, 0), {}, 0)
        for _ in range(frames):
            orbit.follow((2, 0, 1), {}, 0.1 / frames)
        orbit.swing_behind(350, 5, 0.1)
        return (*orbit.eye, orbit.heading)

    assert after_a_tenth(3) == pytest.approx(after_a_tenth(24))
    assert 1 < after_a_tenth(3)[0] < 2
    assert -10 < after_a_tenth(3)[3] < 0


def test_forward_on_the_stick_leads_away_from_the_eye():
    orbit = Orbit(flat(), heading=90)
    assert orbit.follow((0, 0, 0), {}, 0)[0] > 6
    assert (*orbit.stick(0, 1), *orbit.stick(1, 0)) == pytest.approx((-1, 0, 0, 1))


def test_the_steady_camera_turns_once_for_each_lean():
    steady, jumps = SteadyFollow(flat()), []
    steady.follow((0, 0, 0), {}, 0)
    for lean in (0.5, 1, 1, 0.6, 1, 0, 1):
        steady.turn(lean)
        steady.follow((0, 0, 0), {}, 1 / 90)
        jumps.append(steady.jumped)
    assert steady.heading == -60
    assert jumps == [False, True, False, False, False, False, True]


def test_the_steady_camera_does_not_bob_with_a_jump():
    steady = SteadyFollow(flat())
    heights = {steady.follow((0, 0, z), {}, 1 / 90, grounded=z == 0)[2] for z in (0, 0.5, 1.6, 0.5, 0)}
    assert heights == {3.0}


@pytest.mark.parametrize(("partner", "heading"), [(10, -50), (-5, 55), (170, 110), (110, 50), (75, 0)])
def test_the_steady_camera_steps_aside_once_for_someone_who_is_hidden_or_out_of_view(partner, heading):
    steady, jumps = SteadyFollow(flat()), 0
    steady.follow((0, 0, 0), {}, 0)
    for _ in range(5):
        steady.follow((0, 0, 0), {}, 1 / 90, partner=partner)
        jumps += steady.jumped
    assert (steady.heading, jumps) == (heading, heading != 0)


def test_the_steady_camera_steps_to_the_side_that_has_room():
    steady = SteadyFollow(flat(Solid((-2, 0, 0), (0.2, 20, 9))))
    assert steady.follow((0, 0, 0), {}, 0, partner=10)[0] > 5


def test_the_steady_camera_passes_a_wall_in_two_blinks_and_never_glides():
    steady = SteadyFollow(flat(DOOR))
    eye, jumps = steady.follow((0, 0, 0), {"door": 1}, 0), 0
    for frame in range(400):
        before, eye = eye, steady.follow((0, 0, 0), {"door": frame > 90}, 1 / 90)
        assert steady.jumped == (eye != before)
        jumps += steady.jumped
    assert (jumps, eye) == (2, (0, -6.5, 3))
