"""A wheel's motor, through SDL_Haptic. It makes each force from the best effect that the device has."""

import math

from funfair.view.devices.sdl import Handle, Sdl
from funfair.view.devices.wheel.effect import LEASE_MS, Effect, Kind
from funfair.view.devices.wheel.shaping import JOLT_SECONDS, Forces

_WAVES: tuple[Kind, ...] = ("SINE", "TRIANGLE", "SAWTOOTHUP")
_JOLT_ATTACK_MS, _JOLT_FADE_MS = 20, 100
_MOST_CYCLES_A_FRAME = 0.25  # of a shake that is made frame by frame, or it would alias into a slow sway


class Motor:
    """On a device with no force feedback it does nothing. Close it before its joystick."""

    def __init__(self, sdl: Sdl, joystick: Handle) -> None:
        self._sdl = sdl
        # Started afresh for each wheel, since without udev SDL lists haptic devices only when it starts.
        self._started: bool = sdl.SDL_InitSubSystem(sdl.SDL_INIT_HAPTIC) >= 0
        is_haptic = self._started and sdl.SDL_JoystickIsHaptic(joystick) == 1
        self._haptic = (sdl.SDL_HapticOpenFromJoystick(joystick) or None) if is_haptic else None
        self._features: int = sdl.SDL_HapticQuery(self._haptic) if self._haptic else 0
        self._torque = self._load(("CONSTANT", "SPRING"))
        self._shake = self._load(_WAVES)
        self._jolt = self._load(("CONSTANT", *_WAVES), round(1000 * JOLT_SECONDS))
        if self._jolt:
            self._jolt.round_off(_JOLT_ATTACK_MS, _JOLT_FADE_MS)
        self.can_pull = self._torque is not None and self._torque.kind == "CONSTANT"
        self._centres_itself = bool(self._features & sdl.SDL_HAPTIC_AUTOCENTER)
        self._phase = 0.0
        self._playing = False

    @property
    def abilities(self) -> list[str]:
        found = {
            "steering force": self.can_pull,
            "centring spring": self._torque and not self.can_pull,
            "road shake": self._shake or self.can_pull,
            "jolts": self._jolt or self._shake or self.can_pull,
        }
        return [name for name, has in found.items() if has]

    @property
    def can_shake(self) -> bool:
        return self.can_pull or self._shake is not None

    def play(self, forces: Forces, dt: float) -> None:
        if self._centres_itself and self._torque:
            self._centres_itself = False  # the driver's own spring would drown the tyres
            self._sdl.SDL_HapticSetAutocenter(self._haptic, 0)
        self._playing = True
        torque, shake = forces.torque, forces.shake
        if self._jolt is None:
            dying_away = forces.jolt * max(1 - forces.jolt_age / JOLT_SECONDS, 0)
            torque, shake = (torque + dying_away, shake) if self.can_pull else (torque, shake + abs(dying_away))
        elif forces.jolt and not forces.jolt_age:
            self._jolt.strike(forces.jolt)
        if self._shake:
            self._shake.hold(shake, dt, forces.bumps_per_second)
        elif self.can_pull:
            self._phase = (self._phase + min(forces.bumps_per_second * dt, _MOST_CYCLES_A_FRAME)) % 1
            torque += shake * math.sin(math.tau * self._phase)
        if self._torque:
            self._torque.hold(torque, dt)

    def stop(self) -> None:
        if self._playing and self._haptic:
            for effect in filter(None, (self._torque, self._shake, self._jolt)):
                effect.stop()
            self._sdl.SDL_HapticStopAll(self._haptic)
        self._playing = False

    def close(self) -> None:
        self.stop()
        if self._haptic:
            self._sdl.SDL_HapticClose(self._haptic)  # which destroys the effects
        if self._started:
            self._sdl.SDL_QuitSubSystem(self._sdl.SDL_INIT_HAPTIC)
        self._haptic = self._torque = self._shake = self._jolt = None
        self._started = False

    def _load(self, kinds: tuple[Kind, ...], milliseconds: int = LEASE_MS) -> Effect | None:
        for kind in kinds:
            if self._features & getattr(self._sdl, f"SDL_HAPTIC_{kind}"):
                effect = Effect(self._sdl, self._haptic, kind, milliseconds)
                if effect.loaded:
                    return effect
        return None
