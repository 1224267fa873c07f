"""The guns, which turn with the aim, and all that they fire."""

import numpy as np
from panda3d import core

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.art.shapes import beam, box, cylinder, hull, lathe, ring, sphere
from funfair.base.arrays import Record, Records
from funfair.games.turret.state import BARREL, BEAM_GLOW, EMITTER, RACK, Gun
from funfair.games.turret.view.station import AMBER, CYAN, DARK, FLOOR, SLATE, WHITE
from funfair.geometry.easing import Follower, approach
from funfair.geometry.poses import headings_of, turns_from_hpr
from funfair.view import UNLIT, Crowd, Material, Particles, Stage

GUN_COLOURS = {Gun.CANNON: AMBER, Gun.BEAM: CYAN, Gun.MISSILES: "#7dff9a"}
GLOW = Material(lit=False, blend="light", surface="albedo *= pow(abs(dot(normal, view)), 2.5);")
_RAY = Material(lit=False, blend="light", two_sided=True)
_METAL = Material(gloss=0.6, rim=0.25)
_TRUNNION = core.Vec3(0, 1.5, -0.68)
_SMOKE_STEP = 1 / 110  # seconds between puffs


def _lamp(mesh: Mesh) -> Mesh:
    return mesh.painted("#ffffff", 1.5, tinted=True)


def barrel() -> Mesh:
    """Its muzzle is at the origin."""
    tube = lathe(
        [
            (0.075, -1.5),
            (0.075, -0.75),
            (0.045, -0.7),
            (0.045, -0.2),
            (0.068, -0.17),
            (0.068, 0),
            (0.03, 0),
            (0.03, -0.1),
        ],
        8,
    )
    jacket = hull([(-1.9, 0.1, 0.1), (-1.7, 0.15, 0.13), (-1.05, 0.14, 0.12), (-0.85, 0.09, 0.085)]).painted(WHITE)
    fins = [_lamp(ring(0.056, 0.03, 0.03, 8)).moved(y=y) for y in (-0.6, -0.5, -0.4, -0.3)]
    return join([tube.painted(DARK), jacket, box(0.1, 0.5, 0.262).painted(AMBER).moved(y=-1.4), *fins])


def emitter() -> Mesh:
    stay = beam((0, -1.25, -0.08), (0, -2.3, -0.55), 0.11, 6).painted(DARK)
    prong = (
        hull([(-1.0, 0.04, 0.05), (-0.3, 0.035, 0.045, 0, 0.03), (0.05, 0.008, 0.01, 0, -0.02)])
        .painted(WHITE)
        .moved(0.12)
    )
    coils = [_lamp(ring(0.07, 0.025, 0.04, 10)).moved(y=y) for y in (-0.8, -0.65, -0.5, -0.35)]
    base = hull([(-1.3, 0.06, 0.04, -0.05), (-1.1, 0.13, 0.07, -0.02), (-0.9, 0.15, 0.06)]).painted(SLATE)
    return join([prong.mirrored(), base, cylinder(0.04, 0.8, 6).painted(DARK).moved(y=-0.6), *coils, stay]).moved(
        *EMITTER
    )


def racks() -> Mesh:
    pod = join([box(0.3, 0.8, 0.3, 0.05).painted(SLATE), _lamp(box(0.31, 0.5, 0.025))]).moved(y=-0.3)
    tips = [_lamp(lathe([(0.045, 0.1), (0, 0.24)], 6)).moved(x, 0, z) for x in (-0.07, 0.07) for z in (-0.07, 0.07)]
    arm = [
        beam((1.2, 0.7, -0.5), (0.7, 0.6, -0.68), 0.14).painted(DARK),
        beam((0.7, 0.6, -0.68), (0.62, -0.1, -0.75), 0.18).painted(DARK),
    ]
    return join([join([pod, *tips]).moved(*RACK), *arm]).mirrored()


def chair() -> Mesh:
    back = (
        hull([(0, 0.3, 0.07), (0.55, 0.33, 0.08), (0.75, 0.15, 0.07), (1.0, 0.15, 0.07)])
        .turned(pitch=98)
        .moved(0, -0.34, -0.85)
    )
    base = (
        lathe([(0.8, FLOOR), (0.7, FLOOR + 0.15), (0.25, FLOOR + 0.25), (0.2, -0.95)], 10)
        .turned(pitch=90)
        .painted(DARK)
    )
    yoke = beam((0, 0, -1.1), (0.62, -0.1, -0.75), 0.16).painted(WHITE).mirrored()
    return join([join([back, box(0.6, 0.6, 0.14, 0.05).moved(0, -0.05, -0.88)]).painted("#b8622c"), base, yoke])


def missile() -> Mesh:
    body = lathe([(0.2, -0.6), (0.13, -0.3), (0.13, 0.4), (0, 0.8)], 5).painted(WHITE, 0.4)
    return join([body, lathe([(0, -2.4), (0.22, -0.8), (0.12, -0.6)], 5).painted("#ffd9a0", 8)])


def cover() -> Mesh:
    """Stands for the game in the launcher."""
    return join([chair(), emitter(), racks(), barrel().moved(*BARREL).mirrored()])


PARTS = {"barrel": barrel, "emitter": emitter, "racks": racks, "chair": chair, "missile": missile}


