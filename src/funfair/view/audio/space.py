"""How distance and speed change what is heard.

OpenAL only pans. Its listener stays at the origin and sounds are placed relative to it, because its thread would
otherwise mix between the move of a fast listener and the move of a sound beside it.
"""

from typing import Protocol

RANGE = 150.0
STILL = (0.0, 0.0, 0.0)
_FULL_VOLUME_WITHIN = 12.0
# A quarter of the true effect, so that passing at 100 m/s bends the pitch by about a semitone each way.
_DOPPLER_PER_SPEED = 0.25 / 343
_MOST_DOPPLER = 0.12


class Vector(Protocol):
    """Three numbers: a tuple, a NumPy row or a Panda3D vector."""

    def __getitem__(self, index: int, /) -> float: ...


def floats(vector: Vector) -> tuple[float, float, float]:
    return float(vector[0]), float(vector[1]), float(vector[2])


def carry(distance: float) -> float:
    """The share of a sound's level that is left at a distance. It reaches zero at `RANGE`."""
    if not distance < RANGE:
        return 0.0
    return (1 - (distance / RANGE) ** 2) * (_FULL_VOLUME_WITHIN / distance if distance > _FULL_VOLUME_WITHIN else 1)


def doppler(receding: float) -> float:
    """The change in pitch of a sound that moves away at that many metres a second."""
    shift = receding * _DOPPLER_PER_SPEED
    return 1 - (shift if -_MOST_DOPPLER < shift < _MOST_DOPPLER else _MOST_DOPPLER * ((shift > 0) - (shift < 0)))


def playable(pitch: float) -> float:
    """A pitch that OpenAL accepts, even from zero or NaN."""
    return min(float(pitch), 8.0) if pitch > 0.05 else 0.05


def audible(volume: float) -> float:
    """A volume from 0 to 1, even from NaN."""
    return min(float(volume), 1.0) if volume > 0 else 0.0
