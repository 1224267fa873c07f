"""The window's OpenGL context, as GLX or WGL knows it."""

import ctypes
import sys
from ctypes import POINTER, byref, c_char_p, c_int, c_ulong, c_void_p
from typing import Any

import xr

from funfair.base.errors import UserError

_NO_CONTEXT = "A headset needs a window on the desktop (on Linux, X11 or XWayland), and cannot be used offscreen."

if sys.platform == "win32":

    class Context:
        def __init__(self) -> None:
            self._gl = gl = ctypes.WinDLL("opengl32")
            gl.wglGetCurrentDC.restype = gl.wglGetCurrentContext.restype = gl.wglGetProcAddress.restype = c_void_p
            gl.wglGetProcAddress.argtypes, gl.wglMakeCurrent.argtypes = [c_char_p], [c_void_p, c_void_p]
            self._surface, self._context = gl.wglGetCurrentDC(), gl.wglGetCurrentContext()
            if not self._context:
                raise UserError(_NO_CONTEXT)

        def binding(self) -> xr.GraphicsBindingOpenGLWin32KHR:
            made = xr.GraphicsBindingOpenGLWin32KHR()
            made.h_dc, made.h_glrc = self._surface, self._context
            return made

        def make_current(self) -> None:
            if self._gl.wglGetCurrentContext() != self._context:
                self._gl.wglMakeCurrent(self._surface, self._context)

        def function(self, name: str, returns: Any, *takes: Any) -> Any:
            kind = ctypes.WINFUNCTYPE(returns, *takes)
            # The library itself holds OpenGL 1.1, and the driver all the rest.
            return kind((name, self._gl) if hasattr(self._gl, name) else self._gl.wglGetProcAddress(name.encode()))

else:
    _SCREEN, _VISUAL_ID, _FBCONFIG_ID = 0x800C, 0x800B, 0x8013

    class Context:
        def __init__(self) -> None:
            self._gl = gl = ctypes.CDLL("libGL.so.1")
            gl.glXGetCurrentDisplay.restype = gl.glXGetCurrentContext.restype = c_void_p
            gl.glXGetProcAddressARB.restype, gl.glXGetProcAddressARB.argtypes = c_void_p, [c_char_p]
            gl.glXGetCurrentDrawable.restype, gl.glXChooseFBConfig.restype = c_ulong, POINTER(c_void_p)
            self._display, self._context = c_void_p(gl.glXGetCurrentDisplay()), c_void_p(gl.glXGetCurrentContext())
            self._surface = c_ulong(gl.glXGetCurrentDrawable())
            if not self._context:
                raise UserError(_NO_CONTEXT)

        def binding(self) -> xr.GraphicsBindingOpenGLXlibKHR:
            gl, display = self._gl, self._display
            screen, number, count, visual, config = c_int(), c_int(), c_int(), c_int(), c_void_p()
            gl.glXQueryContext(display, self._context, _SCREEN, byref(screen))
            gl.glXQueryContext(display, self._context, _FBCONFIG_ID, byref(number))
            if configs := gl.glXChooseFBConfig(display, screen, (c_int * 3)(_FBCONFIG_ID, number, 0), byref(count)):
                config = c_void_p(configs[0])
                gl.glXGetFBConfigAttrib(display, config, _VISUAL_ID, byref(visual))
                ctypes.CDLL("libX11.so.6").XFree(configs)
            made = xr.GraphicsBindingOpenGLXlibKHR(visualid=visual.value, glx_drawable=self._surface.value)
            for field, handle in ("x_display", display), ("glx_fbconfig", config), ("glx_context", self._context):
                setattr(made, field, ctypes.cast(handle, type(getattr(made, field))))
            return made

        def make_current(self) -> None:
            if self._gl.glXGetCurrentContext() != self._context.value:
                self._gl.glXMakeCurrent(self._display, self._surface, self._context)

        def function(self, name: str, returns: Any, *takes: Any) -> Any:
            return ctypes.CFUNCTYPE(returns, *takes)(self._gl.glXGetProcAddressARB(name.encode()))
