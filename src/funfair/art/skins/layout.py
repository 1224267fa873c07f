"""Which part of a skin goes where. Each panel is upright, and wraps round its part with the front in the middle."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from funfair.art.mesh import Mesh

SIDE = 512  # pixels
CELLS = 16
# Left, top, width and height, in cells. Skins that people have painted depend on these.
PANELS = {
    "head": (0, 0, 10, 5),
    "hair": (10, 0, 3, 5),
    "hat": (13, 0, 3, 5),
    "body": (0, 5, 10, 5),
    "right_arm": (10, 5, 3, 5),
    "left_arm": (13, 5, 3, 5),
    "right_leg": (0, 10, 4, 6),
    "left_leg": (4, 10, 4, 6),
    "hands": (8, 10, 4, 3),
    "feet": (12, 10, 4, 3),
    "skirt": (8, 13, 4, 3),
    "belt": (12, 13, 2, 3),
    "trim": (14, 13, 2, 3),
}
_MARGIN = 3 / SIDE  # so that filtering takes nothing from the next panel


def on_panel(mesh: Mesh, panel: str, across: ArrayLike, down: ArrayLike) -> Mesh:
    """Maps each point to a share of the way across and down a panel."""
    left, top, width, height = np.array(PANELS[panel]) / CELLS
    u = left + _MARGIN + np.ravel(across) * (width - 2 * _MARGIN)
    v = top + _MARGIN + np.ravel(down) * (height - 2 * _MARGIN)
    return replace(mesh, marks=np.column_stack(np.broadcast_arrays(u, 1 - v, np.ones(len(mesh.points)), 0)))


def projected(mesh: Mesh, panel: str, area: tuple[float, float, float, float] = (0, 0, 1, 1)) -> Mesh:
    """Maps a mesh as it is seen from the front, to fill an area's left, top, right and bottom."""
    share = (mesh.points.max(axis=0) - mesh.points) / (np.ptp(mesh.points, axis=0) + 1e-9)
    left, top, right, bottom = area
    return on_panel(mesh, panel, left + share[:, 0] * (right - left), top + share[:, 2] * (bottom - top))
