"""Someone at the controls of the whole program, with time under the test's control."""

import numpy as np

from funfair.view.shell.director import Director
from funfair.view.shell.routes import Arcade
from funfair.view.ui.menu import ROW_HEIGHT

SHORT_TRACK = """
format = "racer-track"
name = "Hoop"
points = [[260, 0, 0], [0, 260, 20], [-260, 0, 0], [0, -260, 20]]
"""


class Player:
    def __init__(self, app, settings):
        self.app, self.director = app, Director(app, settings)
        self.arcade = Arcade(self.director)
        self.running = True

    @property
    def screen(self):
        return (self.director.pages[-1] if self.director.pages else self.director.scene).title

    @property
    def menu(self):
        return self.director.pages[-1].menu

    @property
    def session(self):
        return self.director.scene.session

    def item(self, label):
        return next(item for item in self.menu.items if item.label == label)

    def frame(self, dt=0.1):
        self.app.poll(dt)
        self.running = self.director.update(dt)

    def until(self, condition, each_frame=lambda: None, dt=0.25):
        for _ in range(20_000):
            if condition():
                return
            each_frame()
            self.frame(dt)
        raise AssertionError(f"stuck at {self.screen}")

    def reach(self, screen):
        """Waits out a change of scene, and any loading."""
        left = self.director.scene
        self.until(lambda: self.director.scene is not left and self.director.scene.title != "Loading")
        self.frame(0.25)
        assert self.screen == screen

    def hold(self, control, level=1):
        self.app.controls.set(
            control, level, control.partition(":")[0].replace("key", "keyboard").replace("mouse", "keyboard")
        )

    def tap(self, *controls):
        for control in controls:
            self.hold(control)
            self.hold(control, 0)
            self.frame()

    def choose(self, label, down="key:arrow_down", confirm="key:enter"):
        wanted = self.menu.items.index(self.item(label))
        self.tap(*[down] * ((wanted - self.menu.index) % len(self.menu.items)), confirm)

    def set(self, label, value):
        for _ in range(200):
            if self.item(label).value == value:
                return
            self.choose(label, confirm="key:arrow_right")
        raise AssertionError(f"{label} is never {value}")

    def click(self, label):
        self.click_at(self.menu.node, 60, -(self.menu.items.index(self.item(label)) + 0.5) * ROW_HEIGHT)

    def click_at(self, node, x, y):
        """With the laser if there is a headset, and else with the mouse."""
        canvas = self.app.canvas
        if self.app.headset:
            self.app.headset.point_at(canvas.space.get_relative_point(node, (x, 0, y)))
            self.frame()
            self.tap("vr:trigger")
        else:
            across, _, up = canvas.root.get_relative_point(node, (x, 0, y))
            self.app.controls.pointer = across / 960, up / 540
            self.tap("mouse:left")

    def fly_like(self, bot):
        """Pushes a pad's controls as a bot would command."""
        commands = np.zeros_like(self.session.commands)
        commands[0] = self.session.commands[0]
        bot.drive(self.session.seen, commands)
        steer, throttle, _, boost, fire = commands[0].item()
        past_dead_zone = 0.15 + 0.85 * abs(steer) / 127
        pushes = {
            "leftx-": past_dead_zone * (steer < 0),
            "leftx+": past_dead_zone * (steer > 0),
            "righttrigger": throttle / 127,
            "a": boost,
            "x": fire,
        }
        for control, level in pushes.items():
            self.hold(f"pad:{control}", level)
