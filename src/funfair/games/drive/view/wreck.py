"""What a crash leaves: fire, smoke, spray and a cracked windscreen. Each is worked out from the time since it."""

import math

import numpy as np
from panda3d import core

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.art.shapes import beam, lathe, rock
from funfair.games.drive.view.placing import Pose
from funfair.view import Crowd, Material, Particles, Stage
from funfair.view.halos import HALO, Switch, halos
from funfair.view.outdoors import Beam

CRACKED = Material(lit=False, blend="glass", surface="albedo = 0.12 + 1.2 * FILL_ABOVE.rgb; alpha = 0.55;")

_FLAME = Material(
    lit=False,
    surface="albedo *= mix(vec3(1.0, 0.45, 0.05), vec3(0.9, 0.06, 0.005), local.z) * (0.4 + abs(dot(normal, view)));",
)
_SMOKE = Material(blend="glass", gloss=0.0, rim=0.3, surface="alpha *= smoothstep(0.0, 0.7, dot(normal, view));")
_FLAMES, _PUFFS = 26, 22
_ENGINE = (0, 1.85, 0.72)
_SPARK, _FIRELIGHT = linear("#ffa848", 9), linear("#ff7a28", 9)


class Wreck:
    def __init__(self, stage: Stage) -> None:
        tongue = lathe([(0, 0), (0.3, 0.22), (0.2, 0.55), (0, 1)], 5).turned(pitch=90)
        puff = rock(2, 30)
        self._flames = Crowd(stage, tongue, _FLAME)
        self._smoke = Crowd(stage, Mesh.of(puff.points, puff.triangles, puff.points), _SMOKE)
        self._glow = Crowd(stage, halos((0, 0, 0.5), 3.0, "#ff7a28", 1.0, switch=Switch.RED), HALO)
        self._sparks, self._luck = Particles(stage, 512), np.random.default_rng(0).random((_FLAMES, 5))
        self._shown, self._next_ember = False, 0.0

    def strike(self, pose: Pose, side: float, speed: float) -> None:
        """Sparks from a blow on that side of the car, from -1 to 1."""
        at, along = pose.turn.xform((0.9 * side, 2.0, 0.6)) + pose.position, pose.turn.get_forward() * speed
        self._sparks.burst(tuple(at), 40, _SPARK, speed=5, carried=(along.x, along.y, 2), size=0.04)

    def draw(self, pose: Pose, seconds: float, age: float | None, *, sunk: bool, inside: bool) -> list[Beam]:
        """`age` is the seconds since the crash, or None with none to show. Returns the fire's light."""
        if age is None:
            if self._shown:
                for crowd in (self._flames, self._smoke, self._glow):
                    crowd.place([])
            self._shown = False
            return []
        self._shown, engine = True, pose.turn.xform(_ENGINE) + pose.position
        if sunk:
            self._spray(engine + pose.turn.get_forward() * 5 * inside, age)  # clear of the cabin
            return []
        grown, luck = min(0.25 + age / 1.2, 1), self._luck
        blaze = grown * (1 if inside else 2.1)  # from the seat, so much would hide all else
        life = (seconds * (1.2 + luck[:, 0]) + luck[:, 1]) % 1
        spread = (luck[:, 2:4] - 0.5) * (1.4 - 0.7 * life[:, None])
        across = spread * (1, 0.4) @ np.array([pose.turn.get_right(), pose.turn.get_forward()])
        places = (across + np.outer(0.55 * life**2, (0, 0, 1))) * blaze + np.array(engine)
        sizes = blaze * np.sin(np.pi * life**0.6) * (0.4 + 0.6 * luck[:, 4])
        self._flames.place(places, None, sizes[:, None] * (0.45, 0.45, 0.85), (1.5, 1.5, 1.5))
        rise = (seconds * 0.2 + np.arange(_PUFFS) / _PUFFS) % 1
        places = np.array(engine) + (luck[:_PUFFS, 2:] - 0.5) * (0.4 + 2 * rise[:, None])
        places += rise[:, None] ** (2, 2, 1) * (2.5, 1.5, 9) + (0, 0, 0.9)
        tints = np.column_stack([np.outer(0.03 + 0.07 * rise, (1, 1, 1)), 0.8 * (1 - rise) * (rise < age / 4)])
        self._smoke.place(places, None, ((0.2 + 1.7 * rise) * np.minimum(12 * rise, 1))[:, None], tints)
        flicker = grown * (0.85 + 0.09 * math.sin(11 * seconds) + 0.06 * math.sin(17.3 * seconds))
        self._glow.place([tuple(engine)], tints=(flicker, 0, 0))
        if abs(seconds - self._next_ember) > 0.12:
            self._next_ember = seconds
            self._sparks.burst(tuple(engine), 3, _SPARK, speed=0.9, carried=(0.3, 0.2, 2.8), size=0.03, life=1.8)
        red, green, blue = (flicker * part for part in _FIRELIGHT)
        return [Beam((engine.x, engine.y, engine.z + 1.5), (red, green, blue), 2.6)]

    def clear(self) -> None:
        self._sparks.clear()

    def _spray(self, at: core.LVecBase3f, age: float) -> None:
        """A plume of water, which falls back to a ring of foam."""
        luck = self._luck[:_PUFFS]
        bearings, flight = np.arange(_PUFFS) * math.tau / _PUFFS, min(age, 1.6)
        reach, height = 1.8 + 2.2 * flight * luck[:, 0], np.maximum((3 + 5 * luck[:, 1]) * flight - 5 * flight**2, 0)
        places = np.column_stack([at[0] + reach * np.cos(bearings), at[1] + reach * np.sin(bearings), height - 0.3])
        self._smoke.place(
            places, None, np.outer(0.5 + 0.7 * luck[:, 2], (1, 1, 1 - 0.55 * flight)), (0.9, 0.95, 1, 0.75)
        )


def cracks() -> Mesh:
    """On the windscreen, in the cabin's axes."""
    rng, lines = np.random.default_rng(5), []
    bearings = (np.arange(13) + rng.uniform(-0.35, 0.35, 13))[:, None] * math.tau / 13 + rng.normal(0, 0.07, (13, 5))
    reach = np.array([0.008, 0.05, 0.13, 0.27, 0.5]) * rng.uniform(0.7, 1.3, (13, 5))
    x, up = -0.16 + reach * np.cos(bearings), np.clip(0.5 + 1.3 * reach * np.sin(bearings), 0, 1)
    web = np.stack([x, 1.15 - 0.68 * up, -0.28 + 0.5 * up], axis=-1)
    for ray, following in zip(web, np.roll(web, 1, axis=0), strict=True):
        lines += [(ray[step], ray[step + 1]) for step in range(4)]
        lines += [(ray[step], following[step]) for step in range(4) if rng.random() < 0.95 - 0.25 * step]
    return join(beam(start, end, 0.003, 3) for start, end in lines if np.any(start != end))
