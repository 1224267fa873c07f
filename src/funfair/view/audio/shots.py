"""Sounds that play once, on a bounded set of voices."""

from dataclasses import dataclass

from panda3d.core import AudioSound

from funfair.view.audio.clip import Clip

VOICES_PER_SOUND = 4
MOST_PLAYING = 24
# A voice is heard this much later than it is started, at worst.
_LATENCY = 0.06


@dataclass(slots=True, eq=False)
class Voice:
    sound: AudioSound
    clip: Clip
    started: float = 0.0
    pitch: float = 1.0
    gain: float = 0.0
    level: float = 0.0  # the highest sample it has yet to play


class Shots:
    def __init__(self) -> None:
        self.playing: list[Voice] = []
        self.level = 0.0  # the highest sample that all of them could add up to
        self._voices: dict[Clip, list[Voice]] = {}

    def add(self, clip: Clip) -> None:
        self._voices[clip] = [Voice(clip.new_voice(), clip) for _ in range(VOICES_PER_SOUND)]

    def claim(self, clip: Clip, gain: float, pitch: float, now: float) -> AudioSound | None:
        """A voice to play, taken from the quietest if none is free. None if this sound would be the quietest."""
        level = gain * clip.peak
        voice = min(self._voices[clip], key=_level)
        crowded = len(self.playing) >= MOST_PLAYING
        victim = voice if voice in self.playing else min(self.playing, key=_level) if crowded else None
        if victim is not None:
            if victim.level > level:
                return None
            victim.sound.stop()
            self.playing.remove(victim)
            self.level -= victim.level
            victim.level = 0.0
        voice.started, voice.pitch, voice.gain, voice.level = now, pitch, gain, level
        self.playing.append(voice)
        self.level += level
        return voice.sound

    def update(self, now: float) -> None:
        self.level = 0.0
        for voice in self.playing.copy():
            played = (now - voice.started - _LATENCY) * voice.pitch
            if played < voice.clip.seconds:
                voice.level = voice.gain * voice.clip.peak_after(played)
                self.level += voice.level
            else:
                voice.level = 0.0
                self.playing.remove(voice)

    def close(self) -> None:
        self.playing.clear()
        self._voices.clear()


def _level(voice: Voice) -> float:
    return voice.level
