"""Lamps that play on lit materials, and brief flashes that also light a baked set."""

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core

from funfair.art.colour import Colour

_FLASHES, _LAMPS = 2, 6  # as in the shader
_FADE_METRES, _STEP_METRES = 1.5, 0.1


class PointLights:
    """`Stage.use_point_lights` switches them on. A light is strongest at its place, and nothing at its reach."""

    def __init__(self, root: core.NodePath) -> None:
        self._shared = core.PTA_LVecBase4f.empty_array(2 * (_FLASHES + _LAMPS))
        self._origin = core.PTA_LVecBase4f.empty_array(1)
        self._rows = np.asarray(memoryview(self._shared)).reshape(-1, 8)  # type: ignore[arg-type]
        root.set_shader_inputs(point_lights=self._shared, point_lights_origin=self._origin)
        self.set_lamps(())

    def set_lamps(self, lamps: ArrayLike) -> None:
        """Any number of rows, each a place, a reach and a light."""
        self._lamps = np.reshape(lamps, (-1, 7))
        self._rows[:], self._chosen_at = 0, np.inf
        self._flashes = [0.0] * _FLASHES  # the seconds left of each

    def flash(self, at: tuple[float, float, float], light: Colour, reach: float, seconds: float) -> None:
        slot = self._flashes.index(min(self._flashes))
        self._flashes[slot], self._rows[slot] = seconds, (*at, 1 / reach, *light, 0)

    def update(self, x: float, y: float, dt: float) -> None:
        """Uses the six lamps that are nearest to a spot. Each fades before another takes its turn."""
        for slot, left in enumerate(self._flashes):
            if left:
                self._flashes[slot] = max(left - dt, 0.0)
                self._rows[slot, 4:] *= self._flashes[slot] / left
        if abs(x + y - self._chosen_at) > _STEP_METRES:
            self._chosen_at = x + y
            away = np.append(np.hypot(self._lamps[:, 0] - x, self._lamps[:, 1] - y), np.inf)
            *nearest, cut_off = np.argsort(away)[: _LAMPS + 1].tolist()
            rows = self._rows[_FLASHES : _FLASHES + len(nearest)]
            rows[:, :7] = self._lamps[nearest]
            rows[:, 3] = 1 / rows[:, 3]
            rows[:, 4:] *= np.minimum((away[cut_off] - away[nearest, None]) / _FADE_METRES, 1)

    def follow(self, body: core.Vec3) -> None:
        self._origin.set_element(0, core.UnalignedLVecBase4f(-body.x, -body.y, -body.z, 0))
