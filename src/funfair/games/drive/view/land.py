"""One tile of the country: its ground with all that grows there, and the surf at its shore."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import KDTree

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.art.shapes import sheet
from funfair.art.textures import fractal_noise
from funfair.base.arrays import Floats, Records
from funfair.games.drive.view.flora import Flora
from funfair.games.drive.world import World
from funfair.geometry.easing import smoothstep
from funfair.systems.road import EDGE, PAVED
from funfair.systems.terrain import TALLEST_BOULDER, TREE
from funfair.view import Material
from funfair.view.sea import SHALLOWS, surf_over
from funfair.view.streaming import Tile

SMALLEST, LARGEST = 128.0, 4096.0

_CELLS, _FEWER_CELLS = 32, 20
_YARD = 17.0  # metres round the house that are level and clear
_MEADOW, _STRAW, _WOOD, _SAND = (np.array(linear(code)) for code in ("#4c7a3a", "#8f9044", "#2c5238", "#d9c08c"))

LAND = Material(
    gloss=0.0,
    rim=0.5,
    surface="""
        normal = normalize(cross(dFdx(from_eye), dFdy(from_eye)));
        if (pattern == 0) {
            // Each facet has its own shade, which follows from its tilt.
            float facet = abs(2.0 * fract(dot(normal, vec3(2.3, 3.1, 1.7))) - 1.0);
            vec3 rock = mix(vec3(0.14, 0.125, 0.125), vec3(0.31, 0.235, 0.175), facet);
            albedo = mix(rock, albedo * (0.88 + 0.24 * facet), smoothstep(0.7, 0.73, normal.z));
            albedo *= mix(1.0, 0.45, uv.x * step(local.z, 0.9));
        }
    """,
)


class Land:
    def __init__(self, world: World, home: Floats, detail: float, flora: Flora) -> None:
        self._terrain, self._home, self._lush, self._flora = world.terrain, home, detail > 0.5, flora
        roads = [world.road, *([world.junction.road] if world.junction else [])]
        self._stations = np.vstack([road.points(road.distances[::2]) for road in roads])
        self._index = KDTree(self._stations[:, :2])

    def tile(self, tile: Tile) -> tuple[Mesh | None, Mesh | None, Mesh | None]:
        """Its land is the first if it is near, and the second if far. The third is its surf."""
        west, south, size = tile
        cells = _CELLS if self._lush or size == SMALLEST else _FEWER_CELLS
        x, y = np.meshgrid(*(start + np.linspace(0, size, cells + 1) for start in (west, south)))
        rng, spacing = np.random.default_rng(abs(hash(tile))), size / cells
        for inner in (x[1:-1, 1:-1], y[1:-1, 1:-1]):  # or the facets would line up in rows
            inner += rng.uniform(-0.25, 0.25, inner.shape) * spacing
        z, gaps = self._terrain.survey(x, y)
        if self._terrain.has_sea and z.max() < -SHALLOWS:
            return None, None, None
        grid = np.stack([x, y, self._cleared(x, y, z, gaps, spacing)], axis=-1)
        # Cliffs are broken into crags, away from the road and from the tile's edges.
        crags = smoothstep(0.9, 1.8, np.hypot(*np.gradient(z, spacing))) * smoothstep(EDGE + 3, EDGE + 10, gaps)
        grid[1:-1, 1:-1] += (rng.uniform(-0.42, 0.42, grid.shape) * crags[..., None] * spacing)[1:-1, 1:-1]
        wooded = self._terrain.woodedness(x.ravel(), y.ravel()).reshape(x.shape)
        parts = [self._ground(grid, wooded, spacing), *self._growth(tile, grid, gaps, wooded, rng)]
        surf = surf_over(grid) if self._terrain.has_sea and size <= 4 * SMALLEST else None
        return (join(parts), None, surf) if size <= 2 * SMALLEST else (None, join(parts), surf)

    def _cleared(self, x: Floats, y: Floats, z: Floats, gaps: Floats, spacing: float) -> Floats:
        """Heights that keep out of the road's way, however coarse the tile."""
        z += (self._home[2] - z) * smoothstep(1.9 * _YARD, _YARD, self._from_home(x, y)) * (z > 0.5)
        near = gaps < min(PAVED + 2 * spacing, 60)
        levels = self._stations[self._index.query(np.column_stack([x[near], y[near]]))[1], 2]
        # Under a V whose foot runs below the road, no facet can reach across and cover it.
        trough = levels + (0.6 if spacing <= 4 else 0.35) * (gaps[near] - max(PAVED + 1, 1.05 * spacing))
        z[near] = np.minimum(z[near] - 0.25 * (gaps[near] < EDGE), trough)
        return z

    def _ground(self, grid: Floats, wooded: Floats, spacing: float) -> Mesh:
        # A skirt hangs from its edges, and hides the cracks beside a coarser tile.
        skirted = np.pad(grid, ((1, 1), (1, 1), (0, 0)), "edge")
        skirted[..., 2] -= np.pad(np.zeros(wooded.shape), 1, constant_values=1.5 * spacing)
        dry = smoothstep(0.35, 0.7, fractal_noise(skirted / (70, 70, 40), 3, 3))[..., None]
        colours = _blend(_blend(_MEADOW, _STRAW, dry), _WOOD, np.pad(wooded, 1, "edge")[..., None] * 0.9)
        ground = sheet(skirted, np.broadcast_to((0, 0, 1), skirted.shape))
        if self._terrain.has_sea:
            colours = _blend(colours, _SAND, smoothstep(3.4, 1.8, np.pad(grid[..., 2], 1, "edge"))[..., None])
            ground.marks[:, 0] = 1  # it is wet near the water
            ground = replace(ground, triangles=ground.triangles[ground.points[ground.triangles, 2].max(axis=1) > -0.5])
        ground.colours[:, :3] = colours.reshape(-1, 3)
        return ground

    def _growth(self, tile: Tile, grid: Floats, gaps: Floats, wooded: Floats, rng: np.random.Generator) -> list[Mesh]:
        flora, size, (x, y, z) = self._flora, tile[2], np.moveaxis(grid, -1, 0)
        gentle = np.hypot(*np.gradient(z, size / (len(z) - 1))) < 0.8
        free = (self._from_home(x, y) > _YARD) & (gaps > EDGE + size / 50)
        dry = free & gentle & ((z > 3) | (not self._terrain.has_sea))
        chance = rng.random(z.shape)
        if size > 4 * SMALLEST:  # too far off to tell from the real ones, which cost far more to find
            fit = dry * wooded * (size <= 16 * SMALLEST)
            places = [grid[chance < fit]]
            if self._lush and size == 8 * SMALLEST:  # and more along the edges between the corners
                for points, odds in ((grid, fit), (grid.swapaxes(0, 1), fit.T)):
                    between = points[1:] + (points[:-1] - points[1:]) * rng.random((*odds[1:].shape, 1))
                    places.append(between[rng.random(odds[1:].shape) < np.minimum(odds[1:], odds[:-1])])
            return [
                flora.pines(_made_up_trees(np.vstack(places), rng), 1, 1.3 if len(places) > 1 else size / 900 + 0.6)
            ]
        solids = self._terrain.solids(*tile)
        solids = solids[self._from_home(solids["x"], solids["y"]) > _YARD]
        trees, stones = solids[solids["height"] > TALLEST_BOULDER], solids[solids["height"] <= TALLEST_BOULDER]
        if size == 4 * SMALLEST:
            return [flora.pines(trees[trees["variety"] < (0.7 if self._lush else 0.3)], 1, 1.25)]
        if size > SMALLEST and not self._lush:
            trees = trees[trees["variety"] < 0.6]
        parts = [flora.pines(trees, (4 if size == SMALLEST else 2) - (not self._lush), near=True)]
        if size == SMALLEST:
            parts.append(flora.bushes(grid[dry & (chance < np.where(gaps < 16, 0.3, 0.04 * self._lush))], rng))
            parts.append(flora.stones(stones))
        if self._terrain.has_sea:
            stacks = grid[(z < -1) & (z > -SHALLOWS) & (chance < 0.035 * size / SMALLEST)] * (1, 1, 0)
            parts.append(flora.boulders(stacks, 1 + 5 * rng.random(len(stacks)) ** 3, rng))
        return parts

    def _from_home(self, x: Floats, y: Floats) -> Floats:
        return np.hypot(x - self._home[0], y - self._home[1])


def _made_up_trees(places: Floats, rng: np.random.Generator) -> Records:
    trees = np.zeros(len(places), TREE)
    trees["x"], trees["y"], trees["z"] = places.T
    trees["height"], trees["variety"] = rng.uniform(11, 19, len(places)), rng.random(len(places))
    return trees


def _blend(first: ArrayLike, second: ArrayLike, share: Floats) -> Floats:
    return np.asarray(first) * (1 - share) + np.asarray(second) * share
