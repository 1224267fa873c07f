"""Everything that stands still: the tube, its markings, its scenery and the start gantry."""

import math
from dataclasses import dataclass

import numpy as np

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.art.models import model
from funfair.art.shapes import box, lathe, ring, sphere
from funfair.games.racer.course import Kind
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import COUNTDOWN
from funfair.games.racer.view import props
from funfair.games.racer.view.markings import markings
from funfair.games.racer.view.scenery import SCENERIES, Group, Scatter
from funfair.games.racer.view.tube_model import tube_material, tube_pieces
from funfair.geometry.poses import turns_from_axes
from funfair.view import UNLIT, App, Crowd, Material

LAMPS = COUNTDOWN - 1
_PROPS = Material(gloss=0.15, rim=0.9)
_SPINNING = Material(vertex="mat2 spin = rotation(2.5 * TIME); point.xy *= spin; normal.xy *= spin;")
_RED, _GREEN, _DIM = linear("#ff2a2a", 7), linear("#30ff70", 6), linear("#402028")


@dataclass(frozen=True)
class Blueprint:
    surfaces: list[tuple[Mesh, Material]]
    groups: list[Group]


def draw_up(rules: RacerRules) -> Blueprint:
    scenery, tube = SCENERIES[rules.track.scenery], rules.tube
    panelling = tube_material(linear(scenery.seams), linear(scenery.lamps))
    surfaces = [(piece, panelling) for piece in tube_pieces(tube, scenery.panels)]
    surfaces += markings(rules.course, rules.tuning.physics.gate_height)
    scatter = Scatter(tube)
    groups = [scatter.hoops(scenery.lamps), *scenery.dress(scatter)]
    names = (f"racer/{rules.track.scenery}-{number}" for number in range(1, len(groups) + 1))
    return Blueprint(
        surfaces, [group._replace(mesh=model(name, group.mesh)) for name, group in zip(names, groups, strict=True)]
    )


def lamps_lit(seconds: float) -> tuple[int, bool]:
    """How many start lights are on, and whether they are green."""
    return min(max(math.floor(seconds), 0), LAMPS), seconds >= COUNTDOWN


class Circuit:
    def __init__(self, app: App, rules: RacerRules, blueprint: Blueprint) -> None:
        stage, tube = app.stage, rules.tube
        scenery = SCENERIES[rules.track.scenery]
        stage.set_look(scenery.look)
        for mesh, material in blueprint.surfaces:
            stage.add(mesh, material, casts_shadow=material.lit)
        self._app = app
        self._scenery = [(Crowd(stage, group.mesh, _PROPS), group) for group in blueprint.groups]
        self._detail = 0.0

        radius = tube.radius + 14
        turn = turns_from_axes(tube.loop.forward[0], tube.normal(0, tube.top(0)))
        stage.add(_gantry(radius, scenery.seams).posed(tube.loop.centre[0], turn), _PROPS, casts_shadow=True)
        bearings = (np.arange(6)[:, None] * math.tau / 6 + (np.arange(LAMPS) - 1) * 3.4 / radius).ravel() + tube.top(0)
        self._lamp_places = tube.point(np.full(len(bearings), -1.6), bearings, radius - tube.radius - 1)
        self._lamps = Crowd(stage, sphere(1.15, 10), UNLIT)
        self._lit: tuple[int, bool] | None = None

        pickups = rules.course.features[rules.course.features["kind"] == Kind.PICKUP]
        at = pickups["along"], pickups["angle"]
        upright = turns_from_axes(tube.loop.forward[tube.cell_at(at[0])], tube.normal(*at))
        Crowd(stage, model("racer/pickup", _pickup()), _SPINNING).place(tube.point(*at, 1.7), upright)

    def draw(self, seconds: float) -> None:
        if self._detail != self._app.rig.preset.detail:
            self._detail = self._app.rig.preset.detail
            for crowd, (_, *rows) in self._scenery:
                crowd.place(*(row[: math.ceil(len(row) * self._detail)] for row in rows))
        if self._lit != lamps_lit(seconds):
            count, green = self._lit = lamps_lit(seconds)
            colours = [_GREEN if green else _RED if lamp < count else _DIM for lamp in range(LAMPS)]
            self._lamps.place(self._lamp_places, tints=colours * 6)


def _gantry(radius: float, light: str) -> Mesh:
    housing = join([box(11.5, 2.4, 4, 0.6).painted(props.SOOT), box(12, 1.6, 0.3).painted("#ffffff", 2).moved(z=-2.1)])
    housings = (housing.moved(z=radius - 1).turned(roll=60 * step) for step in range(6))
    hoops = ring(radius + 0.8, 2.2, 3.4, 36).painted(props.STEEL), ring(radius + 2.2, 0.5, 3.6, 36).painted(light, 3)
    return join([*hoops, *housings])


def _pickup() -> Mesh:
    gem = lathe([(0, -1.1), (0.8, 0), (0, 1.1)], 4).turned(pitch=90).painted("#d06cff", 2.5)
    return join([gem, ring(1.35, 0.12, 0.12, 12).painted("#ffffff", 2)])
