"""Sweeps a hand-held pointer across three targets, and says which get a reticle. It needs no window."""

import math

import numpy as np

from funfair.systems.targeting import Window, sighted

EYES, HAND, WINDOW = (0, 0, 0), (0.2, 0.3, -0.3), Window(distance=10, radius=1.5)
NAMES = np.array(["moth", "crate", "moon"])
PLACES, RADII = [(-1.5, 4, 0), (0, 40, 2), (150, 450, 0)], [0.1, 1, 40]

for degrees in range(-30, 31, 10):
    aim = math.sin(math.radians(degrees)), math.cos(math.radians(degrees)), 0
    print(f"{degrees:4}:", *NAMES[sighted(EYES, HAND, aim, WINDOW, PLACES, RADII)])
