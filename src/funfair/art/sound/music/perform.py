"""Plays a score and mixes it. Whatever rings past the end is added at the start, so the loop has no seam."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from funfair.art.sound import synth
from funfair.art.sound.music import instruments
from funfair.art.sound.music.score import Note, Score
from funfair.art.sound.song import Song
from funfair.art.sound.style import BAR, Part
from funfair.base.arrays import Floats

LOUDNESS = -16.0
_BLOCK = 1 << 17
_ECHO_STEPS = 3
_GAP = 0.15  # a note lets go this share of a step early, so that the next one speaks


class _Channel(NamedTuple):
    level: float  # dB: a part's average over the bars that it plays in, or a drum's loudest moment
    pan: float
    reverb: float


_DESK = {
    "bass": _Channel(-2, 0, 0),
    "chords": _Channel(-4.5, 0, 0.35),
    "arpeggio": _Channel(-8, -0.3, 0.35),
    "lead": _Channel(0, 0.05, 0.3),
    "kick": _Channel(2, 0, 0),
    "snare": _Channel(-1, 0, 0.3),
    "clap": _Channel(-2, 0.1, 0.35),
    "hat": _Channel(-11, 0.35, 0.05),
    "open_hat": _Channel(-9, 0.35, 0.1),
    "tom": _Channel(0, -0.25, 0.25),
    "clang": _Channel(-8, -0.4, 0.4),
    "crash": _Channel(-5, -0.2, 0.2),
    "riser": _Channel(-5, 0, 0.4),
}


def perform(song: Song) -> Floats:
    score, style = Score(song), song.style
    tape = _Tape(song, score.bars)
    for role in ("bass", "chords", "arpeggio"):
        tape.play(getattr(style, role), _DESK[role], score.parts[role], wide=role != "bass")
    tape.duck(score.drums.get("kick", []), style.pump)
    tape.play(style.lead, _DESK["lead"], score.parts["lead"], wide=True)
    trims: dict[str, float] = {drum.kind: drum.level for drum in style.drums}
    for kind, notes in score.drums.items():
        tape.strike(kind, trims.get(kind, 0.0), notes)
    tape.reverberate(style.reverb)
    return tape.mastered()


class _Tape:
    def __init__(self, song: Song, bars: int) -> None:
        self._rng = np.random.default_rng(song.seed)
        self._step_seconds, self._swing = 15 / song.tempo, song.style.swing
        self._mix = np.zeros((2, self._sample(bars * BAR)), np.float32)
        self._send = np.zeros(self._mix.shape[1], np.float32)

    def play(self, part: Part, channel: _Channel, notes: list[Note], wide: bool) -> None:
        if not notes:
            return
        # Each ear gets its own take of a detuned patch, which is what makes it wide.
        takes = self._takes(partial(instruments.note, part.patch), notes, 2 if wide and part.patch.voices > 1 else 1)
        energies = {key: synth.energy(take[0]) for key, take in takes.items()}
        total = sum(energies[note.pitch, note.length] * note.force**2 for note in notes)
        power = total / self._sample(BAR * len({note.step // BAR for note in notes}))
        gain = synth.gain(channel.level + part.level) / (power + 1e-12) ** 0.5
        for note in notes:
            take = takes[note.pitch, note.length]
            self._place(take, note.step, gain * note.force, channel.pan, channel.reverb)
            for n, pan in enumerate((0.8, -0.8) if part.echo else (), 1):
                self._place(take, note.step + n * _ECHO_STEPS, gain * note.force * part.echo**n, pan, 0)

    def strike(self, kind: str, trim: float, notes: list[Note]) -> None:
        channel = _DESK[kind]
        takes = self._takes(partial(instruments.hit, kind), notes, 2 if kind in ("crash", "riser") else 1)
        gains = {key: synth.gain(channel.level + trim - synth.loudness(take[0])) for key, take in takes.items()}
        for note in notes:
            key = note.pitch, note.length
            self._place(takes[key], note.step, gains[key] * note.force, channel.pan, channel.reverb)

    def duck(self, kicks: list[Note], depth: float) -> None:
        dip = 1 - depth * synth.swell(np.ones(synth.count(3 * self._step_seconds)), 0.04)
        for kick in kicks:
            places = (self._sample(kick.step) + np.arange(len(dip))) % len(self._send)
            self._mix[:, places] *= dip

    def reverberate(self, seconds: float) -> None:
        if seconds <= 0:
            return
        rooms = np.array([synth.room(self._rng, seconds) for _ in self._mix], np.float32)
        size = synth.fft_size(_BLOCK + rooms.shape[1])
        responses = np.fft.rfft(rooms, size)
        for start in range(0, len(self._send), _BLOCK):
            wet = np.fft.irfft(np.fft.rfft(self._send[start : start + _BLOCK], size) * responses, size)
            for row, signal in zip(self._mix, wet, strict=True):
                _add(row, start, signal)

    def mastered(self) -> Floats:
        mix, length = self._mix, len(self._send)
        mix -= mix.mean(axis=1, keepdims=True)
        power = sum(synth.energy(row[at : at + _BLOCK]) for row in mix for at in range(0, length, _BLOCK)) / mix.size
        mix *= synth.gain(LOUDNESS) / (power + 1e-12) ** 0.5
        synth.limit(mix)
        return mix

    def _sample(self, step: int) -> int:
        return synth.count((step + self._swing * (step % 2)) * self._step_seconds)

    def _takes(
        self, sound: Callable[[int, float, np.random.Generator], Floats], notes: list[Note], channels: int
    ) -> dict[tuple[int, int], Floats]:
        """Each different note, synthesised once."""
        return {
            (pitch, length): np.array(
                [sound(pitch, self._held(length), self._rng) for _ in range(channels)], np.float32
            )
            for pitch, length in sorted({(note.pitch, note.length) for note in notes})
        }

    def _held(self, steps: int) -> float:
        return (steps - _GAP) * self._step_seconds

    def _place(self, take: Floats, step: int, gain: float, pan: float, reverb: float) -> None:
        start = self._sample(step)
        _add(self._mix[0], start, take[0] * (gain * (1 - pan) ** 0.5))
        _add(self._mix[1], start, take[-1] * (gain * (1 + pan) ** 0.5))
        if reverb:
            _add(self._send, start, take[0] * (gain * reverb))


def _add(track: Floats, start: int, signal: Floats) -> None:
    while len(signal):
        start %= len(track)
        fits = min(len(signal), len(track) - start)
        track[start : start + fits] += signal[:fits]
        start, signal = 0, signal[fits:]
