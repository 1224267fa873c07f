"""How often each player hears about each row."""

from dataclasses import dataclass
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from funfair.base.arrays import Ints, Records
from funfair.base.jit import compiled

Tiers: TypeAlias = NDArray[np.uint8]

HIGH, MEDIUM, LOW = 0, 1, 2  # in every snapshot, five times a second, and once a second
GRADINGS_A_SECOND = 5
_PATIENCE = 5  # gradings in a row that must ask for a slower tier


class Interest(Protocol):
    def __call__(self, rows: Records, avatars: Records, seats: Ints, tiers: Tiers, /) -> None:
        """Sets `tiers[viewer, row]` for a viewer at `avatars[seats[viewer]]`. The kit keeps tiers from flickering."""


@dataclass(frozen=True)
class ByDistance:
    """For rows and avatars that both have a vector called `field`."""

    field: str
    near: float
    far: float

    def __call__(self, rows: Records, avatars: Records, seats: Ints, tiers: Tiers, /) -> None:
        offsets = rows[self.field] - avatars[self.field][seats, None]
        squares = np.einsum("vrk,vrk->vr", offsets, offsets)
        tiers[:] = HIGH + (squares > self.near**2) + (squares > self.far**2)


@compiled
def steady_tiers(wanted: Tiers, tiers: Tiers, doubts: Tiers) -> None:
    """A row moves to a faster tier at once, and to a slower one only after a whole second of deserving it."""
    for viewer in range(wanted.shape[0]):
        for row in range(wanted.shape[1]):
            tier, doubt = min(wanted[viewer, row], LOW), doubts[viewer, row] + 1
            settled = tier <= tiers[viewer, row] or doubt > _PATIENCE
            tiers[viewer, row] = tier if settled else tiers[viewer, row]
            doubts[viewer, row] = 0 if settled else doubt
