"""The user's own models in place of what is built into the land and the roadside."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from funfair.art.mesh import Mesh
from funfair.art.models import model
from funfair.base.errors import UserError

MOST_TRIANGLES = 2_000  # since a forest holds thousands of copies

_PIXELS = 512


class Props:
    """All that one layer draws shares one stack of images. Theirs go after the layer's own."""

    def __init__(self, images: Iterable[NDArray[np.uint8]], plain: int = 0) -> None:
        self._images, self._plain, self.textured = list(images), plain, False

    @property
    def images(self) -> tuple[NDArray[np.uint8], ...]:
        if not self.textured:
            return tuple(self._images)
        return tuple(np.asarray(Image.fromarray(image).resize((_PIXELS, _PIXELS))) for image in self._images)

    def own(self, name: str, like: Mesh) -> Mesh | None:
        """Sized like ours and standing as low, or None if they have no file of that name."""
        if (mesh := model(f"drive/{name}", like)) is like:
            return None
        if len(mesh.triangles) > MOST_TRIANGLES:
            problem = f"has {len(mesh.triangles):,} triangles. Simplify it to {MOST_TRIANGLES:,}"
            twice = "A two-sided material, which is Blender's default, counts twice: turn on its Backface Culling."
            raise UserError(f"Your model drive/{name} {problem}, since the game draws many of it. {twice}")
        marks = mesh.marks.copy()
        marks[:, 3] = marks[:, 3] + len(self._images) if mesh.images else self._plain
        self._images += mesh.images
        self.textured |= bool(mesh.images)
        return replace(mesh, marks=marks, images=()).moved(z=like.points[:, 2].min() - mesh.points[:, 2].min())
