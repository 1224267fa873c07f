"""Finds the file for a piece of audio, without importing the synthesiser unless it must run."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from funfair.art.cache import cached_file, replacement

SUFFIXES = (".ogg", ".wav", ".flac", ".opus", ".mp3")


class _NotMadeError(Exception):
    pass


@dataclass(frozen=True)
class _Order:
    synthesiser: str
    description: str
    render: Callable[[], bytes] = field(repr=False)


def audio_file(name: str, description: str, render: Callable[[], bytes]) -> Path:
    """The user's replacement for `name`, or else the WAV file that `render` makes once for each description."""
    return replacement(name, *SUFFIXES) or cached_file(".wav", _audio, _Order(_synthesiser(), description, render))


def existing_file(name: str, description: str) -> Path | None:
    """What `audio_file` would return, if it would not have to render it."""
    try:
        return audio_file(name, description, _refuse)
    except _NotMadeError:
        return None


def _audio(order: _Order) -> bytes:
    return order.render()


def _refuse() -> bytes:
    raise _NotMadeError


@cache
def _synthesiser() -> str:
    # The cache's own fingerprint sees only imported modules, and on a warm start these are not.
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
