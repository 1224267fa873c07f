"""Building blocks that most games want. Each peaks near 1, so they mix as written."""

from collections.abc import Callable

import numpy as np

from funfair.art.sound.synth.filters import bandpass, lowpass, reverb
from funfair.art.sound.synth.shape import after, drive, mix, pluck, swell
from funfair.art.sound.synth.waves import Curve, bell, hertz, noise, saw, sine, times
from funfair.base.arrays import Floats

__all__ = ["brass", "clang", "explosion", "fanfare", "hiss", "jingle", "thud", "whoosh", "zap"]

_PLATE_MODES = (1, 1.59, 2.14, 2.65, 3.5, 4.23, 5.4)


def hiss(rng: np.random.Generator, centre: Curve, seconds: float, resonance: float = 1.0) -> Floats:
    """A band of noise at a steady level."""
    return _normalised(bandpass(noise(rng, seconds), centre, resonance))


def whoosh(rng: np.random.Generator, centre: Curve, seconds: float, peak: float = 0.25) -> Floats:
    return swell(hiss(rng, centre, seconds, 1.6), peak)


def thud(hz: float, seconds: float) -> Floats:
    """A blow that drops quickly to that pitch."""
    return drive(pluck(sine(hz * (1 + 2.5 * np.exp(-times(seconds) / 0.018)), seconds), 0.001), 1.8)


def clang(rng: np.random.Generator, hz: float, seconds: float) -> Floats:
    """Struck metal."""
    modes = (pluck(sine(hz * mode, seconds / mode**0.5, rng.random()), 0.001) / mode**0.5 for mode in _PLATE_MODES)
    return _normalised(mix(*modes, pluck(hiss(rng, 5 * hz, 0.04), 0.001)))


def zap(hz: Curve, seconds: float) -> Floats:
    """A buzzing glide, as of a laser or a shield."""
    pitch = np.asarray(hz, float)
    return _normalised(pluck(lowpass(saw(pitch, seconds) + saw(pitch * 1.012, seconds), pitch * 5, 1.5)))


def explosion(rng: np.random.Generator, seconds: float) -> Floats:
    blast = _normalised(pluck(lowpass(noise(rng, seconds), (5000, 900, 350, 160))))
    rumble = pluck(hiss(rng, (160, 60), seconds), 0.02)
    return _normalised(drive(mix(blast, 0.8 * rumble, 0.6 * thud(48, seconds / 2)), 1.6))


def brass(hz: Curve, seconds: float) -> Floats:
    """A bright synthesiser voice for fanfares."""
    pitch = np.asarray(hz, float)
    section = mix(*(saw(pitch * ratio, seconds, n / 5) for n, ratio in enumerate((0.995, 1, 1.006))))
    return _normalised(lowpass(section, (6000, 1500)))


def jingle(notes: str, step: float, ring: float, voice: Callable[[float, float], Floats] = bell) -> Floats:
    """Plucks notes such as `"C5 E5 . G5+C6"`, `step` seconds apart. A dot rests, and the last rings for `ring`."""
    beats = notes.split()
    struck = [
        after(n * step, pluck(voice(hertz(name), ring if n == len(beats) - 1 else min(ring, 4 * step)), 0.003))
        for n, beat in enumerate(beats)
        if beat != "."
        for name in beat.split("+")
    ]
    return _normalised(mix(*struck))


def fanfare(notes: str, step: float, ring: float) -> Floats:
    """A `jingle` on brass, in a hall."""
    return reverb(jingle(notes, step, ring, brass), 1.0)


def _normalised(signal: Floats) -> Floats:
    return signal / (np.abs(signal).max() + 1e-12)
