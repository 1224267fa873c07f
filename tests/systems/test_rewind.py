import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from playgrounds import flat
from scipy.interpolate import PchipInterpolator

from funfair.base.errors import UserError
from funfair.sim.codec import restore, snapshot
from funfair.systems.character import Character, Solid
from funfair.systems.rewind import Pose, Recall, Rewinder, Trail, pose_at, read_recall, spline_of


def northward(tick):
    return Pose(0.0, tick / 10, 0.0, phase=float(tick))


def recorded(rewinder, ticks, way=northward):
    trail = Trail()
    for tick in range(1, ticks + 1):
        rewinder.record(trail, way(tick))
    return trail


def rewound(rewinder, trail, hold, present, travels=None):
    poses = []
    while not poses or trail.rewinding:
        poses.append(rewinder.rewind(trail, len(poses) < hold, present, travels or {}))
    return poses


def test_it_goes_back_for_its_seconds_in_bounded_memory():
    rewinder = Rewinder()
    trail = recorded(rewinder, 5000)
    assert len(trail.poses) <= 82
    assert rewinder.seconds_left(trail) == 8
    poses = rewound(rewinder, restore(snapshot(trail), trail), 999, northward(5000))
    assert [pose.y for pose in poses] == pytest.approx(np.arange(4997, 4519, -3) / 10)
    assert [pose.phase for pose in poses] == pytest.approx(range(4997, 4519, -3))


def test_what_was_rewound_is_used_up_and_the_end_needs_a_new_press():
    rewinder = Rewinder()
    trail = recorded(rewinder, 300)
    stop = rewound(rewinder, trail, 10, northward(300))[-1]
    assert stop.y == pytest.approx(26.7)
    assert max(y for _, y, _ in spline_of(trail.poses)) == stop.y
    assert rewound(rewinder, trail, 999, stop)[-1].y == 0.1
    for _ in range(20):
        rewinder.record(trail, stop)
        assert rewinder.rewind(trail, True, stop, {}) is None


def test_many_short_rewinds_reach_no_further_than_one_long_one():
    rewinder = Rewinder(Recall(seconds=2, interval=1))
    trail, pose = recorded(rewinder, 630), northward(630)
    while rewinder.seconds_left(trail):
        pose = rewound(rewinder, trail, 3, pose)[-1]
    assert pose.y == pytest.approx(51)


@pytest.mark.parametrize(("hold", "ends"), [(10, 6.7), (16, 3.7), (99, 0.1)])
def test_it_passes_through_a_door_that_has_shut_but_does_not_stop_in_it(hold, ends):
    rewinder = Rewinder(room=Character(flat(Solid((0, 5, 0), (9, 1.8, 3), id="door", move=(0, 0, -4)))))
    assert rewound(rewinder, recorded(rewinder, 100), hold, northward(100))[-1].y == pytest.approx(ends)


def test_a_trail_that_ends_inside_a_solid_stops_at_its_oldest_pose_with_room():
    rewinder = Rewinder(room=Character(flat(Solid((0, 0, 0), (9, 6, 3), id="door", move=(0, 0, -4)))))
    assert rewound(rewinder, recorded(rewinder, 100), 99, northward(100))[-1].y == pytest.approx(3.4)


def test_a_trail_that_is_all_inside_a_solid_still_ends_outside():
    hero = Character(flat(Solid((0, 0, 0), (30, 30, 3), id="lid", move=(0, 0, 9))))
    rewinder = Rewinder(room=hero)
    assert hero.fits(rewound(rewinder, recorded(rewinder, 60), 5, northward(60))[-1].at, {})


def test_a_cut_corner_is_no_way_into_a_sealed_room():
    walls = [((3, 0.5), (5, 0.1)), ((3, 5.5), (5, 0.1)), ((0.5, 3), (0.1, 5)), ((5.5, 3), (0.1, 5))]
    hero = Character(flat(*(Solid((*at, 0), (*size, 4)) for at, size in walls)))
    rewinder = Rewinder(Recall(interval=2), room=hero)

    def round_it(tick):
        return Pose(max(tick - 61, 0) / 10, max(61 - tick, 0) / 10, 0.0)

    for hold in range(1, 40):
        x, y, _ = rewound(rewinder, recorded(rewinder, 121, round_it), hold, round_it(121))[-1].at
        assert min(x, y) < 0.5


@given(st.lists(st.tuples(st.integers(1, 9), st.integers(-50, 50)), min_size=4, max_size=8))
def test_the_spline_is_scipys_monotone_one(knots):
    ticks, heights = np.cumsum([gap for gap, _ in knots]), [height for _, height in knots]
    poses = [Pose(0, 0, z, tick=tick) for tick, z in zip(ticks.tolist(), heights, strict=True)]
    inner = np.linspace(ticks[1], ticks[-2], 20)
    assert [pose_at(poses, tick).z for tick in inner] == pytest.approx(PchipInterpolator(ticks, heights)(inner))
    assert all(min(heights) - 1e-9 <= z <= max(heights) + 1e-9 for _, _, z in spline_of(poses))


def test_a_ghost_turns_the_short_way_and_waits_at_both_ends():
    poses = [Pose(0, 0, 0, 170, 1, 5.0, tick=10), Pose(6, 0, 0, -170, 2, 0.0, tick=16)]
    assert pose_at(poses, 13) == Pose(3, 0, 0, 180, 1, 5.0, 13)
    assert [pose_at(poses, -5), pose_at(poses, 99.5)] == poses


def test_its_file_is_checked():
    assert read_recall("format = 'rewind'\nseconds = 5", "dial.toml").seconds == 5
    with pytest.raises(UserError, match=r"dial\.toml: speed"):
        read_recall("speed = 0", "dial.toml")
