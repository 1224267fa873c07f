"""The pads, gates, jumps and pick-ups on a tube, laid out so that a ship can find the next one at once."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Annotated

import numpy as np
from msgspec import Meta

from funfair.base.arrays import Ints, Records
from funfair.sim.datafile import FieldError, Table
from funfair.systems.tube import THROAT, Metres, Tube

MOST_FEATURES = 20_000

Degrees = Annotated[float, Meta(ge=-3600, le=3600)]

FEATURE = np.dtype([("along", "f8"), ("angle", "f4"), ("half", "f4"), ("kind", "i8")])


class Kind(IntEnum):
    PAD = 0
    GATE = 1
    JUMP = 2
    PICKUP = 3


WIDTHS = {Kind.PAD: 6.0, Kind.JUMP: 8.0, Kind.PICKUP: 5.0}  # metres
GATE_DEGREES = 60.0


class Row(Table, frozen=True):
    """One feature, or `count` of them, each `spacing` metres on and `turn` degrees round from the last."""

    at: Metres
    angle: Degrees = 0.0  # from the top of the tube, the floor of a tunnel, or the middle of a split's first ribbon
    count: Annotated[int, Meta(ge=1, le=200)] = 1
    spacing: Annotated[float, Meta(ge=0, le=5_000)] = 70.0
    turn: Degrees = 0.0
    width: Annotated[float, Meta(ge=10, le=360)] | None = None  # degrees; for gates only


@dataclass(frozen=True)
class Course:
    tube: Tube
    features: Records  # sorted along the tube

    def without(self, *kinds: Kind) -> "Course":
        return replace(self, features=self.features[~np.isin(self.features["kind"], kinds)])

    def next_features(self) -> Ints:
        """For each cell, the first feature at or after its start."""
        starts = np.arange(len(self.tube.cells)) * self.tube.loop.spacing
        return np.searchsorted(self.features["along"], starts - 1e-6).astype(np.int32)


def lay_features(
    tube: Tube, pads: Sequence[Row], gates: Sequence[Row], jumps: Sequence[Row], pickups: Sequence[Row]
) -> Course:
    placed: list[tuple[float, float, float, int]] = []
    for kind, rows in zip(Kind, (pads, gates, jumps, pickups), strict=True):
        for number, row in enumerate(rows, 1):
            field = f"{kind.name.lower()}s[{number}]"
            placed += _lay_row(tube, kind, row, field)
            if len(placed) > MOST_FEATURES:
                raise FieldError(field, f"a track holds at most {MOST_FEATURES:,} pads, gates, jumps and pick-ups.")
    return Course(tube, np.array(sorted(set(placed)), FEATURE))


def _lay_row(tube: Tube, kind: Kind, row: Row, field: str) -> Iterator[tuple[float, float, float, int]]:
    if row.width is not None and kind != Kind.GATE:
        raise FieldError(f"{field}.width", "only gates have a width. Remove the line.")
    top = tube.top(row.at)
    for step in range(row.count):
        along, angle = row.at + step * row.spacing, math.radians(row.angle + step * row.turn)
        blamed, which = (
            (f"{field}.count", f"number {step + 1}, at {along:g} m,") if step else (f"{field}.at", f"{along:g} m")
        )
        if along >= tube.length:
            raise FieldError(blamed, f"{which} is past the end of the track, which is {int(tube.length)} m long.")
        for tunnel in tube.tunnels:
            for throat in (tunnel.start, tunnel.end - THROAT):
                if throat < along < throat + THROAT:
                    keep_out = f"Keep clear of {throat:g} to {throat + THROAT:g} m."
                    raise FieldError(blamed, f"{which} is in a tunnel's throat, where ships fly free. {keep_out}")
        _, _, radius, ribbons, ribbon_angle, ribbon_half = tube.cells[tube.cell_at(along)].item()
        if ribbons and kind != Kind.GATE and abs(math.remainder(angle, math.tau / ribbons)) > ribbon_half:
            fix = f"Ribbons lie at multiples of {360 / ribbons:g} degrees."
            raise FieldError(f"{field}.angle", f"{which} is over a gap between ribbons. {fix}")
        half = math.radians(row.width or GATE_DEGREES) / 2 if kind == Kind.GATE else WIDTHS[kind] / 2 / abs(radius)
        yield along, math.remainder(angle + (ribbon_angle if ribbons else top), math.tau), half, kind
