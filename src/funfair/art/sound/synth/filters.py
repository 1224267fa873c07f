"""Filters, echo and reverb. They work on spectra, so they need only NumPy."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from funfair.art.sound.synth.shape import after, fade, mix
from funfair.art.sound.synth.waves import RATE, Curve, count, curve, times
from funfair.base.arrays import Floats

__all__ = ["bandpass", "echo", "fft_size", "highpass", "lowpass", "reverb", "room"]

_FILTERS_PER_OCTAVE = 2
_LONGEST_RING = 2.0


def lowpass(signal: Floats, cutoff: Curve, resonance: float = 0.7) -> Floats:
    """Falls by 12 dB an octave. `resonance` is the gain at the cutoff."""
    return _filter(signal, cutoff, resonance, lambda s: 1.0)


def highpass(signal: Floats, cutoff: Curve, resonance: float = 0.7) -> Floats:
    return _filter(signal, cutoff, resonance, lambda s: s * s)


def bandpass(signal: Floats, centre: Curve, resonance: float = 1.5) -> Floats:
    """The band is `centre / resonance` wide."""
    return _filter(signal, centre, resonance, lambda s: s / resonance)


def echo(signal: Floats, seconds: float, feedback: float = 0.35, repeats: int = 3) -> Floats:
    return mix(*(after(n * seconds, signal * feedback**n) for n in range(repeats + 1)))


def reverb(signal: Floats, seconds: float = 0.8, wet: float = 0.25) -> Floats:
    response = room(np.random.default_rng(0), seconds)
    length = len(signal) + len(response)
    size = fft_size(length)
    return mix(signal, wet * np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size), size)[:length])


def room(rng: np.random.Generator, seconds: float) -> Floats:
    """The impulse response of a room that falls by 60 dB in that time, its treble first."""
    decay = np.exp(-6.9 * times(seconds) / seconds)
    tail = highpass(lowpass(rng.standard_normal(len(decay)), (7000, 1500)), 220)
    response = after(0.015, fade(tail * decay, 0.01))
    return response / np.sqrt(np.sum(response**2))


def fft_size(samples: int) -> int:
    """A length that transforms quickly, and is at least that many."""
    step = 1 << max(samples.bit_length() - 3, 0)
    return -(-samples // step) * step


def _filter(signal: Floats, cutoff: Curve, resonance: float, numerator: Callable[[NDArray[Any]], Any]) -> Floats:
    """A two-pole filter. A moving cutoff blends between the outputs of fixed ones."""
    octaves = np.log2(curve(cutoff, len(signal)))
    low, high = octaves.min(), octaves.max()
    ring = min(3 * max(resonance, 1) / 2**low, _LONGEST_RING)
    size = fft_size(len(signal) + count(ring) + 64)
    spectrum = np.fft.rfft(signal, size).astype(np.complex64)  # quicker, and far finer than a 16-bit file
    # Warped as the bilinear transform does, which keeps the filter causal.
    warped = 1j * np.tan(np.pi * np.minimum(np.fft.rfftfreq(size), 0.499999)).astype(np.float32)
    stops = np.linspace(low, high, int(np.ceil((high - low) * _FILTERS_PER_OCTAVE)) + 1)
    result = np.zeros(len(signal))
    among = np.interp(octaves, stops, np.arange(len(stops))) if len(stops) > 1 else 0
    for number, stop in enumerate(stops):
        s = warped * (1 / math.tan(math.pi * min(2**stop / RATE, 0.49)))
        filtered = np.fft.irfft(spectrum * numerator(s) / (s * s + s * (1 / resonance) + 1), size)[: len(signal)]
        result += filtered * np.maximum(1 - np.abs(among - number), 0)
    return result
