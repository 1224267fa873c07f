"""Marks that sit exactly over their targets in each eye."""

from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core

from funfair.view.app import App
from funfair.view.geometry import mesh_node, set_members, square
from funfair.view.glsl import shader

_SMALLEST_DEGREES = 1.3
_MARK = np.dtype([("target", "f4", 4), ("ink", "f4", 4)])


class Reticle(IntEnum):
    CORNERS = 0
    DIAMOND = 1
    SIGHT = 2  # a ring round a dot


class Reticles:
    """Each eye draws its own copy, at the target's depth, facing that eye and over everything else."""

    def __init__(self, app: App) -> None:
        self._stage, self._rig = app.stage, app.rig
        self.node = mesh_node(square(), _MARK)
        self.node.reparent_to(app.stage.world)
        self.node.set_shader(shader("reticle"))
        self.node.set_shader_input("smallest", np.radians(_SMALLEST_DEGREES))
        self.node.set_transparency(core.TransparencyAttrib.M_premultiplied_alpha)
        self.node.set_depth_test(False)
        self.node.set_depth_write(False)
        self.node.set_bin("fixed", 10)
        self.node.hide()

    def show(
        self, targets: ArrayLike, radii: ArrayLike, lights: ArrayLike, shapes: ArrayLike = Reticle.CORNERS
    ) -> None:
        """Call it once a frame, after placing the body. All but `targets` may be one value for every row."""
        places = np.reshape(targets, (-1, 3))
        rows = np.empty((len(places), 8), "f4")
        rows[:, :3], rows[:, 3], rows[:, 4:7], rows[:, 7] = places, radii, lights, shapes
        if len(self._rig.eyes) > 1 and len(rows):
            # A target at the edge of the view may be in sight of one eye only, and then neither marks it.
            edges = np.array([self._edges(eye.camera, eye.tangents) for eye in self._rig.eyes]).reshape(-1, 4)
            rows = rows[(places @ edges[:, :3].T + edges[:, 3] > 0).all(axis=1)]
        set_members(self.node, rows)

    def _edges(self, camera: core.NodePath, tangents: tuple[float, float, float, float]) -> list[tuple[float, ...]]:
        """The four planes round an eye's view, facing in."""
        left, right, down, up = tangents
        to_world = camera.get_mat(self._stage.world)
        normals = (1, -left, 0), (-1, right, 0), (0, -down, 1), (0, up, -1)
        return [tuple(core.LPlane(*normal, 0) * to_world) for normal in normals]
