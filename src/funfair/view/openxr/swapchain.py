"""The images that one eye's pictures take turns in."""

from ctypes import c_uint32

import xr
from xr import raw_functions as raw

from funfair.base.errors import UserError
from funfair.view.openxr.results import check

_SRGB_FORMATS = 0x8C43, 0x8C41  # GL_SRGB8_ALPHA8 and GL_SRGB8. A runtime takes any other for linear light.
_PATIENCE = 10**9  # nanoseconds; a runtime that is stuck must not freeze the window too


class Swapchain:
    def __init__(self, session: xr.Session, size: tuple[int, int]) -> None:
        offered = list(xr.enumerate_swapchain_formats(session))
        kind = next((kind for kind in _SRGB_FORMATS if kind in offered), None)
        if kind is None:
            raise UserError("The OpenXR runtime takes no sRGB pictures from OpenGL. Try SteamVR or Monado.")
        uses = xr.SwapchainUsageFlags.COLOR_ATTACHMENT_BIT | xr.SwapchainUsageFlags.TRANSFER_DST_BIT
        plain = {"sample_count": 1, "face_count": 1, "array_size": 1, "mip_count": 1}
        wanted = xr.SwapchainCreateInfo(usage_flags=uses, format=kind, width=size[0], height=size[1], **plain)
        self._handle = xr.create_swapchain(session, wanted)
        images = xr.enumerate_swapchain_images(self._handle, xr.SwapchainImageOpenGLKHR)
        self._textures: list[int] = [image.image for image in images]
        self.whole = xr.SwapchainSubImage(self._handle, xr.Rect2Di(xr.Offset2Di(0, 0), xr.Extent2Di(*size)))
        self._acquiring, self._releasing = xr.SwapchainImageAcquireInfo(), xr.SwapchainImageReleaseInfo()
        self._waiting, self._index = xr.SwapchainImageWaitInfo(_PATIENCE), c_uint32()
        self._acquired = self._ready = False

    @property
    def texture(self) -> int:
        return self._textures[self._index.value]

    def hold(self) -> bool:
        """Gets an image to draw into, if one comes in time. One that was never released serves again."""
        if not self._acquired:
            check(raw.xrAcquireSwapchainImage(self._handle, self._acquiring, self._index))
            self._acquired = True
        if not self._ready:
            self._ready = check(raw.xrWaitSwapchainImage(self._handle, self._waiting)) != xr.Result.TIMEOUT_EXPIRED
        return self._ready

    def release(self) -> None:
        self._acquired = self._ready = False
        check(raw.xrReleaseSwapchainImage(self._handle, self._releasing))
