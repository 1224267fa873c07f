"""What `funfair doctor` says about controllers."""

from collections.abc import Mapping

from funfair.sim.settings import open_settings
from funfair.sim.wheel_profile import WheelProfile
from funfair.view.devices import identity
from funfair.view.devices.sdl import Handle, Sdl, start_sdl, stop_sdl, text
from funfair.view.devices.wheel.motor import Motor


def describe_controllers() -> list[str]:
    """One line for each pad, wheel or joystick that is plugged in. Raises UserError if SDL cannot start."""
    sdl = start_sdl()
    try:
        profiles = open_settings().value.wheels
        return [_describe(sdl, index, profiles) for index in range(sdl.SDL_NumJoysticks())]
    finally:
        stop_sdl(sdl)


def _describe(sdl: Sdl, index: int, profiles: Mapping[str, WheelProfile]) -> str:
    joystick = sdl.SDL_JoystickOpen(index)
    if not joystick:
        error = text(sdl.SDL_GetError())
        return f"{text(sdl.SDL_JoystickNameForIndex(index)) or 'Unnamed controller'}: cannot be opened ({error})"
    profile = profiles.get(identity.key_of(sdl, joystick))
    if profile or identity.is_wheel(sdl, joystick):
        kind = _describe_wheel(sdl, joystick, profile)
    elif identity.is_pedals(sdl, joystick):
        kind = "pedals (calibrate them with their wheel)"
    elif identity.is_gamepad(sdl, index, joystick):
        kind = "mapped as a gamepad"
    else:
        kind = "not mapped (bind its controls yourself, or calibrate it as a wheel)"
    line = (
        f"{identity.name_of(sdl, joystick)}: {kind}, {'rumble' if sdl.SDL_JoystickHasRumble(joystick) else 'no rumble'}"
    )
    sdl.SDL_JoystickClose(joystick)
    return line


def _describe_wheel(sdl: Sdl, joystick: Handle, profile: WheelProfile | None) -> str:
    motor = Motor(sdl, joystick)
    abilities = ", ".join(motor.abilities)
    motor.close()
    parts = (
        f"a wheel with {sdl.SDL_JoystickNumAxes(joystick)} axes and {sdl.SDL_JoystickNumButtons(joystick)} buttons",
        "calibrated" if profile else "not calibrated (see Options, then Wheel)",
        f"force feedback ({abilities})" if abilities else "no force feedback (if it has a motor, check its driver)",
    )
    return ", ".join(parts)
