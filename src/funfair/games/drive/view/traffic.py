"""Draws the other cars, and the player's own from outside, with their lamps."""

import math

import numpy as np
from panda3d import core

from funfair.art.colour import linear
from funfair.art.mesh import Mesh
from funfair.base.arrays import Floats, Records
from funfair.games.drive.state import Seen
from funfair.games.drive.view import cars
from funfair.games.drive.view.placing import Pose
from funfair.games.drive.world import World
from funfair.sim.contract import Frame
from funfair.view import Crowd, Stage
from funfair.view.crowd import PLACE, ROW, TINT, TURN
from funfair.view.halos import HALO, SHAFT
from funfair.view.mirror import MIRROR_CAMERA
from funfair.view.outdoors import MOST_BEAMS, Beam

_SEEN_WITHIN, _BODY_WITHIN, _BEAM_WITHIN = 700.0, 420.0, 170.0
_OWN_BEAM, _OTHER_BEAM = linear("#ffeccb", 13), linear("#fff0d8", 9)
# By a car's `look`. The first two shapes are twice as common as the others.
_OWN_LOOK = 256
_PAINTS = np.vstack([np.resize(cars.PAINTS, (_OWN_LOOK, 3)), cars.OWN_PAINT])
_SHAPES = np.append(np.arange(_OWN_LOOK) // 16 % 6 % len(cars.SHAPES), 0)


class Traffic:
    def __init__(self, stage: Stage, world: World, shapes: list[Mesh], *, night: bool) -> None:
        self._keep, self._night = world.keep, night
        self._bodies = [Crowd(stage, mesh, cars.PAINTWORK, casts_shadow=not night) for mesh in shapes]
        self._shades, self._lamps = Crowd(stage, cars.shade(), cars.SHADE), Crowd(stage, cars.lamps(), HALO)
        self._shafts = Crowd(stage, cars.shafts(), SHAFT) if night else None
        for crowd in filter(None, (self._shades, self._shafts)):
            crowd.node.hide(MIRROR_CAMERA)
        self.near: Records = []  # the cars in sight, nearest first
        self._rows, self._gaps = np.zeros((1, ROW), "f4"), np.zeros(0)

    def draw(self, frame: Frame[Seen], own: Pose, mist: float, glare: float, *, inside: bool) -> None:
        """Row 0 of each crowd is the player's car. `mist` and `glare` run from 0 to 1."""
        rows, near = self._rows_for(frame, own), self.near
        first, solid = int(inside), 1 + int(np.searchsorted(self._gaps, _BODY_WITHIN))
        self._shades.place_rows(rows[first:solid])
        if self._shafts:
            rows[:, 13] = 0.04 + 0.4 * math.sqrt(mist)
            rows[0, 13] *= 0.5 if inside else 1
            self._shafts.place_rows(rows[: 1 + int(np.searchsorted(self._gaps, _BEAM_WITHIN))])
        looks = np.concatenate([[_OWN_LOOK], near["look"]])
        rows[:, 10:13] = _PAINTS[looks]
        shapes, bodies = _SHAPES[looks[first:solid]], rows[first:solid]
        for shape, crowd in enumerate(self._bodies):
            crowd.place_rows(bodies[shapes == shape])
        blink, glow = frame.seconds % 0.7 < 0.35, 0.4 * self._night
        rows[0, TINT] = self._night, max(glow, 1.3 * (frame.after.car[0]["brake"] > 0.05)), 0, 0
        rows[1:, 10], rows[1:, 11] = self._night * (1 + 2.5 * glare), np.where(near["braking"], 1.3, glow)
        rows[1:, 12:] = 0
        if blink:
            kerb, other = (13, 12) if self._keep > 0 else (12, 13)
            rows[1:, kerb], rows[1:, other] = near["wrecked"] | near["turning"], near["wrecked"]
        self._lamps.place_rows(rows[first:])

    def beams(self, own: Pose, others: list[Beam]) -> list[Beam]:
        """The player's own come first, then `others`, and then the nearest cars' while there is room."""
        beams, room = [_beam(own.position, own.turn, _OWN_BEAM, 21), *others], MOST_BEAMS - 1 - len(others)
        gaps = self._gaps[: room + 1].tolist()
        # Each fades out before the next car takes its place.
        last = min([_BEAM_WITHIN, *gaps[room:]])
        for row, gap in zip(self._rows[1 : room + 1].tolist(), gaps, strict=False):
            if gap < last:
                share = min((last - gap) / 25, 1)
                red, green, blue = (share * part for part in _OTHER_BEAM)
                beams.append(_beam(core.Vec3(*row[PLACE]), core.Quat(*row[TURN]), (red, green, blue), 14))
        return beams

    def _rows_for(self, frame: Frame[Seen], own: Pose) -> Floats:
        after = frame.after.traffic
        gaps = np.hypot(after["x"] - own.position.x, after["y"] - own.position.y)
        chosen = np.flatnonzero(after["active"] & (gaps < _SEEN_WITHIN))
        chosen = chosen[np.argsort(gaps[chosen])]
        self.near, self._gaps = near, _ = after.take(chosen), gaps[chosen]
        before = frame.before.traffic.take(chosen)
        lag = (1 - frame.blend) * ((before["serial"] == near["serial"]) & before["active"])
        self._rows = rows = np.ones((1 + len(near), ROW), "f4")
        rows[0, PLACE], rows[0, TURN] = tuple(own.position), tuple(own.turn)
        for column, name in enumerate("xyz"):
            rows[1:, column] = near[name] + (before[name] - near[name]) * lag
        # A tick turns a car too little to be worth blending.
        swing, tip = 0.5 * near["heading"] - math.pi / 4, 0.5 * near["pitch"]
        cos, sin = np.cos(swing), np.sin(swing)
        rows[1:, 6], rows[1:, 7], rows[1:, 8], rows[1:, 9] = cos, cos * tip, sin * tip, sin
        return rows


def _beam(position: core.LVecBase3f, turn: core.LQuaternionf, light: tuple[float, float, float], reach: float) -> Beam:
    return Beam(tuple(turn.xform((0, 1.9, 0.8)) + position), light, reach, tuple(turn.xform((0, 0.999, -0.03))), 40)
