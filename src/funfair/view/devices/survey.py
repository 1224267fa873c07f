"""What `funfair doctor` says about controllers."""

from funfair.view.devices.sdl import Sdl, start_sdl, stop_sdl, text


def describe_controllers() -> list[str]:
    """One line for each pad or joystick that is plugged in. Raises UserError if SDL cannot start."""
    sdl = start_sdl()
    try:
        return [_describe(sdl, index) for index in range(sdl.SDL_NumJoysticks())]
    finally:
        stop_sdl(sdl)


def _describe(sdl: Sdl, index: int) -> str:
    name = text(sdl.SDL_JoystickNameForIndex(index)) or "Unnamed controller"
    joystick = sdl.SDL_JoystickOpen(index)
    if not joystick:
        return f"{name}: cannot be opened ({text(sdl.SDL_GetError())})"
    mapping = "mapped as a gamepad" if sdl.SDL_IsGameController(index) else "not mapped (bind its controls yourself)"
    rumble = "rumble" if sdl.SDL_JoystickHasRumble(joystick) else "no rumble"
    sdl.SDL_JoystickClose(joystick)
    return f"{name}: {mapping}, {rumble}"
