"""What a game or a menu reads."""

from funfair.base.errors import suggest
from funfair.input.bindings import Bindings
from funfair.input.controls import LET_GO, Controls, DeviceControls
from funfair.input.mixing import Wire, mix
from funfair.input.names import dead_zone_of, is_wheel_axis, owner_of
from funfair.input.state import ActionState, Tracker

_TAKEN_UP = 0.05  # of a flick: the few degrees that show a hand on the wheel


class Actions:
    """One reader of named actions. Every reader sees every press, however often the others latch.

    With `in_order`, a latch gives one press at most, oldest first. A menu wants that: down, down and confirm
    must pick the third row even when all three land in one slow frame.

    With `device`, it reads that one alone.

    A calibrated wheel has no dead zone and stays where it is left. So it steers only while `by_wheel`: from when it
    is turned until something else works the same action.
    """

    def __init__(
        self, controls: Controls, bindings: Bindings, *, in_order: bool = False, device: str | None = None
    ) -> None:
        self.controls = controls
        self.bindings = bindings
        self._in_order, self._device = in_order, device
        self._wheel_left_at = self._wheel_position()
        self._wheel_leads = controls.in_use == "joy"
        self._trackers = {action.name: Tracker(action.is_stick) for action in bindings.actions}
        self._ignored: DeviceControls = set()
        self._revision = bindings.revision
        self.reset(keep_held=True)
        controls.watch(self._control_moved)

    def __getitem__(self, name: str) -> ActionState:
        try:
            return self._trackers[name].state
        except KeyError:
            raise KeyError(f"There is no action '{name}'. {suggest(name, self._trackers)}") from None

    @property
    def by_wheel(self) -> bool:
        """Whether a calibrated wheel is doing the steering."""
        return self._wheel_leads and self.controls.has_wheel

    def listen_to(self, device: str) -> None:
        """What that device already holds counts as just pressed."""
        self._device = device
        self._wire()

    def latch(self) -> None:
        """Moves every action on by one tick. What they read then stands until the next latch."""
        if self._revision != self.bindings.revision:
            self._wire()
        trackers = self._trackers.values()
        if self._in_order:
            oldest = min((tracker.next_press for tracker in trackers), default=0)
            for tracker in trackers:
                tracker.latch(may_press=tracker.next_press == oldest)
        else:
            for tracker in trackers:
                tracker.latch()

    def reset(self, *, keep_held: bool = False) -> None:
        """Drops waiting presses and releases and, unless `keep_held`, ignores what is down until it is let go."""
        if not keep_held:
            self._ignored = self.controls.held()
        self._wire()
        for tracker in self._trackers.values():
            tracker.forget_edges()

    def _wire(self) -> None:
        self._revision = self.bindings.revision
        self._wires: dict[str, dict[str, Wire]] = {}
        self._driven_by: dict[str, list[str]] = {}
        for action in self.bindings.actions:
            self._wires[action.name] = {
                control: Wire(slot.direction, dead_zone_of(control))
                for slot in action.slots
                for control in self.bindings.controls(slot.id)
            }
            if not self.bindings.wants_wheel:  # calibrating a wheel must not take it from a game that knows of none
                wires = self._wires[action.name]
                for half in "-+":
                    if wire := wires.get(f"joy:axis0{half}"):
                        wires.setdefault(f"wheel:turn{half}", Wire(wire.direction, 0.0))
            for control in self._wires[action.name]:
                self._driven_by.setdefault(control, []).append(action.name)
            self._update(action.name)
        self._steered = [name for name, wires in self._wires.items() if any(map(is_wheel_axis, wires))]

    def _control_moved(self, device: str, control: str, value: float) -> None:
        if value <= LET_GO:
            self._ignored.discard((device, control))
        if self._revision != self.bindings.revision:
            self._wire()
        names = self._driven_by.get(control, [])
        if is_wheel_axis(control):
            if not self._wheel_leads and abs(self._wheel_position() - self._wheel_left_at) > _TAKEN_UP:
                self._wheel_leads, names = True, self._steered
        elif value > LET_GO and any(name in self._steered for name in names):
            self._wheel_leads, self._wheel_left_at = False, self._wheel_position()
            names = [*names, *self._steered]
        for name in names:
            self._update(name)

    def _wheel_position(self) -> float:
        return sum(
            level if control.endswith("+") else -level
            for levels in self.controls.levels.values()
            for control, level in levels.items()
            if is_wheel_axis(control)
        )

    def _update(self, name: str) -> None:
        wires = self._wires[name]
        pushes = (
            (device, wires[control], level)
            for device, levels in self.controls.levels.items()
            for control, level in levels.items()
            if control in wires and (device, control) not in self._ignored
            if self._device is None or self._device == owner_of(device)
            if self._wheel_leads or not is_wheel_axis(control)
        )
        self._trackers[name].move(mix(pushes))
