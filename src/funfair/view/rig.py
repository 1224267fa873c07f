"""The player's head and its one or two eyes. Each eye draws the scene, its post effects, and then the UI."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from panda3d import core

from funfair.input.tracking import EYE_SPACING, Tracking
from funfair.view.daze import Sight
from funfair.view.post import Grade, PostChain, show_picture
from funfair.view.quality import Preset
from funfair.view.stage import Stage
from funfair.view.ui.canvas import Canvas
from funfair.view.window import Window

if TYPE_CHECKING:
    from funfair.view.vr.headset import Headset

NEAR, FAR = 0.1, 30_000.0
FIELD_OF_VIEW = 60.0  # degrees from top to bottom, at 16:9 or wider
IMMERSED_FIELD_OF_VIEW = 90.0  # across an eye in the window; a very wide window shows more


class Eye:
    """Draws into the part of `output` between two shares of its width."""

    def __init__(
        self, index: int, output: core.GraphicsOutput, span: tuple[float, float], head: core.NodePath, canvas: Canvas
    ) -> None:
        self.mask = core.BitMask32.bit(2 + index)  # hide a node from this mask, and only this eye misses it
        self.lens = core.PerspectiveLens()
        self.lens.set_near_far(NEAR, FAR)
        self.tangents = (0.0, 0.0, 0.0, 0.0)
        self.camera = head.attach_new_node(core.Camera("eye", self.lens))
        self.camera.node().set_camera_mask(self.mask)
        self.ui_camera = canvas.space.attach_new_node(
            core.Camera("eye", self.lens if canvas.floating else canvas.flat_lens)
        )
        self.region, self.ui_region = (output.make_display_region(*span, 0, 1) for _ in range(2))
        self.ui_region.set_sort(10)
        self.ui_region.set_camera(self.ui_camera)
        self.sight = Sight()
        self.post: PostChain | None = None

    def open_to(self, tangents: tuple[float, float, float, float]) -> None:
        if tangents != self.tangents:
            left, right, down, up = self.tangents = tangents
            self.lens.set_film_size(right - left, up - down)
            self.lens.set_focal_length(1)
            self.lens.set_film_offset((left + right) / 2, (down + up) / 2)


class Rig:
    """A game moves the stage's body. `head` is the player's own: a game must never smooth, shake or turn it."""

    def __init__(
        self,
        window: Window,
        stage: Stage,
        canvas: Canvas,
        preset: Preset,
        tracking: Tracking,
        eye_count: int,
        headset: Headset | None,
    ) -> None:
        self.immersive = canvas.floating  # the comfort rules apply
        self.head = stage.keep(stage.body.attach_new_node("head"))
        self.grade = Grade()
        self.field_of_view = FIELD_OF_VIEW  # a wish, which is never followed when immersive
        self.preset = preset
        self._window, self._stage, self._canvas, self._tracking = window, stage, canvas, tracking
        self._built_for: tuple[Preset, tuple[int, int], bool] | None = None
        self._eye_size = headset.eye_size if headset else None
        self.in_window = self._eye_size is None  # as against in a real headset
        self._feels_depth = headset is not None and self.in_window
        self._mirror: core.NodePath | None = None
        if headset and self._eye_size:
            self.eyes = [self._headset_eye(headset, self._eye_size, index) for index in range(eye_count)]
        else:
            spans = [(index / eye_count, (index + 1) / eye_count) for index in range(eye_count)]
            self.eyes = [Eye(index, window.output, span, self.head, canvas) for index, span in enumerate(spans)]
        self.prepare()

    def follow(self) -> None:
        """Puts the head and eyes where the tracking says."""
        tracking, body = self._tracking, self._stage.body
        self.head.set_pos_quat(tracking.head.position, tracking.head.turn)
        width, height = self._eye_size or self._window.size
        aspect = width / height / (1 if self._eye_size else len(self.eyes))
        if self.immersive:
            up = math.tan(math.radians(IMMERSED_FIELD_OF_VIEW) / 2) / min(aspect, 1.55)
        else:
            up = math.tan(math.radians(self.field_of_view) / 2) * max(16 / 9 / aspect, 1)
        for index, eye in enumerate(self.eyes):
            if tracking.eyes:
                eye.camera.set_pos_quat(body, *tracking.eyes[index].pose)
                eye.open_to(tracking.eyes[index].tangents)
            else:
                eye.camera.set_x(EYE_SPACING * (index - (len(self.eyes) - 1) / 2))
                eye.open_to((-up * aspect, up * aspect, -up, up))
            if self.immersive:
                eye.ui_camera.set_transform(eye.camera.get_transform(body))

    def prepare(self) -> None:
        """Call just before drawing."""
        width, height = size = self._window.size
        needs = self.preset, self._eye_size or size, self.grade.daze is not None
        if self._built_for != needs:
            self._built_for = needs
            self._canvas.fit(width / height)
            for eye in self.eyes:
                if eye.post:
                    eye.post.close()
                eye.post = PostChain(
                    self._window,
                    eye.camera,
                    eye.region,
                    self.preset,
                    self.grade,
                    eye.sight,
                    feels_depth=self._feels_depth,
                )
        if self._mirror and self._eye_size:
            wider = width / height * self._eye_size[1] / self._eye_size[0]
            self._mirror.set_shader_input("reach", (min(wider, 1), min(1 / wider, 1)))
        self.follow()
        self.grade.send()
        if daze := self.grade.daze:
            for eye in self.eyes:
                eye.sight.send(daze, eye.tangents, eye.camera.get_quat(self._stage.body))

    def ray_through(self, pointer: tuple[float, float]) -> tuple[core.LPoint3f, core.LVector3f, float]:
        """What lies under a point of the window, in the seat's axes: the eye, a unit direction, and a distance.

        The distance is that of the nearest solid thing in the last frame. Only the simulator's eyes feel for it.
        """
        index, across = divmod(min((pointer[0] + 1) / 2, 0.9999) * len(self.eyes), 1)
        eye, high = self.eyes[int(index)], (pointer[1] + 1) / 2
        left, right, down, up = eye.tangents
        through = core.Vec3(left + (right - left) * across, 1, down + (up - down) * high)
        depth = eye.post.depth_at(across, high) if eye.post else FAR
        body = self._stage.body
        return (
            eye.camera.get_pos(body),
            body.get_relative_vector(eye.camera, through).normalized(),
            depth * through.length(),
        )

    def _headset_eye(self, headset: Headset, size: tuple[int, int], index: int) -> Eye:
        def draw_and_deliver(drawing: core.CallbackData) -> None:
            drawing.upcall()
            headset.deliver(index)

        output, picture = self._window.picture_buffer(size, sort=-20 + index, colour_bits=8, depth_bits=24)
        eye = Eye(index, output, (0, 1), self.head, self._canvas)
        eye.ui_region.set_draw_callback(core.PythonCallbackObject(draw_and_deliver))
        if index == 0:
            self._mirror = show_picture(self._window.output.make_display_region(), picture, self.grade)
        return eye
