"""What an open joystick is."""

import re

from funfair.view.devices.sdl import Handle, Sdl, text

# SDL knows wheels by a list of its own, which lacks many.
_WHEEL_NAMES = re.compile(r"wheel|racing|driving force|steering", re.IGNORECASE)


def name_of(sdl: Sdl, joystick: Handle) -> str:
    return text(sdl.SDL_JoystickName(joystick)).strip() or "Unnamed controller"


def key_of(sdl: Sdl, joystick: Handle) -> str:
    """The same in any socket, unlike SDL's own ids, and after new firmware."""
    vendor, product = sdl.SDL_JoystickGetVendor(joystick), sdl.SDL_JoystickGetProduct(joystick)
    return f"{vendor:04x}:{product:04x} {name_of(sdl, joystick)}"


def is_pedals(sdl: Sdl, joystick: Handle) -> bool:
    """Pedals with a plug of their own."""
    name = name_of(sdl, joystick).lower()
    return ("pedal" in name and "wheel" not in name) or not sdl.SDL_JoystickNumButtons(joystick)


def is_wheel(sdl: Sdl, joystick: Handle) -> bool:
    known = sdl.SDL_JoystickGetType(joystick) == sdl.SDL_JOYSTICK_TYPE_WHEEL
    return bool(known or _WHEEL_NAMES.search(name_of(sdl, joystick))) and not is_pedals(sdl, joystick)


def is_gamepad(sdl: Sdl, index: int, joystick: Handle) -> bool:
    """A wheel's gamepad mapping is no use: it can put a resting pedal on a stick."""
    return bool(sdl.SDL_IsGameController(index)) and not is_wheel(sdl, joystick) and not is_pedals(sdl, joystick)


def family_of(sdl: Sdl, gamepad: Handle) -> str:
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
