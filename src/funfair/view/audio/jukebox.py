"""Streams one song at a time, and cross-fades between them."""

import math
import threading
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from panda3d.core import AudioManager, AudioSound

from funfair.art.sound import Song
from funfair.view.audio.clip import open_stream

_FADE_SECONDS = 1.0


@dataclass(frozen=True)
class Recording:
    """An audio file, played as a song is."""

    path: Path

    @property
    def title(self) -> str:
        return self.path.stem

    def ready(self) -> bool:
        return True

    def file(self) -> Path:
        return self.path


Music: TypeAlias = Song | Recording


@dataclass(slots=True)
class _Track:
    song: Music
    stream: AudioSound
    level: float = 0.0


class Jukebox:
    def __init__(self, manager: AudioManager) -> None:
        self.manager = manager
        self._wanted: Music | None = None
        self._making: Future[Path] | None = None
        self._current: _Track | None = None
        self._tracks: list[_Track] = []

    @property
    def playing(self) -> Music | None:
        return self._current.song if self._current else None

    @property
    def left(self) -> float:
        return self._current.stream.length() - self._current.stream.get_time() if self._current else math.inf

    def choose(self, song: Music | None) -> None:
        if song is self._wanted or song == self._wanted:
            return
        self._making = None
        if song is None:
            self._current = None
        elif song.ready():
            self._start(song, song.file())
        else:
            self._making = Future()
            # A daemon, unlike an executor's thread, is not waited for at exit.
            threading.Thread(target=_make, args=(song, self._making), name="composer", daemon=True).start()
        self._wanted = song

    def update(self, dt: float) -> None:
        if self._making is not None and self._wanted is not None and self._making.done():
            made, self._making = self._making, None
            self._start(self._wanted, made.result())
        # Every level moves at one rate, so together they never pass 1.
        step = dt / _FADE_SECONDS
        for track in self._tracks.copy():
            if track is not self._current:
                track.level = max(track.level - step, 0.0)
                track.stream.set_volume(track.level)
                if not track.level:
                    track.stream.stop()
                    self._tracks.remove(track)
            elif track.level < 1:
                track.level = min(track.level + step, 1.0)
                track.stream.set_volume(track.level)
        self.manager.update()

    def _start(self, song: Music, path: Path) -> None:
        track = next((track for track in self._tracks if track.song == song), None)
        if track is None:
            track = _Track(song, open_stream(self.manager, path))
            track.stream.set_loop(True)
            track.stream.set_volume(0)
            track.stream.play()
            self._tracks.append(track)
        self._current = track


def _make(song: Music, made: Future[Path]) -> None:
    try:
        made.set_result(song.file())
    except Exception as error:  # raised again on the main thread, where it can be shown
        made.set_exception(error)
