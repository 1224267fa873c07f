"""The brawler as a task for a learner, who fights until out of lives. Menus and scenes pass by themselves."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from funfair.base.arrays import Floats, Record
from funfair.game.learning import Task
from funfair.games.brawler.rules import BrawlRules
from funfair.games.brawler.seats import LIVES
from funfair.games.brawler.state import Kind, Phase, Pose, Seen, Status
from funfair.sim.contract import Event, Outcome, Seat, Setup

_FOES, _THINGS = 4, 2  # the nearest
_ALONG, _ACROSS = 10.0, 4.0  # metres that read as 1
_BODY = "height", "health", "facing", "attacking", "frame", "blocking", "reeling", "armed"
_OWN = *_BODY, "lives", "fighting", "room_ahead", "room_behind", "can_pick_up"
_FOE = "there", "x", "y", *_BODY
_THING = "x", "y", "weapon", "food", "prop", "shot"
_THING_KINDS = Kind.BAT, Kind.SNACK, Kind.CRATE, Kind.BULLET  # where each of those four begins
_BUTTONS = "punch", "kick", "jump", "block"
_WORTH = {"hit": 0.01, "hurt": -0.01}  # for each point of damage


class BrawlTask(Task[Seen]):
    senses = (
        *_OWN,
        *(f"foe{n}.{name}" for n in range(_FOES) for name in _FOE),
        *(f"thing{n}.{name}" for n in range(_THINGS) for name in _THING),
    )
    actions = "x", "y", *_BUTTONS
    ticks = 4

    def __init__(self, rules: BrawlRules, setup: Setup, ticks: int) -> None:
        super().__init__(rules, setup, ticks)
        self._versus = setup.mode == "versus"

    def sense(self, seen: Seen, seat: Seat, senses: Floats) -> None:
        me, first_thing = seen.fighters[seat], len(_OWN) + _FOES * len(_FOE)
        room = (me["right"] - me["x"]) / _ALONG, (me["x"] - me["left"]) / _ALONG
        lives, fighting = seen.players["lives"][seat] / LIVES, seen.match["fighting"].item()
        senses[: len(_OWN)] = *_body(me), lives, fighting, *room, me["over"] > 0

        foes = seen.fighters if self._versus else seen.enemies
        standing = (foes["health"] > 0) & (foes["pose"] != Pose.ABSENT.value)
        standing[seat] &= not self._versus
        rows = senses[len(_OWN) : first_thing].reshape(_FOES, -1)
        for row, foe in zip(rows, _nearest(foes, standing, me, _FOES), strict=False):
            row[:] = 1, *_place(foe, me), *_body(foe)
        rows = senses[first_thing:].reshape(_THINGS, -1)
        for row, thing in zip(rows, _nearest(seen.things, seen.things["kind"] > 0, me, _THINGS), strict=False):
            row[:2] = _place(thing, me)
            row[1 + sum(int(thing["kind"]) >= kind for kind in _THING_KINDS)] = 1

    def act(self, action: Floats, seen: Seen, seat: Seat, command: Record) -> None:
        x, y, *pushes = action.tolist()
        command["x"], command["y"], command["join"] = round(127 * x), round(127 * y), False
        for button, push in zip(_BUTTONS, pushes, strict=True):
            command[button] = push > 0

    def reward(self, before: Seen, after: Seen, events: Sequence[Event], seat: Seat) -> float:
        blows = sum(_WORTH.get(event.kind, 0) * event.value for event in events if event.seat == seat)
        goals = sum(event.kind in ("go", "clear") and (event.seat == seat or not self._versus) for event in events)
        was, now = before.fighters[seat], after.fighters[seat]
        walking_on = not (self._versus or after.match["fighting"].item()) and was["id"] == now["id"]
        return blows + goals + (float(now["x"] - was["x"]) / 50 if walking_on else 0.0)

    def final_reward(self, outcome: Outcome, seat: Seat) -> float:
        return 0.0

    def waits(self, seen: Seen, seat: Seat, command: Record) -> bool:
        if seen.match["phase"].item() == Phase.FIGHT:
            return False
        for name in self.actions:
            command[name] = 0
        command["join"] = command["punch"] = seen.tick % 2
        command["jump"] = seen.tick % 2 and seen.match["phase"].item() == Phase.SCENE
        return True

    def is_over(self, seen: Seen, seat: Seat) -> bool:
        return seen.players["status"].item(seat) in (Status.CONTINUING, Status.OUT)

    def report(self, seen: Seen, seat: Seat) -> dict[str, Any]:
        player = seen.players[seat]
        return {"points": int(player["score"]), "knockouts": int(player["knockouts"]), "rounds": int(player["wins"])}


def _body(body: Record) -> tuple[float, ...]:
    pose, health = int(body["pose"]), body["health"] / max(body["most_health"], 1)
    doing = pose == Pose.MOVE, body["frame"] / 60, pose == Pose.BLOCK, pose >= Pose.HURT
    return body["z"] / _ACROSS, health, body["facing"], *doing, body["weapon"] > 0


def _place(row: Record, me: Record) -> tuple[float, float]:
    return (row["x"] - me["x"]) / _ALONG, (row["y"] - me["y"]) / _ACROSS


def _nearest(table: Any, wanted: Any, me: Record, count: int) -> list[Record]:
    rows = np.flatnonzero(wanted)
    distances = np.hypot(table["x"][rows] - me["x"], table["y"][rows] - me["y"])
    return [table[row] for row in rows[np.argsort(distances)[:count]].tolist()]
