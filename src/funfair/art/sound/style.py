"""What a style of music is made of: instruments, and the patterns that they play.

A pattern has one character for each sixteenth note, and repeats. `.` rests, `-` holds, and spaces are ignored.
"""

from dataclasses import dataclass
from typing import Literal

from funfair.base.errors import UserError

BAR = 16


@dataclass(frozen=True, kw_only=True)
class Patch:
    """An instrument: oscillators through a low-pass filter and an envelope. Times are in seconds."""

    wave: Literal["sine", "triangle", "square", "pulse", "saw", "organ", "bell"] = "saw"
    voices: int = 1  # more than one are detuned, and spread between the ears
    detune: float = 12.0  # cents
    sub: float = 0.0  # a sine at the note's own pitch, which gives a bass its weight
    vibrato: float = 0.0  # cents
    cutoff: float = 4000.0
    bite: float = 1.0  # a note starts with its cutoff this many times higher
    resonance: float = 0.8
    attack: float = 0.004
    decay: float = 0.2
    sustain: float = 0.7
    release: float = 0.06


@dataclass(frozen=True)
class Part:
    """One player. A digit plays that degree above the chord's root, and `x` plays the whole chord.

    The lead's patterns are only rhythms, written with `x`, to which the composer fits a tune.
    """

    patch: Patch
    verse: str
    chorus: str
    level: float = 0.0  # dB, against the usual level of its role
    octave: int = 0
    echo: float = 0.0

    def __post_init__(self) -> None:
        _check("x12345678-.", self.verse, self.chorus)


@dataclass(frozen=True)
class Drum:
    """One drum. `X` is an accent, `x` a plain hit and `o` a ghost note."""

    kind: Literal["kick", "snare", "clap", "hat", "open_hat", "tom", "clang"]
    verse: str
    chorus: str
    level: float = 0.0  # dB

    def __post_init__(self) -> None:
        _check("Xxo.", self.verse, self.chorus)


@dataclass(frozen=True, kw_only=True)
class Style:
    bass: Part
    chords: Part
    arpeggio: Part
    lead: Part
    drums: tuple[Drum, ...]
    swing: float = 0.0  # how late every second sixteenth is, as a share of one
    pump: float = 0.0  # how far each kick ducks the bass and the harmony, from 0 to 1
    reverb: float = 1.6  # seconds


def _check(allowed: str, *patterns: str) -> None:
    for pattern in patterns:
        if not set(pattern) <= {*allowed, " "}:
            raise UserError(f"The pattern '{pattern}' may hold only spaces and these characters: {allowed}")
        steps = len(pattern.replace(" ", ""))
        if steps and (2 * BAR) % steps:
            raise UserError(f"The pattern '{pattern}' has {steps} steps. Give it 2, 4, 8, 16 or 32.")
