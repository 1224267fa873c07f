import subprocess
import time

import pytest
from panda3d.core import (
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsPipe,
    GraphicsPipeSelection,
    WindowProperties,
)

from funfair.input import Actions, Bindings, Controls, axis, button
from funfair.view.devices import Change, Devices

ACTIONS = (
    button("boost", "Boost", "key:w", "key:space", "mouse:left", "pad:a", "joy:button3"),
    axis("steer", "Steer", ("Left", "key:a", "pad:leftx-", "joy:axis0-"), ("Right", "key:d", "pad:leftx+")),
)


class Desk:
    """A real 400x200 window at (100, 100), with its own engine, and a reader of its devices."""

    def __init__(self):
        self.pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe("pandagl")
        self.engine = GraphicsEngine(self.pipe)
        properties = WindowProperties(size=(400, 200), origin=(100, 100))
        self.window = self.open(properties, GraphicsPipe.BF_require_window)
        self.controls = Controls()
        self.actions = Actions(self.controls, Bindings(ACTIONS))
        self.devices = Devices(self.window, self.controls)

    def open(self, properties, flags):
        output = self.engine.make_output(self.pipe, "devices", 0, FrameBufferProperties(), properties, flags)
        self.engine.open_windows()
        return output

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, text=True).stdout

    def frame(self):
        self.engine.render_frame()
        changes = self.devices.poll()
        self.actions.latch()
        return changes

    def frames_until(self, condition):
        """Returns the changes on the way."""
        changes, give_up = [], time.monotonic() + 10
        while not condition(changes):
            assert time.monotonic() < give_up, "it never happened"
            changes += self.frame()
        return changes

    def presses(self, name):
        """Counts those that X has sent so far. A last key marks where they end."""
        self.xdotool("keydown", "F9")
        seen = []

        def count(_):
            seen.append(self.actions[name].pressed)
            return "key:f9" in self.levels()

        self.frames_until(count)
        self.xdotool("keyup", "F9")
        for _ in range(20):
            self.frame()
            count(None)
        self.frames_until(lambda _: "key:f9" not in self.levels())
        return sum(seen)

    def levels(self):
        return {control: level for levels in self.controls.levels.values() for control, level in levels.items()}

    def give_focus(self, ours):
        root = self.xdotool("search", "--maxdepth", 0, "--name", "").strip()
        self.xdotool("windowfocus", self.window.get_window_handle().get_int_handle() if ours else root)

    def focus(self, ours):
        self.give_focus(ours)
        return self.frames_until(lambda changes: (Change.FOCUS_GAINED if ours else Change.FOCUS_LOST) in changes)

    def close(self):
        self.devices.close()
        self.engine.remove_all_windows()
        # Xlib ends the process if a connection outlives its server, and a failed test keeps its locals.
        vars(self).clear()


@pytest.fixture
def new_desk(display):
    """A desk that has not been polled yet."""
    subprocess.run(["xdotool", "mousemove", "0", "0"], check=True)
    desk = Desk()
    yield desk
    desk.xdotool("keyup", "w", "a", "space", "F9", "mouseup", 1, "mousemove", 0, 0)
    desk.close()


@pytest.fixture
def desk(new_desk):
    new_desk.frame()
    new_desk.frame()
    new_desk.frames_until(lambda _: new_desk.window.get_properties().get_foreground())
    return new_desk
