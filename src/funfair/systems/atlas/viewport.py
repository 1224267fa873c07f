"""The part of a map that is in view, with eased pan and zoom."""

import math

import numpy as np

from funfair.base.arrays import Floats
from funfair.geometry.easing import approach
from funfair.systems.atlas.icons import Atlas

Point = tuple[float, float]

_RATE = 12.0
_CLOSEST_SPAN = 60.0  # metres across the window


class Viewport:
    """Points in the window run from its middle, with y up. `grain` is metres to one of its units."""

    def __init__(self, atlas: Atlas, width: float, height: float) -> None:
        west, south, east, north = atlas.bounds
        self._atlas = atlas
        self.coarsest = max((east - west) / width, (north - south) / height)
        self.finest = min(_CLOSEST_SPAN / width, self.coarsest / 4)
        self.centre = self.goal = ((west + east) / 2, (south + north) / 2)
        self.grain = self.goal_grain = self.coarsest / 2

    def to_world(self, point: Point) -> Point:
        return self.centre[0] + point[0] * self.grain, self.centre[1] + point[1] * self.grain

    def to_window(self, places: Floats) -> Floats:
        return (places - self.centre) / self.grain

    def go_to(self, place: Point, *, at_once: bool = False) -> None:
        self.goal = self._atlas.clamped(*place)
        if at_once:
            self.centre = self.goal

    def pan(self, right: float, up: float) -> None:
        self.go_to((self.goal[0] + right * self.grain, self.goal[1] + up * self.grain))

    def drag(self, place: Point, point: Point) -> None:
        """Keeps a place under the pointer."""
        self.go_to((place[0] - point[0] * self.grain, place[1] - point[1] * self.grain), at_once=True)

    def zoom(self, factor: float, about: Point = (0.0, 0.0)) -> None:
        """What is at `about` stays there all the way, since the centre and the grain ease together."""
        before, self.goal_grain = self.goal_grain, min(max(self.goal_grain / factor, self.finest), self.coarsest)
        change = before - self.goal_grain
        self.go_to((self.goal[0] + about[0] * change, self.goal[1] + about[1] * change))

    def snap(self, places: Floats, reach: float) -> bool:
        """Heads for the nearest of these, if it is within `reach` of the window's middle."""
        if not len(places):
            return False
        gaps = np.hypot(*(places - self.goal).T)
        x, y = places[gaps.argmin()]
        if found := bool(gaps.min() <= reach * self.grain):
            self.go_to((x, y))
        return found

    def step(self, dt: float) -> None:
        if math.dist(self.centre, self.goal) < 0.05 * self.grain and abs(self.grain / self.goal_grain - 1) < 1e-4:
            self.centre, self.grain = self.goal, self.goal_grain
            return
        x, y = (approach(now, goal, _RATE, dt) for now, goal in zip(self.centre, self.goal, strict=True))
        self.centre, self.grain = (x, y), approach(self.grain, self.goal_grain, _RATE, dt)
