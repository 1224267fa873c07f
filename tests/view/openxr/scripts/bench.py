"""The backend alone, with a test card for a picture."""

import ctypes

import numpy as np
from panda3d import core
from puppet import Puppet
from pytest import approx

from funfair.input import Controls
from funfair.view.openxr import open_headset, require_runtime
from funfair.view.window import open_window

# Each eye's upper and lower half. Middle values show whether they were encoded twice, or not at all.
CARD = [[(200, 60, 30), (128, 128, 128)], [(30, 60, 200), (40, 160, 80)]]


class Bench:
    def __init__(self, *, has_puppet):
        require_runtime()
        self.window, self.controls = open_window((64, 64), vsync=False), Controls()
        self.window.engine.render_frame()
        self.headset, self.tracking = open_headset(self.window, self.controls), self.controls.tracking
        self.changes, self.pictures = [], 0
        for eye, halves in enumerate(CARD):
            buffer = self.window.buffer(self.headset.eye_size, -2 + eye, colour_bits=8)
            for bottom, colour in zip((0.5, 0), halves, strict=True):
                region = buffer.make_display_region(0, 1, bottom, bottom + 0.5)
                region.set_clear_color_active(True)
                region.set_clear_color((*(np.array(colour) / 255), 1))
            last = buffer.make_display_region(0, 0.1, 0, 0.1)  # its scissor must not crop the copy
            last.set_sort(1)
            last.set_draw_callback(core.PythonCallbackObject(lambda _, eye=eye: self.deliver(eye)))
        if has_puppet:  # Monado takes only one
            self.take_seat()

    def take_seat(self):
        self.puppet = Puppet()
        self.until(lambda: len(self.tracking.hands) == 2)
        self.headset.recentre()
        self.until(lambda: self.tracking.hands["right"].position == approx((0.2, 0.3, -0.3), abs=1e-3))

    def deliver(self, eye):
        before = gl_state()
        self.headset.deliver(eye)
        self.pictures += self.headset.wants_pictures and gl_state() == before

    def frame(self):
        self.changes += self.headset.poll(0.01)
        self.window.engine.render_frame()
        self.headset.end_frame()

    def until(self, condition):
        for _ in range(600):
            self.frame()
            if condition():
                return
        raise AssertionError(f"it never happened: {self.tracking}, {self.controls.levels}, {self.changes}")

    def holds(self, side, levels):
        self.until(lambda: self.controls.levels.get(f"vr-{side}", {}) == approx(levels))

    def close(self):
        self.headset.close()
        self.window.close()


def gl_state():
    gl, values = ctypes.CDLL("libGL.so.1"), (ctypes.c_int * 4)()
    for index, name in enumerate((0x8CAA, 0x8CA6, 0x0C11, 0x8DB9)):  # the framebuffers, the scissor and sRGB
        gl.glGetIntegerv(name, ctypes.byref(values, 4 * index))
    return *values, gl.glGetError()
