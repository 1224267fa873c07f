"""Decodes audio files, and refuses those that cannot play."""

import os
from pathlib import Path

import numpy as np
from panda3d.core import AudioManager, AudioSound, Datagram, Filename, MovieAudio, MovieAudioCursor, WavAudio

from funfair.base.errors import UserError
from funfair.view.audio.device import panda_log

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
    is_safe = path.suffix.lower() != ".flac" or _has_flac_header(path)
    # An old song's name may not be UTF-8. Panda3D takes bytes, although its stubs do not say so.
    own = Filename.from_os_specific(os.fsencode(path))  # type: ignore[arg-type]
    for name in (own, Filename(own, ".")) if is_safe else ():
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


def _has_flac_header(path: Path) -> bool:
    """Whether the metadata is whole. Panda3D 1.10 crashes on a FLAC file that it fails to open."""
    try:
        with path.open("rb") as file:
            if file.read(8) not in (b"fLaC\x00\x00\x00\x22", b"fLaC\x80\x00\x00\x22"):
                return False
            file.seek(4)
            while len(block := file.read(4)) == 4:
                file.seek(int.from_bytes(block[1:]), os.SEEK_CUR)
                if block[0] & 0x80:  # the last block, which a frame's sync code follows
                    return file.read(2) in (b"\xff\xf8", b"\xff\xf9")
    except OSError:
        pass
    return False


def _peaks_to_come(cursor: MovieAudioCursor) -> list[float]:
    """For each slice of time, the highest sample in it or after it."""
    data = Datagram()
    cursor.read_samples(int(cursor.length() * cursor.audio_rate()), data)
    levels = np.abs(np.frombuffer(data.get_message(), "<i2") / 32768)
    step = max(int(_SLICE_SECONDS * cursor.audio_rate()), 1) * cursor.audio_channels()
    peaks = np.maximum.reduceat(levels, np.arange(0, len(levels), step))
    return np.maximum.accumulate(peaks[::-1])[::-1].tolist()