class Armament:
    def __init__(self, stage: Stage, meshes: dict[str, Mesh]) -> None:
        # The guns tip about their own middle, not about the eyes, so that aiming high does not lift them into view.
        self._world = stage.world
        self._cradle = stage.world.attach_new_node("cradle")
        self._mount = self._cradle.attach_new_node("mount")
        self._mount.set_pos(-_TRUNNION)
        self._parts = {
            name: Crowd(
                stage,
                mesh,
                _METAL,
                None if name in ("chair", "missile") else self._mount,
                casts_shadow=name != "missile",
            )
            for name, mesh in meshes.items()
        }
        self._parts["chair"].place([(0, 0, 0)])
        self._tracers = Crowd(stage, lathe([(0, -7), (0.09, -0.5), (0, 0)], 4).painted("#ffd27a", 7), UNLIT)
        self._ray = Crowd(stage, lathe([(0.07, 0), (0.22, 0.05), (1, 1)], 10, smooth=True), _RAY)
        self._flares = Crowd(stage, sphere(1, 10), GLOW, self._mount)
        self._flares.place(np.zeros((3, 3)), tints=[(6, 3, 0.8), (6, 3, 0.8), (1, 4, 6)])
        self._smoke = Particles(stage, 2048)
        self._recoil, self._smoked_at = [0.0, 0.0], 0.0
        self._chair = Follower(slack=10, rate=5)
        self._lit_for: tuple[int, float] | None = None

    def kick(self, side: int) -> None:
        self._recoil[side % 2] = 1

    def draw(self, turret: Record, heading: float, pitch: float, lift: float, dt: float) -> None:
        """`lift` is the pitch to which the whole mount is raised about the eyes."""
        self._cradle.set_hpr(heading, lift, 0)
        self._cradle.set_pos_hpr(self._cradle.get_quat().xform(_TRUNNION), (heading, pitch, 0))
        self._parts["chair"].node.set_h(self._chair.follow(heading, dt))
        gun, heat, charge = int(turret["gun"]), float(turret["heat"]), float(turret["charge"])
        glow = float(turret["beam_left"]) / BEAM_GLOW * float(turret["beam_power"])
        if self._lit_for != (gun, charge):
            self._lit_for = gun, charge
            self._cannon_light, ray, missiles = (
                linear(colour, 0.8 if gun == which else 0.06) for which, colour in GUN_COLOURS.items()
            )
            self._parts["emitter"].place([(0, 0, 0)], tints=np.multiply(ray, 1 + 3 * charge))
            self._parts["racks"].place([(0, 0, 0)], tints=missiles)
        (red, green, blue), (x, y, z), (left, right) = self._cannon_light, BARREL, self._recoil
        muzzles = np.array([(-x, y - 0.16 * left, z), (x, y - 0.16 * right, z), EMITTER])
        self._parts["barrel"].place(muzzles[:2], tints=(red + 4 * heat**2, green * (1 - 0.6 * heat), blue))
        sizes = [[size + 1e-4] for size in (0.17 * left**2, 0.17 * right**2, 0.16 * charge + 0.2 * glow)]
        self._flares.place(muzzles, scales=sizes)
        self._recoil = [approach(kick, 0, 22, dt) for kick in self._recoil]
        if glow > 0:
            start = np.array(self._mount.get_mat(self._world).xform_point(EMITTER))
            span = turret["beam_end"] - start
            scale = 0.9 * glow, np.linalg.norm(span) + 1e-3, 0.9 * glow
            self._ray.place([start], turns_from_hpr(np.array([*headings_of(span), 0])), scale, (0.5, 2.2, 3.5))
        else:
            self._ray.node.hide()

    def draw_shots(self, shots: Records, lag: float, seconds: float, *, cut: bool) -> None:
        """`lag` is how many seconds before the observation the drawn moment is."""
        if cut:
            self._smoke.clear()
            self._smoked_at = seconds
        if not len(shots):
            self._tracers.node.hide()
            self._parts["missile"].node.hide()
            self._smoked_at = seconds
            return
        velocity = shots["velocity"]
        age = np.maximum(shots["age"] - lag, 0)[:, None]
        positions = shots["position"] - velocity * (shots["age"][:, None] - age)
        turns = turns_from_hpr(np.stack([*headings_of(velocity), 0 * age[:, 0]], axis=1))
        guided = shots["gun"] == Gun.MISSILES.value
        # A tracer grows out of its muzzle, and thickens so that it still shows far off.
        sizes = np.minimum(age * (16, 45, 16) + (0.4, 0.01, 0.4), (6, 1.6, 6))
        self._tracers.place(positions[~guided], turns[~guided], sizes[~guided])
        self._parts["missile"].place(positions[guided], turns[guided])
        puffs = int((seconds - self._smoked_at) / _SMOKE_STEP)
        self._smoked_at += puffs * _SMOKE_STEP
        if puffs > 0 and guided.any():
            back = np.minimum(np.arange(min(puffs, 16))[:, None, None] * _SMOKE_STEP, age[guided])
            along = (positions[guided] - velocity[guided] * back).reshape(-1, 3)
            self._smoke.burst(along, len(along), (0.1, 0.085, 0.085), speed=0.35, size=0.55, life=1.3)
