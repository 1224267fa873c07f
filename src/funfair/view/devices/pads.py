"""Every pad and joystick, as they come and go."""

from funfair.input import Controls
from funfair.view.devices import identity
from funfair.view.devices.change import Change
from funfair.view.devices.controller import Controller
from funfair.view.devices.sdl import start_sdl, stop_sdl
from funfair.view.devices.wheel.wheels import Wheels


class Pads:
    def __init__(self, controls: Controls, wheels: Wheels) -> None:
        self._sdl = start_sdl()
        self._controls, self._wheels = controls, wheels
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

    @property
    def ids(self) -> list[str]:
        return [pad.id for pad in self._open.values()]

    def poll(self, focused: bool) -> list[Change]:
        sdl, event = self._sdl, self._event
        changes = []
        self._focused = focused
        self._wheels.begin_poll()
        for device in self._open.values():
            device.wake(device.awake and self._may_wake(device))
        # Events, unlike states, keep a tap that begins and ends between two polls.
        while sdl.SDL_PollEvent(event):
            if event.type == sdl.SDL_JOYDEVICEADDED:
                changes += [Change.PAD_ADDED] * self._open_new()
            elif event.type == sdl.SDL_JOYDEVICEREMOVED:
                if pad := self._open.pop(event.jdevice.which, None):
                    self._close(pad)
                    changes.append(Change.PAD_REMOVED)
            elif pad := self._open.get(event.jdevice.which):  # all joystick and pad events keep the id there
                pad.read(event)
                if event.type == sdl.SDL_JOYBUTTONDOWN and focused and pad.key in self._wheels.claimed:
                    self._wheels.presses.append((pad.key, event.jbutton.button))
                self._last_used = self._in_use() or self._last_used
        # Waking comes last, since what was queued happened before the focus returned.
        for device in self._open.values():
            device.wake(self._may_wake(device))
        self._wheels.read()
        return changes

    def rumble(self, strength: float, seconds: float, device: str | None = None) -> None:
        if pad := next((pad for pad in self._open.values() if pad.id == device), None) if device else self._in_use():
            pad.rumble(strength, seconds)

    def close(self) -> None:
        for pad in self._open.values():
            self._close(pad)
        stop_sdl(self._sdl)

    def _close(self, pad: Controller) -> None:
        self._wheels.unplug(pad)
        pad.close()

    def _in_use(self) -> Controller | None:
        return next((pad for pad in self._open.values() if pad.id == self._controls.device_in_use), None)

    def _may_wake(self, pad: Controller) -> bool:
        return self._focused and pad.key not in self._wheels.claimed

    def _open_new(self) -> int:
        # The index in an event goes stale when another device leaves first, so look at them all.
        sdl, before = self._sdl, len(self._open)
        for index in range(sdl.SDL_NumJoysticks()):
            instance = sdl.SDL_JoystickGetDeviceInstanceID(index)
            if instance not in self._open and (joystick := sdl.SDL_JoystickOpen(index)):
                gamepad = sdl.SDL_GameControllerOpen(index) if identity.is_gamepad(sdl, index, joystick) else None
                self._open[instance] = Controller(sdl, joystick, gamepad, self._controls)
                self._open[instance].wake(self._focused)
                self._wheels.plug_in(self._open[instance])
        return len(self._open) - before
