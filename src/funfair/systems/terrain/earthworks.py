"""Cuts and fills the land, so that it meets the road."""

import math

from funfair.base.arrays import Floats
from funfair.base.jit import compiled
from funfair.systems.road import EDGE

REACH = 80.0  # metres from the centre line beyond which the land is left alone
_ROUNDING = 3.0  # metres over which the level verge turns into the bank


@compiled
def cut_and_fill(xs: Floats, ys: Floats, heights: Floats, gaps: Floats, pieces: Floats) -> None:
    """Changes `heights`, and writes how far each point is from a road. A piece is x, y, z, and the step to its end."""
    for point in range(len(xs)):
        lowest, highest, gap, level = -math.inf, math.inf, REACH, 0.0
        for piece in range(len(pieces)):
            east, north = xs[point] - pieces[piece, 0], ys[point] - pieces[piece, 1]
            if abs(east) > REACH + 10 or abs(north) > REACH + 10:
                continue
            step_east, step_north = pieces[piece, 3], pieces[piece, 4]
            share = min(max((east * step_east + north * step_north) / (step_east**2 + step_north**2), 0.0), 1.0)
            away = math.sqrt((east - share * step_east) ** 2 + (north - share * step_north) ** 2)
            if away >= REACH:
                continue
            road, beyond = pieces[piece, 2] + share * pieces[piece, 5], max(away - EDGE, 0.0)
            # Banks steepen as they go, so that a small difference makes a slope and a large one a cliff.
            lowest = max(lowest, road - beyond * (0.1 + 0.14 * beyond))
            highest = min(highest, road + beyond * (0.15 + 0.1 * beyond))
            if away < gap:
                gap, level = away, road
        gaps[point] = gap
        if gap < REACH:
            banked = min(max(heights[point], lowest), highest) if lowest <= highest else (lowest + highest) / 2
            share = min(max((gap - EDGE) / _ROUNDING, 0.0), 1.0)
            heights[point] = level + (banked - level) * share * share * (3 - 2 * share)
