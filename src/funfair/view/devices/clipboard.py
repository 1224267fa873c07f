"""The desktop's clipboard. Panda3D has none, so SDL's video subsystem is started for it, with no window."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from funfair.base.errors import UserError
from funfair.view.devices.sdl import Sdl, load_sdl, text

# Left to choose, SDL falls back on drivers whose clipboard no other program sees.
_DRIVER = {"win32": b"windows", "darwin": b"cocoa"}.get(sys.platform, b"x11")

_serving: list[Sdl] = []
_kept_running = ExitStack()


def copy(words: str) -> None:
    """On X11 the text stays in this process, so others can paste it only while `Devices` is being polled."""
    with _video() as sdl:
        if sdl.SDL_SetClipboardText(words.encode(errors="replace")) < 0:
            raise UserError(f"Nothing was copied ({text(sdl.SDL_GetError())}).")
        if _DRIVER == b"x11" and not _serving:
            _serving.append(_kept_running.enter_context(_video()))


def paste() -> str:
    """It is empty if the clipboard holds no text."""
    with _video() as sdl:
        return text(sdl.SDL_GetClipboardText())


def serve() -> None:
    """Answers programs that ask for what was copied."""
    for sdl in _serving:
        sdl.SDL_PumpEvents()


def stop_serving() -> None:
    _serving.clear()
    _kept_running.close()


@contextmanager
def _video() -> Iterator[Sdl]:
    """Brief, since on Windows and macOS a running video subsystem would pump the window's events too."""
    sdl = load_sdl("There is no clipboard")
    sdl.SDL_SetHintWithPriority(b"SDL_VIDEODRIVER", _DRIVER, sdl.SDL_HINT_OVERRIDE)
    sdl.SDL_SetHint(b"SDL_VIDEO_ALLOW_SCREENSAVER", b"1")
    if sdl.SDL_InitSubSystem(sdl.SDL_INIT_VIDEO) < 0:
        raise UserError(f"There is no clipboard, since the desktop cannot be reached ({text(sdl.SDL_GetError())}).")
    try:
        yield sdl
    finally:
        sdl.SDL_QuitSubSystem(sdl.SDL_INIT_VIDEO)
