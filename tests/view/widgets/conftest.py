import subprocess
import time

import pytest
from ledgers import Story
from rendering import offscreen_app
from virtual_pad import VirtualPad

from funfair.view import BARE, App, Simulated
from funfair.view.ui import Navigator
from funfair.view.widgets import Binder, ConversationWidget, InventoryWidget, JournalWidget, MapWidget

SIZE = 640, 360


class Rig:
    """The widgets over a story, whose rules take one request a frame."""

    def __init__(self, app):
        self.app, self.story, self.navigator = app, Story(), Navigator(app.controls)
        self.world, self.items, self.hud = self.story.world, self.story.items, app.canvas.root.attach_new_node("hud")
        self.talk = ConversationWidget(app, self.hud)
        self.map = MapWidget(app, self.hud, self.story.atlas)
        self.journal = JournalWidget(app, self.hud, self.story.quests)
        self.bag = InventoryWidget(app, self.hud, self.items)
        self.binder = Binder(app, self.hud, [self.map, self.journal, self.bag])
        self.navigator.reset()
        app.draw()
        for output in app.window.engine.windows:  # a frame then only reads the window's events
            output.set_active(False)

    def open(self, screen):
        self.binder.toggle(screen)
        self.frames()

    def frames(self, count=1, dt=0.05):
        story, world = self.story, self.world
        for _ in range(count):
            self.app.window.engine.render_frame()
            self.app.poll(dt)
            while name := self.navigator.next_press():
                self.binder.press(name) or self.talk.press(name)
            self.draw(dt)
            if (order := self.bag.take()) and (refusal := self.items.apply(world.bag, order, story.post)):
                self.bag.refuse(refusal)
            if mark := self.map.take():
                story.atlas.mark(world.chart, mark)
            if (number := self.journal.take()) is not None:
                story.quests.follow(world.log, number)
            story.talks.step(world.talk, self.talk.take() or 0, dt, story.post)
            self.draw(0)

    def draw(self, dt):
        story, world = self.story, self.world
        self.map.draw(story.atlas.observe(world.chart), (0, 0), 0, (), dt)
        self.journal.draw(world.log.journal)
        self.bag.draw(self.items.observe(world.bag), dt)
        self.binder.draw()
        self.talk.draw(story.talks.page(world.talk), dt)

    def where(self, name):
        return [(stack.count, stack.x, stack.y, stack.turn) for stack in self.items.find(self.world.bag, name)]


class Mouse(Rig):
    """Real X events, each waited for."""

    def __init__(self, app):
        self._changes = []
        app.controls.watch(self._changed)
        super().__init__(app)
        self._move(3, 3)
        self._move(40, 3)

    def point(self, node, x, y):
        across, _, up = self.app.canvas.root.get_relative_point(node, (x, 0, y))
        self._move(round((across + 960) / 3), round((540 - up) / 3))

    def down(self):
        self._send(("mouse:left", 1), "mousedown", 1)

    def up(self):
        self._send(("mouse:left", 0), "mouseup", 1)

    def click(self):
        self._send(("mouse:left", 0), "click", 1)

    def roll(self):
        self._send(("mouse:wheel_up", 0), "click", 4)

    def right_click(self):
        self._send(("mouse:right", 0), "click", 3)

    def _move(self, x, y):
        window = self.app.window.output.get_window_handle().get_int_handle()
        subprocess.run(["xdotool", "mousemove", "--window", str(window), str(x), str(y)], check=True)
        self._until(lambda: self.app.pointer == (2 * x / SIZE[0] - 1, 1 - 2 * y / SIZE[1]))

    def _send(self, change, *words):
        self._changes.clear()
        subprocess.run(["xdotool", *map(str, words)], check=True)
        self._until(lambda: change in self._changes)

    def _until(self, condition):
        give_up = time.monotonic() + 20
        self.frames(dt=0)
        while not condition():
            assert time.monotonic() < give_up, "it never happened"
            time.sleep(0.002)
            self.frames(dt=0)
        self.frames()

    def _changed(self, _device, control, level):
        self._changes.append((control, level))


class Laser(Rig):
    def point(self, node, x, y):
        self.app.laser = True
        self.app.headset.point_at(self.app.canvas.space.get_relative_point(node, (x, 0, y)))
        self.frames()

    def down(self):
        self._set("vr:trigger", 1)

    def up(self):
        self._set("vr:trigger", 0)

    def click(self):
        self._set("vr:trigger", 1, 0)

    def roll(self):
        self._set("vr:pady+", 1, 0)

    def right_click(self):
        self._set("vr:padclick", 1, 0)

    def _set(self, control, *levels):
        for level in levels:
            self.app.controls.set(control, level, "vr")
            self.frames()


KEYS = {"a": "enter", "b": "backspace", "y": "c", "rightshoulder": "e", "leftshoulder": "q"}


class Buttons(Rig):
    """A virtual pad, or without one the keys that do the same."""

    pad = None

    def hold(self, button, frames=0):
        key = "key:" + KEYS.get(button, button.replace("dp", "arrow_"))
        self.pad.press(button) if self.pad else self.app.controls.set(key, 1)
        self.frames(frames)
        self.pad.release(button) if self.pad else self.app.controls.set(key, 0)
        self.frames()

    def tap(self, buttons):
        for button in buttons.split():
            self.hold(button)


@pytest.fixture(params=["mouse", "laser"])
def pointer(request):
    if request.param == "laser":
        with offscreen_app(vr=Simulated(), preset=BARE) as app:
            yield Laser(app)
        return
    request.getfixturevalue("display")
    with App(SIZE, preset=BARE) as app:
        yield Mouse(app)


@pytest.fixture(params=["pad", "keys"])
def buttons(request):
    with offscreen_app(preset=BARE) as app:
        rig = Buttons(app)
        if request.param == "keys":
            yield rig
            return
        app.devices.open_controllers()
        with VirtualPad() as rig.pad:
            rig.frames()
            yield rig
