"""The scene behind the launcher."""

import math

import numpy as np

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.art.shapes import beam, box, lathe, ring, sheet, sphere
from funfair.base.arrays import Floats
from funfair.geometry.poses import turns_about, turns_from_hpr
from funfair.view.app import App
from funfair.view.crowd import Crowd
from funfair.view.effects import Particles
from funfair.view.look import NIGHT
from funfair.view.material import UNLIT, Material

_HUB, _WHEEL_RADIUS, _CARS = np.array([30.0, 88.0, 34.0]), 28.0, 16
_PLINTH = np.array([3.4, 12.5, 0.0])
_BRIGHT = np.array([linear(code) for code in ("#ffc23d", "#ff4f7a", "#4fe3ff", "#a97bff")])
_WARM, _IRON = "#ffd9a0", "#d8d4f0"
# Each tent's x, y and radius.
_TENTS = np.array(
    [(-3, 58, 11), (40, 52, 8), (-26, 47, 7), (66, 84, 10), (-52, 80, 12), (21, 33, 3.4), (-30, 24, 3.6), (12, 66, 5)]
)
_CANVAS = Material(
    gloss=0.1,
    rim=0.6,
    surface="""
if (pattern == 1) {
    albedo = mix(albedo, vec3(0.9, 0.82, 0.7), lines(uv.x + 0.25, 0.5));
    glow = albedo * uv.y;
}
""",
)
_PAVING = Material(
    gloss=0.6,
    rim=0.1,
    surface="""
vec2 tile = vec2(uv.x + uv.y, uv.x - uv.y) * 0.4;
albedo *= 0.6 + 0.7 * hash(floor(tile)) * clamp(1.2 - range / 60.0, 0.0, 1.0);
albedo *= 1.0 - 0.7 * max(lines(tile.x, 0.04), lines(tile.y, 0.04));
vec2 to_wheel = (uv - vec2(18.0, 70.0)) / 42.0;
glow = albedo * vec3(3.2, 1.2, 0.9) / (1.0 + 3.0 * dot(to_wheel, to_wheel));
""",
)


class Fairground:
    def __init__(self, app: App) -> None:
        stage = self._stage = app.stage
        stage.set_look(NIGHT)
        self._immersive = app.rig.immersive
        rng = np.random.default_rng(3)
        x, y = np.meshgrid([-900, 900], [-900, 900])
        stage.add(sheet(np.stack([x, y, 0 * x], -1)).painted("#5a4f78").mapped(x, y), _PAVING)
        stage.add(join([_supports().moved(*_HUB), _plinth().moved(*_PLINTH)]))
        self._wheel = stage.add(_spokes())
        self._wheel.set_pos(*_HUB)
        self._wheel_bulbs = Crowd(stage, sphere(0.3, 6), UNLIT, self._wheel)
        bearing, reach = np.meshgrid(np.arange(_CARS) * math.tau / _CARS, np.linspace(0.15, 1, 12))
        bearing, reach = np.r_[bearing.ravel(), np.arange(96) * math.tau / 96], np.r_[reach.ravel(), np.ones(96)]
        self._bulb_places, self._bulb_reach = _round_wheel(bearing, reach) - (0, 1.6, 0), reach
        self._cars = Crowd(stage, _car())

        places = np.column_stack([_TENTS[:, :2], np.zeros(len(_TENTS))])
        Crowd(stage, _tent(), _CANVAS).place(
            places, scales=_TENTS[:, 2:], tints=_BRIGHT[[1, 2, 3, 1, 2, 1, 3, 0]] * 0.8
        )
        bearing, reach = rng.uniform(0, math.tau, 500), rng.uniform(125, 200, 500)
        trees = np.column_stack([reach * np.sin(bearing), reach * np.cos(bearing), np.zeros(500)])
        pine = lathe([(0.4, 0), (0.16, 0.45), (0.28, 0.42), (0, 1)], 6).turned(pitch=90).painted("#15224a")
        Crowd(stage, pine, Material(gloss=0, rim=0.3)).place(trees, scales=rng.uniform(9, 24, (500, 1)))
        poles = np.array([(-22, 20), (-7, 25), (9, 26), (21, 20), (-30, 38), (-9, 43), (13, 44), (36, 38)])
        Crowd(stage, beam((0, 0, 0), (0, 0, 7.2), 0.16).painted("#2a2444")).place(np.insert(poles, 2, 0, axis=1))
        bulbs = np.concatenate([_festoon(poles[at], poles[at + 1]) for at in (0, 1, 2, 4, 5, 6)])
        Crowd(stage, sphere(0.09, 6), UNLIT).place(bulbs, tints=5 * np.resize(_BRIGHT, (len(bulbs), 3)) + 1)
        self._exhibit: Crowd | None = None
        self._fireworks, self._rng, self._next_rocket = Particles(stage), rng, 0.0

    def display(self, mesh: Mesh | None) -> None:
        """Puts a model on the plinth, whatever its size."""
        if self._exhibit:
            self._stage.remove(self._exhibit.node)
        self._exhibit = None
        if mesh is not None:
            low, high = mesh.points.min(axis=0), mesh.points.max(axis=0)
            fitted = mesh.moved(*-(low + high) / 2).scaled(5.6 / (high - low).max())
            self._exhibit = Crowd(self._stage, fitted, Material(gloss=1.0))

    def draw(self, seconds: float) -> None:
        stage = self._stage
        stage.set_time(seconds)
        if self._immersive:  # level and still, with the show to the right of the menu
            stage.place_body((0, 2, 2.6), turns_from_hpr((17, 0, 0)))
        else:
            sway = math.sin(0.2 * seconds)
            stage.place_body((0.7 * sway, 0, 3.6), turns_from_hpr((0.8 * sway, 7, 0)))
        stage.set_lamp((2, 9, 2.5), linear(_WARM, 2.2), 6)
        turn = 0.07 * seconds
        self._wheel.set_r(math.degrees(turn))
        wave = np.sin(7 * self._bulb_reach - 1.8 * seconds)[:, None] / 2 + 0.5
        self._wheel_bulbs.place(self._bulb_places, tints=5 * (_BRIGHT[0] * wave + _BRIGHT[1] * (1 - wave)) + 0.4)
        cars = _HUB + _round_wheel(np.arange(_CARS) * math.tau / _CARS + turn, np.ones(_CARS))
        self._cars.place(cars, turns_about(1, 0.05 * math.sin(seconds)), tints=np.resize(_BRIGHT, (_CARS, 3)))
        if self._exhibit:
            place = (*_PLINTH[:2], 2.3 + 0.12 * math.sin(1.3 * seconds))
            self._exhibit.place([place], turns_from_hpr((125 + 18 * seconds, 3, -7)), tints=_BRIGHT[0])
        if seconds >= self._next_rocket:
            self._next_rocket = seconds + self._rng.uniform(0.9, 2.2)
            at, colour = self._rng.uniform((-30, 190, 70), (150, 220, 120)), 6 * self._rng.choice(_BRIGHT)
            self._fireworks.burst(at, 150, tuple(colour), speed=11, carried=(0, 0, -2), size=0.7, life=2.2)


