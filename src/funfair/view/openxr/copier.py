"""Copies the bound framebuffer into a texture, unseen by Panda3D, which remembers what state it has set."""

from ctypes import POINTER, c_int, c_ubyte, c_uint

from funfair.view.openxr.context import Context

_READ, _DRAW, _READ_BINDING, _DRAW_BINDING = 0x8CA8, 0x8CA9, 0x8CAA, 0x8CA6
_ATTACHMENT, _TEXTURE_2D, _COLOUR, _NEAREST = 0x8CE0, 0x0DE1, 0x4000, 0x2600
# A blit obeys these two. With the second on, it would encode the picture as sRGB a second time.
_SCISSOR_TEST, _FRAMEBUFFER_SRGB = 0x0C11, 0x8DB9
_KINDS_OF_ERROR = 8


class Copier:
    def __init__(self, context: Context) -> None:
        function = context.function
        self._context = context
        self._get = function("glGetIntegerv", None, c_uint, POINTER(c_int))
        self._get_error = function("glGetError", c_uint)
        self._is_enabled = function("glIsEnabled", c_ubyte, c_uint)
        self._enable, self._disable = function("glEnable", None, c_uint), function("glDisable", None, c_uint)
        self._bind = function("glBindFramebuffer", None, c_uint, c_uint)
        self._attach = function("glFramebufferTexture2D", None, c_uint, c_uint, c_uint, c_uint, c_int)
        self._blit = function("glBlitFramebuffer", None, *[c_int] * 8, c_uint, c_uint)
        self._reading, self._drawing, self._target = c_int(), c_int(), c_uint()
        function("glGenFramebuffers", None, c_int, POINTER(c_uint))(1, self._target)

    def copy(self, texture: int, size: tuple[int, int]) -> None:
        self._get(_READ_BINDING, self._reading)
        self._get(_DRAW_BINDING, self._drawing)
        in_the_way = [switch for switch in (_SCISSOR_TEST, _FRAMEBUFFER_SRGB) if self._is_enabled(switch)]
        for switch in in_the_way:
            self._disable(switch)
        self._bind(_READ, self._drawing.value)
        self._bind(_DRAW, self._target)
        self._attach(_DRAW, _ATTACHMENT, _TEXTURE_2D, texture, 0)
        self._blit(0, 0, *size, 0, 0, *size, _COLOUR, _NEAREST)
        self._attach(_DRAW, _ATTACHMENT, _TEXTURE_2D, 0, 0)  # the runtime is about to take the texture back
        self._bind(_READ, self._reading.value)
        self._bind(_DRAW, self._drawing.value)
        for switch in in_the_way:
            self._enable(switch)

    def recover(self) -> None:
        """SteamVR may leave its own context current, or errors behind, and after a few errors Panda3D stops drawing."""
        self._context.make_current()
        for _ in range(_KINDS_OF_ERROR):
            if not self._get_error():
                break

    def close(self) -> None:
        self._context.make_current()
        self._context.function("glDeleteFramebuffers", None, c_int, POINTER(c_uint))(1, self._target)
