"""Writes tunes. Pitches here are scale degrees: 0 is the tonic, and 7 is its octave."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from funfair.art.sound.style import BAR

MOTIF = 2 * BAR
_MOVES = (-3, -2, -1, 0, 1, 2, 3, 4)
_MOVE_ODDS = (0.04, 0.13, 0.3, 0.08, 0.26, 0.12, 0.04, 0.03)
_DRAFTS = 40


class Tone(NamedTuple):
    step: int
    length: int
    degree: int


def in_chord(degree: int, root: int) -> bool:
    return (degree - root) % 7 in (0, 2, 4)


def main_bar(step: int, length: int) -> int:
    """The bar that holds most of a note. One that is tied over the bar line anticipates the next chord."""
    return (step + length // 2) // BAR


def stressed(step: int, length: int) -> bool:
    """Whether a note stands out enough that it must belong to the chord."""
    return step % (BAR // 2) == 0 or length >= 4


def tune(rng: np.random.Generator, rhythm: Sequence[tuple[int, int]], roots: Sequence[int], centre: int) -> list[Tone]:
    """Eight bars over four chords played twice: a motif, its answer, the motif again, and a close.

    `rhythm` is the step and length of each of the motif's notes. The best of several drafts is kept.
    """
    drafts = (_draft(rng, rhythm, roots, centre) for _ in range(_DRAFTS))
    return min(drafts, key=lambda tones: _awkwardness(tones, centre)) if rhythm else []


def below(tone: Tone, root: int) -> int:
    """A second voice: the next chord note down under a chord note, and a third under a passing one."""
    return tone.degree - (3 if (tone.degree - root) % 7 == 0 else 2)


def _draft(
    rng: np.random.Generator, rhythm: Sequence[tuple[int, int]], roots: Sequence[int], centre: int
) -> list[Tone]:
    contour = centre + np.cumsum(rng.choice(_MOVES, len(rhythm), p=_MOVE_ODDS))
    motif = [Tone(step, length, int(degree)) for (step, length), degree in zip(rhythm, contour, strict=True)]
    motif = _fitted(motif, roots, 0)
    answer = min((_fitted(motif, roots, MOTIF, shift) for shift in (-2, -1, 1, 2)), key=lambda a: _unlike(motif, a))
    again = [tone._replace(step=tone.step + 2 * MOTIF) for tone in motif]
    opening = [tone._replace(step=tone.step + 2 * MOTIF) for tone in answer if main_bar(*tone[:2]) == 2]
    # The close rests on the tonic if the last chord has it, or else on that chord's root.
    home = 0 if in_chord(0, roots[3]) else roots[3]
    before = (opening or again)[-1].degree
    last = Tone(7 * BAR, 12, before + (home - before + 3) % 7 - 3)
    opening = [tone._replace(length=min(tone.length, last.step - tone.step)) for tone in opening]
    return [*motif, *answer, *again, *opening, last]


def _fitted(motif: list[Tone], roots: Sequence[int], start: int, shift: int = 0) -> list[Tone]:
    """The motif moved in time and pitch, and bent so that a note outside the chord is brief and resolves by step."""
    fitted: list[Tone] = []
    for step, length, degree in reversed(motif):
        root, degree = roots[main_bar(start + step, length) % len(roots)], degree + shift
        following = fitted[-1].degree if fitted else None
        passing = following is not None and abs(following - degree) == 1 and not stressed(step, length)
        if not (passing or in_chord(degree, root)):
            options = [near for near in (degree - 1, degree + 1) if in_chord(near, root)]
            degree = min(options, key=lambda near: near == following)
        fitted.append(Tone(start + step, length, degree))
    return fitted[::-1]


def _moves(tones: list[Tone]) -> list[int]:
    return [after.degree - before.degree for before, after in pairwise(tones)]


def _unlike(motif: list[Tone], answer: list[Tone]) -> int:
    return sum(abs(a - b) for a, b in zip(_moves(motif), _moves(answer), strict=True))


def _awkwardness(tones: list[Tone], centre: int) -> float:
    """Low for a tune that is easy to sing and not dull: mostly steps, about an octave wide, with no trill."""
    degrees, moves = [tone.degree for tone in tones], _moves(tones)
    leaps = sum(max(abs(move) - 2, 0) ** 2 + 0.4 * (abs(move) > 1) for move in moves)
    repeats = 0.8 * moves.count(0)
    trills = sum(a == -b == c for a, b, c in zip(moves, moves[1:], moves[2:], strict=False))
    span = abs(max(degrees) - min(degrees) - 6.5)
    return 20 * (leaps + repeats + trills) / len(tones) + 2 * span + 2 * abs(sum(degrees) / len(degrees) - centre)
