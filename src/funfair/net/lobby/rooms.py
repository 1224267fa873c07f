"""Where a lobby gets rooms from."""

from typing import Protocol

from funfair.net.invite import Invite
from funfair.net.lobby.shapes import ListedRoom, Refusal
from funfair.net.vitals import Vitals


class Rooms(Protocol):
    """`reached_at` is the name by which the player found the lobby."""

    async def match(self, game: str, reached_at: str) -> Invite:
        """Keeps a seat, or raises a Refusal."""

    def listed(self, reached_at: str) -> list[ListedRoom]: ...

    def vitals(self) -> list[Vitals]: ...

    async def close(self) -> None: ...


def all_full() -> Refusal:
    return Refusal(503, "Every room is full. Try again in a moment.", retry_after=5)
