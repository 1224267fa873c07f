"""Keeps each thing, door and wire as the rules say it is. Only what has changed is touched."""

import math
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from panda3d import core

from funfair.games.adventure.fixtures import Fixture
from funfair.games.adventure.island import Island
from funfair.games.adventure.state import Drop, Seen
from funfair.games.adventure.view.island.palettes import palette_of
from funfair.games.adventure.view.island.setting import attach, within
from funfair.games.adventure.view.materials import BUILT, FIELD, SHINE, THINNING, WIRE
from funfair.games.adventure.view.things import models
from funfair.games.adventure.view.things.models import Answer, Piece
from funfair.games.adventure.view.things.movers import mover
from funfair.games.adventure.view.things.wires import Wire
from funfair.sim.contract import Frame
from funfair.systems.character.solids import spun
from funfair.view import App

_SECONDS = {"chest": 0.45, "supply": 0.2, "find": 0.2, "waystone": 0.5, "beacon": 2.0}  # that each takes to change
_SEEN_FROM_AFAR = "beacon", "gate"
_SMALL, _SMALL_REACH = ("supply", "chest", "tablet", "plate", "spring", "waystone"), 65.0
_READY_DROPS = 64  # kinds of item whose models are made while loading, since each would cost a millisecond in play
_GATE_RADIUS, _PAD_RADIUS = 2.5, 1.6


class Model(NamedTuple):
    answers: list[tuple[Answer, core.NodePath]]

    def show(self, level: float) -> None:
        for answer, node in self.answers:
            answer(node, level)


_find = cache(models.find)


@cache
def pieces_of(kind: str, region: str, item: str, size: float, *, timed: bool = False) -> list[Piece]:
    palette = palette_of(region)
    match kind:
        case "chest" | "tablet" | "waystone" | "beacon" | "spring" | "charger" | "generator":
            return list(getattr(models, kind)(palette))
        case "damper" | "gate" | "pad":
            return list(getattr(models, kind)(size))
        case "supply":
            return models.supply(item, palette)
        case "find":
            return _find(item)
        case "switch":
            return models.switch(palette, timed=timed)
        case "plate":
            return models.pressure_plate(palette, size)
    return []


