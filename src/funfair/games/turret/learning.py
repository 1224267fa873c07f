"""The turret shooter as a task for a learner, who turns the guns rather than placing a hand."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from funfair.base.arrays import Floats, Record
from funfair.game.learning import Task
from funfair.games.turret.state import CARDS, DT, Doing, Gun, Happened, Kind, Seen, Stage
from funfair.sim.contract import Event, Outcome, Seat

TURN_RATE = math.radians(180)  # a second
_STEEPEST = math.radians(85)
_TARGETS = 6  # those nearest to the aim
_FAR = 200.0  # metres
_TURRET = "yaw", "pitch", "hull", "heat", "overheated", "charge", "missiles", "locks", "focused", "trigger"
_TARGET = "near", "right", "up", "fine_right", "fine_up", "hull", "shield", "windup", "sighted", "diving", "kind"
_HURT = Happened.HURT.name.lower()


class TurretTask(Task[Seen]):
    senses = (
        *_TURRET,
        *(gun.name.lower() + "_held" for gun in Gun),
        *(f"target{n}.{name}" for n in range(_TARGETS) for name in _TARGET),
    )
    actions = "right", "up", "trigger", "gun"  # the last picks the beam, the cannon or the missiles, by thirds
    ticks = 4

    def sense(self, seen: Seen, seat: Seat, senses: Floats) -> None:
        turret, first = seen.turret[0], len(_TURRET) + len(Gun)
        yaw, pitch = _bearing(turret["aim"])
        most = turret["most_missiles"]
        senses[: len(_TURRET)] = (
            *(yaw / math.pi, pitch / _STEEPEST, turret["hull"] / turret["most_hull"]),
            *(turret["heat"], turret["overheated"], turret["charge"], turret["missiles"] / most),
            *(turret["locks"] / most, turret["focus"] >= 0, turret["trigger"]),
        )
        senses[len(_TURRET) + turret["gun"]] = 1
        enemies = seen.enemies
        alive = np.flatnonzero((enemies["doing"] != Doing.DEAD) & (enemies["kind"] != Kind.BOSS))
        places = enemies["position"][alive]
        distances = np.maximum(np.linalg.norm(places, axis=1), 1e-3)
        nearest = np.argsort(-(places @ turret["aim"]) / distances)[:_TARGETS]
        rows = senses[first:].reshape(_TARGETS, -1)
        for row, index in zip(rows, nearest.tolist(), strict=False):
            enemy, (its_yaw, its_pitch) = enemies[alive[index]], _bearing(places[index])
            right, up = math.remainder(its_yaw - yaw, math.tau), its_pitch - pitch
            row[:5] = _FAR / (_FAR + distances[index]), right / math.pi, up / math.pi, 5 * right, 5 * up
            row[5:9] = enemy["hull"], enemy["shield"], enemy["windup"], enemy["sighted"]
            row[9:] = int(enemy["doing"]) == Doing.DIVING, enemy["kind"] / len(Kind)

    def act(self, action: Floats, seen: Seen, seat: Seat, command: Record) -> None:
        right, up, trigger, gun = action.tolist()
        (yaw, pitch), turn = _bearing(seen.turret["aim"][0]), TURN_RATE * self.ticks * DT
        yaw, pitch = yaw + right * turn, min(max(pitch + up * turn, -_STEEPEST), _STEEPEST)
        command["aim"] = math.sin(yaw) * math.cos(pitch), math.cos(yaw) * math.cos(pitch), math.sin(pitch)
        command["trigger"] = trigger > 0
        command["gun"] = 1 + (Gun.BEAM, Gun.CANNON, Gun.MISSILES)[1 + (gun > 1 / 3) - (gun < -1 / 3)]

    def reward(self, before: Seen, after: Seen, events: Sequence[Event], seat: Seat) -> float:
        points = after.turret["score"].item() - before.turret["score"].item()
        return points / 1000 - sum(event.value for event in events if event.kind == _HURT) / 10

    def final_reward(self, outcome: Outcome, seat: Seat) -> float:
        return 0.0

    def waits(self, seen: Seen, seat: Seat, command: Record) -> bool:
        """Between waves, it takes the middle card."""
        stage = seen.turret["stage"].item()
        if stage >= Stage.CHOOSING:
            command["aim"], command["trigger"] = CARDS[len(CARDS) // 2], seen.tick % 2
        return stage >= Stage.CHOOSING

    def report(self, seen: Seen, seat: Seat) -> dict[str, Any]:
        return {name: seen.turret[name].item() for name in ("wave", "kills")}


def _bearing(way: Floats) -> tuple[float, float]:
    """Radians to the right of straight ahead, and above the level."""
    x, y, z = way.tolist()
    return math.atan2(x, y), math.atan2(z, math.hypot(x, y))
