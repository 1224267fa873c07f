"""A yardstick for balance: a newcomer who walks at the nearest enemy and hammers buttons, and never blocks."""

import random

import numpy as np

from funfair.games.brawler.state import Seen
from funfair.sim.contract import Commands

_THINK_TICKS = 10  # six presses a second


class Masher:
    """It plays seat 0."""

    def __init__(self, seed: int) -> None:
        self._luck = random.Random(seed)

    def drive(self, seen: Seen, commands: Commands) -> None:
        command, beat = commands[0], seen.tick % _THINK_TICKS
        if beat == _THINK_TICKS // 2:
            command["punch"] = command["kick"] = command["jump"] = False
        if beat:
            return
        me, foes = seen.fighters[0], seen.enemies[seen.enemies["health"] > 0]
        along, across = 5.0, 0.0
        if len(foes):
            foe = foes[np.argmin(abs(foes["x"] - me["x"]) + abs(foes["y"] - me["y"]))]
            along, across = foe["x"] - me["x"], foe["y"] - me["y"]
        command["x"] = 127 * np.sign(along) * (abs(along) > 1.2 or along * me["facing"] < 0)
        command["y"] = 127 * np.sign(across) * (abs(across) > 0.3)
        if abs(along) < 1.8 or not me["health"]:
            command[self._luck.choices(("punch", "kick", "jump"), (12, 7, 1))[0]] = True
