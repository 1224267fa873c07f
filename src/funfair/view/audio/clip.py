"""Decodes audio files, and refuses those that cannot play."""

import os
from pathlib import Path

import numpy as np
from panda3d.core import AudioManager, AudioSound, Datagram, Filename, MovieAudio, MovieAudioCursor, WavAudio

from funfair.base.errors import UserError
from funfair.view.audio.device import panda_log
from funfair.view.audio.flac import flac_layout

_SLICE_SECONDS = 0.05
_LONGEST_EFFECT_SECONDS = 120


class Clip:
    """An effect held in memory, which knows how loud it has yet to get."""

    def __init__(self, manager: AudioManager, path: Path) -> None:
        self._manager = manager
        self._source, cursor = _decode(path)
        self.seconds = cursor.length()
        if self.seconds > _LONGEST_EFFECT_SECONDS:
            raise UserError(f"{path} is too long for an effect. Cut it to {_LONGEST_EFFECT_SECONDS} seconds or less.")
        self._peaks = _peaks_to_come(cursor)
        self.peak = self._peaks[0]

    def peak_after(self, seconds: float) -> float:
        index = int(seconds / _SLICE_SECONDS) if seconds > 0 else 0
        return self._peaks[index] if index < len(self._peaks) else self._peaks[-1]

    def new_voice(self) -> AudioSound:
        """All of a clip's voices share one buffer."""
        with panda_log(":audio"):  # it warns that a stereo file will not be panned
            return self._manager.get_sound(self._source, True, AudioManager.SM_sample)


def open_stream(manager: AudioManager, path: Path) -> AudioSound:
    return manager.get_sound(_decode(path)[0], False, AudioManager.SM_stream)


def _decode(path: Path) -> tuple[MovieAudio, MovieAudioCursor]:
    """Panda3D picks a strict decoder by the suffix. `song.wav/.` has none, so FFmpeg then goes by the content."""
    problem = "it is empty, damaged or not sound. Save it again as Ogg, WAV, FLAC, Opus or MP3"
    layout = flac_layout(path)
    if layout == "broken":
        raise UserError(f"Cannot play {path}: it is a FLAC file with a part missing. Copy it again, or remove it.")
    suffix_is_safe = layout == "plain" or path.suffix.lower() != ".flac"
    # An old song's name may not be UTF-8. Panda3D takes bytes, although its stubs do not say so.
    own = Filename.from_os_specific(os.fsencode(path))  # type: ignore[arg-type]
    for name in [own] * suffix_is_safe + [Filename(own, ".")]:
        with panda_log(":movies"), panda_log(":ffmpeg"):
            source = MovieAudio.get(name)
            cursor = source.open()
        if not (cursor and (samples := cursor.length() * cursor.audio_rate()) >= 2):
            continue
        if isinstance(source, WavAudio) and samples > path.stat().st_size:  # a recorder never filled in its length
            continue
        if cursor.audio_channels() in (1, 2):
            return source, cursor
        problem = f"it has {cursor.audio_channels()} channels. Save it again as mono or stereo"
    raise UserError(f"Cannot play {path}: {problem}, or remove it.")


def _peaks_to_come(cursor: MovieAudioCursor) -> list[float]:
    """For each slice of time, the highest sample in it or after it."""
    data = Datagram()
    cursor.read_samples(int(cursor.length() * cursor.audio_rate()), data)
    levels = np.abs(np.frombuffer(data.get_message(), "<i2") / 32768)
    step = max(int(_SLICE_SECONDS * cursor.audio_rate()), 1) * cursor.audio_channels()
    peaks = np.maximum.reduceat(levels, np.arange(0, len(levels), step))
    return np.maximum.accumulate(peaks[::-1])[::-1].tolist()
