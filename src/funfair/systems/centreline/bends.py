"""Opens the bends of a loop to a least radius, and leaves the rest of it where it is."""

import numpy as np
from scipy.fft import irfft, next_fast_len, rfft
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from funfair.base.arrays import Floats
from funfair.geometry.poses import normalised
from funfair.systems.centreline.lines import length_of, resample

STEPS_PER_RADIUS = 5

_SMOOTHING_ROUNDS = 12  # enough for jitter; with more, a hairpin would only go on retreating
_WIDENING_ROUNDS = 300


def bend_radii(loop: Floats) -> Floats:
    steps = _steps(loop)
    turns = np.linalg.norm(_steps(normalised(steps)), axis=1)
    lengths = np.linalg.norm(steps, axis=1)
    return np.roll((lengths + np.roll(lengths, -1)) / 2 / np.maximum(turns, 1e-9), 1)


def round_bends(loop: Floats, radius: float) -> Floats:
    """An evenly spaced loop with no jitter, and no bend much tighter than `radius` if it has room for that."""
    spacing = radius / STEPS_PER_RADIUS
    loop = _smoothed(resample(loop, spacing), radius)
    for _ in range(4):
        if bend_radii(loop).min() > 0.95 * radius or length_of(loop) < np.pi * radius:
            break
        loop = _smoothed(_widened(loop, radius), 0.9 * radius, rounds=4)
    return loop


def round_open_bends(line: Floats, radius: float) -> Floats:
    """The same for a level line with two ends, whose first steps and last are not jitter."""
    # It becomes a loop by running on straight at each end, and coming back far overhead.
    # The turns that join the two are wide, so that a line with no tight bend of its own needs no widening.
    angles, up = np.linspace(0, np.pi, 160)[:, None], np.array([0, 0, 10 * radius])
    before, after = (
        line[end] + radius * (12 + 10 * np.sin(angles)) * normalised(line[end] - line[near]) + (1 - np.cos(angles)) * up
        for end, near in ((0, 2), (-1, -3))
    )
    loop = round_bends(np.vstack([before[0], line, after, line[::-1] + 2 * up, before[:0:-1]]), radius)
    first, last = (int(np.argmin(np.linalg.norm(loop - line[end], axis=1))) for end in (0, -1))
    return np.column_stack([loop[first : last + 1, :2], np.full(max(last + 1 - first, 0), line[0, 2])])


def _steps(loop: Floats) -> Floats:
    return np.roll(loop, -1, axis=0) - loop


def _smoothed(loop: Floats, radius: float, rounds: int = _SMOOTHING_ROUNDS) -> Floats:
    """Blurs the loop where it bends too tightly, or where its bend changes too fast, as jitter does."""
    spacing = radius / STEPS_PER_RADIUS
    for _ in range(rounds):
        bends = _steps(normalised(_steps(loop))) * radius / spacing
        rough = np.maximum(np.linalg.norm(bends, axis=1), np.linalg.norm(_steps(bends), axis=1) * STEPS_PER_RADIUS) > 1
        if not rough.any() or length_of(loop) < np.pi * radius:
            break
        around = maximum_filter1d(np.roll(rough, 1).astype(float), 9, mode="wrap")
        share = gaussian_filter1d(around, 2, mode="wrap")[:, None]
        loop = resample(loop + share * (gaussian_filter1d(loop, 0.9, axis=0, mode="wrap") - loop), spacing)
    return loop


def _widened(loop: Floats, radius: float) -> Floats:
    """The nearest path of a vehicle that can neither slow down nor swerve hard, which swings wide at hairpins.

    Solved by ADMM: each round fits the path to the nearest allowed velocities and accelerations, in one FFT.
    """
    length = length_of(loop)
    loop = resample(loop, length / next_fast_len(round(length * STEPS_PER_RADIUS / radius), real=True))
    speed = length_of(loop) / len(loop)
    swerve = speed**2 / radius
    # A line that doubles straight back has no side to swing to, until each way keeps a little to its right.
    target = loop + np.cross(normalised(_steps(loop)), [0.0, 0.02, 1.0]) * radius / 50

    step = (np.exp(2j * np.pi * np.arange(len(loop) // 2 + 1) / len(loop)) - 1)[:, None]
    speed_weight, swerve_weight = 8.0 * STEPS_PER_RADIUS**2, 8.0 * STEPS_PER_RADIUS**4
    stiffness = 1 + speed_weight * np.abs(step) ** 2 + swerve_weight * np.abs(step) ** 4
    path, speed_debt, swerve_debt = target, np.zeros_like(loop), np.zeros_like(loop)
    for _ in range(_WIDENING_ROUNDS):
        velocity = _steps(path)
        wanted_velocity, wanted_swerve = velocity + speed_debt, _steps(velocity) + swerve_debt
        allowed_velocity = _limited(wanted_velocity, speed, np.inf)
        allowed_swerve = _limited(wanted_swerve, 0, swerve)
        speed_debt, swerve_debt = wanted_velocity - allowed_velocity, wanted_swerve - allowed_swerve
        pull = speed_weight * (allowed_velocity - speed_debt) + swerve_weight * _gathered(allowed_swerve - swerve_debt)
        path = irfft(rfft(target + _gathered(pull), axis=0) / stiffness, len(loop), axis=0)
    return resample(path, radius / STEPS_PER_RADIUS)


def _gathered(pulls: Floats) -> Floats:
    """What pulls on the steps do to the points between them: the transpose of `_steps`."""
    return np.roll(pulls, 1, axis=0) - pulls


def _limited(vectors: Floats, least: float, most: float) -> Floats:
    sizes = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None] + 1e-12
    return vectors * (np.clip(sizes, least, most) / sizes)
