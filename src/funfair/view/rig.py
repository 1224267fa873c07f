"""The player's head and its one or two eyes. Each eye draws the scene, its post effects, and then the UI."""

import math

from panda3d import core

from funfair.view.post import Grade, PostChain
from funfair.view.quality import Preset
from funfair.view.stage import Stage
from funfair.view.ui.canvas import Canvas
from funfair.view.window import Window

EYE_SPACING = 0.063
NEAR, FAR = 0.2, 30_000.0
FIELD_OF_VIEW = 60.0  # degrees from top to bottom, at 16:9 or wider
STEREO_FIELD_OF_VIEW = 90.0  # on each eye's shorter side


class Eye:
    def __init__(self, window: Window, head: core.NodePath, canvas: Canvas, index: int, count: int) -> None:
        self.mask = core.BitMask32.bit(2 + index)  # hide a node from this mask, and only this eye misses it
        self.lens = core.PerspectiveLens()
        self.lens.set_near_far(NEAR, FAR)
        self.camera = head.attach_new_node(core.Camera("eye", self.lens))
        self.camera.node().set_camera_mask(self.mask)
        self.camera.set_x(EYE_SPACING * (index - (count - 1) / 2))
        self.ui_camera = canvas.space.attach_new_node(core.Camera("eye", self.lens if count > 1 else canvas.flat_lens))
        self.region, ui_region = (
            window.output.make_display_region(index / count, (index + 1) / count, 0, 1) for _ in range(2)
        )
        ui_region.set_sort(10)
        ui_region.set_camera(self.ui_camera)
        self.post: PostChain | None = None


class Rig:
    """A game moves the stage's body. `head` is the player's own: a game must never smooth, shake or turn it."""

    def __init__(self, window: Window, stage: Stage, canvas: Canvas, preset: Preset, *, stereo: bool = False) -> None:
        self.stereo = stereo
        self.head = stage.body.attach_new_node("head")
        self.eyes = [Eye(window, self.head, canvas, index, 1 + stereo) for index in range(1 + stereo)]
        self.grade = Grade()
        self.field_of_view = FIELD_OF_VIEW  # a wish, which two eyes never follow
        self._window, self._stage, self._canvas = window, stage, canvas
        self._built_for: tuple[Preset, tuple[int, int]] | None = None
        self.preset = preset
        self.prepare()

    def prepare(self) -> None:
        """Call just before drawing."""
        width, height = size = self._window.size
        aspect = width / len(self.eyes) / height
        if self._built_for != (self.preset, size):
            self._built_for = self.preset, size
            self._canvas.fit(aspect, floating=self.stereo)
            for eye in self.eyes:
                if eye.post:
                    eye.post.close()
                eye.post = PostChain(self._window, eye.camera, eye.region, self.preset, self.grade)
        degrees, narrowest = (STEREO_FIELD_OF_VIEW, 1.0) if self.stereo else (self.field_of_view, 16 / 9)
        half_height = math.tan(math.radians(degrees) / 2) * max(narrowest / aspect, 1)
        for eye in self.eyes:
            eye.lens.set_fov(
                math.degrees(2 * math.atan(half_height * aspect)), math.degrees(2 * math.atan(half_height))
            )
            if self.stereo:
                eye.ui_camera.set_transform(eye.camera.get_transform(self._stage.body))
        self.grade.send()
