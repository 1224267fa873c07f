"""A sound that goes on, such as an engine."""

import math

from panda3d.core import AudioSound

from funfair.view.audio.space import STILL, Vector, audible, carry, doppler, floats, playable

_INAUDIBLE = 0.001


class Loop:
    """Silent until its first `set`. Changes are eased in, so none of them clicks."""

    def __init__(self, voice: AudioSound | None = None, peak: float = 0.0, start: float = 0.0) -> None:
        self._voice, self._peak, self._start = voice, peak, start
        self._at: tuple[float, float, float] | None = None
        self._velocity: tuple[float, float, float] | None = None
        self._volume = self._pitch = self._doppler = 1.0
        self._gain = 0.0
        self._placed = self._stopped = self._sounding = False

    def set(
        self,
        at: Vector | None = None,
        velocity: Vector | None = None,
        volume: float | None = None,
        pitch: float | None = None,
    ) -> None:
        """With no `at` it is in the player's head, and with no `velocity` it has no Doppler shift.

        A volume or a pitch that is left out stays as it was. Both start at 1.
        """
        self._placed = True
        self._at = None if at is None else floats(at)
        self._velocity = None if velocity is None else floats(velocity)
        if volume is not None:
            self._volume = audible(volume)
        if pitch is not None:
            self._pitch = playable(pitch)

    def stop(self) -> None:
        """Fades out for good."""
        self._stopped = True


class Loops:
    """The mixer's side of its loops."""

    MOST_SOUNDING = 32
    _EASE_SECONDS = 0.04

    def __init__(self) -> None:
        self.all: list[Loop] = []
        self.paused = False
        self._sounding = 0

    def plan(self, dt: float, ear: tuple[float, float, float], ear_velocity: tuple[float, float, float]) -> float:
        """Returns the highest sample that the loops could add up to, once `apply` has made them heard."""
        ease = 1 - math.exp(-dt / self._EASE_SECONDS)
        total, ended = 0.0, False
        for loop in self.all:
            wanted = loop._volume if loop._placed and not (self.paused or loop._stopped) else 0.0
            (x, y, z), shift = STILL, 1.0
            if loop._at is not None:
                x, y, z = loop._at[0] - ear[0], loop._at[1] - ear[1], loop._at[2] - ear[2]
                distance = math.hypot(x, y, z)
                wanted *= carry(distance)
                if not distance < 1e6:
                    x, y, z = STILL
                elif wanted and loop._velocity is not None:
                    (vx, vy, vz), (ex, ey, ez) = loop._velocity, ear_velocity
                    # The added metre keeps the shift from flipping when the sound is right at the ear.
                    shift = doppler(((vx - ex) * x + (vy - ey) * y + (vz - ez) * z) / (distance + 1))
            voice = loop._voice
            if voice is None or (wanted < _INAUDIBLE and loop._gain < _INAUDIBLE):
                self._rest(loop)
                ended |= loop._stopped
            elif loop._sounding or self._sounding < self.MOST_SOUNDING:
                loop._gain += (wanted - loop._gain) * ease
                loop._doppler += (shift - loop._doppler) * ease
                voice.set_play_rate(loop._pitch * loop._doppler)
                voice.set_3d_attributes(x, y, z, 0, 0, 0)
                total += loop._gain * loop._peak
                if not loop._sounding:
                    voice.set_volume(0)
                    voice.set_time(loop._start)
                    voice.play()
                    loop._sounding = True
                    self._sounding += 1
        if ended:
            self._drop([loop for loop in self.all if loop._stopped and not loop._sounding])
        return total

    def apply(self) -> None:
        for loop in self.all:
            if loop._sounding and loop._voice is not None:
                loop._voice.set_volume(loop._gain)

    def close(self) -> None:
        self._drop(self.all.copy())

    def _rest(self, loop: Loop) -> None:
        if loop._sounding and loop._voice is not None:
            loop._voice.stop()
            loop._sounding, loop._gain = False, 0.0
            self._sounding -= 1

    def _drop(self, loops: list[Loop]) -> None:
        for loop in loops:
            self._rest(loop)
            loop._voice = None  # a game may keep its Loop, which must not keep the device open
            self.all.remove(loop)
