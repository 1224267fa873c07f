"""The drawn part of the map: its picture, its icons, a scale and a key."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from panda3d import core
from PIL import Image

from funfair.base.arrays import Floats
from funfair.systems.atlas import Atlas, Chart, Sieve, Viewport
from funfair.view.geometry import mesh_node, square
from funfair.view.glsl import Uniforms, shader
from funfair.view.ui import Label, Panel, theme
from funfair.view.ui.menu import Point
from funfair.view.ui.picture import load_image
from funfair.view.widgets.compass import distance_text
from funfair.view.widgets.glyphs import Glyphs, Sheet
from funfair.view.widgets.screen import BOTTOM, LEFT, RIGHT, TOP

WIDTH, HEIGHT = 1310, TOP - BOTTOM
ICON, PIN = 25, 27  # radii
_APART = 56  # in a crowd
_KEY_ROWS = 20


class MapFace:
    def __init__(self, parent: core.NodePath, atlas: Atlas, picture: Image.Image | None, sheet: Sheet | None) -> None:
        self.node, self.viewport = parent.attach_new_node("face"), Viewport(atlas, WIDTH, HEIGHT)
        self.node.set_pos(LEFT + WIDTH / 2, 0, (TOP + BOTTOM) / 2)
        self._atlas, self._sieve, self._view = atlas, Sieve(atlas), Uniforms("map_view", "span", "grid")
        land = mesh_node(square())
        land.reparent_to(self.node)
        land.set_scale(WIDTH / 2, 1, HEIGHT / 2)
        land.set_shader(shader("map"))
        texture = load_image(core.Texture("map"), picture or Image.new("RGB", (1, 1), "#22405a"), shrinks=True)
        land.set_shader_inputs(picture=texture, bounds=atlas.bounds)
        self._view.apply(land)
        self.icons, self._marks = (Glyphs(self.node, sheet, (WIDTH, HEIGHT)) for _ in range(2))
        Panel(self.node, 0, 0, WIDTH + 6, HEIGHT + 6, theme.STEEL, 1, cut=0, outline=3)
        self._ruler = Panel(self.node, 0, 26 - HEIGHT / 2, 1, 1, theme.TEXT, 1, cut=0)
        self._length = Label(self.node, "", 28 - WIDTH / 2, 52 - HEIGHT / 2, 26)
        self._rows = np.array([self.icons.row(icon.shape, 0, 0, ICON) for icon in atlas.icons], "f4").reshape(-1, 6)
        self._x, self._y = np.ascontiguousarray(atlas.places.T)
        self.in_view = np.zeros(0, int)  # the numbers of the icons that are drawn
        self._drawn: tuple[object, ...] = ()
        self._marked: tuple[object, ...] = ()
        for level in range(round(math.log2(self.viewport.coarsest / self.viewport.finest)) + 2):
            self._sieve.squares(_APART * self.viewport.finest * 2**level)

    def draw(self, chart: Chart, place: Point, heading: float, goals: Sequence[int]) -> None:
        (x, y), grain = self.viewport.centre, self.viewport.grain
        if (drawn := (chart.shown, x, y, grain)) != self._drawn:
            self._drawn, numbers = drawn, self._sieve.spread(chart, _APART * grain)
            numbers = numbers[np.abs(self._x.take(numbers) - x) < (WIDTH / 2 + ICON) * grain]
            self.in_view = numbers[np.abs(self._y.take(numbers) - y) < (HEIGHT / 2 + ICON) * grain]
            rows = self._rows.take(self.in_view, axis=0)
            rows[:, 0], rows[:, 1] = (self._x.take(self.in_view) - x) / grain, (self._y.take(self.in_view) - y) / grain
            self.icons.place(rows)
            self._rule(x, y, grain)
        if (marked := (chart.markers, x, y, grain, place, heading, goals)) != self._marked:
            self._marked, row = marked, self._marks.row
            marks = [row("N", 0, HEIGHT / 2 - 28, 22)]
            for goal in goals:  # over its icon, if that is shown
                across, up = self._kept_in(self._atlas.icons[goal].at)
                marks.append(row("goal", across, min(up + 44 * chart.shown[goal], HEIGHT / 2 - ICON), 22))
            for number, *at in chart.markers:
                marks.append(row(f"pin{number}", (at[0] - x) / grain, (at[1] - y) / grain + 0.85 * PIN, PIN))
            self._marks.place([*marks, row("you", *self._kept_in(place), 27, math.radians(heading))])

    def places(self, chart: Chart, goals: Sequence[int]) -> Floats:
        """Of the markers, then the goals, then the icons in view."""
        markers = np.array([marker[1:] for marker in chart.markers]).reshape(-1, 2)
        return np.vstack([markers, self._atlas.places[list(goals)], self._atlas.places.take(self.in_view, axis=0)])

    def _kept_in(self, place: Point) -> Point:
        (x, y), grain, right, top = self.viewport.centre, self.viewport.grain, WIDTH / 2 - ICON, HEIGHT / 2 - ICON
        return min(max((place[0] - x) / grain, -right), right), min(max((place[1] - y) / grain, -top), top)

    def _rule(self, x: float, y: float, grain: float) -> None:
        power = 10 ** math.floor(math.log10(220 * grain))
        metres = max(step * power for step in (1, 2, 5) if step == 1 or step * power <= 220 * grain)
        self._view["span"], self._view["grid"] = (x, y, WIDTH / 2 * grain, HEIGHT / 2 * grain), metres
        self._length.write(distance_text(metres) if metres >= 1 else f"{metres:g} m")
        self._ruler.resize(metres / grain, 6)
        self._ruler.node.set_x(28 - WIDTH / 2 + metres / grain / 2)


def draw_key(parent: core.NodePath, names: Mapping[str, str], sheet: Sheet | None) -> None:
    """What each shape stands for."""
    left, lines = LEFT + WIDTH + 24, [*{"you": "You", "goal": "Goal", "pin": "Marker", **names}.items()][:_KEY_ROWS]
    Panel(parent, (left + RIGHT) / 2, (TOP + BOTTOM) / 2, RIGHT - left, HEIGHT + 6, theme.RAISED, 0.6, cut=26)
    glyphs, pitch = Glyphs(parent, sheet), min((HEIGHT - 40) / len(lines), 60)
    heights = [TOP - 20 - (index + 0.5) * pitch for index in range(len(lines))]
    glyphs.place([glyphs.row(shape, left + 48, y, 20) for (shape, _), y in zip(lines, heights, strict=True)])
    for (_, name), y in zip(lines, heights, strict=True):
        Label(parent, name, left + 88, y, 28, room=RIGHT - left - 100)
