"""Many copies of a mesh, joined into one. Unlike a crowd's, they are culled with the tile that holds them."""

import numpy as np
from numpy.typing import ArrayLike

from funfair.art.mesh import Mesh
from funfair.base.arrays import Floats


def scatter(
    mesh: Mesh, positions: ArrayLike, headings: ArrayLike = 0.0, scales: ArrayLike = 1.0, tints: ArrayLike = 1.0
) -> Mesh:
    """Each argument has a row for each copy, or one for all. Headings are radians. Only tinted parts take a tint."""
    places = np.reshape(np.asarray(positions, float), (-1, 1, 3))
    count = len(places)
    turns = np.exp(1j * np.broadcast_to(np.asarray(headings, float), count))[:, None]
    sizes, shades = (np.broadcast_to(np.asarray(rows, float), (count, 3))[:, None] for rows in (scales, tints))

    def turned(vectors: Floats) -> Floats:
        flat = (vectors[..., 0] + 1j * vectors[..., 1]) * turns
        return np.stack([flat.real, flat.imag, vectors[..., 2]], axis=-1)

    colours = np.tile(mesh.colours, (count, 1, 1))
    colours[..., :3] *= 1 + (shades - 1) * mesh.marks[:, 2:3]
    return Mesh(
        (turned(mesh.points * sizes) + places).reshape(-1, 3),
        turned(mesh.normals / sizes).reshape(-1, 3),
        colours.reshape(-1, 4),
        np.tile(mesh.marks, (count, 1)),
        (mesh.triangles + len(mesh.points) * np.arange(count)[:, None, None]).reshape(-1, 3),
        mesh.images,
    )
