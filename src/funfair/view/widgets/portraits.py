"""A picture of a mesh, made with no window, for an item or an icon."""

import numpy as np
from PIL import Image, ImageFilter

from funfair.art.mesh import Mesh
from funfair.base.arrays import Floats
from funfair.geometry.poses import normalised

_FINER = 2
_KEY, _FILL = normalised(np.array([-0.5, -0.6, 0.65])), normalised(np.array([0.8, -0.2, -0.3]))


def portrait(mesh: Mesh, size: tuple[int, int] = (128, 128), heading: float = -22, pitch: float = 16) -> Image.Image:
    """Seen from the front (-Y) with Z up, turned a little, lit, outlined and fitted to `size`."""
    mesh, (width, height) = mesh.turned(heading).turned(pitch=pitch), (size[0] * _FINER, size[1] * _FINER)
    flat = mesh.points[:, ::2] * (1, -1)
    low, high = flat.min(axis=0), flat.max(axis=0)
    room = np.array([width, height]) - 0.14 * min(width, height)
    flat = (flat - (low + high) / 2) * (room / np.maximum(high - low, 1e-6)).min() + (width / 2, height / 2)
    values = np.column_stack([mesh.points[:, 1], _lit(mesh)])  # depth, then colour
    canvas = np.zeros((height, width, 4), "f4")
    canvas[..., 0] = np.inf
    for corners in mesh.triangles[mesh.normals[mesh.triangles, 1].min(axis=1) < 0.2]:
        _fill(canvas, flat[corners], values[corners])
    covered = np.isfinite(canvas[..., :1])
    model = Image.fromarray(np.dstack([canvas[..., 1:] * 255, covered * 255]).astype("u1")).reduce(_FINER)
    picture = Image.new("RGBA", size, "#0b0d1c")
    picture.putalpha(model.getchannel("A").filter(ImageFilter.MaxFilter(5)))
    picture.alpha_composite(model)
    return picture


def _lit(mesh: Mesh) -> Floats:
    key, fill = (np.maximum(mesh.normals @ lamp, 0)[:, None] for lamp in (_KEY, _FILL))
    light = 0.24 + key * (1.15, 1.05, 0.9) + fill * (0.15, 0.25, 0.45) + 0.45 * np.minimum(mesh.colours[:, 3:], 1.5)
    return np.clip(mesh.colours[:, :3] * light + 0.12 * key**12, 0, 1) ** (1 / 2.2)


def _fill(canvas: Floats, corners: Floats, values: Floats) -> None:
    (x0, y0), (x1, y1), (x2, y2) = corners.tolist()
    if abs(area := (x1 - x0) * (y2 - y0) - (x2 - x0) * (y1 - y0)) < 1e-6:
        return
    left, top, right, bottom = int(min(x0, x1, x2)), int(min(y0, y1, y2)), int(max(x0, x1, x2)), int(max(y0, y1, y2))
    x, y = np.arange(left, right + 1) + 0.5 - x0, np.arange(top, bottom + 1)[:, None] + 0.5 - y0
    second, third = (x * (y2 - y0) - y * (x2 - x0)) / area, (y * (x1 - x0) - x * (y1 - y0)) / area
    rows, columns = np.nonzero((second >= 0) & (third >= 0) & (second + third <= 1))
    mixed = values[0] + np.column_stack([second[rows, columns], third[rows, columns]]) @ (values[1:] - values[0])
    nearer = mixed[:, 0] < canvas[rows + top, columns + left, 0]
    canvas[rows[nearer] + top, columns[nearer] + left] = mixed[nearer]
