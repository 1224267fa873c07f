"""The actions of a game that declares none: one number for each number in its command."""

import math
from typing import Any

import numpy as np

from funfair.base.arrays import Floats, Record
from funfair.sim.contract import Seat


class CommandActions:
    """An action of 0 asks for nothing, and one of 1 for the most that a field can hold. Text stays empty."""

    def __init__(self, command: np.dtype[Any]) -> None:
        self._slots = [
            (name, index, field.base.kind, int(np.iinfo(field.base).max) if field.base.kind in "iu" else 1)
            for name in command.names or ()
            if (field := command[name]).base.kind in "biuf"
            for index in np.ndindex(field.shape)
        ]
        self.names = tuple(".".join([name, *map(str, index)]) for name, index, _, _ in self._slots)
        self.are_buttons = all(kind == "b" for _, _, kind, _ in self._slots)

    def act(self, action: Floats, seen: object, seat: Seat, command: Record) -> None:
        for push, (name, index, kind, most) in zip(action.tolist(), self._slots, strict=True):
            if kind == "i":
                push = min(max(round(push * most), -most), most)
            elif kind != "f":  # any push at all turns it on, since many an unsigned field is a button
                push = min(max(math.ceil(push * most), 0), most)
            if index:
                command[name][index] = push
            else:
                command[name] = push
