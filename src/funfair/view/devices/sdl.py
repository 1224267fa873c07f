"""Loads SDL, and starts and stops its controllers."""

import warnings
from typing import Any, TypeAlias

from funfair.base.errors import UserError

# The sdl2 module and its ctypes handles, which have no types. It is passed around so that importing it can wait.
Sdl: TypeAlias = Any
Handle: TypeAlias = Any


def load_sdl(loss: str) -> Sdl:
    """`loss` begins the message if it fails."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # it announces which binaries it found
            import sdl2
    except (ImportError, OSError, RuntimeError) as error:
        raise UserError(f"{loss}: SDL did not load ({error}). Reinstall pysdl2-dll.") from error
    # The window is Panda3D's, so SDL cannot know when we have the focus.
    sdl2.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    # SDL would turn SIGTERM into an event that nobody reads.
    sdl2.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
    return sdl2


def start_sdl() -> Sdl:
    """SDL counts its users, so pair each call with one of `stop_sdl`."""
    sdl2 = load_sdl("Controllers are off")
    if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER) < 0:
        raise UserError(f"Controllers are off: SDL did not start ({text(sdl2.SDL_GetError())}).")
    return sdl2


def stop_sdl(sdl: Sdl) -> None:
    sdl.SDL_QuitSubSystem(sdl.SDL_INIT_GAMECONTROLLER)


def text(from_sdl: bytes | None) -> str:
    return (from_sdl or b"").decode(errors="replace")
