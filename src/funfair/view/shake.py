"""A camera's shake."""

import math

from funfair.geometry.easing import approach
from funfair.view.app import App


class Shake:
    """It stays still in a headset, and for a player who has turned camera motion off."""

    def __init__(self, app: App, fading: float) -> None:
        self._app, self._fading = app, fading
        self._strength = 0.0

    def jolt(self, strength: float) -> None:
        """Jolts do not add up: the strongest wins."""
        self._strength = max(self._strength, strength)

    def fade(self, dt: float) -> None:
        self._strength = approach(self._strength, 0, self._fading, dt)

    def sway(self, seconds: float, *rates: float) -> list[float]:
        """An offset, in the units of the jolts, for each rate in radians a second."""
        strength = self._strength * (self._app.settings.camera_motion and not self._app.rig.immersive)
        return [strength * math.sin(rate * seconds) for rate in rates]
