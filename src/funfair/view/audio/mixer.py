"""The one object that a game plays everything through."""

import math
import time
from collections.abc import Iterable

from funfair.art.sound import Sound
from funfair.view.audio.clip import Clip
from funfair.view.audio.device import open_manager
from funfair.view.audio.jukebox import Jukebox, Music
from funfair.view.audio.loop import Loop, Loops
from funfair.view.audio.shots import Shots
from funfair.view.audio.space import STILL, Vector, audible, carry, floats, playable

_MUSIC_GAIN = 0.32
_EFFECTS_GAIN = 0.6
_ROOM_FOR_EFFECTS = 0.98 - _MUSIC_GAIN
_RECOVERY_PER_SECOND = 0.8
_GOLDEN_RATIO = 0.618034


class Mixer:
    """Plays effects and music. When silent, or with no device, every method does nothing. Use it from one thread."""

    def __init__(self, silent: bool = False) -> None:
        self._effects = None if silent else open_manager()
        music = None if self._effects is None else open_manager()
        self._jukebox = None if music is None else Jukebox(music)
        self._clips: dict[Sound, Clip] = {}
        self._shots, self._loops = Shots(), Loops()
        self._ear = self._ear_velocity = STILL
        self._loop_level = self._loop_phase = 0.0
        self._gain = _EFFECTS_GAIN
        if self._effects is not None:
            self._effects.set_cache_limit(1 << 16)  # or it drops idle samples, and reads them again mid-race
            self._effects.audio_3d_set_drop_off_factor(0)
        self.set_volumes(1, 1, 1)
        self.listen(STILL, (0, 1, 0), (0, 0, 1))

    @property
    def silent(self) -> bool:
        return self._effects is None

    @property
    def song(self) -> Music | None:
        """What is playing. While a new song is being generated, this is still the old one."""
        return self._jukebox.playing if self._jukebox else None

    @property
    def music_left(self) -> float:
        """Seconds until the song starts again."""
        return self._jukebox.left if self._jukebox else math.inf

    @property
    def voices(self) -> int:
        """How many effects and loops are in use."""
        return len(self._shots.playing) + len(self._loops.all)

    def set_volumes(self, master: float, music: float, effects: float) -> None:
        """Each is from 0 to 1."""
        self._effects_volume = audible(master) * audible(effects)
        if self._jukebox is not None:
            self._jukebox.manager.set_volume(audible(master) * audible(music) * _MUSIC_GAIN)
        self._fit(self._gain)

    def load(self, sounds: Iterable[Sound]) -> None:
        """Generates and decodes sounds now. Any other is loaded when it is first played."""
        for sound in sounds:
            self._clip(sound)

    def play(self, sound: Sound, at: Vector | None = None, volume: float = 1.0, pitch: float = 1.0) -> None:
        """Plays once. It keeps the distance and compass bearing it began at, so a fast player does not outrun it."""
        gain, (x, y, z) = audible(volume), STILL
        if at is not None:
            x, y, z = float(at[0]) - self._ear[0], float(at[1]) - self._ear[1], float(at[2]) - self._ear[2]
            gain *= carry(math.hypot(x, y, z))
        if gain and (clip := self._clip(sound)):
            pitch = playable(pitch)
            voice = self._shots.claim(clip, gain, pitch, time.monotonic())
            if voice is not None:
                self._fit(self._gain)
                voice.set_volume(gain)
                voice.set_play_rate(pitch)
                voice.set_3d_attributes(x, y, z, 0, 0, 0)
                voice.play()

    def loop(self, sound: Sound) -> Loop:
        """A new loop, which lasts until it is stopped."""
        clip = self._clip(sound)
        if clip is None:
            return Loop()
        voice = clip.new_voice()
        voice.set_loop(True)
        # Copies of one engine start at different places, or they would sound like one louder engine.
        self._loop_phase = (self._loop_phase + _GOLDEN_RATIO) % 1
        self._loops.all.append(Loop(voice, clip.peak, 0.9 * self._loop_phase * clip.seconds))
        return self._loops.all[-1]

    def music(self, song: Music | None) -> None:
        """Cross-fades to a song or to silence. One that is not ready is generated in the background first."""
        if self._jukebox is not None:
            self._jukebox.choose(song)

    def listen(self, position: Vector, forward: Vector, up: Vector, velocity: Vector = STILL) -> None:
        """Places the player's head."""
        self._ear, self._ear_velocity = floats(position), floats(velocity)
        facing = (*floats(forward), *floats(up))
        if self._effects is not None and math.isfinite(sum(facing)):
            self._effects.audio_3d_set_listener_attributes(*STILL, *STILL, *facing)

    def pause_effects(self, paused: bool) -> None:
        """Quietens the loops. Music goes on, and `play` still works, for menus."""
        self._loops.paused = paused

    def update(self, dt: float) -> None:
        """Call it once a frame with real seconds, even while the game is paused."""
        if self._effects is not None and self._jukebox is not None:
            self._shots.update(time.monotonic())
            planned = self._loops.plan(dt, self._ear, self._ear_velocity)
            if planned > self._loop_level:  # OpenAL's thread may mix between any two calls, so room is made first
                self._loop_level = planned
                self._fit(self._gain)
            self._loops.apply()
            self._loop_level = planned
            self._fit(min(self._gain + _RECOVERY_PER_SECOND * dt, _EFFECTS_GAIN))
            self._effects.update()
            self._jukebox.update(dt)

    def close(self) -> None:
        """Stops everything, and leaves the mixer silent."""
        # AudioManager.shutdown would also end every other manager in the process, so these are just dropped.
        for manager in (self._effects, self._jukebox.manager if self._jukebox else None):
            if manager is not None:
                manager.stop_all_sounds()
        self._shots.close()
        self._loops.close()
        self._clips.clear()
        self._effects = self._jukebox = None

    def _clip(self, sound: Sound) -> Clip | None:
        clip = self._clips.get(sound)
        if clip is None and self._effects is not None:
            clip = self._clips[sound] = Clip(self._effects, sound.file())
            self._shots.add(clip)
        return clip

    def _fit(self, gain: float) -> None:
        """Sets the gain of all effects, or a lower one if their peaks together could clip."""
        level = self._shots.level + self._loop_level
        self._gain = _ROOM_FOR_EFFECTS / level if gain * level > _ROOM_FOR_EFFECTS else gain
        if self._effects is not None:
            self._effects.set_volume(self._effects_volume * self._gain)
