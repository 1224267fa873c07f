"""Arranges a song: which notes each part plays, section by section."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from funfair.art.sound.music.melody import MOTIF, Tone, below, in_chord, main_bar, tune
from funfair.art.sound.song import Song
from funfair.art.sound.style import BAR, Drum, Part
from funfair.art.sound.theory import KEYS, MODES

_KINDS = {"I": "intro", "V": "verse", "C": "chorus", "B": "break"}
# Sections and their bars. The tempo decides which form comes nearest to the ideal length.
_FORMS = (
    "I4 V4 C8 B4", "I4 V8 C8 B4", "I4 V8 C8 B4 C8", "I4 V8 C8 V8 B4 C8", "I4 V8 C8 V8 C8 B4 C8",
    "I8 V8 C8 V8 C8 B8 C8", "I8 V8 C8 V8 C8 B8 C8 C8",
)  # fmt: skip
_IDEAL_SECONDS = 75
_FORCE = {"X": 1.0, "x": 0.7, "o": 0.35}
# The last half bar of a section. `s` is the snare, and digits are toms from low to high.
_FILLS = ("s.ss3.21", "s.s.ssss", "33.22.11", "..s3s2s1")
_LOWEST_BASS, _LOWEST_CHORD, _LOWEST_ARPEGGIO, _MIDDLE_OF_LEAD = 31, 55, 55, 72


class Note(NamedTuple):
    step: int
    length: int
    pitch: int  # a MIDI number, or for a drum, semitones from its usual tuning
    force: float = 1.0


class Section(NamedTuple):
    kind: str
    first_bar: int
    bars: int


class Score:
    """`parts` holds the notes of `bass`, `chords`, `arpeggio` and `lead`, and `drums` those of each drum."""

    def __init__(self, song: Song) -> None:
        self._style, self._mode, self._tonic = song.style, MODES[song.mode], KEYS[song.key]
        self._rng = rng = np.random.default_rng(song.seed)
        self.sections = min(map(_sections, _FORMS), key=lambda s: abs(_bars(s) * 240 / song.tempo - _IDEAL_SECONDS))
        self.bars = _bars(self.sections)
        self.roots: list[int] = []  # the scale degree of each bar's chord
        self.parts: dict[str, list[Note]] = {role: [] for role in ("bass", "chords", "arpeggio", "lead")}
        self.drums: dict[str, list[Note]] = defaultdict(list)

        verse, chorus = ([int(c) - 1 for c in rng.choice(known)] for known in (self._mode.verses, self._mode.choruses))
        middle = round((_MIDDLE_OF_LEAD - self._tonic) * 7 / 12)
        verse_tune = tune(rng, _rhythm(song.style.lead.verse), verse, middle - 1)
        hook = tune(rng, _rhythm(song.style.lead.chorus), chorus, middle + 2)
        heard: set[str] = set()
        for section in self.sections:
            from_chorus = section.kind in ("chorus", "break")
            self.roots += (chorus if from_chorus else verse) * (section.bars // 4)
            self._accompany(section, again=section.kind in heard)
            self._sing(section, hook if from_chorus else verse_tune, again=section.kind in heard)
            self._drum(section)
            heard.add(section.kind)

    def _pitch(self, degree: int) -> int:
        return self._tonic + 12 * (degree // 7) + self._mode.semitones[degree % 7]

    def _accompany(self, section: Section, again: bool) -> None:
        style, half = self._style, section.bars // 2
        bass_bars = {"intro": range(half, section.bars), "break": range(0)}.get(section.kind, range(section.bars))
        # The arpeggio sits out half of the first verse, to leave the song somewhere to go.
        arpeggio_bars = range(half if section.kind == "verse" and not again else 0, section.bars)
        self._follow("bass", style.bass, _LOWEST_BASS, section, bass_bars)
        self._follow("chords", style.chords, _LOWEST_CHORD, section, range(section.bars))
        self._follow("arpeggio", style.arpeggio, _LOWEST_ARPEGGIO, section, arpeggio_bars)

    def _follow(self, role: str, part: Part, lowest: int, section: Section, bars: range) -> None:
        pattern = "x" + "-" * (BAR - 1) if (role, section.kind) == ("chords", "break") else _pattern(part, section)
        force = 1.0 if section.kind == "chorus" or role == "bass" else 0.85
        for step, length, symbol in _hits(pattern, section.bars * BAR):
            if step // BAR in bars:
                root = self.roots[section.first_bar + step // BAR]
                if symbol == "x":  # folded into one octave, so that chords change by small moves
                    pitches = [lowest + (self._pitch(root + third) - lowest) % 12 for third in (0, 2, 4)]
                else:
                    base = lowest + (self._pitch(root) - lowest) % 12
                    pitches = [base + self._pitch(root + int(symbol) - 1) - self._pitch(root)]
                start, held = section.first_bar * BAR + step, min(length, BAR - step % BAR)
                accent = force * (1.0 if step % 2 == 0 else 0.85)
                self.parts[role] += [Note(start, held, pitch + 12 * part.octave, accent) for pitch in pitches]

    def _sing(self, section: Section, tones: list[Tone], again: bool) -> None:
        if section.kind == "break":  # only the hook's outline: each bar's first chord note, held
            fitting = (t for t in reversed(tones) if in_chord(t.degree, self.roots[-4:][t.step // BAR % 4]))
            tones = [Tone(bar * BAR, 12, degree) for bar, degree in {t.step // BAR: t.degree for t in fitting}.items()]
        force = {"intro": 0.0, "verse": 0.8, "chorus": 1.0, "break": 0.55}[section.kind]
        for tone in sorted(tones):
            if force and tone.step < section.bars * BAR:
                start = section.first_bar * BAR + tone.step
                voices = [(tone.degree, force)]
                if again and section.kind == "chorus":
                    voices.append((below(tone, self.roots[main_bar(start, tone.length)]), 0.45))
                elif again:
                    voices.append((tone.degree - 7, 0.45))
                octave = 12 * self._style.lead.octave
                self.parts["lead"] += [Note(start, tone.length, self._pitch(d) + octave, f) for d, f in voices]

    def _drum(self, section: Section) -> None:
        if not self._style.drums:
            return
        start, steps = section.first_bar * BAR, section.bars * BAR
        fill = steps - BAR // 2
        for drum in self._style.drums:
            light = drum.kind in ("hat", "clang")
            enters = {"intro": 0 if light else steps // 2, "break": steps // 2 if light else steps}.get(section.kind, 0)
            for step, _, symbol in _hits(_pattern(drum, section), steps):
                if step >= enters and (step < fill or drum.kind == "kick"):
                    force = _FORCE[symbol] * self._rng.uniform(0.8 if light else 1, 1)
                    self.drums[drum.kind].append(Note(start + step, 1, 0, force))
        if section.kind == "break":
            roll = [*range(steps - 2 * BAR, steps - BAR, 2), *range(steps - BAR, steps)]
            self.drums["snare"] += [Note(start + s, 1, 0, 0.15 + 0.6 * n / len(roll)) for n, s in enumerate(roll)]
            self.drums["riser"].append(Note(start + steps - 2 * BAR, 2 * BAR, 0))
        else:
            for step, _, symbol in _hits(self._rng.choice(_FILLS), BAR // 2):
                kind, tuning = ("snare", 0) if symbol == "s" else ("tom", 4 * (int(symbol) - 1))
                self.drums[kind].append(Note(start + fill + step, 1, tuning, 0.55 + 0.04 * step))
        self.drums["crash"].append(Note(start, 1, 0, 1.0 if section.kind == "chorus" else 0.6))


def _sections(form: str) -> list[Section]:
    sections: list[Section] = []
    for word in form.split():
        sections.append(Section(_KINDS[word[0]], _bars(sections), int(word[1:])))
    return sections


def _bars(sections: list[Section]) -> int:
    return sum(section.bars for section in sections)


def _pattern(player: Part | Drum, section: Section) -> str:
    return player.chorus if section.kind == "chorus" else player.verse


def _hits(pattern: str, steps: int) -> Iterator[tuple[int, int, str]]:
    """The step, length and symbol of each note, as the pattern repeats for that many steps."""
    for found in re.finditer(r"[^.-]-*", (pattern.replace(" ", "") * steps)[:steps]):
        yield found.start(), len(found[0]), found[0][0]


def _rhythm(pattern: str) -> list[tuple[int, int]]:
    return [(step, length) for step, length, _ in _hits(pattern, MOTIF)]
