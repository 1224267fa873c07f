"""A small picture of a figure's head, drawn with no window."""

import numpy as np
from PIL import Image

from funfair.art.cache import Bulky
from funfair.art.kept_pictures import cached_picture
from funfair.art.rigs.figure import Figure
from funfair.base.arrays import Floats
from funfair.geometry.poses import axes_of, normalised, turns_from_hpr

_LIGHT = normalised((-0.3, -0.75, 0.6))


def portrait(figure: Figure, skin: int = 0, side: int = 128) -> Image.Image:
    """It looks to the right, on a clear ground. A figure with no `head` socket is shown whole."""
    body, mesh, skeleton = figure.body, figure.body.mesh, figure.skeleton
    surface = mesh.points, mesh.normals, mesh.colours, mesh.marks, mesh.triangles, body.bones, body.weights
    sitter = Bulky(figure, *surface, *mesh.images, skeleton.parents, skeleton.rest, skeleton.unbind, figure.sockets)
    return cached_picture(_portrait, sitter, skin, side)


def _portrait(sitter: Bulky[Figure], skin: int, side: int) -> Image.Image:
    figure = sitter.value
    mesh, skeleton, view = figure.body.mesh, figure.skeleton, axes_of(turns_from_hpr((205, 0, 0)))
    moves = (skeleton.unbind @ skeleton.matrices(skeleton.rest))[figure.body.bones[:, 0], :3, :3]
    points, normals = figure.points(skeleton.rest) @ view, np.einsum("va,vab->vb", mesh.normals, moves) @ view
    framed = points[figure.body.bones[:, 0] == figure.sockets["head"]] if "head" in figure.sockets else points
    low, high = np.percentile(framed, (4, 96), axis=0)
    pixels = ((points - (low + high) / 2) / (1.3 * (high - low)[[0, 2]].max()) * (1, 1, -1) + 0.5) * 2 * side
    light = 0.55 + 0.6 * np.maximum(normalised(normals) @ _LIGHT, 0) + mesh.colours[:, 3]
    corners = np.column_stack([pixels, mesh.colours[:, :3] * light[:, None], mesh.marks[:, [0, 1, 3]]])
    nearest = _rasterised(corners[mesh.triangles], 2 * side)
    colours = np.maximum(nearest[..., 3:6], 0) ** (1 / 2.2) * 255
    if mesh.images:
        height, width, _ = mesh.images[0].shape
        u, v, layer = np.moveaxis(nearest[..., 6:], -1, 0)
        layers = np.minimum(np.rint(layer).astype(int) + skin, len(mesh.images) - 1)
        colours *= (
            np.stack(mesh.images)[layers, (v * height).astype(int) % height, (u * width).astype(int) % width] / 255
        )
    rgba = np.dstack([np.minimum(colours, 255), 255 * np.isfinite(nearest[..., 1])])
    return Image.fromarray(rgba.astype(np.uint8)).resize((side, side), Image.Resampling.LANCZOS)


def _rasterised(triangles: Floats, side: int) -> Floats:
    """For each pixel, the corners' values blended on its nearest triangle. They start with x, depth and y."""
    flat = triangles[..., [0, 2]]
    low, high = (np.clip(np.ceil(ends), 0, side).astype(int) for ends in (flat.min(axis=1), flat.max(axis=1)))
    edges, sizes = flat[:, 1:] - flat[:, :1], high - low
    areas = edges[:, 0, 0] * edges[:, 1, 1] - edges[:, 0, 1] * edges[:, 1, 0]
    counts = sizes.prod(axis=1) * (areas < -1e-9)  # of the pixels round each triangle that faces the eye
    which = np.repeat(np.arange(len(flat)), counts)
    down, across = np.divmod(np.arange(len(which)) - (np.cumsum(counts) - counts)[which], sizes[which, 0])
    x, y = low[which, 0] + across, low[which, 1] + down
    dx, dy, sides = x - flat[which, 0, 0], y - flat[which, 0, 1], edges[which] / areas[which, None, None]
    second, third = dx * sides[:, 1, 1] - dy * sides[:, 1, 0], dy * sides[:, 0, 0] - dx * sides[:, 0, 1]
    shares = np.column_stack([1 - second - third, second, third])
    inside = np.flatnonzero(shares.min(axis=1) >= 0)
    values = np.einsum("pc,pcv->pv", shares[inside], triangles[which[inside]])
    order = np.argsort(values[:, 1])
    cells, first = np.unique((y * side + x)[inside][order], return_index=True)
    picture = np.zeros((side * side, triangles.shape[2]))
    picture[:, 1] = np.inf
    picture[cells] = values[order[first]]
    return picture.reshape(side, side, -1)