class Furniture:
    def __init__(self, app: App, root: core.NodePath, island: Island, wires: list[Wire], *, racing: bool) -> None:
        self._island, self._reach = island, 35 + 90 * app.preset.detail
        self._layers = {
            material: app.stage.layer(material, casts_shadow=material in (BUILT, THINNING))
            for material in (BUILT, THINNING, SHINE, FIELD, WIRE)
        }
        for layer in self._layers.values():
            layer.reparent_to(root)
        self.models = [self._stand(thing) for thing in island.things]
        self._gates = [self._stand(gate._replace(size=_GATE_RADIUS)) for gate in island.gates * racing]
        for pad in island.pads * racing:
            self._stand(pad._replace(size=_PAD_RADIUS))
        self._movers = [
            (solid, attach(mover(solid, island.region_at(*solid.at[:2]).id), self._layers[BUILT]))
            for solid in island.solids
            if solid.moves
        ]
        self._wires = [(wire.parts, attach(wire.mesh(), self._layers[WIRE])) for wire in wires]
        self._drops: dict[Drop, Model] = {}
        for item in island.items.items[:_READY_DROPS]:
            _find(item.id)
        placed = (
            (name, place, island.numbers[name]) for name, place in island.part_numbers.items() if name in island.numbers
        )
        self._gauged = [part for part in placed if self.models[part[2]].answers]
        self._stored = [number for number, thing in enumerate(island.things) if thing.kind in _SECONDS]
        self.levels, self._goals = [-1.0] * len(island.things), dict[int, float]()
        self._travels = [math.nan] * len(self._movers)
        self._last: Seen | None = None

    def draw(self, frame: Frame[Seen], dt: float) -> None:
        seen, last = frame.after, None if frame.cut else self._last
        if last is None or seen.spent != last.spent or seen.chart != last.chart:
            self._aim(seen, at_once=last is None)
        for number, goal in list(self._goals.items()):
            level, step = self.levels[number], dt / _SECONDS[self._island.things[number].kind]
            self._show(number, min(max(goal, level - step), level + step))
            if self.levels[number] == goal:
                del self._goals[number]
        if last is None or seen.live != last.live:
            self._light(seen.live)
        if last is None or seen.levels != last.levels or seen.live != last.live:
            self._gauge(seen)
        self._move(frame.before.levels, seen.levels, frame.blend)
        if last is None or seen.drops != last.drops:
            self._lay_drops(seen.drops)
        if last is None or seen.run.splits != last.run.splits:
            for number, gate in enumerate(self._gates):
                gate.show(float(number == len(seen.run.splits)))
        self._last = seen

    def _aim(self, seen: Seen, *, at_once: bool) -> None:
        island = self._island
        for number in self._stored:
            thing, goal = island.things[number], float(seen.spent[number])
            if thing.kind in ("supply", "find"):
                goal = float(not goal and (not thing.needs or seen.chart.shown[island.atlas.numbers[thing.id]]))
            if at_once:
                self._show(number, goal)
            self._goals[number] = goal

    def _show(self, number: int, level: float) -> None:
        if level != self.levels[number]:
            self.levels[number] = level
            self.models[number].show(level)

    def _light(self, live: bytes) -> None:
        numbers = self._island.part_numbers
        for parts, node in self._wires:
            node.set_alpha_scale(any(live[numbers[part]] for part in parts))
        for solid, node in self._movers:
            part = self._island.circuit.parts[solid.id]
            models.lit(node, live[numbers[solid.id]] or (part.kind == "platform" and not part.inputs))

    def _gauge(self, seen: Seen) -> None:
        for name, place, number in self._gauged:
            self._show(number, round(seen.levels[name], 2) or float(seen.live[place]))

    def _move(self, before: Mapping[str, float], after: Mapping[str, float], blend: float) -> None:
        for index, (solid, node) in enumerate(self._movers):
            old, new = before[solid.id], after[solid.id]
            travel = new if abs(new - old) > 0.5 else old + (new - old) * blend
            if travel != self._travels[index]:
                self._travels[index] = travel
                x, y, z, heading = solid.pose(travel)
                node.set_pos_hpr(x, y, z, heading, 0, 0)

    def _lay_drops(self, drops: tuple[Drop, ...]) -> None:
        for drop in self._drops.keys() - drops:
            for _, node in self._drops.pop(drop).answers:
                node.get_parent().remove_node()
        for drop in drops - self._drops.keys():
            self._drops[drop] = self._stand(Fixture("", "find", drop.at, item=drop.item))

    def _stand(self, thing: Fixture) -> Model:
        region, answers = self._island.region_at(*thing.at[:2]).id, []
        timed = bool(getattr(self._island.circuit.parts.get(thing.id), "seconds", 0))
        reach = 1e5 if thing.kind in _SEEN_FROM_AFAR else self._reach
        reach = min(reach, _SMALL_REACH) if thing.kind in _SMALL else reach
        for piece in pieces_of(thing.kind, region, thing.item, thing.size, timed=timed):
            holder = within(self._layers[piece.material], (0, 0, 0), [reach])
            holder.set_pos_hpr(*thing.at, thing.heading, 0, 0)
            if thing.kind == "pad":
                height, east, north = self._island.ground.surface_at(*thing.at[:2])
                lie = abs(height - thing.at[2]) < 0.1
                holder.heads_up(
                    holder.get_pos() + core.Vec3(*spun(0, 1, thing.heading), 0), core.Vec3(-east * lie, -north * lie, 1)
                )
            node = attach(piece.mesh, holder)
            node.set_pos(piece.at)
            if piece.answer:
                answers.append((piece.answer, node))
        return Model(answers)
