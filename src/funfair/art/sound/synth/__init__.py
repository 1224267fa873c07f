"""A synthesis toolkit. A signal is a NumPy array of `RATE` samples a second.

Its modules are imported on first use, so a program whose sounds are cached never loads them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from funfair.art.sound.synth.effects import *  # noqa: F403
    from funfair.art.sound.synth.filters import *  # noqa: F403
    from funfair.art.sound.synth.master import *  # noqa: F403
    from funfair.art.sound.synth.shape import *  # noqa: F403
    from funfair.art.sound.synth.waves import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if not name.startswith("_"):
            for part in ("waves", "shape", "filters", "master", "effects"):
                module = import_module(f"{__name__}.{part}")
                if name in module.__all__:
                    return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
