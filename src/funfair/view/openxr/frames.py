"""The frame loop: waits for the display, takes each eye's picture, and hands both to the compositor."""

from ctypes import pointer

import xr
from xr import raw_functions as raw

from funfair.view.openxr.copier import Copier
from funfair.view.openxr.results import check
from funfair.view.openxr.runtime import Runtime
from funfair.view.openxr.session import Session
from funfair.view.openxr.swapchain import Swapchain


class Frames:
    """No OpenXR call is made while Panda3D draws, since a runtime may change OpenGL's state in them."""

    def __init__(self, runtime: Runtime, session: Session, copier: Copier) -> None:
        self._session, self._copier, self._size = session, copier, runtime.eye_size
        self._swapchains = [Swapchain(session.handle, self._size) for _ in range(2)]
        self._waiting, self._beginning, self._state = xr.FrameWaitInfo(), xr.FrameBeginInfo(), xr.FrameState()
        self._views = (xr.CompositionLayerProjectionView * 2)(
            *(xr.CompositionLayerProjectionView(sub_image=swapchain.whole) for swapchain in self._swapchains)
        )
        self._layer = xr.CompositionLayerProjection(space=session.space, views=self._views)
        self._ending = xr.FrameEndInfo(environment_blend_mode=runtime.blend_mode, layers=[pointer(self._layer)])
        self._delivered: set[int] = set()
        self._is_open = self.wants_pictures = False
        self.period: float | None = None  # the shortest so far, since a runtime lengthens it for a late program

    def begin(self) -> int:
        """Returns when the frame will be shown. The runtime discards one that was left open."""
        self.forget()
        check(raw.xrWaitFrame(self._session.handle, self._waiting, self._state))
        check(raw.xrBeginFrame(self._session.handle, self._beginning))
        self._is_open = True
        if seconds := self._state.predicted_display_period / 1e9:
            self.period = min(self.period or seconds, seconds)
        return self._state.predicted_display_time

    def expect_pictures(self, views: list[xr.View]) -> None:
        """If the runtime would show them. They will be drawn from `views`."""
        if self._state.should_render and all(swapchain.hold() for swapchain in self._swapchains):
            self.wants_pictures = True
            for shown, view in zip(self._views, views, strict=True):
                shown.pose, shown.fov = view.pose, view.fov

    def deliver(self, eye: int) -> None:
        if self.wants_pictures:
            self._copier.copy(self._swapchains[eye].texture, self._size)
            self._delivered.add(eye)

    def end(self) -> None:
        if not self._is_open:
            return
        is_whole = len(self._delivered) == len(self._swapchains)  # one eye alone is worse than neither
        self.forget()
        if is_whole:
            for swapchain in self._swapchains:
                swapchain.release()
        self._ending.display_time, self._ending.layer_count = self._state.predicted_display_time, is_whole
        check(raw.xrEndFrame(self._session.handle, self._ending))
        self._copier.recover()

    def forget(self) -> None:
        self._is_open = self.wants_pictures = False
        self._delivered.clear()
