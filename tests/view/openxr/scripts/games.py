"""The real `funfair` command, with a scene that takes a step before each frame. Usage: games.py SCENE ARGUMENT..."""

import os
import signal
import sys
import traceback

import numpy as np
from PIL import ImageGrab
from puppet import Puppet, use_debians_layers

from funfair import cli
from funfair.geometry.poses import turns_from_axes
from funfair.view.shell.director import Director
from funfair.view.ui.menu import ROW_HEIGHT

HAND = np.array((0.2, 0.3, -0.3))


class Wearer:
    """Every deed goes through Monado. The program is only looked at."""

    def __init__(self, director):
        self.director, self.app, self.puppet = director, director.app, Puppet()

    @property
    def screen(self):
        return (self.director.pages[-1] if self.director.pages else self.director.scene).title

    @property
    def session(self):
        return getattr(self.director.scene, "session", None)

    def until(self, condition):
        while not condition():  # with-monado ends a scene that is stuck
            yield

    def settle(self, screen=None):
        """Until the screen has faded in, and the seat is where the puppet's head is."""
        yield from self.until(lambda: (self.screen == screen if screen else self.session) and self.is_bright())
        yield from self.press("left", "b", "vr:b")
        yield from self.until(lambda: self.is_bright() and np.allclose(self.app.controls.tracking.head.position, 0))

    def is_bright(self):
        return self.app.rig.grade.fade == self.app.rig.grade.blink == 0

    def press(self, side, button, control):
        for level in 1, 0:
            self.puppet.set(side, **{button: level})
            yield from self.until(lambda: ((f"vr-{side}", control) in self.app.controls.held()) == level)  # noqa: B023
            yield

    def aim_at(self, point):
        self.puppet.place("right", HAND, turn=turns_from_axes(np.subtract(point, HAND), (0, 0, 1)))

    def click(self, label):
        menu = self.director.pages[-1].menu
        row = [item.label for item in menu.items].index(label)
        self.aim_at(tuple(self.app.canvas.space.get_relative_point(menu.node, (200, 0, -(row + 0.5) * ROW_HEIGHT))))
        yield from self.press("right", "trigger", "vr:trigger")


def headset_picture():
    return np.asarray(ImageGrab.grab(xdisplay=os.environ["MONADO_DISPLAY"])).astype(int)


def eye_picture(wearer):
    """What was last handed to the runtime for the left eye, as the window mirrors it."""
    return np.asarray(wearer.app.window.output.get_screenshot().get_ram_image_as("RGB")).astype(int)


def look_round(wearer):
    """With the game paused, so that nothing but the head can change the picture."""
    yield from wearer.press("right", "b", "vr:back")
    yield from wearer.until(lambda: wearer.screen == "Paused")
    yield from range(3)
    ahead = eye_picture(wearer)
    yield
    flicker = np.abs(eye_picture(wearer) - ahead).mean()
    wearer.puppet.place("head", hpr=(70, 0, 0))
    yield from wearer.until(lambda: wearer.app.controls.tracking.head.forward[0] < -0.9)
    yield from range(3)
    assert np.abs(eye_picture(wearer) - ahead).mean() > 3 + 3 * flicker


def see_the_overlay(wearer):
    """While paused, with the head turned to the left."""
    plain, wearer.director.debug.level = eye_picture(wearer), "Hit boxes"
    yield from range(3)
    overlay = wearer.director.debug.overlay
    assert overlay.wires.draw_calls and not overlay.panel.note
    assert (np.abs(eye_picture(wearer) - plain) > 40).mean() > 0.005


def launcher(wearer):
    yield from wearer.settle("Funfair")
    yield from wearer.until(lambda: all(eye.std() > 15 for eye in np.hsplit(headset_picture(), 2)))
    yield from wearer.click("Options")
    yield from wearer.until(lambda: wearer.screen == "Options")
    yield from wearer.press("right", "b", "vr:back")
    yield from wearer.until(lambda: wearer.screen == "Funfair")
    print("done")
    yield from wearer.click("Quit")


def racer(wearer):
    yield from wearer.settle()
    wearer.puppet.set("right", trigger=1)
    yield from wearer.until(lambda: wearer.session.seen.ships[0]["speed"] > 30)
    wearer.puppet.set("left", stick_x=1)
    yield from wearer.until(lambda: wearer.session.seen.ships[0]["drift"] > 10)
    wearer.puppet.set("left", stick_x=0)
    wearer.puppet.set("right", trigger=0)
    yield from look_round(wearer)
    print("done")
    wearer.director.quit()


def turret(wearer):
    yield from wearer.settle()
    while not wearer.session.seen.turret[0]["kills"]:
        places = wearer.session.seen.enemies["position"]
        if len(places):
            wearer.aim_at(places[0])
        wearer.puppet.set("right", trigger=bool(len(places)))
        yield
    wearer.puppet.set("right", trigger=0)
    yield from look_round(wearer)
    yield from see_the_overlay(wearer)
    print("done")
    wearer.director.quit()


def killed(wearer):
    yield from wearer.settle()
    print("done")
    os.kill(int(os.environ["MONADO_PID"]), signal.SIGKILL)


def run(scene):
    update, steps = Director.update, []

    def step_and_update(director, dt):
        if not steps:
            steps.append(scene(Wearer(director)))
        next(steps[0], None)
        return update(director, dt)

    Director.update = step_and_update
    use_debians_layers()
    cli.report_crash = lambda error: "".join(traceback.format_exception(error))  # in place of a log
    cli.main()


if __name__ == "__main__":
    run(globals()[sys.argv.pop(1)])
