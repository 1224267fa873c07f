"""One physical pad or joystick: turns its SDL events into controls."""

from collections.abc import Mapping
from ctypes import byref, c_int16

from funfair.input import Controls
from funfair.input.names import dead_zone_of
from funfair.view.devices import identity
from funfair.view.devices.sdl import Handle, Sdl
from funfair.view.devices.travel import AT_CENTRE, Travel

# In the order of SDL_GameControllerButton. The guide button belongs to the operating system.
_PAD_BUTTONS = (
    *("a", "b", "x", "y", "back", None, "start", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"),
)
_PAD_AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
_HAT_BITS = {"up": 1, "right": 2, "down": 4, "left": 8}
_LONGEST_RUMBLE_MS = 0xFFFF
_SPARE_AXES_FROM = 8  # so that a pedal is never "joy:axis0", which steers and scrolls menus


class Controller:
    """A joystick. If SDL has a mapping for it, it gives "pad:" controls, and otherwise "joy:" controls."""

    def __init__(self, sdl: Sdl, joystick: Handle, gamepad: Handle | None, controls: Controls) -> None:
        self.sdl, self.joystick, self._gamepad, self._controls = sdl, joystick, gamepad, controls
        self.id = f"sdl{sdl.SDL_JoystickInstanceID(joystick)}"
        self.name, self.key = identity.name_of(sdl, joystick), identity.key_of(sdl, joystick)
        self.family = identity.family_of(sdl, gamepad) if gamepad else None
        self.is_wheel, self._is_pedals = identity.is_wheel(sdl, joystick), identity.is_pedals(sdl, joystick)
        self.axis_count: int = sdl.SDL_JoystickNumAxes(joystick)
        self.button_numbers: Mapping[int, int] = {}
        self._calibrated_axes: set[int] = set()
        self._reported: set[int] = set()
        self._axes: dict[str, float] = {}
        self._travels: dict[int, Travel] = {}
        self.awake = True

    @property
    def is_pad(self) -> bool:
        return bool(self._gamepad) and not self._calibrated_axes

    def take_on(self, calibrated_axes: set[int], button_numbers: Mapping[int, int]) -> None:
        """Leaves those axes for a wheel to read, and renumbers those buttons."""
        if (calibrated_axes, button_numbers) != (self._calibrated_axes, self.button_numbers):
            self._calibrated_axes, self.button_numbers = calibrated_axes, button_numbers
            self._axes.clear()
            self._controls.release(self.id)

    def position(self, axis: int) -> float:
        position = _position(self.sdl.SDL_JoystickGetAxis(self.joystick, axis))
        if abs(position) > AT_CENTRE:
            self._reported.add(axis)
        return position

    def has_reported(self, axis: int) -> bool:
        """Some pedals read 0, which is half way down, until they first move."""
        return axis in self._reported

    def read(self, event: Handle) -> None:
        # A mapped pad sends each event twice, the second time as a joystick's.
        if self.is_pad:
            self._read_pad(event)
        else:
            self._read_joystick(event)

    def wake(self, awake: bool) -> None:
        """Asleep, it holds nothing. On waking, its axes count at once but its buttons must be pressed again."""
        if awake == self.awake:
            return
        self.awake = awake
        if awake:
            for control, level in self._axes.items():
                self._controls.set(control, level, self.id)
        else:
            self.rumble(0, 0)
            self._controls.release(self.id)

    def set_halves(self, axis: str, position: float) -> None:
        idle, pushed = "+-" if position < 0 else "-+"
        self.set_level(axis + idle, 0.0)
        self.set_level(axis + pushed, abs(position))

    def set_level(self, control: str, level: float) -> None:
        if dead_zone_of(control):
            self._axes[control] = level
        if self.awake:
            self._controls.set(control, level, self.id)

    def rumble(self, strength: float, seconds: float) -> None:
        # To SDL, a duration of 0 means for ever.
        lasts = self.awake and strength > 0 and seconds > 0
        power = round(min(strength, 1.0) * 0xFFFF) if lasts else 0
        duration = round(min(max(seconds * 1000, 1), _LONGEST_RUMBLE_MS)) if lasts else 0
        self.sdl.SDL_JoystickRumble(self.joystick, power, power, duration)

    def close(self) -> None:
        self.wake(False)
        if self._gamepad:
            self.sdl.SDL_GameControllerClose(self._gamepad)
        self.sdl.SDL_JoystickClose(self.joystick)

    def _read_pad(self, event: Handle) -> None:
        sdl = self.sdl
        if event.type == sdl.SDL_CONTROLLERAXISMOTION:
            name, position = _PAD_AXES[event.caxis.axis], _position(event.caxis.value)
            if name.endswith("trigger"):
                self.set_level(f"pad:{name}", position)
            else:
                self.set_halves(f"pad:{name}", -position if name.endswith("y") else position)
        elif event.type in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP):
            index = event.cbutton.button
            if index < len(_PAD_BUTTONS) and _PAD_BUTTONS[index]:
                self.set_level(f"pad:{_PAD_BUTTONS[index]}", event.cbutton.state)

    def _read_joystick(self, event: Handle) -> None:
        sdl = self.sdl
        if event.type == sdl.SDL_JOYAXISMOTION:
            self._read_axis(event.jaxis.axis, _position(event.jaxis.value))
        elif event.type in (sdl.SDL_JOYBUTTONDOWN, sdl.SDL_JOYBUTTONUP):
            button = event.jbutton.button
            self.set_level(f"joy:button{self.button_numbers.get(button, button)}", event.jbutton.state)
        elif event.type == sdl.SDL_JOYHATMOTION:
            for way, bit in _HAT_BITS.items():
                self.set_level(f"joy:hat{event.jhat.hat}{way}", bool(event.jhat.value & bit))

    def _read_axis(self, index: int, position: float) -> None:
        if index in self._calibrated_axes:
            return
        is_spare = self._is_pedals or bool(self._calibrated_axes)
        if index or is_spare or not self.is_wheel:  # a wheel that was left at its stop is no pedal
            if index not in self._travels:
                initial = c_int16()
                self.sdl.SDL_JoystickGetAxisInitialState(self.joystick, index, byref(initial))
                self._travels[index] = Travel(_position(initial.value))
            position = self._travels[index].follow(position)
        self.set_halves(f"joy:axis{index + _SPARE_AXES_FROM * is_spare}", position)


def _position(value: int) -> float:
    return max(value / 32767, -1.0)
