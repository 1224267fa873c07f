"""Routes to a tower's top change as a door opens, and keep out of a bog. It needs no window."""

import numpy as np

from funfair.systems.character import Ground, Solid, Walker, World
from funfair.systems.navigation import Link, Navigation

solids = [
    Solid(at=(-9, 0, 0), size=(15, 0.5, 4)),
    Solid(at=(9, 0, 0), size=(15, 0.5, 4)),
    Solid(at=(0, 0, 0), size=(3, 0.3, 4), id="gate", move=(0, 0, -4)),
    Solid(at=(0, 12, 0), size=(4, 4, 1.5)),
]


def bog(points):
    return np.where(np.hypot(points[:, 0], points[:, 1] + 7) < 3, 10, 1)


walker = Walker(World(Ground(np.zeros((33, 33))), solids))
ways = Navigation(walker, doors=["gate"], links=[Link(start=(0, 9, 0), end=(0, 11, 1.5), kind="jump")], cost=bog)

print("With the gate shut:", ways.route((0, -14, 0), (0, 13, 1.5)))
for waypoint in ways.route((0, -14, 0), (0, 13, 1.5), opened={"gate"}):
    print(waypoint.link.kind if waypoint.link else "walk", "to", waypoint.at)
