"""Stands in for a wheel's motor at SDL's own calls, since virtual devices have none."""

from contextlib import contextmanager
from unittest.mock import patch

from funfair.view.devices.sdl import load_sdl

EVERYTHING = ("CONSTANT", "SINE", "SPRING", "AUTOCENTER", "GAIN")
_HANDLE = "haptic"


class FakeMotor:
    """Keeps SDL's rules, and a copy of each effect. Time passes only in `wait`."""

    def __init__(self, sdl, features, slots):
        self.sdl, self.slots = sdl, slots
        self.features = sum(getattr(sdl, f"SDL_HAPTIC_{name}") for name in features)
        self.effects, self.ms_left = [], {}
        self.runs, self.autocentre, self.is_open = 0, None, False

    def playing(self, kind):
        part = {"CONSTANT": "constant", "SPRING": "condition"}.get(kind, "periodic")
        effects = (self.effects[number] for number in self.ms_left)
        return [getattr(each, part) for each in effects if each.type == getattr(self.sdl, f"SDL_HAPTIC_{kind}")]

    @property
    def pull(self):
        """Clockwise. On the steering axis a positive level is a force that comes from the right."""
        return -sum(effect.level for effect in self.playing("CONSTANT")) / 0x7FFF

    @property
    def is_still(self):
        return not self.ms_left

    def wait(self, seconds):
        self.ms_left = {number: left - 1000 * seconds for number, left in self.ms_left.items() if left > 1000 * seconds}

    def SDL_JoystickIsHaptic(self, joystick):
        return int(self.sdl.SDL_JoystickGetType(joystick) == self.sdl.SDL_JOYSTICK_TYPE_WHEEL)

    def SDL_HapticOpenFromJoystick(self, joystick):
        assert self.sdl.SDL_WasInit(self.sdl.SDL_INIT_HAPTIC) and not self.is_open
        self.is_open = True
        return _HANDLE

    def SDL_HapticQuery(self, haptic):
        return self.features

    def SDL_HapticNewEffect(self, haptic, pointer):
        if len(self.effects) == self.slots:
            return -1
        self.effects.append(self._checked(pointer))
        return len(self.effects) - 1

    def SDL_HapticUpdateEffect(self, haptic, number, pointer):
        assert pointer._obj.type == self.effects[number].type
        self.effects[number] = self._checked(pointer)
        return 0

    def SDL_HapticRunEffect(self, haptic, number, iterations):
        assert self.is_open and iterations == 1
        self.ms_left[number], self.runs = self.effects[number].constant.length, self.runs + 1
        return 0

    def SDL_HapticStopEffect(self, haptic, number):
        assert self.is_open
        self.ms_left.pop(number, None)
        return 0

    def SDL_HapticStopAll(self, haptic):
        self.ms_left.clear()
        return 0

    def SDL_HapticSetAutocenter(self, haptic, percent):
        assert self.features & self.sdl.SDL_HAPTIC_AUTOCENTER
        self.autocentre = percent
        return 0

    def SDL_HapticClose(self, haptic):
        assert self.is_open and self.is_still
        self.is_open, self.effects = False, []

    def _checked(self, pointer):
        effect = self.sdl.SDL_HapticEffect.from_buffer_copy(pointer._obj)
        header = effect.constant  # every kind begins alike
        assert self.is_open and effect.type & self.features
        assert header.direction.type == self.sdl.SDL_HAPTIC_STEERING_AXIS
        assert 0 < header.length <= 500 and not (header.delay or header.button or header.interval)
        return effect


@contextmanager
def fake_motor(features=EVERYTHING, slots=16):
    """Any virtual wheel that is opened meanwhile has this motor."""
    sdl = load_sdl("")
    motor = FakeMotor(sdl, features, slots)
    with patch.multiple(sdl, **{name: getattr(motor, name) for name in dir(motor) if name.startswith("SDL_")}):
        yield motor
