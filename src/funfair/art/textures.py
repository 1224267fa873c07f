"""Generated images."""

import numpy as np
from numpy.typing import NDArray

from funfair.art.cache import cached_file
from funfair.base.arrays import Floats
from funfair.geometry.poses import normalised

CLOUD_SIZE = 256


def cloud_cube(seed: int = 1) -> NDArray[np.uint8]:
    """The six faces of a cube map, in OpenGL's order, with a different seamless cloud in each of four channels."""
    pixels = np.fromfile(cached_file(".rgba", _clouds, seed, CLOUD_SIZE), np.uint8)
    return pixels.reshape(6, CLOUD_SIZE, CLOUD_SIZE, 4)


def fractal_noise(points: Floats, seed: int, octaves: int) -> Floats:
    """Smooth noise from about 0 to 1 at 3D points, with features about one unit across."""
    lattice = np.random.default_rng(seed).random(32**3, np.float32)
    weights = 0.56 ** np.arange(octaves, dtype=np.float32)
    total = np.zeros(points.shape[:-1], np.float32)
    for octave, weight in enumerate(weights):
        scaled = np.moveaxis(points, -1, 0).astype(np.float32, "C") * np.float32(2.03**octave) + 7.3 * octave
        corner = np.floor(scaled)
        fraction = scaled - corner
        x, y, z = fraction * fraction * (3 - 2 * fraction)
        cells = corner.astype(np.int32)
        index = 1024 * cells[0] + 32 * cells[1] + cells[2]
        values = [lattice.take((index + offset) & 32767) for offset in (0, 1, 32, 33, 1024, 1025, 1056, 1057)]
        for blend in (z, y, x):
            values = [low + (high - low) * blend for low, high in zip(values[::2], values[1::2], strict=True)]
        total += weight * values[0]
    return total / weights.sum()


def _clouds(seed: int, size: int) -> bytes:
    s, t = np.meshgrid(*[(np.arange(size) + 0.5) / size * 2 - 1] * 2)
    one = np.ones_like(s)
    faces = [(one, -t, -s), (-one, -t, s), (s, one, t), (s, -one, -t), (s, -t, one), (-s, -t, -one)]
    directions = normalised(np.moveaxis(np.array(faces), 1, -1))
    # Bending the space that the noise is read in draws it out into wisps.
    warp = np.stack([fractal_noise(directions * 2.5, seed + axis, 3) for axis in (10, 11, 12)], -1)
    channels = [fractal_noise(directions * scale + 1.3 * warp, seed + n, 6) for n, scale in enumerate((1.6, 2, 3.5, 6))]
    spread = [0.5 + (channel - channel.mean()) / channel.std() / 6 for channel in channels]
    return (np.clip(np.stack(spread, -1), 0, 1) * 255).round().astype(np.uint8).tobytes()
