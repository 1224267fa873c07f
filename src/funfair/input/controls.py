"""The hub between devices, which write it, and readers, which it tells of every change."""

from collections.abc import Callable, Mapping
from weakref import WeakMethod

from funfair.input.names import POINTER_AXES, kind_of
from funfair.input.tracking import Tracking

FIRM = 0.5
LET_GO = 0.25
FAR = 0.5  # a quarter of the window, which a bumped desk does not manage

Watcher = Callable[[str, str, float], None]
DeviceControls = set[tuple[str, str]]


class Controls:
    """How far each control of each device is pushed, from 0 to 1."""

    def __init__(self) -> None:
        self.in_use = "keyboard"
        self.device_in_use = "keyboard"
        self.has_wheel = False  # a calibrated one is plugged in
        self.tracking = Tracking()
        self._levels: dict[str, dict[str, float]] = {}
        self._watchers: list[WeakMethod[Watcher]] = []
        self._pointer: tuple[float, float] | None = None
        self._pointer_rested_at: tuple[float, float] | None = None
        self._listening = False
        self._held_since_listen: DeviceControls = set()
        self._heard: str | None = None

    @property
    def levels(self) -> Mapping[str, Mapping[str, float]]:
        """The controls that are off zero, by device."""
        return self._levels

    @property
    def prompt_kind(self) -> str:
        """Whose controls prompts should name: `in_use`, or "wheel" for a calibrated one."""
        return "wheel" if self.in_use == "joy" and self.has_wheel else self.in_use

    def held(self) -> DeviceControls:
        """The (device, control) pairs that are down. The pointer is never among them: it cannot be let go."""
        return {
            (device, control)
            for device, levels in self._levels.items()
            for control, level in levels.items()
            if level > LET_GO and control not in POINTER_AXES
        }

    def set(self, control: str, value: float, device: str = "keyboard") -> None:
        """Moves a control of one physical device."""
        value = min(float(value), 1.0) if value > 0 else 0.0
        levels = self._levels.setdefault(device, {})
        before = levels.get(control, 0.0)
        if value == before:
            return
        if value:
            levels[control] = value
        else:
            del levels[control]
        if control not in POINTER_AXES:
            if before <= LET_GO < value or before < FIRM <= value:
                self._use(control, device)
            if value <= LET_GO:
                self._held_since_listen.discard((device, control))
            elif value >= FIRM and (device, control) not in self._held_since_listen:
                self._hear(control)
        for watcher in self._watchers:
            if tell := watcher():
                tell(device, control, value)

    def release(self, device: str) -> None:
        """Lets go of all that a device holds, as when it is unplugged."""
        levels = self._levels.pop(device, {})
        if device == "keyboard":
            self._pointer = self._pointer_rested_at = None
        # All are cleared before any is announced, or letting go of left and right would be a tap of one.
        for control in levels:
            self._held_since_listen.discard((device, control))
            for watcher in self._watchers:
                if tell := watcher():
                    tell(device, control, 0.0)

    def watch(self, method: Watcher) -> None:
        """Calls `method(device, control, value)` after every change, for as long as its object lives."""
        self._watchers = [*(watcher for watcher in self._watchers if watcher()), WeakMethod(method)]

    @property
    def pointer(self) -> tuple[float, float] | None:
        """From -1 to 1 about the window's centre, y up, or None outside it. Setting it moves the mouse axes."""
        return self._pointer

    @pointer.setter
    def pointer(self, place: tuple[float, float] | None) -> None:
        if place == self._pointer:
            return
        self._pointer = place
        x, y = place or (0.0, 0.0)
        for value, control in sorted(zip((-x, x, -y, y), POINTER_AXES, strict=True)):
            self.set(control, value)
        if place is None or self._pointer_rested_at is None:
            self._pointer_rested_at = place
            return
        dx, dy = x - self._pointer_rested_at[0], y - self._pointer_rested_at[1]
        travel, control = max(zip((-dx, dx, -dy, dy), POINTER_AXES, strict=True))
        if travel >= FAR:
            self._use(control, "keyboard")
            self._hear(control)

    def listen(self) -> None:
        """Starts waiting for the control that the player wants to bind."""
        self._listening, self._heard = True, None
        self._held_since_listen = self.held()
        self._pointer_rested_at = self._pointer

    def heard(self) -> str | None:
        """The first control firmly pressed since `listen`. Those that were already held do not count."""
        return self._heard

    def _hear(self, control: str) -> None:
        if self._listening:
            self._listening, self._heard = False, control

    def _use(self, control: str, device: str) -> None:
        self.in_use, self.device_in_use = kind_of(control), device
        self._pointer_rested_at = self._pointer
