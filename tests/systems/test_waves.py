import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.sim.datafile import FieldError
from funfair.sim.kernel import new_random
from funfair.systems.waves import Group, Wave, due, place, schedule

KINDS = ("bat", "rat")
GROUPS = st.builds(
    Group,
    kind=st.sampled_from(KINDS),
    count=st.integers(1, 20),
    at=st.floats(0, 60),
    every=st.floats(0, 5),
    bearing=st.floats(-90, 90),
    fan=st.floats(-80, 80),
    elevation=st.floats(-40, 40),
    scatter=st.floats(0, 40),
    distance=st.floats(1, 500),
)
WAVES = st.builds(Wave, st.lists(GROUPS, min_size=1, max_size=4).map(tuple))


@given(st.lists(WAVES, max_size=4), st.floats(0, 200))
def test_each_wave_has_all_its_members_in_order_of_time(waves, seconds):
    timetable = schedule(waves, KINDS)
    for index, wave in enumerate(waves):
        spawns = timetable.wave(index)
        assert Counter(KINDS[kind] for kind in spawns["kind"]) == Counter(
            group.kind for group in wave.groups for _ in range(group.count)
        )
        assert (np.diff(spawns["time"]) >= 0).all()
        assert due(spawns, due(spawns, 0, seconds / 2), seconds) == (spawns["time"] <= seconds).sum()


@given(WAVES, st.integers(0, 1000))
def test_a_spawn_appears_within_its_scatter(wave, seed):
    generator = new_random(seed)
    for spawn in schedule([wave], KINDS).spawns:
        x, y, z = place(spawn, generator)
        assert math.hypot(x, y, z) == pytest.approx(spawn["distance"])
        assert abs(math.degrees(math.atan2(x, y)) - spawn["bearing"]) <= spawn["scatter"] + 1e-6
        assert abs(math.degrees(math.atan2(z, math.hypot(x, y))) - spawn["elevation"]) <= spawn["scatter"] + 1e-6


def test_a_group_fans_out_about_its_bearing():
    groups = Group("rat", 3, at=1, every=2, bearing=10, fan=-40), Group("bat", at=2, fan=90)
    spawns = schedule([Wave(groups)], KINDS).spawns
    assert spawns[["time", "kind", "bearing"]].tolist() == [(1, 1, 30), (2, 0, 0), (3, 1, 10), (5, 1, -10)]


def test_mistakes_name_the_file_and_the_field():
    with pytest.raises(FieldError, match=r"cave: waves\[2\].groups\[1\].kind: .* Did you mean 'bat'"):
        schedule([Wave((Group("rat"),)), Wave((Group("bats"),))], KINDS, "cave")
    with pytest.raises(FieldError, match=r"cave: waves\[21\].groups\[1\].count"):
        schedule([Wave((Group("rat", 5000),))] * 30, KINDS, "cave")
