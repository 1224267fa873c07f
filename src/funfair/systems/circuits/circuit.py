"""The manager: it works out what is powered, records by what, and ticks only the parts that are busy."""

import heapq
import math
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import NamedTuple

import msgspec

from funfair.base.errors import UserError, suggest
from funfair.systems.circuits.part import Cell, Hands, Part
from funfair.systems.circuits.saving import SavedCircuit, SavedPart
from funfair.systems.circuits.wiring import check_wiring, stages_of

_SQUARE = 8.0  # of the grid by which plates are found
_TREAD_HEIGHT = 0.6


class Power(msgspec.Struct):
    """A circuit's plain data, for State."""

    cells: dict[str, Cell]
    levels: dict[str, float]  # to draw, and to hand to a character as its travels
    hands: Hands
    busy: list[str]
    touched: list[str] = []  # what the next step must follow down the wires
    treading: dict[str, list[str]] = {}  # the plates under each who stands on any
    unknown: dict[str, SavedPart] = {}  # what a save held of parts that have gone


class Change(NamedTuple):
    part: str
    on: bool
    sources: tuple[str, ...]  # what activated it. Nothing, if it is on by itself or went off


class Circuit:
    """It belongs in Rules. What is done to a part takes effect at the next `step`."""

    def __init__(self, parts: Sequence[Part], tick_rate: int = 60) -> None:
        check_wiring(parts)
        self.parts, self.tick_rate = {part.id: part for part in parts}, tick_rate
        self._stages = stages_of(parts)
        self._stage_of = {part.id: place for place, stage in enumerate(self._stages) for part in stage}
        self._outputs: dict[str, list[Part]] = {part.id: [] for part in parts}
        self._plates: dict[tuple[int, ...], list[Part]] = {}
        for part in parts:
            for source in part.inputs:
                self._outputs[source].append(part)
            if part.is_trodden and part.at:
                spans = (range(_square(at - part.reach), _square(at + part.reach) + 1) for at in part.at[:2])
                for square in product(*spans):
                    self._plates.setdefault(square, []).append(part)

    def start(self, cells: dict[str, Cell] | None = None, hands: Hands | None = None) -> Power:
        power = Power({id: (cells or {}).get(id) or Cell() for id in self.parts}, {}, hands or Hands(), [*self.parts])
        self._settle(power, self.parts)
        power.levels = {id: part.level(power.cells[id], self.tick_rate) for id, part in self.parts.items()}
        return power

    def prompt(self, power: Power, id: str) -> str:
        """What `use` would do, in words for the player. Nothing if it would be refused."""
        return self._part(id).prompt(power.cells[id], power.hands)

    def use(self, power: Power, id: str) -> str:
        """The player works a part. It gives nothing if that worked, or else the reason, having changed nothing."""
        if not self.prompt(power, id):
            return self.parts[id].refusal(power.cells[id], power.hands)
        self.parts[id].use(power.cells[id], power.hands, self.tick_rate)
        power.touched.append(id)
        return ""

    def activate(self, power: Power, id: str, by: str, active: bool = True) -> None:
        """Powers any part from outside, until each who did so has let go."""
        held_by = power.cells[self._part(id).id].held_by
        if active != (by in held_by):
            held_by.append(by) if active else held_by.remove(by)
            power.touched.append(id)

    def tread(self, power: Power, who: str, at: tuple[float, float, float] | None) -> None:
        """Says where someone's feet are, or that they are gone, which presses and releases plates."""
        plates = self._plates.get((_square(at[0]), _square(at[1])), ()) if at else ()
        if at is None or plates or who in power.treading:
            now = [plate.id for plate in plates if at and _is_on(plate, at)]
            for id in (*power.treading.pop(who, ()), *now):
                self.activate(power, id, who, id in now)
            if now:
                power.treading[who] = now

    def step(self, power: Power, jammed: Callable[[str], bool] | None = None) -> Sequence[Change]:
        """One tick. `jammed(id)` is asked when a part's level has changed, and True makes that part wait instead."""
        if not power.busy and not power.touched:
            return ()
        changes = self._settle(power, power.touched) if power.touched else []
        busy, power.busy, power.touched = power.busy, [], []
        levels = power.levels
        for id in busy:
            part, cell = self.parts[id], power.cells[id]
            latched, count, level, stored = cell.latched, cell.count, levels[id], part.stores(cell)
            again = part.tick(cell, self.tick_rate)
            levels[id] = part.level(cell, self.tick_rate)
            if jammed and levels[id] != level and jammed(id):
                cell.latched, cell.count, levels[id], again = latched, count, level, True
            if again:
                power.busy.append(id)
            if part.stores(cell) != stored:
                power.touched.append(id)
        return changes

    def save(self, power: Power) -> SavedCircuit:
        """Leaves out parts that are as they began, and who stands on a plate."""
        parts = dict(power.unknown)
        for id, cell in power.cells.items():
            held_by = tuple(who for who in cell.held_by if id not in power.treading.get(who, ()))
            if cell.latched or cell.count or held_by:
                parts[id] = SavedPart(cell.latched, cell.count, held_by)
        return SavedCircuit(parts, power.hands.charges)

    def load(self, saved: SavedCircuit) -> tuple[Power, list[str]]:
        """Also returns a sentence for each id that is no longer known. The next save keeps those."""
        cells = {id: Cell(part.latched, part.count, list(part.held_by)) for id, part in saved.parts.items()}
        power = self.start(cells, Hands(saved.charges))
        power.unknown = {id: part for id, part in saved.parts.items() if id not in self.parts}
        return power, [f"The object '{id}' is no longer in the game. It is kept in the save." for id in power.unknown]

    def _part(self, id: str) -> Part:
        if id not in self.parts:
            raise UserError(f"No part is '{id}'. {suggest(id, self.parts)}")
        return self.parts[id]

    def _settle(self, power: Power, changed: Iterable[str]) -> list[Change]:
        """Follows a change down the wires, as far as it makes a difference."""
        changes, busy = [], dict.fromkeys([*power.busy, *changed])
        queued = {self._stage_of[id] for id in changed}
        queue = sorted(queued)
        while queue:
            stage = self._stages[heapq.heappop(queue)]
            fed, _ = self._flood(power, stage, stored=False)
            powered, on = self._flood(power, stage, stored=True)
            flipped = [part.id for part in stage if power.cells[part.id].on != (part.id in on)]
            for id in flipped:
                power.cells[id].on = id in on
                for later in {self._stage_of[part.id] for part in self._outputs[id]} - queued:
                    queued.add(later)
                    heapq.heappush(queue, later)
            for part in stage:
                cell = power.cells[part.id]
                cell.fed, cell.powered, busy[part.id] = part.id in fed, part.id in powered, None
                cell.sources = cell.held_by + [id for id in part.inputs if power.cells[id].on] if cell.powered else []
            changes += [Change(id, id in on, tuple(power.cells[id].sources)) for id in flipped]
        power.busy = list(busy)
        return changes

    def _flood(self, power: Power, stage: list[Part], stored: bool) -> tuple[set[str], set[str]]:
        """Which of a stage are powered, and which on. It starts from darkness, so no loop can keep itself lit."""
        inside = {part.id for part in stage}
        live = {part.id: sum(power.cells[id].on for id in part.inputs if id not in inside) for part in stage}
        powered: set[str] = set()
        on: set[str] = set()
        waiting = list(stage)
        while waiting:
            part = waiting.pop()
            cell = power.cells[part.id]
            if cell.held_by or part.accepts(live[part.id]):
                powered.add(part.id)
            if part.id not in on and (part.id in powered or (stored and part.stores(cell))):
                on.add(part.id)
                for output in self._outputs[part.id]:
                    if output.id in inside:
                        live[output.id] += 1
                        waiting.append(output)
        return powered, on


def _square(metres: float) -> int:
    return int(metres // _SQUARE)


def _is_on(plate: Part, at: tuple[float, float, float]) -> bool:
    assert plate.at is not None
    return math.dist(plate.at[:2], at[:2]) < plate.reach and abs(at[2] - plate.at[2]) < _TREAD_HEIGHT
