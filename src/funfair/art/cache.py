"""Keeps generated art on disk, and lets the user replace any piece with a file of their own."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from funfair.base.files import folder, write_atomically
from funfair.base.sources import fingerprint


def cached_file(suffix: str, generate: Callable[..., bytes], *arguments: object) -> Path:
    """The file that holds `generate(*arguments)`, made now if the code or the arguments are new.

    The arguments' `repr` must say everything about them, as that of a number, a tuple or a struct does.
    """
    recipe = f"{fingerprint(generate.__module__)} {generate.__qualname__} {arguments!r}"
    path = folder("cache") / "art" / f"{generate.__name__}-{hashlib.sha256(recipe.encode()).hexdigest()[:20]}{suffix}"
    if not path.exists():
        write_atomically(path, generate(*arguments))
    return path


def replacement(name: str, *suffixes: str) -> Path | None:
    """The user's own file for a piece of art such as `racer/boost`, if they have put one in their art folder."""
    wanted = folder("data") / "art" / name
    for path in sorted(wanted.parent.glob("*")):
        if path.stem.lower() == wanted.name and path.suffix.lower() in suffixes:
            return path
    return None
