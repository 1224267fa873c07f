"""Every screen, worked by a real mouse alone and by the laser alone."""

import subprocess
import sys
from pathlib import Path

import pytest

from funfair.systems.inventory import Refusal
from funfair.view.ui.menu import ROW_HEIGHT
from funfair.view.widgets.screen import HEADER


def at(rig, *cell):
    rig.point(rig.bag.node, *rig.bag.layout.centre(cell))


def drag(rig, start, end, rolls=0):
    at(rig, *start)
    rig.down()
    at(rig, *end)
    for _ in range(rolls):
        rig.roll()
    rig.up()


def choose(rig, menu, label, across=60):
    rig.point(menu.node, across, -([item.label for item in menu.items].index(label) + 0.5) * ROW_HEIGHT)
    rig.click()


def act(rig, cell, label):
    at(rig, *cell)
    rig.click()
    choose(rig, rig.bag.menu, label)


def test_the_bag(pointer):
    rig = pointer
    rig.story.send("give moss 6", "give pick", "give salve")
    rig.open(rig.bag)
    assert [rig.where(name)[0][1:3] for name in ("vial", "moss", "pick", "salve")] == [(0, 0), (1, 0), (2, 0), (3, 0)]
    drag(rig, (2, 0), (3, 3), rolls=1)
    assert rig.where("pick") == [(1, 3, 2, 3)]
    drag(rig, (0, 0), (1, 0))
    assert (rig.where("vial"), rig.where("moss")) == ([(1, 1, 0, 0)], [(6, 0, 0, 0)])
    drag(rig, (3, 3), (0, 0), rolls=2)
    assert (rig.bag.refusal, rig.where("pick")) == (Refusal.BLOCKED, [(1, 3, 2, 3)])
    drag(rig, (3, 3), (-1, 1))
    assert rig.bag.refusal == Refusal.WRONG_SLOT and rig.bag.carry is None
    drag(rig, (3, 3), (-1, 0))
    assert rig.items.wearing(rig.world.bag, "pick")

    act(rig, (0, 0), "Split")
    choose(rig, rig.bag.menu, "Take", across=310)
    choose(rig, rig.bag.menu, "Pick up")
    at(rig, 5, 3)
    rig.click()
    assert rig.where("moss") == [(2, 0, 0, 0), (4, 5, 3, 0)]
    act(rig, (0, 0), "Combine")
    at(rig, 1, 0)
    rig.click()
    assert (rig.where("salve"), rig.where("vial")) == ([(2, 3, 0, 0)], [])
    act(rig, (3, 0), "Use")
    assert rig.bag.refusal == Refusal.NOT_NOW
    rig.story.send("set hurt")
    act(rig, (3, 0), "Use")
    at(rig, 5, 3)
    rig.right_click()
    choose(rig, rig.bag.menu, "Drop one")
    at(rig, *rig.bag.layout.sort)
    rig.click()
    assert (rig.where("moss"), rig.where("salve")) == ([(3, 0, 0, 0)], [(1, 1, 0, 0)])

    drag(rig, (0, 0), (8, 2))
    assert rig.where("moss") == [(3, 0, 0, 0)]
    rig.point(rig.bag.node, *rig.bag.hints.centre_of("Close"))
    rig.click()
    assert rig.binder.current is None


def test_the_map_the_journal_and_a_conversation(pointer):
    rig = pointer
    rig.open(rig.map)
    viewport, window = rig.map.viewport, rig.map.face.node
    rig.point(window, 30 / viewport.grain, 0)
    assert rig.map.hovered[0] == "Wreck" and viewport.centre == (0, 0)
    rig.story.send("opened chest")
    rig.frames()
    assert rig.map.hovered is None

    rig.point(window, 200, -150)
    place = viewport.to_world(rig.map.cursor)
    rig.down()
    rig.point(window, -100, 90)
    rig.up()
    rig.frames(20)
    assert viewport.to_world(rig.map.cursor) == pytest.approx(place) and not rig.world.chart.markers
    grain = viewport.grain
    rig.roll()
    rig.frames(20)
    assert viewport.grain < 0.8 * grain and viewport.to_world(rig.map.cursor) == pytest.approx(place, abs=0.01)
    rig.click()
    assert [marker[1:] for marker in rig.world.chart.markers] == [pytest.approx(place, abs=0.01)]
    rig.click()
    assert not rig.world.chart.markers

    rig.story.send("start mine")
    rig.point(rig.binder.node, rig.binder.middles[1], HEADER)
    rig.click()
    choose(rig, rig.journal.menu, "Down the Mine")
    assert rig.journal.entry.followed and rig.journal.entry.id == "mine"
    rig.open(rig.journal)

    rig.story.send("talk ora")
    rig.frames(12)
    rig.click()
    rig.frames(12)
    choose(rig, rig.talk.menu, "Take this vial.")
    assert not rig.talk.is_open and not rig.where("vial")


IN_SHOWBASE = """
import runpy, subprocess, sys, time
from direct.showbase.ShowBase import ShowBase

ShowBase.run = lambda base: None
program = runpy.run_path(sys.argv[1])
base, widget, bag, heard = program["base"], program["widget"], program["bag"], []
base.accept("mouse1", heard.append, ["mouse1"])

def send(words, condition):
    subprocess.run(["xdotool", *words.split()], check=True)
    give_up = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < give_up, words
        base.task_mgr.step()

def point(cell):
    (x, y), (width, height) = widget.layout.centre(cell), base.win.get_size()
    window, scale = base.win.get_window_handle().get_int_handle(), width / 1920
    send(f"mousemove --window {window} {width / 2 + x * scale:.0f} {height / 2 - y * scale:.0f}", lambda: True)
    for _ in range(3):
        base.task_mgr.step()

base.task_mgr.step()
point((5, 3))
point((0, 0))
send("mousedown 1", lambda: widget.handle.clicking)
point((4, 1))
send("getmouselocation", lambda: widget.cell == (4, 1))
send("mouseup 1", lambda: bag.stack(1).x == 4)
send("key Right", lambda: not widget.handle.pointing)
print(heard, bag.stack(1).y)
"""


def test_the_bag_in_a_plain_panda3d_program_which_still_hears_its_own_events(display):
    example = Path(__file__).parents[3] / "examples" / "inventory.py"
    ran = subprocess.run([sys.executable, "-c", IN_SHOWBASE, example], capture_output=True, text=True)
    assert ran.stdout.endswith("['mouse1'] 1\n"), ran.stderr
