"""Every pad and joystick, as they come and go."""

from funfair.input import Controls
from funfair.view.devices.change import Change
from funfair.view.devices.controller import Controller
from funfair.view.devices.sdl import start_sdl, stop_sdl


class Pads:
    def __init__(self, controls: Controls) -> None:
        self._sdl = start_sdl()
        self._controls = controls
        self._event = self._sdl.SDL_Event()
        self._open: dict[int, Controller] = {}
        self._last_used: Controller | None = None
        self._focused = True
        self._open_new()

    @property
    def family(self) -> str:
        """Whose names go on pad buttons: those of the pad used last, or else of one that is plugged in."""
        candidates = (self._in_use(), self._last_used, *self._open.values())
        return next((pad.family for pad in candidates if pad and pad.family), "xbox")

    def poll(self, focused: bool) -> list[Change]:
        sdl, event = self._sdl, self._event
        changes = []
        if not focused:
            self._wake(False)
        # Events, unlike states, keep a tap that begins and ends between two polls.
        while sdl.SDL_PollEvent(event):
            if event.type == sdl.SDL_JOYDEVICEADDED:
                changes += [Change.PAD_ADDED] * self._open_new()
            elif event.type == sdl.SDL_JOYDEVICEREMOVED:
                if pad := self._open.pop(event.jdevice.which, None):
                    pad.close()
                    changes.append(Change.PAD_REMOVED)
            elif pad := self._open.get(event.jdevice.which):  # all joystick and pad events keep the id there
                pad.read(event)
                self._last_used = self._in_use() or self._last_used
        # Waking comes last, since what was queued happened before the focus returned.
        if focused:
            self._wake(True)
        return changes

    def rumble(self, strength: float, seconds: float) -> None:
        if pad := self._in_use():
            pad.rumble(strength, seconds)

    def close(self) -> None:
        for pad in self._open.values():
            pad.close()
        stop_sdl(self._sdl)

    def _in_use(self) -> Controller | None:
        return next((pad for pad in self._open.values() if pad.id == self._controls.device_in_use), None)

    def _wake(self, focused: bool) -> None:
        if focused != self._focused:
            self._focused = focused
            for pad in self._open.values():
                pad.wake(focused)

    def _open_new(self) -> int:
        # The index in an event goes stale when another device leaves first, so look at them all.
        sdl, before = self._sdl, len(self._open)
        for index in range(sdl.SDL_NumJoysticks()):
            instance = sdl.SDL_JoystickGetDeviceInstanceID(index)
            if instance not in self._open and (joystick := sdl.SDL_JoystickOpen(index)):
                gamepad = sdl.SDL_GameControllerOpen(index) if sdl.SDL_IsGameController(index) else None
                self._open[instance] = Controller(sdl, joystick, gamepad, self._controls)
                self._open[instance].wake(self._focused)
        return len(self._open) - before
