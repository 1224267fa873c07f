"""The three settings: their light, their colours, and where their props stand."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from funfair.art.colour import linear
from funfair.art.mesh import Mesh
from funfair.base.arrays import Floats
from funfair.games.racer.view import props
from funfair.geometry.poses import normalised, turns_about, turns_from_axes, within
from funfair.systems.tube import Tube
from funfair.view import Look, Planet

HOOP_SPACING = 330.0
_USUAL_LENGTH = 8000.0  # counts are for a track this long


class Group(NamedTuple):
    """The arguments of `Crowd.place`, after a mesh. Any leading share of the rows is spread evenly."""

    mesh: Mesh
    positions: Floats
    turns: Floats
    scales: Floats
    tints: Floats


class Scatter:
    """Finds random places near a tube that leave it clear."""

    def __init__(self, tube: Tube) -> None:
        self.tube = tube
        self.room = 1.5 * tube.radius + 12  # for the widest split and the highest jump
        self._rng = np.random.default_rng(len(tube.cells))
        self._axis = KDTree(tube.loop.centre[::5])

    def floating(self, mesh: Mesh, count: int, sizes: tuple[float, float], reach: float, *colours: str) -> Group:
        centres, scales = self._candidates(count, sizes)
        away = self.room + 1.4 * scales + reach * self._rng.random((len(scales), 1)) ** 1.5
        positions = centres + normalised(self._rng.normal(size=centres.shape)) * away
        turns = normalised(self._rng.normal(size=(len(scales), 4)))
        clear = self._axis.query(positions)[0] > self.room + 1.4 * scales[:, 0]
        scales = scales * self._rng.uniform(0.75, 1, centres.shape)
        return Group(mesh, positions[clear], turns[clear], scales[clear], self._tints(int(clear.sum()), colours))

    def standing(self, mesh: Mesh, count: int, sizes: tuple[float, float], reach: float, *colours: str) -> Group:
        """For towers, whose tops are at their origin and whose feet are lost in the haze below."""
        centres, scales = self._candidates(count, sizes)
        positions = centres + self._rng.normal(0, (reach, reach, 90), centres.shape)
        column = positions[:, None] - np.linspace(-0.4, 16, 80)[:, None] * scales[:, None] * (0, 0, 1)
        clear = (
            self._axis.query(column)[0].min(axis=1) > self.room + scales[:, 0] * np.abs(mesh.points[:, :2]).max() * 1.5
        )
        turns = turns_about(2, self._rng.uniform(0, math.tau, int(clear.sum())))
        return Group(mesh, positions[clear], turns, scales[clear], self._tints(len(turns), colours))

    def landmark(self, mesh: Mesh, size: float, colour: str) -> Group:
        """One huge thing, as near to the middle of the track as it fits."""
        centre = self.tube.loop.centre.mean(axis=0)
        turn = turns_from_axes([(0.25, 0.3, 1)], (0, 1, 0))
        outline = mesh.scaled(size).posed(centre, turn[0]).points[::7]
        drop = 0.0
        while self._axis.query(outline - (0, 0, drop))[0].min() < self.room + 0.08 * size:
            drop += 60
        return Group(mesh, centre[None] - (0, 0, drop), turn, np.full((1, 1), size), np.array([linear(colour)]))

    def hoops(self, light: str) -> Group:
        loop = self.tube.loop
        cells = self.tube.cell_at(np.linspace(0, loop.length, round(loop.length / HOOP_SPACING), endpoint=False))
        cells = self._rng.permutation(cells[1:])
        turns = within(turns_from_axes(loop.forward[cells], loop.up[cells]), turns_about(1, cells * 0.37))
        return Group(
            props.hoop(light),
            loop.centre[cells],
            turns,
            np.full((len(cells), 1), self.room + 3),
            np.ones((len(cells), 3)),
        )

    def _candidates(self, count: int, sizes: tuple[float, float]) -> tuple[Floats, Floats]:
        count = math.ceil(count * min(max(self.tube.length / _USUAL_LENGTH, 0.7), 3))
        scales = sizes[0] * (sizes[1] / sizes[0]) ** self._rng.random((count, 1)) ** 1.6
        return self._rng.choice(self.tube.loop.centre, count), scales

    def _tints(self, count: int, colours: tuple[str, ...]) -> Floats:
        return self._rng.choice([linear(colour) for colour in colours], count) * self._rng.uniform(0.7, 1.2, (count, 1))


@dataclass(frozen=True)
class Scenery:
    look: Look
    panels: str
    seams: str
    lamps: str
    dress: Callable[[Scatter], Iterator[Group]]


def _asteroids(scatter: Scatter) -> Iterator[Group]:
    stone = "#8a6f78", "#6f6488", "#a17c68"
    yield scatter.floating(props.boulder(1, 14), 520, (1.5, 9), 130, *stone)
    yield scatter.floating(props.boulder(2), 260, (9, 45), 520, *stone)
    yield scatter.floating(props.geode(3, "#6fb8ff"), 70, (14, 60), 330, *stone)
    yield scatter.floating(props.boulder(4, 110), 46, (70, 260), 1500, *stone)


def _refinery(scatter: Scatter) -> Iterator[Group]:
    rust = "#a8603c", "#8a8f98", "#b58c52"
    yield scatter.standing(props.chimney("#ff9b30"), 170, (70, 260), 330, *rust)
    yield scatter.standing(props.tank_farm("#46f0e0"), 150, (60, 230), 380, *rust)
    yield scatter.floating(props.boulder(5, 12), 200, (1, 5), 110, "#4a3a38")


def _station(scatter: Scatter) -> Iterator[Group]:
    hulls = "#b9c4d2", "#8895a8", "#c8b9a2"
    yield scatter.landmark(props.broken_wheel("#9fe8ff"), 1150, hulls[0])
    yield scatter.floating(props.module("#ffd9a0"), 75, (22, 110), 480, *hulls)
    yield scatter.floating(props.truss(), 80, (25, 130), 300, *hulls)
    yield scatter.floating(props.wreckage(1), 420, (1.5, 16), 170, *hulls)


SCENERIES = {
    "asteroids": Scenery(
        Look(
            sun=(-0.68, -0.3, 0.55),
            sunlight=linear("#ffd9b0", 2.0),
            fill_above=linear("#7f86e8", 0.55),
            fill_below=linear("#a05a9c", 0.5),
            rim=linear("#7fa8ff", 0.22),
            zenith=linear("#0a0a24"),
            horizon=linear("#352356"),
            nadir=linear("#0d1030"),
            fog=1900,
            nebula=linear("#e0459c", 0.55),
            wisps=linear("#2c8fe8", 0.6),
            stars=1.6,
            planet=Planet((0.05, 1, 0.27), 21, linear("#ffc48a"), linear("#b04a3c"), ringed=True),
        ),
        panels="#4c5678",
        seams="#35c8ff",
        lamps="#ff7ad0",
        dress=_asteroids,
    ),
    "refinery": Scenery(
        Look(
            sun=(-0.3, 0.85, 0.36),
            sunlight=linear("#ffc48a", 2.2),
            fill_above=linear("#6aa6c8", 0.6),
            fill_below=linear("#e8763a", 0.6),
            rim=linear("#ffb070", 0.2),
            zenith=linear("#08202e"),
            horizon=linear("#8a4a30"),
            nadir=linear("#4a1a18"),
            fog=1000,
            nebula=linear("#ff8a3a", 0.35),
            wisps=linear("#1ab0b8", 0.4),
            stars=0.7,
            planet=Planet((0.95, 0.3, 0.4), 27, linear("#9fe8d8"), linear("#1f6a80")),
        ),
        panels="#4d535f",
        seams="#3ce0ff",
        lamps="#ffb040",
        dress=_refinery,
    ),
    "station": Scenery(
        Look(
            sun=(0.7, -0.25, 0.55),
            sunlight=linear("#fff0dc", 1.9),
            fill_above=linear("#5f9cd0", 0.5),
            fill_below=linear("#4a78c8", 0.6),
            rim=linear("#7fe0ff", 0.22),
            zenith=linear("#040814"),
            horizon=linear("#12344a"),
            nadir=linear("#071426"),
            fog=2400,
            nebula=linear("#22c8a0", 0.42),
            wisps=linear("#6a4cff", 0.6),
            stars=2.0,
            planet=Planet((-0.45, 0.9, 0.12), 30, linear("#cfe8ff"), linear("#2a56b8")),
        ),
        panels="#525d72",
        seams="#b07cff",
        lamps="#9fe8ff",
        dress=_station,
    ),
}
