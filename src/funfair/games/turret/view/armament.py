"""The guns, which turn with the aim, and all that they fire."""

import numpy as np
from panda3d import core

from funfair.art.colour import linear
from funfair.art.mesh import Mesh
from funfair.art.shapes import lathe, sphere
from funfair.base.arrays import Record, Records
from funfair.games.turret.state import BARREL, BEAM_GLOW, EMITTER, Gun
from funfair.games.turret.view.guns import muzzle_flash
from funfair.games.turret.view.station import AMBER, CYAN
from funfair.geometry.easing import Follower, approach
from funfair.geometry.poses import headings_of, turns_from_hpr
from funfair.view import UNLIT, Crowd, Material, Particles, Stage

GUN_COLOURS = {Gun.CANNON: AMBER, Gun.BEAM: CYAN, Gun.MISSILES: "#7dff9a"}
GLOW = Material(lit=False, blend="light", surface="albedo *= pow(abs(dot(normal, view)), 2.5);")
_RAY = Material(lit=False, blend="light", two_sided=True)
_METAL = Material(gloss=0.6, rim=0.25)
_TRUNNION = core.Vec3(0, 1.5, -0.68)
_FLASH_ENDS = 0.3  # of the recoil
_SMOKE_STEP = 1 / 110  # seconds between puffs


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
                None if name in ("chair", "gunner", "missile") else self._mount,
                casts_shadow=name != "missile",
            )
            for name, mesh in meshes.items()
        }
        self.gunner = self._parts["gunner"].node
        self.gunner.reparent_to(self._parts["chair"].node)
        for name in ("chair", "gunner"):
            self._parts[name].place([(0, 0, 0)])
        self._tracers = Crowd(stage, lathe([(0, -7), (0.09, -0.5), (0, 0)], 4).painted("#ffd27a", 7), UNLIT)
        self._ray = Crowd(stage, lathe([(0.07, 0), (0.22, 0.05), (1, 1)], 10, smooth=True), _RAY)
        self._flashes, self._orb = (
            Crowd(stage, muzzle_flash(), UNLIT, self._mount),
            Crowd(stage, sphere(1, 10), GLOW, self._mount),
        )
        self._flashes.place(np.zeros((2, 3)))
        self._smoke = Particles(stage, 2048)
        self._recoil, self._smoked_at = [0.0, 0.0], 0.0
        self._chair = Follower(slack=10, rate=5)
        self._lit_for: tuple[int, float, float] | None = None

    def kick(self, side: int) -> None:
        self._recoil[side % 2] = 1

    def draw(self, turret: Record, heading: float, pitch: float, lift: float, dt: float) -> None:
        """`lift` is the pitch to which the whole mount is raised about the eyes."""
        self._cradle.set_hpr(heading, lift, 0)
        self._cradle.set_pos_hpr(self._cradle.get_quat().xform(_TRUNNION), (heading, pitch, 0))
        self._parts["chair"].node.set_h(self._chair.follow(heading, dt))
        gun, heat, charge = int(turret["gun"]), float(turret["heat"]), float(turret["charge"])
        glow = float(turret["beam_left"]) / BEAM_GLOW * float(turret["beam_power"])
        if self._lit_for != (gun, charge, glow):
            self._lit_for = gun, charge, glow
            self._cannon_light, ray, missiles = (
                linear(colour, 0.8 if gun == which else 0.14) for which, colour in GUN_COLOURS.items()
            )
            self._parts["emitter"].place([(0, 0, 0)], tints=np.multiply(ray, 1 + 3 * charge))
            self._parts["racks"].place([(0, 0, 0)], tints=missiles)
            self._orb.place([EMITTER], scales=0.16 * charge + 0.2 * glow + 1e-4, tints=(1, 4, 6))
        (red, green, blue), (x, y, z), (left, right) = self._cannon_light, BARREL, self._recoil
        muzzles = np.array([(-x, y - 0.16 * left, z), (x, y - 0.16 * right, z)])
        self._parts["barrel"].place(muzzles, tints=(red + 4 * heat**2, green * (1 - 0.6 * heat), blue))
        if max(left, right) > _FLASH_ENDS:
            self._flashes.place(muzzles, scales=[[0.17 * kick * (kick > _FLASH_ENDS) + 1e-4] for kick in self._recoil])
        else:
            self._flashes.node.hide()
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
