"""Bots that join, choose, continue and fight, from what a spectator sees and by the commands that people send."""

from collections.abc import Sequence

import numpy as np

from funfair.games.brawler.rules import BrawlRules
from funfair.games.brawler.state import Phase, Seen, Status
from funfair.games.brawler.tactics import GOALS, fight
from funfair.sim.codec import frozen_copy
from funfair.sim.contract import Commands, Seat, Setup

_PRESS_EVERY = 20  # ticks, in a menu
_REACTIONS = {"easy": 18, "normal": 13, "hard": 9}  # ticks before it sees a rival's blow coming, in versus


class BrawlBot:
    def __init__(self, rules: BrawlRules, setup: Setup, seats: Sequence[Seat]) -> None:
        self._rules, self._seats, self._seed = rules, np.array(seats, np.int64), setup.seed % 9973
        self._leads = 0 in seats and not setup.players  # nobody is at the controls
        self._joiners = list(seats) if self._leads else _partners(setup, seats)
        self._reaction = _REACTIONS[str(setup.options["difficulty"]) if setup.mode == "versus" else "normal"]
        self._goals = [[GOALS.index(point.goal) for point in stage.checkpoints] for stage in rules.stages]

    def drive(self, seen: Seen, commands: Commands) -> None:
        match = seen.match[0]
        goal = self._goals[match["stage"]][match["checkpoint"]]
        tables = seen.match, seen.players, seen.fighters, seen.enemies, seen.things
        # Online some are writable, for which the kernel would be compiled again in the middle of a match.
        crowds = [frozen_copy(table) if table.flags.writeable else table for table in tables]
        fight(seen.tick + self._seed, self._seats, commands, self._rules.book, goal, self._reaction, *crowds)
        if seen.tick % _PRESS_EVERY < _PRESS_EVERY - 1:
            return
        for seat in self._seats.tolist():
            status = int(seen.players[seat]["status"])
            picks_stage = self._leads and int(match["phase"]) == Phase.MAP and match["choosing"]
            if status == Status.OPEN:
                commands[seat]["join"] = seat in self._joiners
            elif status in (Status.CHOOSING, Status.CONTINUING) or picks_stage:
                commands[seat]["punch"] = True


def _partners(setup: Setup, seats: Sequence[Seat]) -> list[Seat]:
    """The open seats that the bot should take up, beside people."""
    if setup.players and len(seats) == 1:  # it is a client of its own
        return list(seats)
    people = max(len(setup.players), 1)
    spare = [seat for seat in sorted(seats) if seat >= people]
    needs_rival = setup.mode == "versus" and setup.seats - len(spare) < 2
    return spare[: max(int(setup.options["partners"]), needs_rival)]
