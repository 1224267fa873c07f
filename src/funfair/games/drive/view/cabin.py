"""The cabin round the driver: its wheel, mirrors, dashboard, phone and light."""

import math
from typing import NamedTuple

from panda3d import core

from funfair.art.colour import linear
from funfair.art.mesh import Mesh
from funfair.art.models import model
from funfair.games.drive.state import Phone, Seen
from funfair.games.drive.view import cabin_model as parts
from funfair.games.drive.view.dashboard import Dashboard, PhoneScreen, call_of, dials
from funfair.games.drive.view.wreck import CRACKED, cracks
from funfair.games.drive.world import World
from funfair.view import App
from funfair.view.geometry import set_shown
from funfair.view.mirror import Mirror

STEERING_RATIO = 14.0
_SOFT_LIGHT, _PHONE_LIGHT = linear("#ffc890", 1.5), linear("#7fb0ff", 5)


class Fittings(NamedTuple):
    shell: Mesh
    wheel: Mesh
    dials: Mesh

    @staticmethod
    def make(world: World) -> "Fittings":
        shell = model("drive/cabin", parts.cabin()).scaled(world.keep, 1, 1)
        return Fittings(shell, model("drive/steering-wheel", parts.steering_wheel()), dials(world.scenario.units))


class Cabin:
    """`node` is at the driver's eye."""

    def __init__(self, app: App, world: World, fittings: Fittings, *, night: bool) -> None:
        stage, keep = app.stage, world.keep
        self._stage, self._world, self._night = stage, world, night
        self.node = stage.body.attach_new_node("cabin")
        car = self.node.attach_new_node("car")
        car.set_x(parts.SEAT * keep)

        def mount(place: tuple[float, float, float], heading: float, pitch: float) -> core.NodePath:
            node = car.attach_new_node("mount")
            node.set_pos_hpr((place[0] * keep, *place[1:]), (heading * keep, pitch, 0))
            return node

        stage.add(fittings.shell, parts.TRIM, car)
        self.wheel = stage.add(fittings.wheel, parts.TRIM, mount(parts.WHEEL, 0, parts.WHEEL_TILT))
        cluster, screen = mount(parts.CLUSTER, 0, parts.CLUSTER_TILT), mount(parts.SCREEN, *parts.SCREEN_TURN)
        self._dashboard = Dashboard(stage, world, fittings.dials, cluster, screen)
        self._phone = stage.add(parts.phone(), parts.TRIM, mount(parts.PHONE, *parts.PHONE_TURN))
        self._phone_screen = PhoneScreen(self._phone)
        self._cracks = stage.add(cracks().scaled(keep, 1, 1), CRACKED, car)
        self._mirror = Mirror(app, car, parts.mirror_glass(keep), (0, -1.0, 0.1))
        self._shown = True

    def show(self, shown: bool) -> None:
        if shown != self._shown:
            self._shown = shown
            set_shown(self.node, shown)
            self._mirror.set_active(shown)
            self._stage.set_lamp((0, 0, 0), (0, 0, 0), 1)

    def draw(self, seen: Seen, seconds: float, song: str | None, *, wrecked: bool) -> None:
        story, body = seen.story[0], self._stage.body
        call, ringing = call_of(story, self._world), bool(story["phone"] == Phone.RINGING)
        self.wheel.set_r(STEERING_RATIO * math.degrees(seen.car[0]["steer"]))
        self._dashboard.draw(seen, song)
        self._phone_screen.draw(call, ringing=ringing)
        self._phone.set_r(1.5 * math.sin(70 * seconds) * (ringing and seconds % 1.6 < 0.8))
        set_shown(self._cracks, wrecked)
        if call:
            pulse = 0.75 + 0.25 * math.sin(4 * seconds) * ringing
            red, green, blue = (pulse * part for part in _PHONE_LIGHT)
            self._stage.set_lamp(tuple(body.get_relative_point(self._phone, (0, -0.25, 0.1))), (red, green, blue), 0.5)
        else:
            place = body.get_relative_point(self.node, (0.2 * self._world.keep, 0.25, 0.1))
            self._stage.set_lamp(tuple(place), _SOFT_LIGHT if self._night else linear("#ffe6c8", 0.9), 0.6)

    def close(self) -> None:
        self._mirror.close()
