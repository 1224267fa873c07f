import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from panda3d.core import NodePath, PerspectiveLens, Point2, Point3

from funfair.systems.framing import (
    AIM_HEIGHT,
    CAMERA,
    SUBJECT,
    Checkpoint,
    Pose,
    chain,
    cut,
    eye_of,
    follow,
    is_inside,
    nearest_at,
    span_at,
    vertical_field_of_view,
)

POSES = Pose((0, 2), 0, 12), Pose((20, 2), 16, 20), Pose((40, 2), -10, 14)
CHAIN = chain([Checkpoint(start=a, end=b, limits=((a.at[0], 1), (b.at[0], 3))) for a, b in pairwise(POSES)])


def settled(*subjects, start=None):
    cameras = np.zeros(1, CAMERA)
    cut(cameras, 0, CHAIN, subjects[0][0] if start is None else start, 2)
    for _ in range(600):
        follow(cameras, 0, CHAIN, np.array(list(subjects), SUBJECT), -math.inf, math.inf, 1 / 60)
    return cameras[0]


@given(st.floats(-20, 20), st.floats(10, 22), st.floats(7, 30), st.floats(-12, 8), st.floats(0.5, 4))
def test_whoever_is_at_a_plane_is_in_a_real_lens_of_any_shape(yaw, pitch, distance, y, aspect):
    camera = np.array([(0, 0, math.radians(yaw), math.radians(pitch), distance, 0, 0, 0)], CAMERA)[0]
    lens, world = PerspectiveLens(), NodePath("world")
    high = vertical_field_of_view(aspect)
    lens.set_fov(2 * math.degrees(math.atan(math.tan(math.radians(high / 2)) * aspect)), high)
    eye = world.attach_new_node("eye")
    eye.set_pos(*eye_of(camera))
    eye.look_at(0, 0, AIM_HEIGHT)
    places = [(x, y) for x in span_at(camera, y)] + [(x, nearest_at(camera, x)) for x in (-1, 0, 1)]
    assert is_inside(camera, *places[3])
    for place in (place for place in places if is_inside(camera, *place)):
        assert all(lens.project(eye.get_relative_point(world, Point3(*place, z)), Point2()) for z in (0, 2))


def test_it_aims_at_the_weighted_centre_within_its_limits():
    camera = settled((8, 2, 1, True), (12, 9, 1 / 3, False))
    assert (camera["x"], camera["y"]) == pytest.approx((9, 3), abs=0.01)
    assert settled((55, 2, 1, False))["x"] == pytest.approx(40, abs=0.01)


def test_it_passes_smoothly_through_each_pose():
    yaws = [math.degrees(settled((x, 2, 1, False))["yaw"]) for x in (0, 10, 19.5, 20, 20.5, 40)]
    assert yaws == pytest.approx([0, 8, 16, 16, 16, -10], abs=0.06)


def test_it_backs_off_and_rises_as_the_group_spreads():
    cameras = [settled((10 - gap, 2, 1, False), (10 + gap, 2, 1, False), start=10) for gap in (0, 3.5, 30)]
    near, middling, far = (camera["distance"] for camera in cameras)
    assert (near, far) == pytest.approx((8.5, 12.5), abs=0.01) and near + 1 < middling < far - 1
    assert eye_of(cameras[0])[2] < eye_of(cameras[1])[2] < eye_of(cameras[2])[2]


def test_it_stops_at_someone_who_touches_a_plane():
    camera = settled((10, 2, 1, True), (39, 2, 5, False))
    assert camera["stopped"] and camera["drift"] == 0 and span_at(camera, 2)[0] == pytest.approx(10, abs=0.01)


def test_held_back_by_a_walker_it_moves_at_their_pace():
    subjects = np.array([(10, 2, 1, True), (39, 2, 5, False)], SUBJECT)
    cameras = np.array([settled(*subjects.tolist())])
    for _ in range(60):
        subjects["x"][0] += 2 / 60
        follow(cameras, 0, CHAIN, subjects, -math.inf, math.inf, 1 / 60)
        assert cameras["drift"][0] == pytest.approx(2, abs=0.3)
