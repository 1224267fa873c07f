"""A runner takes a ramp, jumps to a ferry and rides it, with a camera behind her. It needs no window."""

import numpy as np

from funfair.systems.character import DOINGS, Character, Ground, Solid, World
from funfair.systems.orbit import Orbit

solids = [
    Solid(at=(0, -2, 0), size=(8, 0.5, 6)),  # a wall, which the camera must stay in front of
    Solid(at=(0, 5, 0), size=(3, 6, 2), shape="ramp"),
    Solid(at=(0, 13, 1.7), size=(4, 4, 0.3), shape="cylinder", id="ferry", move=(12, 0, 3), turn=90),
]
world = World(Ground(np.zeros((65, 65))), solids)
character, camera = Character(world), Orbit(world)
body = character.start((0, 0, 0), {})

for tick in range(301):
    travels = {"ferry": max(tick - 150, 0) / 150}
    east, north = camera.stick(0, body.y < 12.5)
    for happening in character.step(body, travels, east, north, jump=7.5 < body.y < 11):
        print(f"{tick / 60:4.2f} s: {happening}")
    camera.follow(body.at, travels, 1 / 60)
    if tick % 50 == 0:
        print(f"{tick / 60:4.2f} s: {DOINGS[body.doing]} at {np.round(body.at, 1)}, seen from {camera.distance:.1f} m")
