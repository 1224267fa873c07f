"""Seamless images that vary the colour of a set's surfaces."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from funfair.art.cache import cached_file
from funfair.base.arrays import Floats

SIZE = 256
NEUTRAL = 0.25  # the linear value that leaves a colour as it is


class Pattern(IntEnum):
    PLAIN = 0
    BRICK = 1
    PAVING = 2
    COBBLES = 3
    TILES = 4
    CHEQUER = 5
    PLANKS = 6
    GRIT = 7
    GRASS = 8
    RIBS = 9
    LOZENGES = 10
    WATER = 11
    WINDOWS = 12
    STRIPES = 13
    HAZARD = 14
    LEAVES = 15


# The metres that each image covers.
SPANS = np.array([1, 2, 4, 3.333, 3.333, 3.333, 3.333, 5, 4, 2, 1.667, 7, 14, 1.6, 1.2, 2])


def pattern_images() -> NDArray[np.uint8]:
    """One grey sRGB image for each pattern."""
    return np.fromfile(cached_file(".grey", _images), np.uint8).reshape(-1, SIZE, SIZE)


def _images() -> bytes:
    rng = np.random.default_rng(6)
    u, v = np.meshgrid(*[(np.arange(SIZE) + 0.5) / SIZE] * 2)

    def noise(across: float, up: float | None = None) -> Floats:
        waves = np.fft.fftfreq(SIZE, 1 / SIZE)
        kept = np.exp(-((waves / across) ** 2) - (waves[:, None] / (up or across)) ** 2)
        field = np.fft.ifft2(np.fft.fft2(rng.normal(size=u.shape)) * kept).real
        return (field - field.mean()) / field.std()

    def bond(columns: int, rows: int, shift: float, joint: float, variety: float, dark: float) -> Floats:
        row = (v * rows).astype(int)
        along = (u * columns + row * shift) % columns
        edge = np.minimum((0.5 - abs(along % 1 - 0.5)) / columns, (0.5 - abs(v * rows % 1 - 0.5)) / rows) * SIZE
        block = 1 + variety * rng.uniform(-1, 1, (rows, columns))[row, along.astype(int)]
        return dark + (block * (0.9 + 0.2 * (v * rows % 1)) - dark) * np.clip(edge / joint, 0, 1)

    lozenge = abs(u * 2 % 1 - 0.5) + abs(v * 2 % 1 - 0.5)
    panes = (abs(u * 10 % 1 - 0.5) < 0.26) & (abs(v * 10 % 1 - 0.5) < 0.22)
    lit = rng.choice([0.1, 0.1, 0.6, 2, 4], (10, 10))[(v * 10).astype(int), (u * 10).astype(int)]
    images = (
        np.ones_like(u),
        bond(5, 12, 0.5, 1.8, 0.25, 0.4) * (1 + 0.08 * noise(4)),
        bond(4, 6, 0.5, 1.5, 0.13, 0.45) * (1 + 0.05 * noise(5) + 0.03 * noise(60)),
        bond(7, 10, 0.5, 3.4, 0.22, 0.4) * (1 + 0.1 * noise(3)),
        bond(5, 5, 0, 1.6, 0.07, 0.45) * (1 + 0.05 * noise(4)),
        np.where(((u * 4).astype(int) + (v * 4).astype(int)) % 2, 1.25, 0.3) * (1 + 0.05 * noise(9, 20)),
        bond(2, 12, 0.37, 1.3, 0.22, 0.4) * (1 + 0.07 * noise(4, 90)),
        1 + 0.09 * noise(4) + 0.06 * noise(16) + 0.07 * noise(90) + 0.3 * (noise(40) > 2.2),
        1 + 0.08 * noise(4) + 0.12 * noise(90, 35) + 0.12 * np.sign(noise(14)) * (abs(noise(50)) > 0.9),
        (0.95 + 0.3 * np.sin(u * 16 * np.pi)) * (1 + 0.07 * noise(12, 2)),
        0.8 + 0.9 * (abs(lozenge - 0.5) < 0.025) + 0.7 * (lozenge < 0.1) - 0.2 * (lozenge > 0.5) + 0.03 * noise(90),
        0.95 + 0.1 * noise(3, 9) + 0.9 * np.clip(noise(9, 30) - 1.1, 0, 1),
        np.where(panes, lit, 0.2),
        np.where(u * 2 % 1 < 0.5, 2.2, 0.7),
        np.where((u + v) * 2 % 1 < 0.5, 1.1, 0.05),
        1 + 0.24 * np.round(noise(16)).clip(-2, 2),
    )
    return (np.clip(np.array(images) * NEUTRAL, 0, 1) ** (1 / 2.2) * 255).round().astype(np.uint8).tobytes()
