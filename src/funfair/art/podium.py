"""A fairground floor for a small game to be played on."""

import numpy as np

from funfair.art.mesh import Mesh, join
from funfair.art.scatter import scatter
from funfair.art.shapes import lathe, ring, sheet, sphere

_WEDGES = 24


def podium(radius: float, floor: tuple[str, str] = ("#2b2266", "#43358f"), trim: str = "#f0487a") -> Mesh:
    """A round, chequered floor at height 0, ringed with bulbs, on a striped drum 4 m deep."""

    def band(outer: tuple[float, float], inner: tuple[float, float], colours: tuple[str, str]) -> Mesh:
        """Wedges of two colours, between two circles that each have a radius and a height."""
        reach, height = np.array([outer, inner]).T[:, :, None]
        turns = [(wedge + np.linspace(0, 1, 3)) * 2 * np.pi / _WEDGES for wedge in range(_WEDGES)]
        grids = [np.stack(np.broadcast_arrays(reach * np.cos(at), reach * np.sin(at), height), -1) for at in turns]
        return join(sheet(grid).faceted().painted(colours[wedge % 2]) for wedge, grid in enumerate(grids))

    edges = radius * np.array([1, 0.8, 0.6, 0.42, 0.26])
    tiles = [band((edges[row], 0), (edges[row + 1], 0), floor if row % 2 else floor[::-1]) for row in range(4)]
    stripes = trim, "#fff0dc"
    middle = band((edges[-1], 0), (0, 0), (trim, "#ffb03d"))
    skirt = [
        band((radius + 0.7, -0.35), (radius, 0), stripes),
        band((radius + 0.7, -1), (radius + 0.7, -0.35), stripes),
    ]
    drum = lathe([(radius - 0.6, -4), (radius, -1)], 2 * _WEDGES).turned(pitch=90).painted(floor[0])
    lines = [ring(edge, 0.09, 0.05, 2 * _WEDGES).turned(pitch=90).painted("#ffc98a", 1.5) for edge in edges[::4]]
    at = np.linspace(0, 2 * np.pi, 2 * _WEDGES, endpoint=False)
    places = np.column_stack([(radius + 0.72) * np.cos(at), (radius + 0.72) * np.sin(at), 0 * at - 0.3])
    return join([*tiles, middle, *skirt, drum, *lines, scatter(sphere(0.14, 6).painted("#ffd9a0", 5), places)])
