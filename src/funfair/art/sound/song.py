"""A piece of music, described by data alone."""

import threading
from dataclasses import KW_ONLY, dataclass
from pathlib import Path

from funfair.art.sound import synth
from funfair.art.sound.store import audio_file, existing_file
from funfair.art.sound.style import Style
from funfair.art.sound.theory import KEYS, MODES
from funfair.base.arrays import Floats
from funfair.base.errors import UserError, suggest

# One song at a time bounds memory, and a second caller for the same song finds it made.
_rendering = threading.Lock()


@dataclass(frozen=True)
class Song:
    """A stereo loop of 60 to 90 seconds. The seed chooses the chords and the tunes."""

    name: str
    _: KW_ONLY
    title: str
    style: Style
    seed: int = 0
    tempo: float = 128.0
    key: str = "A"
    mode: str = "minor"

    def __post_init__(self) -> None:
        for what, given, known in (("key", self.key, KEYS), ("mode", self.mode, MODES)):
            if given not in known:
                raise UserError(f"The song {self.name} has an unknown {what} '{given}'. {suggest(given, known)}")
        if not 60 <= self.tempo <= 200:
            raise UserError(f"The song {self.name} has a tempo of {self.tempo:g}. Choose one from 60 to 200.")

    def samples(self) -> Floats:
        """Composes and performs the song. The left and right channels are the two rows."""
        from funfair.art.sound.music.perform import perform

        return perform(self)

    def ready(self) -> bool:
        """Whether `file` would return at once."""
        return existing_file(self.name, repr(self)) is not None

    def file(self) -> Path:
        """The user's replacement, or else the generated file. Any thread may call this."""
        if path := existing_file(self.name, repr(self)):
            return path
        with _rendering:
            return audio_file(self.name, repr(self), lambda: synth.wav(self.samples()))
