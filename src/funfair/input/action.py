"""How a game declares its actions and their default controls."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from funfair.input.names import check_control

Side: TypeAlias = tuple[str, ...]
"""One direction of an axis or a stick: its label, then its controls."""


@dataclass(frozen=True, slots=True)
class Slot:
    """One row of a rebinding screen: a button, or one direction of an axis or a stick."""

    id: str
    label: str
    defaults: tuple[str, ...]
    direction: tuple[int, int] = (1, 0)

    def __post_init__(self) -> None:
        for control in self.defaults:
            check_control(control)


@dataclass(frozen=True, slots=True)
class Action:
    """Made by `button`, `axis` or `stick`."""

    name: str
    label: str
    slots: tuple[Slot, ...]

    @property
    def is_stick(self) -> bool:
        return any(slot.direction[1] for slot in self.slots)

    def with_defaults(self, controls: Mapping[str, Sequence[str]]) -> "Action":
        """The same action on other controls, by slot."""
        return replace(self, slots=tuple(replace(slot, defaults=(*controls.get(slot.id, ()),)) for slot in self.slots))


def button(name: str, label: str, *controls: str) -> Action:
    """An action that reads 0 to 1."""
    return Action(name, label, (Slot(name, label, controls),))


def axis(name: str, label: str, negative: Side, positive: Side) -> Action:
    """An action that reads -1 to 1."""
    return Action(name, label, (_slot(f"{name}.negative", negative, -1, 0), _slot(f"{name}.positive", positive, 1, 0)))


def stick(name: str, label: str, left: Side, right: Side, down: Side, up: Side) -> Action:
    """An action that reads a point in the unit circle."""
    slots = (
        _slot(f"{name}.left", left, -1, 0),
        _slot(f"{name}.right", right, 1, 0),
        _slot(f"{name}.down", down, 0, -1),
        _slot(f"{name}.up", up, 0, 1),
    )
    return Action(name, label, slots)


def _slot(slot_id: str, side: Side, x: int, y: int) -> Slot:
    if isinstance(side, str) or not side or side[0].startswith(("key:", "mouse:", "pad:", "joy:", "wheel:", "vr:")):
        raise ValueError(f"'{slot_id}' needs a label and then its controls, such as ('Steer left', 'key:a').")
    return Slot(slot_id, side[0], tuple(side[1:]), (x, y))
