"""Oscillators and noise. No oscillator holds a harmonic that would alias."""

from functools import cache
from typing import TypeAlias

import numpy as np

from funfair.art.sound.theory import hertz
from funfair.base.arrays import Floats

__all__ = [
    "RATE", "Curve", "bell", "count", "curve", "hertz", "noise", "organ", "pulse", "saw", "sine", "square", "times",
    "triangle",
]  # fmt: skip

RATE = 44100
# A frequency: steady, or gliding evenly in pitch through a tuple's values, or given for every sample.
Curve: TypeAlias = float | tuple[float, ...] | Floats

_HIGHEST = 20000.0
_TABLE = 4096
_HARMONIC_COUNTS = np.unique(np.r_[0, np.round(2 ** np.arange(0, 9.1, 0.25))]).astype(int)
_DRAWBARS = (1, 0.55, 0.4, 0.22, 0, 0.12, 0, 0.08)


def count(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Floats:
    """The time of each sample."""
    return np.arange(count(seconds)) / RATE


def curve(hz: Curve, samples: int) -> Floats:
    """A frequency for each of that many samples."""
    points = np.atleast_1d(np.asarray(hz, float))
    if not (points > 0).all():
        raise ValueError("A frequency must be above zero.")
    if len(points) in (1, samples):
        return np.broadcast_to(points, samples)
    return np.exp(np.interp(np.linspace(0, len(points) - 1, samples), np.arange(len(points)), np.log(points)))


def sine(hz: Curve, seconds: float, phase: float = 0.0) -> Floats:
    return _oscillate("sine", hz, seconds, phase)


def triangle(hz: Curve, seconds: float, phase: float = 0.0) -> Floats:
    return _oscillate("triangle", hz, seconds, phase)


def square(hz: Curve, seconds: float, phase: float = 0.0) -> Floats:
    return _oscillate("square", hz, seconds, phase)


def pulse(hz: Curve, seconds: float, phase: float = 0.0) -> Floats:
    """High for a quarter of each cycle: the reedy voice of old consoles."""
    return _oscillate("pulse", hz, seconds, phase)


def saw(hz: Curve, seconds: float, phase: float = 0.0) -> Floats:
    return _oscillate("saw", hz, seconds, phase)


def organ(hz: Curve, seconds: float, phase: float = 0.0) -> Floats:
    return _oscillate("organ", hz, seconds, phase)


def bell(hz: Curve, seconds: float, phase: float = 0.0, ratio: float = 3.0, depth: float = 1.6) -> Floats:
    """Frequency modulation that mellows as it rings. A whole `ratio` is sweet, and any other is metallic."""
    pitch = curve(hz, count(seconds))
    angle = 2 * np.pi * (phase + np.cumsum(pitch) / RATE)
    sidebands_that_fit = (_HIGHEST / pitch - 1) / ratio
    safe_depth = np.clip((sidebands_that_fit - 1.5) / 3, 0, depth)
    return np.sin(angle + safe_depth * np.exp(-7 * times(seconds)) * np.sin(ratio * angle)) * (pitch < _HIGHEST)


def noise(rng: np.random.Generator, seconds: float) -> Floats:
    """White noise."""
    return rng.uniform(-1, 1, count(seconds))


def _oscillate(shape: str, hz: Curve, seconds: float, phase: float) -> Floats:
    pitch = curve(hz, count(seconds))
    cycles = phase + (np.cumsum(pitch) - pitch) / RATE
    place = (cycles - np.floor(cycles)) * _TABLE
    before = place.astype(np.intp)
    row = np.searchsorted(_HARMONIC_COUNTS, _HIGHEST / pitch, side="right") - 1
    index, tables = row * (_TABLE + 2) + before, _tables(shape)
    start = tables.take(index)
    return start + (tables.take(index + 1) - start) * (place - before)


@cache
def _tables(shape: str) -> Floats:
    """One cycle for each count of harmonics, end to end, each followed by its first two samples again."""
    n = np.arange(1, _HARMONIC_COUNTS[-1] + 1)
    strengths = {
        "sine": 1.0 * (n == 1),
        "triangle": 8 / np.pi**2 * np.sin(n * np.pi / 2) / n**2,
        "square": 4 / np.pi * (n % 2) / n,
        "pulse": (1 - np.exp(-0.5j * np.pi * n)) * 4 / (3 * np.pi * n),
        "saw": 2 / np.pi * (-1.0) ** (n + 1) / n,
        "organ": np.pad(_DRAWBARS, (0, len(n) - len(_DRAWBARS))) / 1.7,
    }[shape]
    spectra = np.pad(strengths * (n <= _HARMONIC_COUNTS[:, None]), ((0, 0), (1, 0)))
    cycles = np.fft.irfft(-0.5j * _TABLE * spectra, _TABLE)
    return np.hstack([cycles, cycles[:, :2]]).ravel()
