"""Controllers that SDL takes for real ones. They exist only in the process that makes them."""

from types import MappingProxyType

from funfair.sim.wheel_profile import Pedal, WheelProfile
from funfair.view.devices.sdl import start_sdl, stop_sdl

XBOX = (0x045E, 0x028E)
PLAYSTATION = (0x054C, 0x09CC)
NINTENDO = (0x057E, 0x2009)


class VirtualJoystick:
    """A wheel, with no gamepad mapping. `rest` holds each axis's first position; its parts go by number.

    Use it in a `with` block, or call `unplug`. `rumbles` lists every strength that it was sent, 0 for a stop.
    """

    def __init__(self, rest=(0, 1, 1), *, name="Virtual wheel", ids=(0, 0), is_pad=False, can_rumble=False, buttons=15):
        self.sdl = sdl = start_sdl()
        self.rumbles = []
        # SDL calls back through this for as long as the device is plugged in.
        self._description = description = sdl.SDL_VirtualJoystickDesc(
            version=1,
            type=sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER if is_pad else sdl.SDL_JOYSTICK_TYPE_WHEEL,
            naxes=len(rest),
            nbuttons=buttons,
            nhats=0 if is_pad else 1,
            vendor_id=ids[0],
            product_id=ids[1],
            name=name.encode(),
        )
        if can_rumble:
            description.Rumble = sdl.joystick.CFUNC_Rumble(self._rumble)
        self._joystick = sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtualEx(description))
        assert self._joystick, sdl.SDL_GetError()
        for index, position in enumerate(rest):
            sdl.SDL_JoystickSetVirtualAxis(self._joystick, index, round(position * 32767))
        sdl.SDL_JoystickUpdate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.unplug()

    def press(self, button):
        self._send(self.sdl.SDL_JoystickSetVirtualButton, self._button_index(button), 1)

    def release(self, button):
        self._send(self.sdl.SDL_JoystickSetVirtualButton, self._button_index(button), 0)

    def tap(self, button):
        self.press(button)
        self.release(button)

    def axis(self, axis, position):
        self._send(self.sdl.SDL_JoystickSetVirtualAxis, axis, round(position * 32767))

    def hat(self, *ways):
        bits = sum(getattr(self.sdl, f"SDL_HAT_{way.upper()}") for way in ways)
        self._send(self.sdl.SDL_JoystickSetVirtualHat, 0, bits)

    def unplug(self):
        if self._joystick:
            sdl = self.sdl
            plugged = [sdl.SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl.SDL_NumJoysticks())]
            sdl.SDL_JoystickDetachVirtual(plugged.index(sdl.SDL_JoystickInstanceID(self._joystick)))
            sdl.SDL_JoystickClose(self._joystick)
            self._joystick = None
            stop_sdl(sdl)

    def _button_index(self, button):
        return button

    def _send(self, setter, index, value):
        assert setter(self._joystick, index, value) == 0, self.sdl.SDL_GetError()
        self.sdl.SDL_JoystickUpdate()  # queues the event now, as a driver would

    def _rumble(self, _, low, high):
        self.rumbles.append(max(low, high) / 0xFFFF)
        return 0


class VirtualPad(VirtualJoystick):
    """A gamepad, whose parts go by their control names: `press("a")`, `axis("lefty", 1)` for up.

    Triggers run from 0 to 1.
    """

    def __init__(self, ids=XBOX, name="Virtual pad"):
        super().__init__((0, 0, 0, 0, -1, -1), name=name, ids=ids, is_pad=True, can_rumble=True)

    def axis(self, axis, position):
        if axis.endswith("trigger"):
            position = 2 * position - 1
        index = self.sdl.SDL_GameControllerGetAxisFromString(axis.encode())
        super().axis(index, -position if axis.endswith("y") else position)

    def _button_index(self, button):
        return self.sdl.SDL_GameControllerGetButtonFromString(button.encode())


class VirtualWheel(VirtualJoystick):
    """A 900 degree wheel whose pedals rest at +1, and whose menu buttons are not the standard ones.

    It is calibrated for any app whose settings have `wheels=dict(VirtualWheel.PROFILES)`. An offscreen app needs
    `app.devices.open_controllers()`.
    """

    CHOOSE, BACK, MENU = 5, 4, 12
    KEY = "0000:0000 Virtual wheel"
    PROFILES = MappingProxyType(
        {KEY: WheelProfile(throttle=Pedal(KEY, 1, 1, -1), brake=Pedal(KEY, 2, 1, -1), buttons=(CHOOSE, BACK, MENU))}
    )

    def turn(self, degrees):
        self.axis(0, degrees / 450)

    def throttle(self, level):
        self.axis(1, 1 - 2 * level)

    def brake(self, level):
        self.axis(2, 1 - 2 * level)

    def choose(self, player, label):
        """Turns to that row of the player's menu, the shorter way round, and presses Choose."""
        count = len(player.menu.items)
        down = (player.menu.items.index(player.item(label)) - player.menu.index) % count
        for degrees in [40, 0] * down if down <= count / 2 else [-40, 0] * (count - down):
            self.turn(degrees)
            player.frame(0.05)
        self.tap(self.CHOOSE)
        player.frame()
