"""An image in the UI."""

from __future__ import annotations

from typing import TYPE_CHECKING

from panda3d import core

from funfair.view.glsl import shader
from funfair.view.ui.widgets import Widget, square_node

if TYPE_CHECKING:
    from PIL.Image import Image


class Picture(Widget):
    """A square about (x, y). A negative `size` mirrors it."""

    __slots__ = ("_image", "_texture")

    def __init__(self, parent: core.NodePath, x: float, y: float, size: float) -> None:
        super().__init__(square_node(), parent, x, y)
        self._texture = core.Texture("picture")
        self._image: Image | None = None
        self.node.set_scale(size / 2, 1, abs(size) / 2)
        self.node.set_shader(shader("picture"))
        self.node.set_shader_input("picture", self._texture)
        self.node.hide()

    def show(self, image: Image | None) -> None:
        if image is not self._image:
            self._image = image
            self.set_shown(image is not None)
            if image is not None:
                load_image(self._texture, image)


def load_image(texture: core.Texture, image: Image, *, shrinks: bool = False) -> core.Texture:
    """Its top row comes first. One that `shrinks` stays smooth when drawn small."""
    texture.setup_2d_texture(*image.size, core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
    texture.set_ram_image(image.convert("RGBA").tobytes("raw", "BGRA"))
    texture.wrap_u = texture.wrap_v = core.SamplerState.WM_clamp
    if shrinks:
        texture.set_minfilter(core.SamplerState.FT_linear_mipmap_linear)
    return texture
