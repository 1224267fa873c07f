"""Someone in a room, as the server knows them."""

import math
from dataclasses import dataclass

from funfair.base.text import printable
from funfair.net import messages as said
from funfair.net.link import Link
from funfair.sim.progress import Choice


@dataclass(eq=False, slots=True)
class Guest:
    id: int
    token: str
    name: str
    link: Link | None  # None while they have dropped out of a match, which keeps their seat for them
    watching: bool
    wants_to_play: bool  # which they will, when there is a seat
    options: dict[str, Choice]
    ready: bool = False
    serial: int = 0
    ping: int = 0  # these two are in milliseconds, as the client reports them
    lead: int = 0
    people: int = 1  # at their machine
    seats: range = range(0)  # in the match that is on
    loaded: said.Loaded | None = None
    viewer: int | None = None
    answered: float = -math.inf  # when that viewer last sent commands, which a spectator does too
    gone: float = 0.0  # when they dropped
    left: bool = False  # on purpose, so that nobody waits for them
    was_late: bool = False  # in loading, so that nobody waits for them again

    def tell(self, message: said.FromServer) -> None:
        if self.link:
            self.link.send(said.pack(message))

    def view(self) -> said.Member:
        return said.Member(
            self.id,
            self.name,
            self.ready,
            self.watching,
            self.link is not None,
            self.ping,
            self.options,
            self.people,
            self.serial,
        )


def free_name(wanted: str, taken: set[str]) -> str:
    """No two in a room are alike, in any letter case."""
    base = name = printable(wanted, said.LONGEST_NAME) or "Player"
    taken, number = {other.casefold() for other in taken} | {"you"}, 1
    while name.casefold() in taken:
        number += 1
        name = f"{base[: said.LONGEST_NAME - len(str(number)) - 1]} {number}"
    return name
