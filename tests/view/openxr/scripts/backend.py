"""Scenes for the backend alone, with a test card for a picture. Usage: backend.py SCENE."""

import ctypes
import os
import signal
import sys
import time

import numpy as np
from panda3d import core
from PIL import ImageGrab
from puppet import Puppet, use_debians_layers
from pytest import approx, raises

from funfair.base.errors import UserError
from funfair.input import Controls
from funfair.view.openxr import open_headset, require_runtime
from funfair.view.window import open_window

# Each eye's upper and lower half. Middle values show whether they were encoded twice, or not at all.
CARD = [[(200, 60, 30), (128, 128, 128)], [(30, 60, 200), (40, 160, 80)]]


class Bench:
    def __init__(self):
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


def picture(bench):
    def is_shown():
        screen = np.asarray(ImageGrab.grab(xdisplay=os.environ["MONADO_DISPLAY"])).astype(int)
        seen = [[screen[y, x] for y in (200, 340)] for x in (240, 720)]
        return np.abs(np.subtract(seen, CARD)).max() <= 1

    bench.until(is_shown)
    assert bench.pictures >= 2


def tracking(bench):
    puppet, tracking, until = bench.puppet, bench.tracking, bench.until
    left, right = tracking.eyes
    assert right.pose.position[0] == approx(0.03, abs=0.005) == -left.pose.position[0]
    assert np.sign(left.tangents).tolist() == [-1, 1, -1, 1]

    puppet.place("head", (1, 2, 0.5), (90, 30, 0))
    puppet.place("right", (0.5, 2, 0.5), (90, 0, 0))
    until(lambda: tracking.pointer.position == approx((0.5, 2, 0.5), abs=1e-3))
    until(lambda: tracking.head.forward == approx((-(0.75**0.5), 0, 0.5), abs=1e-3))
    assert tracking.head.position == approx((1, 2, 0.5), abs=1e-3)

    bench.headset.recentre()
    bench.frame()
    assert tracking.head.position == approx((0, 0, 0), abs=1e-3)
    assert tracking.head.forward == approx((0, 0.75**0.5, 0.5), abs=1e-3)
    assert tracking.pointer.position == approx((0, 0.5, 0), abs=1e-3)
    assert tracking.pointer.forward == approx((0, 1, 0), abs=1e-3)

    puppet.set("right", active=False)
    until(lambda: tracking.hands.keys() == {"left"} and tracking.pointer == tracking.hands["left"])
    puppet.set("left", active=False)
    until(lambda: tracking.pointer == tracking.head)


def controls(bench):
    puppet, headset = bench.puppet, bench.headset
    puppet.set("right", trigger=0.75, squeeze=0.5, stick_x=-0.5, stick_y=1, a=True, b=True, stick_click=True)
    pressed = {"vr:a": 1, "vr:back": 1, "vr:padclick": 1}
    bench.holds("right", {"vr:trigger": 0.75, "vr:grip": 0.5, "vr:padx-": 0.5, "vr:pady+": 1, **pressed})
    assert headset.label("vr:back") == "Right B"
    headset.rumble(0.5, 0.25)
    puppet.set("left", trigger=1, b=True, trackpad_force=1)
    bench.holds("left", {"vr:trigger": 1, "vr:b": 1, "vr:back": 1})
    assert bench.tracking.pointer == bench.tracking.hands["left"]
    headset.rumble(1, 0.125)
    puppet.set("right", active=False)
    bench.holds("right", {})


def disorder(bench):
    headset, draw = bench.headset, bench.window.engine.render_frame
    for _ in range(5):  # more rounds than a swapchain has images
        for step in "poll poll draw draw end end draw poll end poll draw poll one end poll draw end".split():  # noqa: SIM905
            steps = {"poll": lambda: headset.poll(0), "one": lambda: headset.deliver(0), "end": headset.end_frame}
            steps.get(step, draw)()
    bench.pictures = 0
    bench.until(lambda: bench.pictures >= 20)
    assert bench.changes == []


def killed(bench):
    bench.puppet.set("right", trigger=1)
    bench.holds("right", {"vr:trigger": 1})
    os.kill(int(os.environ["MONADO_PID"]), signal.SIGKILL)
    with raises(UserError, match="runtime stopped"):
        bench.until(lambda: False)
    assert not bench.headset.is_open and not bench.controls.held()
    bench.headset.rumble(1, 1)
    bench.frame()
    bench.headset.close()
    with raises(UserError, match=r"runtime is needed.*Monado.*did not start"):
        require_runtime()


def window_closed(bench):
    bench.window.output.request_properties(core.WindowProperties(open=False))
    bench.until(lambda: not bench.window.is_open)
    bench.frame()


def reopened(bench):
    bench.close()
    again = Bench.__new__(Bench)
    again.window = open_window((64, 64), offscreen=True)
    again.window.engine.render_frame()
    with raises(UserError, match="offscreen"):
        open_headset(again.window, Controls())
    again.window.close()
    require_runtime()


def left_open(bench):
    print("done")
    sys.exit()


def cost(bench):
    """Not a test: prints the CPU time of a frame's calls, which includes the runtime's own client code."""
    headset, spent = bench.headset, {"poll": [], "deliver": [], "end_frame": []}

    def timed(name, *arguments):
        start = time.thread_time()
        getattr(headset, name)(*arguments)
        spent[name].append(time.thread_time() - start)

    bench.deliver = lambda eye: timed("deliver", eye)
    for _ in range(300):
        timed("poll", 0.01)
        bench.window.engine.render_frame()
        timed("end_frame")
    print(headset.eye_size, {name: f"{np.median(times) * 1e6:.0f} µs" for name, times in spent.items()})


if __name__ == "__main__":
    use_debians_layers()
    bench = Bench()
    globals()[sys.argv[1]](bench)
    bench.close()
    print("done")
