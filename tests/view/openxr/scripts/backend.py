"""Scenes for the backend alone. Usage: backend.py SCENE."""

import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from bench import CARD, Bench
from panda3d import core
from PIL import ImageGrab
from puppet import use_debians_layers
from pytest import approx, raises

from funfair.base.errors import UserError
from funfair.input import Controls
from funfair.view.devices import Change
from funfair.view.openxr import open_headset, require_runtime
from funfair.view.window import open_window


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


def rival(bench):
    """Monado gives the focus to the newest program."""
    bench.puppet.set("right", trigger=1)
    bench.holds("right", {"vr:trigger": 1})
    # This process was started through Monado's loader, and so must the other be.
    words = Path("/proc/self/cmdline").read_text().split("\0")
    with subprocess.Popen([*words[: words.index("rival")], "visit"], stdin=subprocess.PIPE) as other:
        bench.until(lambda: bench.changes)
        assert bench.changes == [Change.FOCUS_LOST] and not bench.controls.held()
    assert other.returncode == 0
    bench.holds("right", {"vr:trigger": 1})
    assert bench.changes == [Change.FOCUS_LOST, Change.FOCUS_GAINED]


def visit(bench):
    while not select.select([sys.stdin], [], [], 0)[0]:
        bench.frame()


def window_closed(bench):
    bench.window.output.request_properties(core.WindowProperties(open=False))
    bench.until(lambda: not bench.window.is_open)
    bench.frame()


def reopened(bench):
    bench.close()
    window = open_window((64, 64), offscreen=True)
    window.engine.render_frame()
    with raises(UserError, match="offscreen"):
        open_headset(window, Controls())
    window.close()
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
    bench = Bench(has_puppet=sys.argv[1] != "visit")
    globals()[sys.argv[1]](bench)
    bench.close()
    print("done")
