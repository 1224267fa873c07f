"""Makes what a game asks for safe to hold."""

from typing import NamedTuple

from funfair.input import Feel
from funfair.view.devices.wheel.reading import clamp

# Shares of the player's chosen strength. A jolt silences the shake, so together they never pass it.
MOST_TORQUE, MOST_SHAKE, MOST_JOLT = 0.65, 0.2, 0.35
JOLT_SECONDS = 0.16
FASTEST_CHANGE = 4.0  # of the torque, in strengths a second
LONGEST_STEP = 0.05  # seconds, so that a stutter is not followed by a snap
_SMOOTHING_SECONDS = 0.03
_SOFT_START_SECONDS = 1.0
_JOLT_GAP_SECONDS = 0.3
_SLOWEST_SHAKE, _FASTEST_SHAKE = 4.0, 50.0  # a second
_LAST_OF_LOCK = 0.1  # a pull toward the stop fades out over this, which also tames a reversed force


class Forces(NamedTuple):
    """In shares of all that the motor has. Positive is clockwise."""

    torque: float
    shake: float
    bumps_per_second: float
    jolt: float  # it stays the same for JOLT_SECONDS
    jolt_age: float


class Shaper:
    """Starts from nothing, so make a new one after each pause."""

    def __init__(self) -> None:
        self._torque = self._jolt = self._eased_in = 0.0
        self._jolt_age = _JOLT_GAP_SECONDS

    def shape(self, feel: Feel, dt: float, strength: float, share_of_lock: float) -> Forces:
        step = min(dt, LONGEST_STEP)
        self._eased_in = min(self._eased_in + step / _SOFT_START_SECONDS, 1.0)
        wanted = MOST_TORQUE * clamp(feel.torque) * self._eased_in
        if wanted * share_of_lock > 0:
            wanted *= min((1 - abs(share_of_lock)) / _LAST_OF_LOCK, 1.0)
        self._torque += clamp((wanted - self._torque) * step / (step + _SMOOTHING_SECONDS), FASTEST_CHANGE * step)

        self._jolt_age += dt
        blow = MOST_JOLT * clamp(feel.jolt) * self._eased_in
        # A crash often follows a scrape within a few frames, and must not be lost behind it.
        if blow and (self._jolt_age >= _JOLT_GAP_SECONDS or abs(blow) > 2 * abs(self._jolt)):
            self._jolt, self._jolt_age = blow, 0.0
        jolt = self._jolt if self._jolt_age < JOLT_SECONDS else 0.0
        shake = 0.0 if jolt else MOST_SHAKE * max(clamp(feel.roughness), 0.0) * self._eased_in
        bumps = max(clamp(feel.bumps_per_second, _FASTEST_SHAKE), _SLOWEST_SHAKE)
        return Forces(strength * self._torque, strength * shake, bumps, strength * jolt, self._jolt_age)
