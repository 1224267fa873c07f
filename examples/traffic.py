"""Parks in a lane, and watches a queue form behind. It needs no window."""

import numpy as np

from funfair.sim.kernel import new_random
from funfair.systems.road import lay_road
from funfair.systems.traffic import ALONG, TRAFFIC, VISITOR, flow, lay_lanes, scatter, top_up

lanes = lay_lanes(lay_road([(0, 0, 0), (1000, 80, 0), (2000, 0, 0)]))
cars, generator = np.zeros(12, TRAFFIC), new_random(seed=1)
parked = np.zeros(1, VISITOR)[0]
parked["along"], parked["blocks"] = (1000, 1000), (True, False)

# Called from a compiled kernel, the same functions run far faster.
scatter(cars, lanes.stations, lanes.plan[0], parked, generator)
for _ in range(300):
    top_up(cars, lanes.stations, lanes.plan[0], parked, generator)
    flow(cars, lanes.stations, lanes.plan[0], parked, dt=0.25)
for car in np.sort(cars[cars["active"] & (cars["lane"] == ALONG)], order="along"):
    print(f"{car['along'] - 1000:+5.0f} m at {3.6 * car['speed']:2.0f} km/h")
