"""Generated humanoids, their poses, and the animator."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from funfair.art.rigs.animator import Animator
from funfair.art.rigs.body import humanoid
from funfair.art.rigs.build import BONES, Build
from funfair.art.rigs.figure import Clip
from funfair.art.rigs.gait import Gait, cycle, stepped
from funfair.art.rigs.keys import CONTROLS, STANDING, tween
from funfair.art.rigs.kinematics import bone_places, solve
from funfair.art.rigs.portrait import portrait
from funfair.art.rigs.posing import HEADER
from funfair.art.rigs.reaching import path_of, reaching
from funfair.geometry.poses import axes_of
from funfair.view.crowd import PLACE, TURN, plain_rows

BUILD = Build()
PUNCH = STANDING.but(right_hand=(0, 0.9, 0), right_aim=(30, 20, 10), hips=(0, 0.1, -0.2), chest=(25, -10, 5))
SIZES = st.floats(0.7, 1.6)
BUILDS = st.builds(Build, height=st.floats(1, 4), head=SIZES, legs=SIZES, arms=SIZES, shoulders=SIZES, belly=SIZES)


def clip_of(*poses):
    return Clip(bone_places(BUILD, np.array([pose.values for pose in poses])), 1.0)


@pytest.fixture
def animator():
    clips = {"stand": clip_of(STANDING), "punch": clip_of(STANDING, PUNCH)}
    made = Animator([humanoid(BUILD, [np.full((4, 4, 3), 200, np.uint8)], clips)], 3)
    made.cues["figure"][1] = 0
    return made


def hand_of(animator, clip, phase, dt=1.0, **cue):
    for name, value in {"clip": clip, "phase": phase, **cue}.items():
        animator.cues[name][1] = value
    animator.advance(dt)
    return animator.bone(1, "right_hand")[3]


@settings(max_examples=12)
@given(BUILDS)
def test_any_build_stands_on_the_ground_at_its_height_with_its_faces_outward(build):
    figure = humanoid(build, [], {})
    points = figure.points(figure.skeleton.rest)
    assert (points[:, 2].min(), points[:, 2].max()) == pytest.approx((0, build.height), abs=0.01)
    assert figure.body.weights.min() >= -1e-9 and figure.body.weights.sum(axis=1) == pytest.approx(1)
    first, second, third = points[figure.body.mesh.triangles].transpose(1, 0, 2)
    agreement = np.vecdot(
        np.cross(second - first, third - first), figure.body.mesh.normals[figure.body.mesh.triangles[:, 0]]
    )
    assert (agreement > -1e-9).mean() > 0.99 and np.vecdot(first, np.cross(second, third)).sum() > 0


@given(st.sampled_from(["smooth", "linear", "in", "out", "back"]), st.floats(0.1, 5))
def test_keys_are_met_exactly_and_held_beyond_the_ends(easing, time):
    rows = tween([(0, STANDING), (time, PUNCH, easing), (time + 1, STANDING)], [-1, 0, time, time + 9])
    assert rows == pytest.approx(np.array([pose.values for pose in (STANDING, STANDING, PUNCH, STANDING)]))


def test_mistakes_in_keys_are_named():
    with pytest.raises(ValueError, match="Did you mean 'left_hand'"):
        STANDING.but(left_hnad=(0, 0, 0))
    with pytest.raises(ValueError, match="in order"):
        tween([(1, STANDING), (0, PUNCH)], [0])


@settings(max_examples=25)
@given(BUILDS, st.sampled_from(["left_hand", "right_foot", "head"]), st.tuples(*[st.floats(0.25, 0.8)] * 3))
def test_a_limb_reaches_its_target_in_the_baked_bones_too(build, part, place):
    target = (np.array([place]) - (0.5, 0, 0)) * build.height
    rows = reaching(build, PUNCH.values[None], part, target)
    assert path_of(build, rows, part) == pytest.approx(target, abs=1e-4)
    baked = build.skeleton.matrices(bone_places(build, rows).astype(float))[0, :, 3, :3]
    assert baked == pytest.approx(np.concatenate([solve(build, rows).origins[bone] for bone in BONES]), abs=1e-3)


@settings(max_examples=20)
@given(BUILDS, st.sampled_from([(0, 1), (0, -1), (1, 0)]), st.floats(0.3, 0.6))
def test_a_planted_foot_keeps_to_its_spot_through_a_gait(build, way, contact):
    gait = Gait(stride=1.9, contact=contact)
    rows = cycle(STANDING, gait, way, 40)
    ankle = solve(build, rows).origins["left_foot"] + np.outer(np.arange(41) / 40, (*way, 0)) * gait.stride * build.leg
    assert np.ptp(ankle[: int(40 * contact)], axis=0).max() < 1e-3
    assert rows[0] == pytest.approx(rows[-1])


def test_a_lunge_becomes_a_step():
    stance = STANDING.but(left_foot=(0.1, 0.3, 0), right_foot=(0.1, -0.3, 0))
    travel = np.clip(np.arange(20) - 2, 0, 5) * 0.06
    rows = stepped(np.tile(stance.values, (20, 1)), travel)
    for foot in (rows[:, CONTROLS["left_foot"]], rows[:, CONTROLS["right_foot"]]):
        down = np.maximum(foot[1:, 2], foot[:-1, 2]) < 0.01
        assert abs(np.diff(foot[:, 1] + travel)[down]).max() < 1e-9
    assert rows[-1] == pytest.approx(stance.values)


def test_the_kernel_moves_points_as_the_plain_sums_do(animator):
    hand_of(animator, 1, 1.0, position=(3, 4, 1), heading=90, scale=2)
    figure = animator.figures[0]
    bones = animator.texels[int(animator.texels[0, 0]) + HEADER :][: 3 * len(BONES)].reshape(-1, 3, 4)
    rows = np.column_stack([figure.body.mesh.points, np.ones(len(figure.body.bones))])
    drawn = np.einsum("vj,vjab,vb->va", figure.body.weights, bones[figure.body.bones], rows)
    x, y, z = 2 * figure.points(figure.clips["punch"].frames[-1]).T
    assert drawn == pytest.approx(np.column_stack([3 - y, 4 + x, 1 + z]), abs=1e-4)


def test_mixing_two_clips_is_half_way_between_them(animator):
    assert hand_of(animator, 0, 1.0, second_clip=1, mix=0.5) == pytest.approx(
        hand_of(animator, 1, 0.5, mix=0), abs=1e-5
    )


def test_a_change_of_clip_fades_even_when_it_interrupts_a_fade(animator):
    path = [hand_of(animator, clip, 1.0, 1 / 60, fade=0.5) for clip in [0] + [1] * 15 + [0] * 10 + [1] * 31]
    assert np.linalg.norm(np.diff(path, axis=0), axis=1).max() < 0.07
    assert path[-1] == pytest.approx(solve(BUILD, PUNCH.values[None]).origins["right_hand"][0], abs=1e-4)


def test_a_mirrored_pose_is_a_reflection(animator):
    assert hand_of(animator, 1, 1.0) * (-1, 1, 1) == pytest.approx(hand_of(animator, 1, 1.0, mirrored=True), abs=1e-5)


@pytest.mark.parametrize("heading", [0, 100, 180, 260])
def test_a_held_thing_follows_its_socket(animator, heading):
    hand_of(animator, 1, 1.0, heading=heading)
    (row,) = animator.held("hand", np.array([7, 7, 0]), 7, plain_rows(3))
    assert np.vstack([axes_of(row[TURN]), row[PLACE]]) == pytest.approx(animator.bone(1, "right_grip"), abs=1e-5)


def test_wild_cues_stay_inside_the_clips(animator):
    for clip, phase in ((-5, -3.0), (99, 7.0), (1, np.nan)):
        assert np.isfinite(hand_of(animator, clip, phase, skin=40)).all()


def test_a_portrait_has_a_head_on_a_clear_ground(animator):
    picture = np.asarray(portrait(animator.figures[0], side=32))
    assert picture[16, 16, 3] == 255 and picture[16, 16, 0] > 100 and picture[0, 0, 3] == 0
