import numpy as np
import pytest
from routes import path_of
from scipy.spatial.distance import pdist

from funfair.base.jit import compiled
from funfair.sim.kernel import new_random
from funfair.systems.road import LANE, branch, lay_road, locate
from funfair.systems.traffic import AGAINST, ALONG, JOINING, LEAVING, TRAFFIC, VISITOR, flow, lay_lanes, scatter, top_up

ROAD = lay_road(path_of([(700, 0), (120, 70), (900, 0), (200, -60), (900, 0)])[::20])
DT = 0.05


@compiled
def run(moments, cars, stations, plans, visitors, generator):
    scatter(cars, stations, plans[0], visitors[0], generator)
    for moment in range(len(moments)):
        top_up(cars, stations, plans[0], visitors[0], generator)
        for _ in range(5):
            flow(cars, stations, plans[0], visitors[0], DT)
        for index in range(len(cars)):
            moments[moment, index] = cars[index]


def watched(keep=1, side=1, seconds=400, blocking=False):
    """The traffic four times a second, round a visitor who stands 1,500 m along."""
    lanes, visitors = lay_lanes(ROAD, keep, branch(ROAD, 1200, side)), np.zeros(1, VISITOR)
    visitors["along"], visitors["blocks"] = (1500, ROAD.length - 1500), (blocking, False)
    visitors["x"], visitors["y"], _ = ROAD.points(1500, keep * LANE / 2)
    moments = np.zeros((4 * seconds, 24), TRAFFIC)
    run(moments, moments[0].copy(), lanes.stations, lanes.plan, visitors, new_random(keep + 2 * side + 3))
    return moments


@pytest.mark.parametrize("keep", [1, -1])
@pytest.mark.parametrize("side", [1, -1])
def test_cars_keep_their_side_and_their_distance_and_use_the_junction(keep, side):
    moments = watched(keep, side)
    for cars in moments:
        cars = cars[cars["active"]]
        assert pdist(np.column_stack([cars["x"], cars["y"]])).min() > 3.2
        for lane in (ALONG, AGAINST):
            own = np.sort(cars[cars["lane"] == lane], order="along")
            assert (np.diff(own["along"]) > 5.5 + 0.8 * own["speed"][:-1]).all()
    for car in moments[-1][moments[-1]["active"] & (moments[-1]["lane"] < LEAVING)]:
        way = 1 - 2 * int(car["lane"])
        near = car["along"] if way == 1 else ROAD.length - car["along"]
        assert locate(ROAD.stations, car["x"], car["y"], near)[1] == pytest.approx(way * keep * LANE / 2, abs=0.05)

    before, after = moments[:-1], moments[1:]
    same = before["active"] & after["active"] & (before["serial"] == after["serial"])
    near = ALONG if keep == side else AGAINST
    assert set(zip(before["lane"][same], after["lane"][same], strict=True)) >= {(near, LEAVING), (JOINING, near)}
    assert np.hypot(after["x"] - before["x"], after["y"] - before["y"])[same].max() < 0.25 * 24
    assert np.cos(after["heading"] - before["heading"])[same].min() > 0.95


def test_a_queue_forms_behind_a_visitor_who_blocks_the_lane():
    last = watched(seconds=150, blocking=True)[-1]
    queue = np.sort(last[last["active"] & (last["lane"] == ALONG) & (last["along"] < 1500)], order="along")[-2:]
    assert (queue["speed"] < 0.1).all() and queue["braking"].all()
    assert np.diff([*queue["along"], 1500]) == pytest.approx([7.3, 7.3], abs=1)
