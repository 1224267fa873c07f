"""One physical pad or joystick: turns its SDL events into controls."""

from ctypes import byref, c_int16

from funfair.input import Controls
from funfair.input.names import dead_zone_of
from funfair.view.devices.sdl import Handle, Sdl
from funfair.view.devices.travel import Travel

# In the order of SDL_GameControllerButton. The guide button belongs to the operating system.
_PAD_BUTTONS = (
    *("a", "b", "x", "y", "back", None, "start", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"),
)
_PAD_AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
_HAT_BITS = {"up": 1, "right": 2, "down": 4, "left": 8}
_LONGEST_RUMBLE_MS = 0xFFFF


class Controller:
    """A joystick. If SDL has a mapping for it, it gives "pad:" controls, and otherwise "joy:" controls."""

    def __init__(self, sdl: Sdl, joystick: Handle, gamepad: Handle | None, controls: Controls) -> None:
        self._sdl, self._joystick, self._gamepad, self._controls = sdl, joystick, gamepad, controls
        self.id = f"sdl{sdl.SDL_JoystickInstanceID(joystick)}"
        self.family = _family(sdl, gamepad) if gamepad else None
        self._axes: dict[str, float] = {}
        self._travels: dict[int, Travel] = {}
        self._awake = True

    def read(self, event: Handle) -> None:
        # A mapped pad sends each event twice, the second time as a joystick's.
        if self._gamepad:
            self._read_pad(event)
        else:
            self._read_joystick(event)

    def wake(self, awake: bool) -> None:
        """Asleep, it holds nothing. On waking, its axes count at once but its buttons must be pressed again."""
        if awake == self._awake:
            return
        self._awake = awake
        if awake:
            for control, level in self._axes.items():
                self._controls.set(control, level, self.id)
        else:
            self.rumble(0, 0)
            self._controls.release(self.id)

    def rumble(self, strength: float, seconds: float) -> None:
        # To SDL, a duration of 0 means for ever.
        lasts = self._awake and strength > 0 and seconds > 0
        power = round(min(strength, 1.0) * 0xFFFF) if lasts else 0
        duration = round(min(max(seconds * 1000, 1), _LONGEST_RUMBLE_MS)) if lasts else 0
        self._sdl.SDL_JoystickRumble(self._joystick, power, power, duration)

    def close(self) -> None:
        self.wake(False)
        if self._gamepad:
            self._sdl.SDL_GameControllerClose(self._gamepad)
        self._sdl.SDL_JoystickClose(self._joystick)

    def _read_pad(self, event: Handle) -> None:
        sdl = self._sdl
        if event.type == sdl.SDL_CONTROLLERAXISMOTION:
            name, position = _PAD_AXES[event.caxis.axis], _position(event.caxis.value)
            if name.endswith("trigger"):
                self._set(f"pad:{name}", position)
            else:
                self._set_halves(f"pad:{name}", -position if name.endswith("y") else position)
        elif event.type in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP):
            index = event.cbutton.button
            if index < len(_PAD_BUTTONS) and _PAD_BUTTONS[index]:
                self._set(f"pad:{_PAD_BUTTONS[index]}", event.cbutton.state)

    def _read_joystick(self, event: Handle) -> None:
        sdl = self._sdl
        if event.type == sdl.SDL_JOYAXISMOTION:
            index = event.jaxis.axis
            if index not in self._travels:
                initial = c_int16()
                sdl.SDL_JoystickGetAxisInitialState(self._joystick, index, byref(initial))
                self._travels[index] = Travel(_position(initial.value))
            self._set_halves(f"joy:axis{index}", self._travels[index].follow(_position(event.jaxis.value)))
        elif event.type in (sdl.SDL_JOYBUTTONDOWN, sdl.SDL_JOYBUTTONUP):
            self._set(f"joy:button{event.jbutton.button}", event.jbutton.state)
        elif event.type == sdl.SDL_JOYHATMOTION:
            for way, bit in _HAT_BITS.items():
                self._set(f"joy:hat{event.jhat.hat}{way}", bool(event.jhat.value & bit))

    def _set_halves(self, axis: str, position: float) -> None:
        idle, pushed = "+-" if position < 0 else "-+"
        self._set(axis + idle, 0.0)
        self._set(axis + pushed, abs(position))

    def _set(self, control: str, level: float) -> None:
        if dead_zone_of(control):
            self._axes[control] = level
        if self._awake:
            self._controls.set(control, level, self.id)


def _position(value: int) -> float:
    return max(value / 32767, -1.0)


def _family(sdl: Sdl, gamepad: Handle) -> str:
    model = sdl.SDL_GameControllerGetType(gamepad)
    if model in (sdl.SDL_CONTROLLER_TYPE_PS3, sdl.SDL_CONTROLLER_TYPE_PS4, sdl.SDL_CONTROLLER_TYPE_PS5):
        return "playstation"
    nintendo = (
        sdl.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO,
        sdl.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT,
        sdl.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT,
        sdl.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR,
    )
    return "nintendo" if model in nintendo else "xbox"
