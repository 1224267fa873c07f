"""The grid inventory in a plain Panda3D program. Drag things, or click one for its actions. I opens and shuts it."""

from direct.showbase.ShowBase import ShowBase

from funfair.art.mesh import join
from funfair.art.shapes import beam, rock, sphere
from funfair.systems.events import Post
from funfair.systems.inventory import read_items
from funfair.view.widgets import InventoryWidget, ShowBaseHost

FILE = """
format = "items"
width = 6
height = 4
slots = ["hand"]
items = [
    { id = "berry", name = "Berry", about = "Sour, but filling.", stack = 9, on_use = ["set fed"] },
    { id = "flint", name = "Flint", about = "It breaks to a fine edge.", stack = 3 },
    { id = "stick", name = "Stick", shape = ["#", "#", "#"], slot = "hand" },
    { id = "hoe", name = "Hoe", shape = ["##", "#.", "#."], slot = "hand" },
]
recipes = [{ parts = ["stick", "flint 2"], makes = "hoe" }]
"""
stick, flint = beam((0, 0, 0), (0, 0, 3), 0.25, 6).painted("#a0703c"), rock(1).painted("#8c95ad")
PICTURES = {
    "berry": sphere(1).painted("#e0407a"),
    "flint": flint,
    "stick": stick,
    "hoe": join([stick, flint.scaled(0.9, 0.3, 0.3).moved(0.7, 0, 2.8)]),
}

inventory = read_items(FILE, "items.toml")
bag = inventory.new()
for name, count in (("hoe", 1), ("stick", 1), ("flint", 5), ("berry", 7)):
    inventory.add(bag, name, count)

base = ShowBase()
host = ShowBaseHost(base)
widget = InventoryWidget(host, host.canvas.root, inventory, PICTURES)
widget.open()


def update(task):
    host.poll(base.clock.dt, widget.press)
    while order := widget.take():
        inventory.apply(bag, order, post := Post())
        for effect in post.heard:
            print(effect)
    widget.draw(bag, base.clock.dt)
    return task.cont


base.accept("i", lambda: widget.close() if widget.is_open else widget.open())
base.task_mgr.add(update)
base.run()
