"""Draws the enemies and their shots: one crowd for each kind, however many there are."""

import numpy as np

from funfair.art.colour import linear
from funfair.art.mesh import Mesh
from funfair.art.shapes import sphere
from funfair.base.arrays import Floats, Records
from funfair.games.turret.state import FLASH, Doing, Kind
from funfair.games.turret.view.armament import GLOW
from funfair.games.turret.view.models import RADII, SHIELD_BLUE
from funfair.geometry.poses import headings_of, turns_from_hpr
from funfair.view import Crowd, Material, Stage
from funfair.view.holograms import Wave, shield

_PLATING = Material(gloss=0.9, rim=1.3)
_STRIPES = shield(spacing=0.2, meridians=0, width=0.09, opacity=0.4, wave=Wave(linear("#c08cff"), 0.6, 0.8))
_MOST_CHARGES = 200
_ATTENTION = 30.0  # m/s; an enemy faces between where it is going and the seat, as if it also closed in this fast


def _by_kind(default: float, **values: float) -> Floats:
    return np.array([values.get(kind.name.lower(), default) for kind in Kind], "f4")


_FOLLOWS_FLIGHT = _by_kind(1, boss=0, pod=0, vane=0, core=0, hulk=0.4, hive=0.3, warden=0.4)
_SPIN = _by_kind(
    0, mite=300, warden=40, wisp=-70, hive=12, pod=60, vane=-50, core=30, torpedo=200, bolt=500
)  # degrees a second
_BANK = _by_kind(0, dart=2.2, hulk=1)


class Swarm:
    """After `draw`, `rows` holds the living, and the other arrays have a row for each."""

    def __init__(self, stage: Stage, meshes: list[Mesh]) -> None:
        self._crowds = [Crowd(stage, mesh, _PLATING) for mesh in meshes]
        self._shields = Crowd(stage, sphere(1, 16).painted(SHIELD_BLUE, 1.0, tinted=True), _STRIPES)
        self._charges = Crowd(stage, sphere(1, 6), GLOW)
        self.positions: Floats = np.zeros((0, 3))
        self.ranges: Floats = np.zeros(0)
        self.radii: Floats = np.zeros(0)

    def draw(self, enemies: Records, lag: float, seconds: float) -> None:
        """`lag` is how many seconds before the observation the drawn moment is."""
        # The dead, and any kind unknown to this release, sort last and are left off.
        kinds = np.where(enemies["doing"] == Doing.DEAD.value, np.uint8(255), enemies["kind"])
        ends = np.cumsum(np.bincount(kinds, minlength=len(Kind))[: len(Kind)]).tolist()
        order = np.argsort(kinds, kind="stable")[: ends[-1]]
        self.rows = rows = enemies.view(f"V{enemies.itemsize}").take(order).view(enemies.dtype)
        kinds = kinds.take(order).astype(np.intp)
        velocity = np.ascontiguousarray(rows["velocity"].T)
        at = rows["position"].T - velocity * np.float32(lag)
        self.positions, self.radii = at.T, RADII.take(kinds)
        self.ranges = np.sqrt(at[0] ** 2 + at[1] ** 2 + at[2] ** 2) + np.float32(1e-6)
        toward = at / -self.ranges
        bank = (velocity[1] * toward[0] - velocity[0] * toward[1]) * -_BANK.take(kinds)
        roll = bank + _SPIN.take(kinds) * (rows["id"] % 16 + np.float32(seconds % 360))
        facing = (toward * _ATTENTION + velocity * _FOLLOWS_FLIGHT.take(kinds)).T
        turns = turns_from_hpr(np.array([*headings_of(facing), roll]).T)
        flash = (1 + rows["flash"] * np.float32(7 / FLASH))[:, None]
        tints = np.broadcast_to(flash, (len(rows), 3))
        for crowd, radius, first, last in zip(self._crowds, RADII.tolist(), [0, *ends], ends, strict=False):
            crowd.place(self.positions[first:last], turns[first:last], radius, tints[first:last])

        guarded = np.flatnonzero(rows["shield"] > 0)
        strength = np.column_stack([tints[guarded] ** 0.6, 0.25 + 0.75 * rows["shield"][guarded]])
        self._shields.place(self.positions[guarded], scales=1.3 * self.radii[guarded, None], tints=strength)
        winding = np.flatnonzero(rows["doing"] == Doing.WINDING.value)[:_MOST_CHARGES]
        share, size = rows["windup"][winding, None], np.minimum(self.radii[winding, None], 7)
        noses = self.positions[winding] + toward.T[winding] * size
        self._charges.place(noses, scales=size * (0.1 + 0.5 * share), tints=share * (7, 1.6, 1.2))
