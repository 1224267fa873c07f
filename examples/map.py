"""A map and a compass. Drag, zoom and click, or use the keys or a pad. Esc shuts the map, and Enter opens it."""

import math

from PIL import Image, ImageOps

from funfair.systems.atlas import Atlas, Icon
from funfair.view import App
from funfair.view.ui import Navigator
from funfair.view.widgets import Compass, MapWidget

SHAPES = ("chest", "camp", "cave", "tower", "person", "crystal")
icons = [Icon(f"place-{n}", SHAPES[n % 6], (3 * n * math.cos(2.4 * n), 3 * n * math.sin(2.4 * n))) for n in range(40)]
atlas = Atlas(icons, bounds=(-150, -150, 150, 150))
chart = atlas.new()
atlas.show(chart, "place-0", False)
island = ImageOps.colorize(Image.radial_gradient("L"), "#9cc47a", "#16325c", "#2f7f86")

with App() as app:
    navigator = Navigator(app.controls)
    compass = Compass(app.canvas.anchor(app.canvas.root, 0, 1), atlas)
    world_map = MapWidget(app, app.canvas.root, atlas, island)
    world_map.open()
    heading = 0.0

    def update(dt: float) -> None:
        global heading
        heading += 12 * dt
        navigator.advance(dt)
        while name := navigator.next_press():
            if not world_map.press(name) and name == "confirm":
                world_map.open()
        while mark := world_map.take():
            atlas.mark(chart, mark)
        compass.draw(chart, (0, 0), heading, ["place-21"])
        world_map.draw(chart, (0, 0), heading, ["place-21"], dt)
        compass.node.set_alpha_scale(not world_map.is_open)

    app.run(update)
