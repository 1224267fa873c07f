"""A sound effect, described by the function that makes it."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial
from pathlib import Path
from types import FunctionType

import numpy as np

from funfair.art.sound import synth
from funfair.art.sound.store import audio_file
from funfair.base.arrays import Floats
from funfair.base.sources import fingerprint


@dataclass(frozen=True, eq=False)
class Sound:
    """A named, seeded recipe for a mono sound. The recipe may return any level: `loudness` sets the real one."""

    name: str
    recipe: Callable[[np.random.Generator], Floats]
    _: KW_ONLY
    loudness: float = -14.0  # dB below full scale, over the loudest fifth of a second
    loop: bool = False  # blends the recipe's last quarter second into its start
    seed: int = 0

    def samples(self) -> Floats:
        """Runs the recipe, and readies the result for playing."""
        raw = np.asarray(self.recipe(np.random.default_rng([self.seed, zlib.crc32(self.name.encode())])))
        if raw.ndim != 1 or not raw.size or not np.isfinite(raw).all():
            raise ValueError(f"The recipe of {self.name} must return one channel of finite samples.")
        return synth.finish(raw, self.loudness, self.loop)

    def file(self) -> Path:
        """The user's replacement, or else the generated file. Any thread may call this."""
        description = repr((self.name, _describe(self.recipe), self.loudness, self.loop, self.seed))
        return audio_file(self.name, description, lambda: synth.wav(self.samples()))


def by_event(*sounds: Sound) -> dict[str, Sound]:
    """By the kind of event that each is named after: "demo/time-up" is for "time_up"."""
    return {sound.name.rpartition("/")[2].replace("-", "_"): sound for sound in sounds}


def _describe(recipe: object, enclosing: tuple[object, ...] = ()) -> object:
    """A function's code and the values bound to it, with no memory address, which would differ in every run."""
    if isinstance(recipe, partial):
        bound = [recipe.func, *recipe.args, *recipe.keywords, *recipe.keywords.values()]
        return [_describe(value, enclosing) for value in bound]
    if isinstance(recipe, FunctionType):
        closed = [cell.cell_contents for cell in recipe.__closure__ or ()]
        bound = [] if recipe in enclosing else [*closed, *(recipe.__defaults__ or ())]
        values = [_describe(value, (*enclosing, recipe)) for value in bound]
        return fingerprint(recipe.__module__), recipe.__qualname__, values
    return zlib.crc32(recipe.tobytes()) if isinstance(recipe, np.ndarray) else recipe
