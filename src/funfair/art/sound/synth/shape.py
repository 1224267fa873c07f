"""Envelopes, and ways to put signals together."""

import numpy as np

from funfair.art.sound.synth.waves import RATE, count
from funfair.base.arrays import Floats

__all__ = ["adsr", "after", "drive", "fade", "mix", "pluck", "seamless", "swell", "tremolo"]


def fade(signal: Floats, rise: float = 0.002, fall: float = 0.01) -> Floats:
    """Starts from silence and ends in it, over that many seconds."""
    faded = np.array(signal, float)
    for edge, seconds in ((faded, rise), (faded[::-1], fall)):
        length = min(count(seconds), len(edge))
        edge[:length] *= np.sin(np.linspace(0, np.pi / 2, length)) ** 2
    return faded


def pluck(signal: Floats, attack: float = 0.002) -> Floats:
    """Struck, then dying away over the signal's length."""
    return fade(signal * np.exp(np.linspace(0, -5, len(signal))), attack, 0.2 * len(signal) / RATE)


def swell(signal: Floats, peak: float = 0.5) -> Floats:
    """Rises until that share of the signal's length, then falls."""
    seconds = len(signal) / RATE
    return fade(signal, peak * seconds, (1 - peak) * seconds)


def adsr(signal: Floats, attack: float, decay: float, sustain: float, release: float) -> Floats:
    """A held note. The release takes the signal's last seconds."""
    since_peak = np.maximum(np.arange(len(signal)) / RATE - attack, 0)
    return fade(signal * (sustain + (1 - sustain) * np.exp(-since_peak / max(decay, 1e-4))), attack, release)


def tremolo(signal: Floats, hz: float, depth: float = 0.5) -> Floats:
    return signal * (1 - depth * np.sin(np.pi * hz * np.arange(len(signal)) / RATE) ** 2)


def drive(signal: Floats, amount: float = 2.0) -> Floats:
    """Saturates, which thickens. It adds harmonics, so give it signals with little treble."""
    return np.tanh(amount * signal) / np.tanh(amount)


def after(seconds: float, signal: Floats) -> Floats:
    return np.pad(signal, (count(seconds), 0))


def mix(*signals: Floats) -> Floats:
    """The sum of signals of any lengths, which start together."""
    total = np.zeros(max(map(len, signals)))
    for signal in signals:
        total[: len(signal)] += signal
    return total


def seamless(signal: Floats, overlap: float = 0.25) -> Floats:
    """A loop, shorter by `overlap` seconds, made by blending the signal's end into its start."""
    length = min(count(overlap), len(signal) // 2)
    end = len(signal) - length
    head, tail = signal[:length], signal[end:]
    rising = np.sin(np.linspace(0, np.pi / 2, length)) ** 2
    falling = 1 - rising
    # Tones in step add by amplitude and noise adds by power. Either way the level must hold through the blend.
    likeness = max(np.sum(head * tail) / (np.sqrt(np.sum(head**2) * np.sum(tail**2)) + 1e-12), 0)
    level = np.sqrt(rising**2 + falling**2 + 2 * likeness * rising * falling)
    return np.concatenate([(head * rising + tail * falling) / level, signal[length:end]])
