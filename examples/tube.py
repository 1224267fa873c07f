"""Rides the inside and the outside of a closed tube, and times a lap of each. It needs no window."""

import math

import numpy as np

from funfair.geometry.spline import closed_spline
from funfair.systems.laps import LAP_FIELDS, clock_text, pass_sector
from funfair.systems.riding import progress_rate
from funfair.systems.tube import build_tube

SPEED, DT = 100.0, 1 / 60

tube = build_tube(closed_spline([(200, 0, 0), (0, 200, 0), (-200, 0, 0), (0, -200, 0)], spacing=2), radius=12)
for name, angle in (("inside", -math.pi / 2), ("outside", math.pi / 2)):
    rider, distance, now = np.zeros(1, LAP_FIELDS)[0], 0.0, 0.0
    while not rider["best_lap"]:
        distance += SPEED * DT * progress_rate(tube.cells[tube.cell_at(distance)], angle)
        now += DT
        pass_sector(rider, distance, SPEED, tube.length, now)
    print(f"{name}: {clock_text(float(rider['best_lap']))}, ending at {tube.point(distance, angle).round()}")
