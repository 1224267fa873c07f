"""The sound of one note on a patch, and of one hit on a drum."""

import numpy as np

from funfair.art.sound import synth
from funfair.art.sound.style import Patch
from funfair.base.arrays import Floats

_VIBRATO_HZ = 5.5
_VIBRATO_DELAY = 0.3


def note(patch: Patch, pitch: int, held: float, rng: np.random.Generator) -> Floats:
    """One channel of a note that is held for that many seconds."""
    seconds = held + patch.release
    time, hz = synth.times(seconds), synth.hertz(pitch)
    wobble = patch.vibrato * np.minimum(time / _VIBRATO_DELAY, 1) * np.sin(2 * np.pi * _VIBRATO_HZ * time)
    line = hz * 2 ** (wobble / 1200)
    oscillator = getattr(synth, patch.wave)
    if patch.voices > 1:
        spread = np.linspace(-patch.detune, patch.detune, patch.voices)
        tone = (
            sum(oscillator(line * 2 ** (cents / 1200), seconds, rng.random()) for cents in spread) / patch.voices**0.5
        )
    else:
        tone = oscillator(line, seconds)
    dying = np.exp(-time / max(patch.decay, 1e-4))
    tone = synth.lowpass(tone, patch.cutoff * patch.bite**dying, patch.resonance)
    if patch.sub:
        # The sine takes over the fundamental, which detuned voices would make come and go.
        tone = synth.highpass(tone, 1.8 * hz) + patch.sub * synth.sine(hz, seconds)
    return synth.adsr(tone, max(patch.attack, 0.002), patch.decay, patch.sustain, max(patch.release, 0.005))


def hit(kind: str, semitones: int, held: float, rng: np.random.Generator) -> Floats:
    tuning = 2 ** (semitones / 12)
    match kind:
        case "kick":
            return synth.mix(synth.thud(52, 0.3), 0.25 * synth.pluck(synth.hiss(rng, 2800, 0.02), 0.0005))
        case "snare":
            wires = synth.pluck(synth.hiss(rng, 3200, 0.26, 0.5), 0.001)
            return synth.mix(wires, 0.5 * synth.pluck(synth.triangle((230, 170), 0.14), 0.001))
        case "clap":
            slaps = (synth.after(0.01 * n, synth.pluck(synth.hiss(rng, 1500, 0.03), 0.001)) for n in range(2))
            return synth.mix(*slaps, synth.after(0.02, synth.pluck(synth.hiss(rng, 1600, 0.22), 0.001)))
        case "hat":
            return _cymbal(rng, 0.07, 7500)
        case "open_hat":
            return _cymbal(rng, 0.3, 6500)
        case "crash":
            return _cymbal(rng, 2.2, 4000)
        case "tom":
            return synth.mix(synth.thud(95 * tuning, 0.28), 0.2 * synth.pluck(synth.hiss(rng, 1200, 0.05)))
        case "clang":
            return synth.clang(rng, 1250, 0.25)  # above the tunes, which its modes would clash with
        case "riser":
            return synth.whoosh(rng, (400, 7000), held, 0.97)
    raise ValueError(f"There is no drum called '{kind}'.")


def _cymbal(rng: np.random.Generator, seconds: float, lowest: float) -> Floats:
    metal = synth.mix(*(synth.square(hz, seconds, rng.random()) for hz in (317, 463, 587, 691, 839, 1103)))
    shimmer = synth.highpass(synth.noise(rng, seconds) + 0.4 * metal, lowest, 0.9)
    return synth.pluck(synth.lowpass(shimmer, 12000), 0.001)
