"""A strip of bearings, with near icons, the markers and the followed quest's goals."""

import math
from collections.abc import Sequence

import numpy as np
from panda3d import core

from funfair.systems.atlas import Atlas, Chart, Sieve
from funfair.view.ui import Label, Panel, theme
from funfair.view.ui.menu import Point
from funfair.view.widgets.glyphs import BEARINGS, Glyphs, Sheet

_MOST_ICONS, _NOTCHES = 10, 24
_HALF_VIEW = math.radians(90)
_FAR = 1e9  # where the points of the compass lie


class Compass:
    """Its middle is at (0, y). Goals and markers are never lost: one behind you waits at the nearer end."""

    def __init__(
        self, parent: core.NodePath, atlas: Atlas, y: float = -60, width: float = 760, sheet: Sheet | None = None
    ) -> None:
        self.node, self._atlas, self._sieve, self._half = (
            parent.attach_new_node("compass"),
            atlas,
            Sieve(atlas),
            width / 2,
        )
        self.node.set_z(y)
        Panel(self.node, 0, 0, width + 60, 76, alpha=0.55, cut=18)
        Panel(self.node, 0, 40, 4, 14, theme.ACCENT, 1, cut=0)
        self.glyphs = Glyphs(self.node, sheet)
        self._tag = self.node.attach_new_node("distance")
        Panel(self._tag, 0, -58, 104, 34, alpha=0.55, cut=8)
        self._distance = Label(self._tag, "", 0, -58, 26, align="centre")
        self._listed: tuple[object, ...] = ()
        self._near = np.zeros(0, int)
        self._places, self._rows, self._pinned = np.zeros((0, 2)), np.zeros((0, 6), "f4"), 0

    def draw(self, chart: Chart, place: Point, heading: float, targets: Sequence[str] = ()) -> None:
        """`heading` is Panda3D's: degrees anticlockwise from north. `targets` are icons' ids."""
        near = self._sieve.near(chart, place, _MOST_ICONS)
        if near is not self._near or self._listed != (chart.markers, targets):
            self._near, self._listed = near, (chart.markers, targets)
            self._list(chart, targets)
        east, north = (self._places - place).T
        across = ((np.arctan2(east, north) + (math.radians(heading) + math.pi)) % math.tau - math.pi) / _HALF_VIEW
        rows, pinned = self._rows, self._pinned
        rows[:, 0] = np.minimum(np.maximum(across, -1), 1) * self._half
        rows[:pinned, 4] = np.minimum(np.maximum(6 - 6 * np.abs(across[:pinned]), 0), 1)
        self.glyphs.place(rows)
        if pinned < len(rows):
            ahead = pinned + int(np.abs(across[pinned:]).argmin())
            self._distance.write(distance_text(math.hypot(east[ahead], north[ahead])))
            self._tag.set_x(float(rows[ahead, 0]))

    def _list(self, chart: Chart, targets: Sequence[str]) -> None:
        atlas, marks = self._atlas, []
        for notch in range(_NOTCHES):
            bearing, (name, rest) = math.tau * notch / _NOTCHES, divmod(notch, _NOTCHES // len(BEARINGS))
            place = _FAR * math.sin(bearing), _FAR * math.cos(bearing)
            marks.append((place, "notch", 9) if rest else (place, BEARINGS[name], 19))
        goals = [atlas.numbers[name] for name in targets if name in atlas.numbers]
        marks += [(atlas.icons[icon].at, atlas.icons[icon].shape, 20) for icon in self._near if icon not in goals]
        self._pinned = len(marks)
        marks += [((x, y), f"pin{number}", 22) for number, x, y in chart.markers]
        marks += [(atlas.icons[icon].at, "goal", 22) for icon in goals]
        self._places = np.array([mark[0] for mark in marks])
        self._rows = np.array([self.glyphs.row(shape, 0, 0, radius) for _, shape, radius in marks], "f4")
        self._rows[:_NOTCHES, 1], self._rows[_NOTCHES:, 1] = 19, -14
        (self._tag.show if self._pinned < len(marks) else self._tag.hide)()


def distance_text(metres: float) -> str:
    return f"{metres:.0f} m" if metres < 999.5 else f"{metres / 1000:.1f} km"
