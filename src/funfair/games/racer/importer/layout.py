"""Lays pads, gates, jumps and pick-ups along one line that a ship can follow in comfort."""

import math
from dataclasses import dataclass, field
from itertools import cycle

import numpy as np

from funfair.games.racer.course import Row
from funfair.games.racer.importer.zones import FIRST, Zone, choose_zones, last_place
from funfair.systems.tube import PARTING, THROAT, Split, Tube, Tunnel

STEERING = 0.4  # degrees round the tube for each metre along it; half of what a ship can do
PAD_SPACING = 70
GATE_WIDTH = 70
GATE_ROOM = 140  # to see a gate and steer clear of it
_GAP = 90
_REAL_BEND = 1 / 900  # on anything straighter, the inside gains nothing


@dataclass
class Layout:
    pads: list[Row] = field(default_factory=list)
    gates: list[Row] = field(default_factory=list)
    jumps: list[Row] = field(default_factory=list)
    pickups: list[Row] = field(default_factory=list)
    tunnels: list[Tunnel] = field(default_factory=list)
    splits: list[Split] = field(default_factory=list)

    def note(self) -> str:
        counts = (f"{kind} {sum(getattr(item, 'count', 1) for item in items)}" for kind, items in vars(self).items())
        return f"Laid out: {', '.join(counts)}."


def lay_out(tube: Tube) -> Layout:
    walk = _Walk(tube)
    for zone in choose_zones(tube):
        walk.fill(zone.start - _GAP)
        {"jump": walk.jump, "tunnel": walk.tunnel, "split": walk.split}[zone.kind](zone)
    walk.fill(last_place(tube))
    return walk.layout


class _Walk:
    """Goes once along the tube. Its angles are in degrees from the tube's own up, which does not twist."""

    def __init__(self, tube: Tube) -> None:
        self.tube, self.layout = tube, Layout()
        self.free_from = FIRST
        self.line_at, self.line_angle = 0, self._top(0)  # where the last pad left the ship
        self.sides = cycle((1, -1, -1, 1))
        self.runs = 0

    def fill(self, end: int) -> None:
        """Runs of pads, with gates after each and pick-ups after every third."""
        while (room := (end - self.free_from) // PAD_SPACING + 1) >= 3:
            is_tight = end - self.free_from < 4 * PAD_SPACING + GATE_ROOM
            self._pads(3 if is_tight else min(room, 4 + self.runs % 2))
            if self.runs % 3 == 0:
                self.layout.pickups.append(Row(at=self.line_at - PAD_SPACING // 2, count=4, spacing=0, turn=90))
            self.runs += 1
            if self.line_at + GATE_ROOM <= end:
                self._gates()

    def jump(self, zone: Zone) -> None:
        self.layout.jumps.append(self._row(zone.start, self._reachable(zone.start, self._top(zone.start))))
        self.free_from = zone.end

    def tunnel(self, zone: Zone) -> None:
        self.layout.tunnels.append(Tunnel(start=zone.start, end=zone.end))
        first = zone.start + int(THROAT) + 40
        count = (zone.end - int(THROAT) - 30 - first) // PAD_SPACING + 1
        self.layout.pads.append(Row(at=first, angle=0, count=2, spacing=PAD_SPACING))
        self.layout.pads.append(Row(at=first, angle=180, count=count, spacing=PAD_SPACING))
        self.line_at, self.line_angle = first + (count - 1) * PAD_SPACING, self._top(first) + 180
        self.free_from = zone.end + _GAP

    def split(self, zone: Zone) -> None:
        self.layout.splits.append(Split(start=zone.start, end=zone.end))
        first = zone.start + int(PARTING)
        ribbon = round(math.remainder(self.line_angle - self._top(zone.start), 360) / 120) * 120
        self.layout.pads.append(Row(at=first, angle=ribbon, count=4, spacing=PAD_SPACING))
        self.line_at, self.line_angle = zone.end, self._top(zone.start) + ribbon
        self.free_from = zone.end + _GAP

    def _pads(self, count: int) -> None:
        start, span = self.free_from, (count - 1) * PAD_SPACING
        weave = self._top(start) + 50 * next(self.sides)
        angle = self._reachable(start, self._inside(start, start + span // 2, weave))
        swing = math.remainder(self._inside(start + span // 2, start + span, weave) - angle, 360)
        most = STEERING * PAD_SPACING
        turn = int(np.clip(swing / (count - 1), -most, most))
        self.layout.pads.append(self._row(start, angle, count=count, spacing=PAD_SPACING, turn=turn))
        self.line_at, self.line_angle = start + span, angle + turn * (count - 1)
        self.free_from = self.line_at + GATE_ROOM

    def _gates(self) -> None:
        """One lies in wait for a ship that goes straight on from the pads, and its twin for one on the far side."""
        at, side = self.line_at + GATE_ROOM, next(self.sides)
        ahead = math.remainder(self._inside(at, at + 2 * GATE_ROOM, self.line_angle + side) - self.line_angle, 360)
        dodge = 1 if ahead > 0 else -1
        angle = self.line_angle - dodge * 15
        self.layout.gates.append(self._row(at, angle, count=2, spacing=0, turn=180, width=GATE_WIDTH))
        self.line_at, self.line_angle = at, angle + dodge * (GATE_WIDTH / 2 + 25)
        self.free_from = at + _GAP

    def _inside(self, start: int, end: int, otherwise: float) -> float:
        """The angle that faces the inside of a stretch's bend."""
        cells = self.tube.cells[self.tube.cell_at(np.arange(start, end, self.tube.loop.spacing))]
        right, up = float(cells["bend_right"].mean()), float(cells["bend_up"].mean())
        return math.degrees(math.atan2(right, up)) if math.hypot(right, up) > _REAL_BEND else otherwise

    def _reachable(self, at: int, wanted: float) -> float:
        reach = STEERING * (at - self.line_at)
        return self.line_angle + float(np.clip(math.remainder(wanted - self.line_angle, 360), -reach, reach))

    def _top(self, at: int) -> float:
        return math.degrees(self.tube.top(at))

    def _row(self, at: int, angle: float, **rest: int) -> Row:
        return Row(at=at, angle=round(math.remainder(angle - self._top(at), 360)), **rest)