def _round_wheel(bearing: Floats, reach: Floats) -> Floats:
    return _WHEEL_RADIUS * reach[:, None] * np.column_stack([np.sin(bearing), 0 * bearing, np.cos(bearing)])


def _spokes() -> Mesh:
    spoke = box(0.3, 0.3, 2 * _WHEEL_RADIUS)
    rims = [ring(share * _WHEEL_RADIUS, 0.4, 0.4, 2 * _CARS) for share in (1, 0.88, 0.5)]
    side = join([*rims, *(spoke.turned(roll=360 * step / _CARS) for step in range(_CARS // 2))]).painted(_IRON, 0.25)
    hub = lathe([(0, -2.2), (2.2, -1.9), (2.2, 2)], 10).painted(_WARM, 2.5)
    return join([side.moved(y=-1.3), side.moved(y=1.3), hub])


def _supports() -> Mesh:
    return join(beam((0, y, 0), (15, 2 * y, -_HUB[2]), 1.3) for y in (-2.4, 2.4)).mirrored().painted("#6b5fa8", 0.15)


def _car() -> Mesh:
    tub = lathe([(0, -3.6), (1.2, -3.5), (1.7, -2.3), (0, -2.3)], 8).painted("#ffffff", 0.7, tinted=True)
    roof = lathe([(0, -1.2), (1.9, -1.2), (0.3, -0.4), (0, 0)], 8).painted("#ffffff", 0.7, tinted=True)
    return join([tub, roof, lathe([(0.9, -2.3), (0.9, -1.2)], 6).painted(_WARM, 2)]).turned(pitch=90)


def _tent() -> Mesh:
    """One metre in radius. Its u counts stripes, and its v is how brightly the lamps inside show through."""
    radius, height = np.array(
        [(0.95, 0), (0.95, 0.5), (1.04, 0.46), (1.04, 0.54), (0.55, 0.74), (0.2, 1.0), (0, 1.3)]
    ).T[:, :, None]
    bearing = np.linspace(0, math.tau, 25)
    cloth = sheet(np.stack(np.broadcast_arrays(radius * np.cos(bearing), radius * np.sin(bearing), height), -1))
    cloth = cloth.mapped(
        np.tile(np.arange(25) / 2, 7), np.repeat([0.9, 0.25, 0.5, 0.5, 0.25, 0.12, 0.05], 25), 1
    ).faceted()
    door = Mesh.of([(-0.22, -0.97, 0), (0.22, -0.97, 0), (0, -0.97, 0.44)], [0, 1, 2]).painted(_WARM, 2.5)
    flag = Mesh.of([(0, 0, 1.3), (0.22, 0, 1.38), (0, 0, 1.46)], [0, 1, 2]).painted("#ffc23d", 1)
    return join([cloth, door, flag, ring(1.045, 0.012, 0.014, 24).turned(pitch=90).moved(z=0.545).painted(_WARM, 4)])


def _plinth() -> Mesh:
    drum = lathe([(3.1, 0), (3.1, 0.25), (2.7, 0.3), (2.6, 0.75), (2.3, 0.8), (0, 0.8)], 20).painted("#3b3570")
    trims = [
        ring(radius, 0.05, 0.07, 20).moved(y=y).painted(colour, 4)
        for radius, y, colour in ((2.62, 0.72, "#4fe3ff"), (3.11, 0.2, "#ff4f7a"))
    ]
    return join([drum, *trims]).turned(pitch=90)


def _festoon(start: Floats, end: Floats) -> Floats:
    along = np.linspace(0, 1, 22)[:, None]
    return np.hstack([start + (end - start) * along, 7.2 - 6 * along * (1 - along)])
