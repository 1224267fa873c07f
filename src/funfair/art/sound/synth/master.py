"""The last steps: measuring loudness, limiting peaks and writing a file."""

import io
import wave

import numpy as np

from funfair.art.sound.synth.filters import fft_size, highpass
from funfair.art.sound.synth.shape import fade, seamless
from funfair.art.sound.synth.waves import RATE, count
from funfair.base.arrays import Floats

__all__ = ["CEILING", "energy", "finish", "gain", "limit", "loudness", "wav"]

CEILING = 0.89
_WINDOW = count(0.2)
_SILENCE = 0.0005
_BLOCK = 64
_LOOK_AHEAD_BLOCKS = 8
_CHUNK = 1 << 16  # a song is worked on in pieces, so that it is never copied whole


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def energy(signal: Floats) -> float:
    """The sum of squared samples, weighted as the ear is: deep bass counts for less, and treble for more."""
    size = fft_size(len(signal))
    squared_hz = np.fft.rfftfreq(size, 1 / RATE) ** 2
    weight = squared_hz / (squared_hz + 70**2) * (1 + 1.5 * squared_hz / (squared_hz + 2000**2))
    return float(2 * np.sum(np.abs(np.fft.rfft(signal, size)) ** 2 * weight) / size)


def loudness(signal: Floats) -> float:
    """The weighted level of the loudest fifth of a second, in dB below full scale."""
    loudest = max(energy(signal[start : start + _WINDOW]) for start in range(0, len(signal), _WINDOW // 4))
    return float(10 * np.log10(loudest / _WINDOW + 1e-12))


def limit(channels: Floats) -> None:
    """Turns rows of samples down smoothly around each peak over the ceiling, in place. Their ends are neighbours."""
    length = channels.shape[1]
    starts = np.arange(0, length, _BLOCK)
    peaks = np.maximum(np.maximum.reduceat(channels, starts, 1), -np.minimum.reduceat(channels, starts, 1)).max(0)
    needed = CEILING / np.maximum(peaks, CEILING)
    # Held one block wider than it is smoothed, so neither smoothing nor interpolating lets a peak through.
    reach = _LOOK_AHEAD_BLOCKS
    held = np.min([np.roll(needed, shift) for shift in range(-reach - 1, reach + 2)], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in range(-reach, reach + 1)], axis=0)
    places, gains = np.r_[starts, length], np.r_[smooth, smooth[0]]
    for start in range(0, length, _CHUNK):
        chunk = channels[:, start : start + _CHUNK]
        chunk *= np.interp(start + np.arange(chunk.shape[1]), places, gains)


def finish(signal: Floats, decibels: float, loop: bool = False) -> Floats:
    """A signal at that loudness, with no offset, no peak over the ceiling, and no click at its ends."""
    signal = highpass(signal, 25)
    if loop:
        signal = seamless(signal)
        signal -= signal.mean()
    else:
        heard = np.flatnonzero(np.abs(signal) >= _SILENCE * np.abs(signal).max())
        signal = fade(signal[: heard[-1] + 1], 0.001)  # a silent tail would hold a voice for nothing
    signal *= gain(decibels - loudness(signal))
    limit(signal[None])
    return signal


def wav(signal: Floats) -> bytes:
    """A 16-bit WAV file of one signal, or of two rows for stereo."""
    channels = np.atleast_2d(signal)
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((len(channels), 2, RATE, channels.shape[1], "NONE", ""))
        for start in range(0, channels.shape[1], _CHUNK):
            chunk = np.clip(channels[:, start : start + _CHUNK].T, -1, 1)
            file.writeframesraw(np.round(chunk * 32767).astype(np.int16).tobytes())
    return data.getvalue()
