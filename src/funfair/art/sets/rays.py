"""What light reaches each vertex, found by marching rays through a grid of the cells that are solid."""

import math

import numpy as np
from numpy.typing import NDArray

from funfair.base.arrays import Floats, Ints
from funfair.base.jit import compiled, inlined

CELL = 0.125
_LIFT = 0.2  # a ray starts this far off its surface, to be clear of that surface's own cells
_NEAR, _SUN_REACH = 1.5, 12.0


@compiled
def fill_cells(corners: Floats, triangles: Ints, solid: NDArray[np.bool_]) -> None:
    """The corners are in cells."""
    for row in range(len(triangles)):
        a, b, c = triangles[row, 0], triangles[row, 1], triangles[row, 2]
        to_b = to_c = 1.0
        for axis in range(3):
            to_b = max(to_b, 1.5 * abs(corners[b, axis] - corners[a, axis]))
            to_c = max(to_c, 1.5 * abs(corners[c, axis] - corners[a, axis]))
        for i in range(int(to_b) + 1):
            for j in range(int(to_c * (1 - i / to_b)) + 1):
                s, t = i / to_b, j / to_c
                x = int(corners[a, 0] * (1 - s - t) + corners[b, 0] * s + corners[c, 0] * t)
                y = int(corners[a, 1] * (1 - s - t) + corners[b, 1] * s + corners[c, 1] * t)
                z = int(corners[a, 2] * (1 - s - t) + corners[b, 2] * s + corners[c, 2] * t)
                if 0 <= x < solid.shape[0] and 0 <= y < solid.shape[1] and 0 <= z < solid.shape[2]:
                    solid[x, y, z] = True


@compiled
def gather(
    points: Floats, normals: Floats, solid: NDArray[np.bool_], ways: Floats, suns: Floats, lamps: Floats, out: Floats
) -> None:
    """Each row of `out` gets the share of the sky that is open, the share of the sun, and the lamps' light.

    Places are metres from the grid's corner.
    """
    for row in range(len(points)):
        nx, ny, nz = normals[row, 0], normals[row, 1], normals[row, 2]
        at = points[row, 0] + nx * _LIFT, points[row, 1] + ny * _LIFT, points[row, 2] + nz * _LIFT
        total = 1e-6
        for way in range(len(ways)):
            facing = ways[way, 0] * nx + ways[way, 1] * ny + ways[way, 2] * nz
            if facing > 0.05:
                total += facing**0.5
                out[row, 0] += facing**0.5 * _clear(solid, at, ways[way, 0], ways[way, 1], ways[way, 2], _NEAR)
        out[row, 0] /= total
        for way in range(len(suns)):
            facing = suns[way, 0] * nx + suns[way, 1] * ny + suns[way, 2] * nz
            if facing > 0 and _clear(solid, at, suns[way, 0], suns[way, 1], suns[way, 2], _SUN_REACH) == 1:
                out[row, 1] += facing / len(suns)
        for lamp in range(len(lamps)):
            x, y, z = lamps[lamp, 0] - at[0], lamps[lamp, 1] - at[1], lamps[lamp, 2] - at[2]
            away = math.sqrt(x * x + y * y + z * z) + 1e-6
            if away < lamps[lamp, 3]:
                share = (1 - away / lamps[lamp, 3]) ** 2 * (0.2 + 0.8 * max((x * nx + y * ny + z * nz) / away, 0.0))
                if _clear(solid, at, x / away, y / away, z / away, away - 0.5) < 1:
                    share *= 0.3  # what has bounced
                for channel in range(3):
                    out[row, 2 + channel] += share * lamps[lamp, 4 + channel]


@inlined
def _clear(solid: NDArray[np.bool_], at: tuple[float, float, float], x: float, y: float, z: float, far: float) -> float:
    """The share of the way that a ray gets."""
    for step in range(1, int(far / CELL)):
        i, j, k = int(at[0] / CELL + x * step), int(at[1] / CELL + y * step), int(at[2] / CELL + z * step)
        if not (0 <= i < solid.shape[0] and 0 <= j < solid.shape[1] and 0 <= k < solid.shape[2]):
            break
        if solid[i, j, k]:
            return (step * CELL / far) ** 2
    return 1.0
