"""Works out where an unmapped joystick's axis rests, which no driver reports."""

from math import copysign

NEAR_END = 0.8
AT_CENTRE = 0.02


class Travel:
    """Turns one axis's positions into its distance from rest, from -1 to 1.

    A wheel, a stick or two pedals on one axis rest at the centre. A single pedal rests at either end, and the
    whole axis is then one half: "+" if it rests at -1. Some pedals report 0 until they first move, and give
    themselves away by jumping straight to an end.
    """

    def __init__(self, initial: float) -> None:
        self._position = initial
        self._rest = initial if abs(initial) >= NEAR_END else 0.0
        self._may_be_asleep = abs(initial) <= AT_CENTRE
        self._may_be_switch = False

    def follow(self, position: float) -> float:
        if position != self._position:
            self._position = position
            self._learn(position)
        if not self._rest:
            return position
        return (position - self._rest) / (1 + abs(self._rest))

    def _learn(self, position: float) -> None:
        if self._may_be_asleep:
            self._may_be_asleep = False
            if abs(position) >= NEAR_END:
                self._rest, self._may_be_switch = position, True
        elif self._may_be_switch and abs(position) < NEAR_END:
            # A d-pad wired as an axis jumps to an end too, but then it jumps back to the centre.
            self._may_be_switch = False
            if abs(position) <= AT_CENTRE:
                self._rest = 0.0
        if self._rest and position * copysign(1, self._rest) > abs(self._rest):
            self._rest = position
