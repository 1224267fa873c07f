"""One ship's run, taken from a replay, to race against."""

import numpy as np

from funfair.base.arrays import Floats
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import Status
from funfair.sim.playback import Playback
from funfair.sim.replay import Replay

FIELDS = ("distance", "angle", "height", "speed", "drift", "climb")


class Ghost:
    """Follows seat 0 of the replay."""

    def __init__(self, replay: Replay, rules: RacerRules) -> None:
        ticks, rows = [], []
        for tick, seen in Playback(replay, rules).observations():
            ticks.append(tick)
            rows.append(seen.ships[:1].tobytes())
            if seen.ships["status"][0] >= Status.FINISHED:
                break
        ship = np.frombuffer(b"".join(rows), seen.ships.dtype)
        self.model = int(ship["model"][0]) % len(rules.tuning.ships)
        self._seconds = np.array(ticks) / replay.tick_rate
        self._path = np.array([np.unwrap(ship[name]) if name == "angle" else ship[name] for name in FIELDS])
        self._sector_ends = dict(zip(ship["sectors_done"].tolist(), ship["sector_began"].tolist(), strict=True))

    def at(self, seconds: float) -> Floats | None:
        """Its FIELDS at a moment, or None once its run is over."""
        if seconds >= self._seconds[-1]:
            return None
        index, blend = divmod(np.interp(seconds, self._seconds, np.arange(len(self._seconds))), 1)
        return self._path[:, int(index)] * (1 - blend) + self._path[:, int(index) + 1] * blend

    def lead(self, sectors_done: int, race_time: float) -> float | None:
        """The seconds by which it beat someone who ended that many sectors at that time."""
        return race_time - self._sector_ends[sectors_done] if sectors_done in self._sector_ends else None
