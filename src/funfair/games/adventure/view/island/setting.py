"""Puts the scenery on the stage, and keeps the light, the grass and the air with the player."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from itertools import pairwise

import numpy as np
from panda3d import core

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.base.arrays import Floats
from funfair.games.adventure.view.island.backdrop import FAR_OFF, MOON, moon
from funfair.games.adventure.view.island.flora import meadow
from funfair.games.adventure.view.island.relief import TEXEL
from funfair.games.adventure.view.island.scenery import Scenery, Tile
from funfair.games.adventure.view.materials import BUILT, GRASS, HAZARD, LAND, LOWEST, SPAN, THINNING
from funfair.systems.character.solids import spun
from funfair.view import App, Look
from funfair.view.geometry import mesh_node, never_cull
from funfair.view.glsl import Uniforms
from funfair.view.outdoors import Weather
from funfair.view.sea import SEA, SEA_LEVEL, SURF, sea

Point = tuple[float, float, float]
_WEATHER = Weather(clouds=linear("#ffdcc8", 1.35), mist=linear("#9fe0c8", 0.5), cover=0.2)
_TINGED = [field.name for field in fields(Look) if field.name in ("sunlight", "fill_above", "zenith", "horizon", "fog")]
_BLOCK = 96.0  # metres along a square of tiles
_CHANGE_SECONDS, _CHANGE_STEP = 4.0, 1 / 15  # of the light, from one region's to another's


def within(parent: core.NodePath, middle: Point, reaches: list[float]) -> core.NodePath:
    """A node that shows its first child up to the first reach from the eye, its second up to the next, and so on."""
    switch = core.LODNode("within")
    switch.set_center(middle)
    for near, far in pairwise([0.0, *reaches]):
        switch.add_switch(far, near)
    return parent.attach_new_node(switch)


class Setting:
    """Whatever uses the island's materials goes under `root`."""

    def __init__(self, app: App, scenery: Scenery, look: Look) -> None:
        self._stage, detail = app.stage, app.preset.detail
        stage, found = app.stage, scenery.survey
        self.root = stage.world.attach_new_node("island")
        self._uniforms = Uniforms("island", "frame", "hero", "meadow", "moment")
        self._uniforms.apply(self.root)
        rows, columns = found.x.shape
        self._uniforms["frame"] = (
            found.x[0, 0] - TEXEL / 2,
            found.y[0, 0] - TEXEL / 2,
            1 / (columns * TEXEL),
            1 / (rows * TEXEL),
        )
        shades = np.dstack([scenery.turf[..., :3] ** (1 / 2.2), scenery.turf[..., 3]])
        self.root.set_shader_inputs(
            relief=_texture((scenery.relief - LOWEST) / SPAN, fine=True), turf=_texture(shades, fine=False)
        )
        stage.set_weather(_WEATHER)
        stage.focus_shadows(64, 20)
        stage.set_look(look)
        self._from = self._to = look
        self._changed, self._unshown = 1.0, 0.0
        self._lay(scenery, detail)
        blades = round(36_000 * detail**2.2)
        patches = meadow(blades, round(12 + 14 * detail)), meadow(blades + 4, round(20 + 50 * detail))
        never_cull(stage.add(join(patches), GRASS, self.root))
        self._sea = stage.add(sea("#137a96"), SEA)
        surf, far_off = stage.layer(SURF), stage.layer(FAR_OFF)
        surf.set_bin("fixed", -2)
        for whole, side, layer in ((scenery.surf, 100, surf), (scenery.offshore, 280, far_off)):
            for piece in _diced(whole, side):
                attach(piece, layer)
        stage.add(moon(), MOON)

    def follow(self, eye: Point, heading: float, hero: Point, rewound: float) -> None:
        """`rewound` drains the world's colours, from 0 to 1."""
        self._uniforms["meadow"] = *eye[:2], *spun(0, 1, heading)
        self._uniforms["hero"], self._uniforms["moment"] = (*hero, 1), (0.7 * rewound, 0, 0, 0)
        self._sea.set_pos(eye[0], eye[1], SEA_LEVEL)

    def light(self, look: Look, dt: float, *, at_once: bool) -> None:
        if look is not self._to:
            self._from, self._to, self._changed = self._stage.look, look, 0.0
        self._unshown += dt
        if self._changed < 1 and (at_once or self._unshown > _CHANGE_STEP):
            self._changed = share = (
                1.0 if at_once else min(self._changed + min(self._unshown, 0.25) / _CHANGE_SECONDS, 1)
            )
            self._unshown = 0.0
            pairs = ((name, np.array(getattr(self._from, name)), getattr(look, name)) for name in _TINGED)
            self._stage.set_look(
                replace(look, **{name: (old + share * (new - old)).tolist() for name, old, new in pairs})
            )

    def _lay(self, scenery: Scenery, detail: float) -> None:
        stage = self._stage
        land, plants = stage.layer(LAND), stage.layer(BUILT)
        built, trees = stage.layer(BUILT, casts_shadow=True), stage.layer(THINNING, casts_shadow=True)
        for layer in (land, built, trees, plants):
            layer.reparent_to(self.root)
        fine, coarse = 20 + 100 * detail, 40 + 220 * detail
        near = min(fine, 45)
        for tiles in _blocks(scenery.tiles):
            lands = [[tile.land[stride] for tile in tiles] for stride in range(3)]
            _lay_block(land, tiles, near, [*zip((fine, coarse, 1e5), lands, strict=True)])
            _lay_block(built, tiles, near, [(25 + 450 * detail, [tile.built for tile in tiles])])
            _lay_block(trees, tiles, near, [(25 + 300 * detail, [tile.trees for tile in tiles])])
            _lay_block(plants, tiles, 25 + 65 * detail, [(25 + 65 * detail, [tile.plants for tile in tiles])])
        for prop in scenery.props:
            attach(prop.mesh, built).set_pos_hpr(*prop.at, prop.heading, 0, 0)
        stage.add(scenery.hazards, HAZARD, self.root).set_bin("fixed", -1)


