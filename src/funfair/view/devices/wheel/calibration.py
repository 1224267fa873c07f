"""Works out a wheel's profile from what the player does when asked. It needs neither SDL nor a window."""

from collections import Counter
from collections.abc import Mapping
from enum import IntEnum, auto

from msgspec.structs import replace

from funfair.sim.wheel_profile import Pedal, Steering, WheelProfile
from funfair.view.devices.travel import AT_CENTRE
from funfair.view.devices.wheel.reading import degrees_turned, pedal_level, share_of_lock

Axis = tuple[str, int]  # a device's key, and the axis's number

_CLEAR_MOVE = 0.3
_LEAST_QUARTER_TURN = 0.03


class Step(IntEnum):
    CHOOSE = 0
    BACK = auto()
    MENU = auto()
    CENTRE = auto()
    RIGHT = auto()
    LEFT = auto()
    QUARTER = auto()
    THROTTLE = auto()
    THROTTLE_UP = auto()
    BRAKE = auto()
    BRAKE_UP = auto()
    DONE = auto()
    CANCELLED = auto()


class Calibration:
    """The buttons come first, so that the player can then say when each position is reached."""

    def __init__(self) -> None:
        self.step, self.complaint = Step.CHOOSE, ""
        self.device = ""
        self.buttons: list[int] = []
        self.steering = Steering()
        self.pedals: dict[Step, Pedal] = {}
        self._positions: Mapping[Axis, float] = {}
        self._rests: dict[Axis, float] = {}
        self._known_rests: set[Axis] = set()  # a pedal that reads 0 may not have reported yet
        self._moves = Counter[Axis]()

    def profile(self, earlier: WheelProfile | None = None) -> WheelProfile:
        """It keeps the earlier one's sensitivity and forces."""
        throttle, brake = self.pedals.get(Step.THROTTLE), self.pedals.get(Step.BRAKE)
        buttons = tuple(self.buttons)
        return replace(
            earlier or WheelProfile(), steering=self.steering, throttle=throttle, brake=brake, buttons=buttons
        )

    def move(self, positions: Mapping[Axis, float]) -> None:
        self._moves.update(axis for axis, position in positions.items() if position != self._positions.get(axis))
        self._positions = positions
        for axis, position in positions.items():
            self._rests.setdefault(axis, position)  # of pedals that were plugged in late
        if self.complaint and self.step in (Step.THROTTLE, Step.BRAKE) and self._moved():
            self.complaint = ""

    def press(self, device: str, button: int) -> None:
        self.device = self.device or device
        if device != self.device or self.step >= Step.DONE:
            return
        role = Step(self.buttons.index(button)) if button in self.buttons else None
        if role is None and self.step <= Step.MENU:
            self.buttons.append(button)
            self._go(Step(self.step + 1))
        elif role == Step.CHOOSE:
            self.advance()
        elif role == Step.BACK and self.step > Step.CENTRE:
            self._go(Step.THROTTLE if self.step == Step.BRAKE else Step(self.step - 1))
        elif role is not None:
            self._go(Step.CANCELLED)

    def advance(self) -> None:
        """The player says that they have done as asked."""
        if self.step <= Step.MENU:
            self.complaint = "That button is taken. Press another."
        elif self.step == Step.CENTRE:
            self._rests = dict(self._positions)
            self._known_rests = {axis for axis, rest in self._rests.items() if abs(rest) > AT_CENTRE}
            self._go(Step.RIGHT)
        elif self.step <= Step.QUARTER:
            self._take_turn()
        elif self.step in (Step.THROTTLE, Step.BRAKE):
            self._take_pedal()
        elif self.step < Step.DONE:
            self._take_release()

    def turned(self) -> tuple[float, float]:
        """The best guess so far at the share of lock, and the degrees."""
        steering = self.steering
        if self.step == Step.RIGHT and (axis := self._moved(least=AT_CENTRE)):
            steering = Steering(axis[1], centre=self._rests[axis])
        position = self._positions.get((self.device, steering.axis), 0.0)
        return share_of_lock(steering, position), degrees_turned(steering, position)

    def pressed(self, which: Step) -> float:
        """The best guess so far at the THROTTLE or the BRAKE."""
        if self.step == which and (axis := self._moved(least=AT_CENTRE)):
            rest, position = self._rests[axis], self._positions[axis]
            return abs(position - rest) / (1 + abs(rest))
        pedal = self.pedals.get(which)
        return pedal_level(pedal, self._positions.get((pedal.device, pedal.axis), pedal.released)) if pedal else 0.0

    def _go(self, step: Step) -> None:
        self.step, self.complaint = step, ""
        self._moves.clear()
        self.pedals.pop(step, None)

    def _moved(self, least: float = _CLEAR_MOVE) -> Axis | None:
        """The axis that is being held away from its rest."""
        offsets = {axis: position - self._rests[axis] for axis, position in self._positions.items()}
        if self.step == Step.RIGHT:
            offsets = {axis: offset for axis, offset in offsets.items() if axis[0] == self.device}
        else:
            offsets.pop((self.device, self.steering.axis), None)
        if self.step == Step.BRAKE and (taken := self.pedals.get(Step.THROTTLE)):
            axis = taken.device, taken.axis
            if offsets.get(axis, 0) * (taken.floored - taken.released) > 0:  # the other way, the two share it
                del offsets[axis]
        # A pedal that reports for the first time jumps once, whereas one under a foot keeps moving.
        trusted = {*self._moves, *self._known_rests, (self.device, self.steering.axis)}
        moved = [axis for axis, offset in offsets.items() if abs(offset) >= least and axis in trusted]
        return max(moved, key=lambda axis: (self._moves[axis] > 1, abs(offsets[axis])), default=None)

    def _take_turn(self) -> None:
        steering = self.steering
        position = self._positions.get((self.device, steering.axis), 0.0)
        rightward = (position - steering.centre) * (1 if steering.right > steering.centre else -1)
        if self.step == Step.RIGHT and (axis := self._moved()):
            centre, right = self._rests[axis], self._positions[axis]
            self.steering = Steering(axis[1], min(max(2 * centre - right, -1), 1), centre, right)
        elif self.step == Step.LEFT and rightward <= -_CLEAR_MOVE:
            self.steering = replace(steering, left=position)
        elif self.step == Step.QUARTER and rightward >= _LEAST_QUARTER_TURN:
            self.steering = replace(steering, quarter_turn=rightward)
        else:
            self.complaint = f"The wheel is not turned to the {'left' if self.step == Step.LEFT else 'right'}."
            return
        self._go(Step(self.step + 1))

    def _take_pedal(self) -> None:
        if axis := self._moved():
            self.pedals[self.step] = Pedal(*axis, self._rests[axis], self._positions[axis])
            self._go(Step(self.step + (2 if axis in self._known_rests else 1)))
        elif self.complaint:
            self._go(Step(self.step + 2))
        else:
            self.complaint = "No pedal is down. Press Choose again to do without this one."

    def _take_release(self) -> None:
        which = Step(self.step - 1)
        pedal = self.pedals[which]
        axis = pedal.device, pedal.axis
        released = self._positions.get(axis, pedal.floored)
        if abs(released - pedal.floored) < _CLEAR_MOVE:
            self.complaint = "The pedal is still down."
            return
        self._rests[axis], self.pedals[which] = released, replace(pedal, released=released)
        self._known_rests.add(axis)
        self._go(Step(self.step + 1))
