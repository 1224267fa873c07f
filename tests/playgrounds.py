"""Random worlds, random play in them, and a check of where a body is that shares no code with the kit's."""

import math
import random

import numpy as np

from funfair.systems.character import Ground, Solid, World

TOLERANCE = 2e-3


def flat(*solids, size=64):
    return World(Ground(np.zeros((size + 1, size + 1))), solids)


def random_world(seed, solids=30, movers=6):
    """Hills and cliffs, 24 m across, crowded with overlapping solids. Some are thin, some float and some move."""
    dice, heights = random.Random(seed), np.random.default_rng(seed).normal(0, 0.12, (25, 25))
    row, column = np.indices(heights.shape)
    heights += np.sin(row / 4 + seed) + np.cos(column / 3) + dice.choice([0, 3]) * (row + column > 36)
    ground, made = Ground(heights), []
    for number in range(solids + movers):
        x, y = dice.uniform(-11, 11), dice.uniform(-11, 11)
        z = ground.height_at(x, y) + dice.choice([-0.6, -0.3, 0, 0, 1.2, 1.9, 2.5])
        size = dice.choice([0.05, 0.5, 2, 5]), dice.choice([0.05, 1, 2, 4]), dice.choice([0.05, 0.4, 1, 3])
        way = {}
        if number < movers:
            move = tuple(dice.choice([0, 0, dice.uniform(-4, 4)]) for _ in range(3))
            way = {"id": f"m{number}", "move": move, "turn": dice.choice([0, 170]), "hinge": (dice.choice([0, 1]), 0)}
        shape = dice.choice(["box", "box", "ramp", "cylinder"])
        made.append(Solid((x, y, z), size, shape, dice.choice([0, 90, dice.uniform(0, 360)]), **way))
    return World(ground, made)


def travels_at(tick):
    return {f"m{number}": 0.5 - 0.5 * math.cos(tick / (25 + 9 * number)) for number in range(6)}


def random_orders(seed, ticks):
    """For each tick: the stick and buttons, and now and then a push."""
    dice, orders = random.Random(seed), (0, 0, False, False)
    for _ in range(ticks):
        if dice.random() < 0.08:
            orders = dice.uniform(-1.5, 1.5), dice.uniform(-1.5, 1.5), dice.random() < 0.4, dice.random() < 0.2
        push = (dice.uniform(-50, 50), dice.uniform(-50, 50), dice.uniform(-20, 15)) if dice.random() < 0.01 else None
        yield orders, push


def is_buried(world, at, travels, radius=0.4, height=1.7):
    x, y, z = at
    if z < world.ground.height_at(x, y) - TOLERANCE:
        return True
    for solid in world.solids:
        middle_x, middle_y, bottom, heading = solid.pose(travels.get(solid.id, 0))
        width, depth, tall = solid.size
        local = complex(x - middle_x, y - middle_y) / 1j ** (heading / 90)
        nearest = complex(min(max(local.real, -width / 2), width / 2), min(max(local.imag, -depth / 2), depth / 2))
        gap = abs(local) - width / 2 if solid.shape == "cylinder" else abs(local - nearest)
        top = bottom + tall * (nearest.imag / depth + 0.5 if solid.shape == "ramp" else 1)
        if gap < radius - TOLERANCE and z < top - TOLERANCE and z + height > bottom + TOLERANCE:
            return True
    return False
