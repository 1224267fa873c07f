"""One effect that is loaded into a wheel."""

from ctypes import byref
from typing import Literal

from funfair.view.devices.sdl import Handle, Sdl

Kind = Literal["CONSTANT", "SPRING", "SINE", "TRIANGLE", "SAWTOOTHUP"]

# An effect runs out unless it is renewed, so a game that hangs or is killed lets go. On Linux 0 would be for ever.
LEASE_MS = 300
_RENEW_SECONDS = 0.1
_FULL = 0x7FFF


class Effect:
    """It is `loaded` unless the device refused it."""

    def __init__(self, sdl: Sdl, haptic: Handle, kind: Kind, milliseconds: int = LEASE_MS) -> None:
        self._sdl, self._haptic, self.kind = sdl, haptic, kind
        self._union = sdl.SDL_HapticEffect()
        self._fields = getattr(self._union, {"CONSTANT": "constant", "SPRING": "condition"}.get(kind, "periodic"))
        self._fields.type = getattr(sdl, f"SDL_HAPTIC_{kind}")
        self._fields.direction.type = sdl.SDL_HAPTIC_STEERING_AXIS
        self._fields.length = milliseconds
        self._write(0, 100)
        self._id = sdl.SDL_HapticNewEffect(haptic, byref(self._union))
        self.loaded: bool = self._id >= 0
        self._sent: tuple[int, int] | None = None
        self._running_for: float | None = None

    def round_off(self, attack_ms: int, fade_ms: int) -> None:
        """Makes it rise from nothing and die away."""
        self._fields.attack_length, self._fields.fade_length = attack_ms, fade_ms

    def hold(self, level: float, dt: float, bumps_per_second: float = 10.0) -> None:
        """Call it every frame. Positive pulls clockwise."""
        if not round(level * _FULL):
            self.stop()
            return
        self._send(level, bumps_per_second)
        if self._running_for is None or self._running_for + dt >= _RENEW_SECONDS:
            self._run()
        else:
            self._running_for += dt

    def strike(self, level: float) -> None:
        self._send(level, 10.0)
        self._run()

    def stop(self) -> None:
        if self._running_for is not None:
            self._running_for = None
            self._sdl.SDL_HapticStopEffect(self._haptic, self._id)

    def _run(self) -> None:
        self._running_for = 0.0
        self._sdl.SDL_HapticRunEffect(self._haptic, self._id, 1)

    def _send(self, level: float, bumps_per_second: float) -> None:
        wanted = round(level * _FULL), round(1000 / bumps_per_second)
        if wanted != self._sent:
            self._write(*wanted)
            if self._sdl.SDL_HapticUpdateEffect(self._haptic, self._id, byref(self._union)) >= 0:
                self._sent = wanted

    def _write(self, level: int, period_ms: int) -> None:
        fields = self._fields
        if self.kind == "CONSTANT":
            fields.level = -level  # SDL says where a force comes from, so a positive level pulls left
        elif self.kind == "SPRING":
            fields.left_coeff[0] = fields.right_coeff[0] = _FULL // 2 if level else 0
            fields.left_sat[0] = fields.right_sat[0] = 2 * abs(level)  # these alone run to 0xFFFF
        else:
            fields.magnitude, fields.period = abs(level), period_ms
