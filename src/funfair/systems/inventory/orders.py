"""What a player may ask of a bag, as seven bytes, and each reason for saying no."""

from enum import IntEnum
from typing import Any, NamedTuple

ANYWHERE = 255  # as `x`, the first place that fits


class Act(IntEnum):
    NONE = 0
    MOVE = 1  # `stack` to x, y, turn. On a like stack it merges, and on another it swaps
    SPLIT = 2  # `amount` of `stack` to x, y, turn
    USE = 3
    EQUIP = 4  # or take off
    DROP = 5  # `amount` of `stack`, or all of it for 0
    COMBINE = 6  # `stack` with `other`, which may be the same one
    SORT = 7


class Order(NamedTuple):
    act: int = Act.NONE
    stack: int = 0  # a Stack's key
    other: int = 0
    x: int = 0
    y: int = 0
    turn: int = 0
    amount: int = 0

    @classmethod
    def of(cls, command: Any) -> "Order":
        return cls(*(int(command[name]) for name, _ in ORDER_FIELDS))


# Add these to a game's command.
ORDER_FIELDS = tuple((f"bag_{name}", "u1") for name in Order._fields)


class Refusal(IntEnum):
    NONE = 0
    NO_SUCH_ACT = 1
    NO_SUCH_ITEM = 2
    OUTSIDE = 3
    BLOCKED = 4
    NO_SWAP = 5
    NO_ROOM = 6
    STACK_FULL = 7
    BAD_AMOUNT = 8
    TOO_FEW = 9
    NO_USE = 10
    NOT_NOW = 11
    NOT_WORN = 12
    NEEDED = 13
    NO_RECIPE = 14
    TOO_TIGHT = 15
    WRONG_SLOT = 16

    @property
    def reason(self) -> str:
        return _REASONS[self]


_REASONS = {
    Refusal.NONE: "",
    Refusal.NO_SUCH_ACT: "That cannot be done.",
    Refusal.NO_SUCH_ITEM: "That item is not in the bag.",
    Refusal.OUTSIDE: "It would stick out of the bag.",
    Refusal.BLOCKED: "Other things are in the way.",
    Refusal.NO_SWAP: "There is no room to swap them.",
    Refusal.NO_ROOM: "There is no room in the bag.",
    Refusal.STACK_FULL: "That stack is full.",
    Refusal.BAD_AMOUNT: "That many cannot be taken from this stack.",
    Refusal.TOO_FEW: "You do not have enough.",
    Refusal.NO_USE: "This has no use by itself.",
    Refusal.NOT_NOW: "It would do no good just now.",
    Refusal.NOT_WORN: "This cannot be equipped.",
    Refusal.NEEDED: "You will need this.",
    Refusal.NO_RECIPE: "Those make nothing together.",
    Refusal.TOO_TIGHT: "The bag is too tightly packed to sort.",
    Refusal.WRONG_SLOT: "That does not go in this slot.",
}


class RefusedError(Exception):
    def __init__(self, why: Refusal) -> None:
        super().__init__(why.reason)
        self.why = why
