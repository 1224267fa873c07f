"""The scene: its root, its light, its sky and its shadows."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d import core

from funfair.art.colour import Colour
from funfair.art.mesh import Mesh
from funfair.geometry.poses import normalised
from funfair.view.geometry import add_bin, mesh_node, square
from funfair.view.glsl import Uniforms
from funfair.view.look import Look, Planet
from funfair.view.material import LIT, Material
from funfair.view.outdoors import Outdoors, Weather
from funfair.view.point_lights import PointLights
from funfair.view.quality import Preset
from funfair.view.shadows import AHEAD, SHADOW_CAMERA, WIDTH, Shadows
from funfair.view.sky import Sky
from funfair.view.window import Window

_NO_PLANET = Planet((0, 0, 1), 0, (0, 0, 0), (0, 0, 0))


class Stage:
    """Things go under `world`, or under `body` to ride with the player as a cockpit does.

    The body stays at the root's origin and the world moves past it, which keeps near things steady far from home.
    """

    def __init__(self, window: Window, preset: Preset) -> None:
        self.root = core.NodePath("stage")
        self.root.set_attrib(core.CullFaceAttrib.make_default())
        self.root.set_antialias(core.AntialiasAttrib.M_multisample)
        self.root.hide(SHADOW_CAMERA)
        self.world = self.root.attach_new_node("world")
        self.body = self.root.attach_new_node("body")
        self.seconds = 0.0
        self._uniforms = Uniforms(
            "stage",
            *("sun", "sunlight", "fill_above", "fill_below", "rim", "zenith", "horizon", "nadir", "nebula", "wisps"),
            *("dawn", "planet", "planet_light", "planet_dark", "lamp", "lamplight", "rig_velocity"),
            *("shadow_middle", "shadow_x", "shadow_y", "shadow_z"),
        )
        self._uniforms.apply(self.root)
        self.outdoors = Outdoors(self.root)
        self.point_lights = PointLights(self.root)
        self._point_lit, self._least_shadow_size = False, 0
        self._shadows = Shadows(window, self.root, self._uniforms)
        self._dressed: list[tuple[core.NodePath, Material, Mesh, bool]] = []
        self.preset = preset
        self._weather: tuple[str, ...] = ()  # as the shaders' defines
        self._sky = Sky(self.root)
        self.set_look(Look())
        self.set_quality(preset)

    def add(
        self,
        mesh: Mesh,
        material: Material = LIT,
        parent: core.NodePath | None = None,
        *,
        casts_shadow: bool = False,
        members: np.dtype[np.void] | None = None,
    ) -> core.NodePath[core.GeomNode]:
        node = mesh_node(mesh, members)
        node.reparent_to(self.world if parent is None else parent)
        if material.blend == "solid" and self.body.is_ancestor_of(node):
            node.set_bin("background", 0)  # first, so that what a cockpit hides is not shaded
        self._dressed.append((node, material, mesh, members is not None))
        self._dress(*self._dressed[-1])
        if casts_shadow:
            self._shadows.add_caster(node, crowd=members is not None)
        return node

    def layer(
        self, material: Material, images: tuple[NDArray[np.uint8], ...] = (), *, casts_shadow: bool = False
    ) -> core.NodePath:
        """An empty node in the world, whose children are drawn with its material and its images."""
        node = self.add(replace(square(), images=images), material, casts_shadow=casts_shadow)
        node.node().remove_all_geoms()
        if material.blend == "solid":  # so that what is hidden is not shaded
            node.set_bin(add_bin("nearest first", core.CullBinManager.BT_front_to_back, 19), 0)
        return node

    @staticmethod
    def keep(node: core.NodePath) -> core.NodePath:
        """Spares a child of the world or the body from `clear`."""
        node.set_tag("kept", "")
        return node

    def remove(self, node: core.NodePath) -> None:
        self._dressed = [entry for entry in self._dressed if entry[0] != node]
        node.remove_node()

    def clear(self) -> None:
        """Empties the world and the body of all that is not kept."""
        for node in (*self.world.get_children(), *self.body.get_children()):
            if not node.has_tag("kept"):
                node.remove_node()
        self._dressed = [entry for entry in self._dressed if entry[0] and entry[0].has_net_tag("kept")]
        self._point_lit = False
        self.set_weather(None)
        self.focus_shadows()
        self.set_lamp((0, 0, 0), (0, 0, 0), 1)
        self.place_body((0, 0, 0), (1, 0, 0, 0))

    def set_quality(self, preset: Preset) -> None:
        self.preset = preset
        self._shadows.resize(max(preset.shadow_size, self._least_shadow_size))
        for entry in self._dressed:
            self._dress(*entry)
        self.set_look(self.look)

    def focus_shadows(self, width: float = WIDTH, ahead: float = AHEAD, least_size: int = 0) -> None:
        """Sharpens shadows for a small scene, `ahead` of the body. The map has `least_size` at any preset."""
        self._shadows.focus(width, ahead)
        self._shadows.aim(self._sun)
        if least_size != self._least_shadow_size:
            self._least_shadow_size = least_size
            self.set_quality(self.preset)

    def use_point_lights(self) -> None:
        """Lets `point_lights` play on every lit material. Until then, and after `clear`, no shader pays for them."""
        self._point_lit = True
        self.set_quality(self.preset)

    def set_weather(self, weather: Weather | None) -> None:
        """Moves the scene into open country, where `outdoors` applies, or back. With None, that costs nothing."""
        self._weather = () if weather is None else ("OUTDOORS", "BEAMS")[: 1 + weather.beams]
        if weather:
            self.outdoors.reset(weather)
        self._sky.set_weather(self._weather)
        for entry in self._dressed:
            self._dress(*entry)

    def set_look(self, look: Look) -> None:
        self.look, uniforms, planet = look, self._uniforms, look.planet or _NO_PLANET
        self._sun = normalised(look.sun).tolist()
        for name in ("sunlight", "fill_above", "fill_below", "rim", "nadir", "wisps", "dawn"):
            uniforms[name] = (*getattr(look, name), 0)
        uniforms["zenith"] = (*look.zenith, not self.preset.bloom_steps)
        uniforms["horizon"] = (*look.horizon, 1 / look.fog)
        uniforms["nebula"] = (*look.nebula, look.stars)
        uniforms["planet"] = (*normalised(planet.direction), math.sin(math.radians(planet.degrees)))
        uniforms["planet_light"], uniforms["planet_dark"] = (*planet.light, 0), (*planet.dark, planet.ringed)
        self._sky.show_planet(look.planet is not None)
        self._shadows.aim(self._sun)
        self.set_time(self.seconds)

    def set_time(self, seconds: float) -> None:
        """The clock of materials and particles. A game sets its own time, so that they pause when it does."""
        self.seconds = seconds
        self._uniforms["sun"] = (*self._sun, seconds)

    def set_lamp(self, offset: ArrayLike, light: Colour, reach: float) -> None:
        """The one local light, placed in the body's axes. It has half its strength at `reach` metres."""
        self._uniforms["lamp"] = (*self.body.get_quat().xform(core.Vec3(*np.asarray(offset))), reach**-2)
        self._uniforms["lamplight"] = (*light, 0)

    def place_body(
        self, position: ArrayLike, turn: ArrayLike, velocity: ArrayLike = (0, 0, 0), dust: float = 0
    ) -> None:
        """Puts the player's seat in the world. Particles streak by `velocity`, and `dust` is how bright Dust is."""
        place, facing = core.Vec3(*np.asarray(position).tolist()), core.Quat(*np.asarray(turn).tolist())
        self.world.set_pos(-place)
        self.body.set_quat(facing)
        self.outdoors.follow(place)
        self.point_lights.follow(place)
        self._uniforms["rig_velocity"] = (*np.asarray(velocity).tolist(), dust)
        self._shadows.follow(place, facing.get_forward())

    def _dress(self, node: core.NodePath, material: Material, mesh: Mesh, crowd: bool) -> None:
        lights = *["SHADOWS"] * (self._shadows.size > 0), *["POINT_LIT"] * self._point_lit
        material.apply(node, mesh, *["CROWD"] * crowd, *lights, *self._weather)
