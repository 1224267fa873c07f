"""The one interface of every part of a puzzle, and the plain data that each keeps."""

from typing import Annotated, ClassVar

import msgspec
from msgspec import Meta

from funfair.sim.datafile import Table

Seconds = Annotated[float, Meta(ge=0, le=86_400)]
_Metres = Annotated[float, Meta(ge=-1e6, le=1e6)]


class Cell(msgspec.Struct):
    """What one part remembers. `latched` and `count` are its own to change, and the circuit writes the rest."""

    latched: bool = False
    count: int = 0  # usually ticks
    held_by: list[str] = []  # who activates it from outside, such as a quest
    sources: list[str] = []  # those, and the inputs that are on, while it is powered
    powered: bool = False
    fed: bool = False  # powered by more than what is stored within its own loop
    on: bool = False  # powering whatever it is an input of


class Hands(msgspec.Struct):
    """What the player brings to a part."""

    charges: int = 0


class Part(Table, frozen=True, kw_only=True):
    """A wire: on while any input is. A kind overrides what it does differently. `rate` is ticks a second."""

    kind: ClassVar[str] = "relay"
    takes_inputs: ClassVar[bool] = True
    needs_inputs: ClassVar[bool] = False
    is_trodden: ClassVar[bool] = False  # activated by whoever stands within `reach` of `at`

    id: Annotated[str, Meta(min_length=1, max_length=100)]
    inputs: tuple[str, ...] = ()
    at: tuple[_Metres, _Metres, _Metres] | None = None
    reach: Annotated[float, Meta(gt=0, le=20)] = 1.2
    name: str = ""  # for the player

    def accepts(self, live: int) -> bool:
        """Whether it is powered when so many of its inputs are on."""
        return live > 0

    def stores(self, cell: Cell) -> bool:
        """Whether it is on by itself, with no power."""
        return False

    def prompt(self, cell: Cell, hands: Hands) -> str:
        """What using it would do, or nothing if it cannot be used now."""
        return ""

    def refusal(self, cell: Cell, hands: Hands) -> str:
        """Why it cannot be used now."""
        return "Nothing happens."

    def use(self, cell: Cell, hands: Hands, rate: int) -> None:
        """Called only while it has a prompt."""

    def tick(self, cell: Cell, rate: int) -> bool:
        """Called after any change to it, and then on each tick for as long as it returns True."""
        return False

    def level(self, cell: Cell, rate: int) -> float:
        """How open, far along or full it is, from 0 to 1. It is the travel of any solid with the same id."""
        return float(cell.on)


def ticks(seconds: float, rate: int) -> int:
    return max(round(seconds * rate), 1)
