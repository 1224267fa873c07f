"""The ground's mesh, a tile at a time, and its colours."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import ndimage

from funfair.art.colour import linear
from funfair.art.mesh import Mesh, join
from funfair.art.scatter import scatter
from funfair.art.shapes import sheet
from funfair.art.textures import fractal_noise
from funfair.base.arrays import Floats, Ints
from funfair.games.adventure.view.island.palettes import Palette
from funfair.games.adventure.view.island.relief import TEXEL, Survey
from funfair.geometry.easing import smoothstep
from funfair.systems.character import Ground
from funfair.view.sea import surf_over

_SAND, _TRAIL_WIDTH = "#f0d6a0", 2.4
_CRAG = sheet(
    [
        [(reach * np.cos(turn), reach * np.sin(turn), z + 0.15 * reach * np.cos(turn)) for turn in np.arange(5) * 1.257]
        for reach, z in ((0.0, 0.95), (0.85, 0.8), (1.0, -1.0))
    ],
    closed=True,
).inside_out()


def blended(regions: Ints, codes: Iterable[str], texels: float) -> Floats:
    """Each region's colour, melting into its neighbour's."""
    colours = np.array([linear(code) for code in codes], "f4")[regions]
    return np.asarray(ndimage.uniform_filter(colours, (texels, texels, 1)))


def turf(
    found: Survey, regions: Ints, palettes: Sequence[Palette], from_paths: Floats, bare: NDArray[np.bool_]
) -> Floats:
    """Linear colours, and then how tall the grass is. `regions` has a number for each texel."""

    def noise(metres: float, seed: int) -> Floats:
        return _noise(float(found.x[0, 0]), float(found.y[0, 0]), found.x.shape, metres, seed)

    def paint(codes: Iterable[str], share: Floats) -> None:
        colours[:] += (blended(regions, codes, 24) - colours) * share[..., None]

    broad, fine = noise(13, 1), noise(1.7, 2)
    colours = blended(regions, (palette.grass for palette in palettes), 24)
    paint((palette.patches for palette in palettes), smoothstep(0.47, 0.55, broad + 0.16 * (fine - 0.5)))
    colours *= 0.72 + 0.4 * smoothstep(0.35, 0.6, noise(7, 5))[..., None]
    trodden = smoothstep(0.3, -0.3, from_paths - _TRAIL_WIDTH / 2 + 1.5 * (fine - 0.5))
    paint((palette.trail for palette in palettes), trodden)
    sandy = smoothstep(1.15, 0.9, found.heights + 0.7 * (fine - 0.5))
    paint((palette.trail if palette.muddy else _SAND for palette in palettes), sandy)
    colours *= (0.86 + 0.28 * fine)[..., None]
    rooted = ndimage.minimum_filter((found.slopes < 0.8) & ~found.covered & ~bare, 3)
    return np.dstack(
        [colours, rooted * (1 - trodden) * (1 - sandy) * (0.55 + 0.45 * smoothstep(0.3, 0.7, noise(6, 3)))]
    )


@lru_cache(4)  # an edit seldom changes a level's size
def _noise(west: float, south: float, shape: tuple[int, int], metres: float, seed: int) -> Floats:
    rows, columns = np.indices(shape, "f4") * TEXEL
    return fractal_noise(np.dstack([west + columns, south + rows, 0 * rows]) / metres, seed, 2)


def gaps_from(found: Survey, paths: Iterable[ArrayLike]) -> Floats:
    gaps = np.full(found.x.shape, 99.0)
    for path in paths:
        points = np.asarray(path, float)[:, :2] @ (1, 1j)
        for start, end in pairwise(points):
            middle, span = (start + end) / 2, end - start + 1e-9
            window = found.window(middle.real, middle.imag, abs(span) / 2 + 2 * _TRAIL_WIDTH)
            own = (found.x[window] + 1j * found.y[window] - start) / span
            gaps[window] = np.minimum(gaps[window], abs(own - own.real.clip(0, 1)) * abs(span))
    return gaps


class Land:
    def __init__(self, ground: Ground, rock: Floats, stone: Floats, walled: NDArray[np.bool_]) -> None:
        """`rock` and `stone` have a colour for each of the ground's heights. No crag stands where it is `walled`."""
        self._ground, self._rock, self._stone = ground, rock, stone
        self._points = ground.triangles()[0].reshape(*ground.heights.shape, 3)
        self._free = ~ndimage.maximum_filter(walled, 5)
        self._brinks = ndimage.maximum_filter(ground.heights, 3)
        north, east = np.gradient(ground.heights, ground.spacing)
        self._normals = np.dstack([-east, -north, np.ones_like(east)])

    def tile(self, row: int, column: int, cells: int, stride: int) -> Mesh:
        """With a stride of 1 it is just what is walked on. A skirt hides the cracks beside a coarser tile."""
        rows, columns = (
            np.pad(np.arange(first, first + cells + 1, stride).clip(max=count - 1), 1, "edge")
            for first, count in zip((row, column), self._ground.heights.shape, strict=True)
        )
        picked = np.ix_(rows, columns)
        grid = self._points[picked]
        grid[..., 2] -= np.pad(np.zeros((len(rows) - 2, len(columns) - 2)), 1, constant_values=4)
        mesh = sheet(grid, self._normals[picked])
        mesh.colours[:, :3] = self._rock[picked].reshape(-1, 3)
        mesh.marks[:, [0, 1, 3]] = 0.62 * self._stone[picked].reshape(-1, 3)
        mesh = replace(mesh, triangles=mesh.triangles[mesh.points[mesh.triangles, 2].max(axis=1) > -0.5])
        return join([mesh, self._crags(row, column, cells, stride)]) if stride < 4 else mesh

    def _crags(self, row: int, column: int, cells: int, stride: int) -> Mesh:
        """Blocks that are all but buried in the cliffs, and keep below their brinks."""
        window = np.s_[row : row + cells, column : column + cells]
        points, normals, brinks = self._points[window], self._normals[window], self._brinks[window]
        rng, slopes = np.random.default_rng([row, column]), np.hypot(normals[..., 0], normals[..., 1])
        chosen = (slopes > 1.4) & (points[..., 2] > -1.2) & (rng.random(slopes.shape) < slopes * 0.085)
        chosen &= self._free[window]
        sizes = rng.uniform((1.1, 1.1, 1.5), (1.7, 1.7, 2.9), (chosen.sum(), 3))
        places = points[chosen] - normals[chosen] * (1, 1, 0) / slopes[chosen, None] * 0.4 * sizes[:, :1]
        places[:, 2] = np.minimum(places[:, 2], brinks[chosen] - 1.1 * sizes[:, 2])
        tints = self._rock[window][chosen] * rng.uniform(0.8, 1.15, (len(places), 1))
        crags = scatter(
            _CRAG, places[::stride], rng.uniform(0, 7, len(places))[::stride], sizes[::stride], tints[::stride]
        )
        return replace(crags, normals=crags.normals * (1, 1, 0) + (1e-3, 0, 0))

    def surf(self) -> Mesh:
        """It goes by the distance from the shore, so that cliffs have surf too."""
        offshore = ndimage.distance_transform_edt(self._ground.heights < 0) * self._ground.spacing
        grid = np.dstack([self._points[..., :2], 0.01 - 1.15 * ndimage.gaussian_filter(offshore, 0.8)])
        return surf_over(grid[::2, ::2])


def draped(ground: Ground, x: float, y: float, radius: float) -> Mesh:
    """A disc that lies on the ground. Its u runs from 0 at the middle to 1 at the rim."""
    shares = np.linspace(0, 1, 2 + round(radius / (1.6 * TEXEL)))[:, None]
    offsets = shares * radius * np.exp(-1j * np.linspace(0, 2 * np.pi, 24 + round(4 * radius)))
    xs, ys = x + offsets.real, y + offsets.imag
    grid = np.dstack([xs, ys, ground.surfaces_at(xs, ys)[0].clip(0) + 0.07])
    return sheet(grid, np.broadcast_to((0, 0, 1), grid.shape)).mapped(np.broadcast_to(shares, xs.shape), 0)
