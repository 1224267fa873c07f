"""What is round the seat: a holographic globe of blips, and arrows to what is out of view."""

import math

import numpy as np

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.art.shapes import box, lathe, ring, sphere
from funfair.games.turret.view.sorting import DIRECTIONS, UNSEEN_ATTACK, Sorted
from funfair.games.turret.view.station import CYAN
from funfair.geometry.poses import turns_about
from funfair.view import UNLIT, App, Crowd, Material
from funfair.view.holograms import Wave, radar

RADIUS = 0.14  # metres
_HALF_WAY = 70.0  # the range of a blip that is half way out, so that near things are spread and far ones still show
_MOST_BLIPS = 300
_CALM, _ANGRY = np.array(linear("#ffd24a", 2.2), "f4"), np.array(linear("#ff3b5c", 4), "f4")
_ARROW_DISTANCE = 2.5


class Radar:
    """Place `node`. Its axes should be the world's, so that a blip lies the way its enemy does."""

    def __init__(self, app: App) -> None:
        stage = app.stage
        self.node = stage.world.attach_new_node("radar")
        self.node.set_scale(RADIUS)
        dome = lathe([(math.cos(at), math.sin(at)) for at in np.linspace(-0.2, math.pi / 2, 8)], 24, smooth=True)
        lines = radar(spacing=0.4, meridians=8, width=0.016, opacity=0.35, wave=Wave(linear("#b07cff"), 0.7, 0.5))
        stage.add(dome.turned(pitch=90).painted(CYAN, 0.8), lines, self.node)
        backing = dome.turned(pitch=90).scaled(1.04).inside_out().painted("#12305a")
        stage.add(backing, UNLIT, self.node)
        rings = [ring(radius, 0.02, 0.01, 24).painted(CYAN, 1) for radius in (0.5, 1.02)]
        base = lathe([(0, -0.3), (1.0, -0.26), (1.08, -0.2), (0, -0.2)], 24).painted("#0e2450")
        stage.add(join([base, *(hoop.moved(y=-0.19) for hoop in rings)]).turned(pitch=90), UNLIT, self.node)
        wedge = Mesh.of([(0, 0, -0.18), (0.55, 0.8, -0.18), (-0.55, 0.8, -0.18)], [0, 1, 2]).painted(CYAN)
        self._gaze = stage.add(wedge, Material(lit=False, blend="glass", surface="alpha = 0.14;"), self.node)
        self._blips = Crowd(stage, sphere(1, 4, smooth=False), UNLIT, self.node)

    def draw(self, enemies: Sorted, heading: float) -> None:
        self._gaze.set_h(heading)
        some = slice(None, None, len(enemies.positions) // _MOST_BLIPS + 1)
        places = enemies.positions[some] / (enemies.ranges[some] + _HALF_WAY)
        tints = _CALM + (_ANGRY - _CALM) * enemies.angry[some]
        self._blips.place(places, scales=0.06 + 0.006 * enemies.radii[some], tints=tints)


class Warnings:
    """One arrow for enemies out of view, and a larger, doubled one for those that attack."""

    def __init__(self, app: App) -> None:
        self._rig = app.rig
        stroke = box(0.11, 0.001, 0.026).moved(0.042).turned(roll=42)
        self._arrows = Crowd(app.stage, stroke.mirrored(), Material(lit=False, two_sided=True), app.rig.head)
        self._arrows.node.set_depth_test(False)
        self._arrows.node.set_bin("fixed", 5)
        self._seat = app.stage.world
        self.shown = [0] * DIRECTIONS  # as `Sorted.out_of_view` gives them

    def draw(self, enemies: Sorted | None) -> None:
        _, wide, _, high = self._rig.eyes[0].tangents
        if self._rig.immersive:  # the edges of a headset's view are blurred or hidden
            wide, high = min(wide, 0.95), min(high, 0.75)
        axes = np.array(self._rig.head.get_mat(self._seat))
        shown = enemies.out_of_view(axes, wide, high) if enemies else [0] * DIRECTIONS
        if shown != self.shown:
            self.shown = shown
            self._place(0.42 if self._rig.immersive else 0.75 * high)

    def close(self) -> None:
        self._arrows.node.remove_node()

    def _place(self, tangent: float) -> None:
        rows = [
            (way * math.tau / DIRECTIONS, tangent - 0.03 * step, level == UNSEEN_ATTACK)
            for way, level in enumerate(self.shown)
            for step in range(level)
        ]
        angle, reach, attack = np.array(rows).reshape(-1, 3).T
        places = np.array([1.25 * reach * np.sin(angle), np.ones(len(rows)), reach * np.cos(angle)]).T
        tints = np.where(attack[:, None], _ANGRY, 0.5 * _CALM)
        self._arrows.place(_ARROW_DISTANCE * places, turns_about(1, angle), 1 + 0.5 * attack[:, None], tints)
