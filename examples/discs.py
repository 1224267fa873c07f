"""A puck breaks a ring of six. It needs no window."""

import numpy as np

from funfair.systems.discs import bounce, circle, distances

places = np.vstack([[0.2, -6], circle(6, radius=1.05)])
velocities = np.zeros_like(places)
velocities[0] = 0, 8

for tick in range(120):
    places += velocities / 60
    jolts = bounce(places, velocities, radius=0.5)
    for disc in np.flatnonzero(jolts > 1):
        print(f"{tick / 60:4.2f} s: disc {disc} is jolted by {jolts[disc]:.1f} m/s")
print(f"The furthest two are now {distances(places, places).max():.1f} m apart.")
