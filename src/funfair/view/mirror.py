"""Rear-view mirrors. One wide picture of what lies behind serves every glass and both eyes."""

from panda3d import core

from funfair.art.mesh import Mesh
from funfair.view.app import App
from funfair.view.geometry import mesh_node
from funfair.view.glsl import shader

MIRROR_CAMERA = core.BitMask32.bit(8)  # hide a node from this mask, and no mirror shows it
ASPECT = 4.0  # of the picture
_FIELD_OF_VIEW = 84.0  # degrees across
_AFTER_SHADOWS = -150


class Mirror:
    """`glass` is mapped from (0, 0) to (1, 1) as the player sees the whole picture, and its colour tints it.

    The picture is taken backwards from `place`, in the axes of `parent`, which no mirror shows.
    """

    def __init__(self, app: App, parent: core.NodePath, glass: Mesh, place: tuple[float, float, float]) -> None:
        self._engine, detail = app.window.engine, app.preset.detail
        height = round(64 + 192 * detail**2)
        self._buffer, picture = app.window.picture_buffer((int(ASPECT * height), height), _AFTER_SHADOWS, 16, 24)
        lens = core.PerspectiveLens()
        lens.set_aspect_ratio(ASPECT)
        lens.set_fov(_FIELD_OF_VIEW)
        lens.set_near_far(0.5, 85 + 35 * detail)
        camera = parent.attach_new_node(core.Camera("mirror", lens))
        camera.node().set_camera_mask(MIRROR_CAMERA)
        camera.set_pos_hpr(place, (180, -1, 0))
        region = self._buffer.make_display_region()
        region.set_camera(camera)
        region.set_clear_depth_active(True)
        parent.hide(MIRROR_CAMERA)
        self.node = mesh_node(glass)
        self.node.reparent_to(parent)
        self.node.set_shader(shader("mirror"))
        self.node.set_shader_input("picture", picture)
        self.node.set_two_sided(True)

    def set_active(self, active: bool) -> None:
        """While it is off, it costs nothing."""
        self._buffer.set_active(active)

    def close(self) -> None:
        self._engine.remove_window(self._buffer)