def attach(mesh: Mesh, parent: core.NodePath) -> core.NodePath:
    node = mesh_node(mesh)
    node.node().set_bounds_type(core.BoundingVolume.BT_box)
    node.reparent_to(parent)
    return node


def _blocks(tiles: list[Tile]) -> Iterable[list[Tile]]:
    blocks = defaultdict(list)
    for tile in tiles:
        blocks[tile.middle[0] // _BLOCK, tile.middle[1] // _BLOCK].append(tile)
    return blocks.values()


def _lay_block(layer: core.NodePath, tiles: list[Tile], near: float, levels: list[tuple[float, list[Mesh]]]) -> None:
    """Each level has a reach, and a mesh for each tile. Once all of them are past `near`, they are drawn as one."""
    x, y, z = np.mean([tile.middle for tile in tiles], axis=0).tolist()
    apart = near + max(math.dist((x, y, z), tile.middle) for tile in tiles)
    afar = [(reach, join(meshes)) for reach, meshes in levels if reach > apart]
    block = within(layer, (x, y, z), [apart, *(reach for reach, _ in afar)])
    each = block.attach_new_node("tiles")
    for number, tile in enumerate(tiles):
        if len(levels[0][1][number].triangles):
            switch = within(each, tile.middle, [reach for reach, _ in levels])
            for _, meshes in levels:
                attach(meshes[number], switch)
    for _, mesh in afar:
        attach(mesh, block) if len(mesh.triangles) else block.attach_new_node("nothing")


def _diced(mesh: Mesh, side: float) -> Iterator[Mesh]:
    """In squares, so that those out of sight are not drawn."""
    squares = mesh.points[mesh.triangles[:, 0], :2] // side @ (1, 1j)
    for square in np.unique(squares):
        used, faces = np.unique(mesh.triangles[squares == square], return_inverse=True)
        yield Mesh(mesh.points[used], mesh.normals[used], mesh.colours[used], mesh.marks[used], faces.reshape(-1, 3))


def _texture(shares: Floats, *, fine: bool) -> core.Texture:
    """A fine one has 16 bits a channel, and any other is sRGB."""
    texture, (rows, columns, _) = core.Texture("island"), shares.shape
    if fine:
        texture.setup_2d_texture(columns, rows, texture.T_unsigned_short, texture.F_rgba16)
        texture.set_ram_image((shares[..., [2, 1, 0, 3]].clip(0, 1) * 65535).astype("u2").tobytes())
    else:
        texture.setup_2d_texture(columns, rows, texture.T_unsigned_byte, texture.F_srgb_alpha)
        texture.set_ram_image((shares[..., [2, 1, 0, 3]].clip(0, 1) * 255).astype("u1").tobytes())
    texture.wrap_u = texture.wrap_v = core.SamplerState.WM_clamp
    return texture
