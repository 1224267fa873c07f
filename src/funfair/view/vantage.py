"""A camera that looks on from outside, on a monitor or in a headset."""

import numpy as np
from numpy.typing import ArrayLike

from funfair.geometry.poses import headings_of, turned, turns_from_hpr
from funfair.view.app import App

_STEEPEST_IN_VR = np.tan(np.radians(19))


def watch_from(app: App, eye: ArrayLike, target: ArrayLike = (0, 0, 0)) -> None:
    """Looks at `target`. In VR the seat stays level, and backs away until the target is an easy glance below."""
    place = np.array(eye, float)
    way = np.subtract(target, place)
    heading, pitch = map(float, headings_of(way))
    if app.rig.immersive:
        further = max(-way[2] / _STEEPEST_IN_VR - np.hypot(*way[:2]), 0)
        place -= further * turned((0, 1, 0), turns_from_hpr((heading, 0, 0)))
    app.stage.place_body(place, turns_from_hpr((heading, 0 if app.rig.immersive else pitch, 0)))
