"""A radio that plays a game's songs, or the player's own files."""

from collections.abc import Sequence
from pathlib import Path

from funfair.art.sound import Song
from funfair.art.sound.store import SUFFIXES
from funfair.base.errors import UserError
from funfair.base.files import folder
from funfair.view.audio.jukebox import Music, Recording
from funfair.view.audio.mixer import Mixer

_CROSS_FADE = 1.0


def music_folder() -> Path:
    return folder("data") / "music"


def own_music() -> list[Recording]:
    """The audio files in the player's folder and in those within it, by name."""
    paths = (path for path in music_folder().rglob("[!.]*") if path.suffix.lower() in SUFFIXES and path.is_file())
    return [Recording(path) for path in sorted(paths, key=lambda path: str(path).casefold())]


class Radio:
    """Plays `own` if there are any, and else `songs`. A file that will not play is dropped, and named in `problems`."""

    def __init__(self, mixer: Mixer, songs: Sequence[Song], own: Sequence[Recording] = (), first: int = 0) -> None:
        self.on = True
        self.problems: list[str] = []
        self._mixer, self._songs = mixer, songs
        self._list: list[Music] = [*(own or songs)]
        self._at = first

    @property
    def song(self) -> Music:
        return self._list[self._at % len(self._list)]

    def next(self) -> None:
        """The next song, or if the radio was off, the same one."""
        self._at, self.on = self._at + self.on, True

    def toggle(self) -> None:
        self.on = not self.on

    def update(self) -> None:
        """Call it once a frame, for as long as the radio should have the mixer's music."""
        if self._mixer.song == self.song and self._mixer.music_left < _CROSS_FADE:
            self._at += self.on
        try:
            self._mixer.music(self.song if self.on else None)
        except UserError as error:
            if isinstance(self.song, Song):
                raise
            self.problems.append(str(error))
            self._at %= len(self._list)
            del self._list[self._at]
            self._list = self._list or [*self._songs]
