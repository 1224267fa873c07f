"""Compares what racing clients drew with what the server's rules really did."""

import numpy as np

from funfair.games.racer.online import FAR_SIDE
from funfair.games.racer.state import Status

NEAR = 50.0  # metres
CLEAR = 10.0  # metres from every rival, over the last half second
_PLACE = ["distance", "angle", "height", "status"]


def places(ships):
    return np.column_stack([ships[name] for name in _PLACE])


class Judge:
    def __init__(self, drones):
        self.drawn, self.corrected = [], []
        for drone in drones:
            self._watch(drone.client.match)

    def _watch(self, match):
        timeline, mirror, seat = match.timeline, match.timeline.mirror, match.seat
        step, correct = timeline.step, mirror.correct

        def stepping(tick, command):
            step(tick, command)
            if tick % 5 == 0:
                self.drawn.append((tick, seat, places(timeline.seen.ships)))

        def correcting(*news):
            before = places(mirror.avatars[seat : seat + 1])[0]
            correct(*news)
            self.corrected.append((mirror.tick, seat, before, places(mirror.avatars[seat : seat + 1])[0]))

        timeline.step, mirror.correct = stepping, correcting

    def verdict(self, rules, truth):
        """`truth` holds the `places` at each tick. Gives errors in metres."""
        tube, truth = rules.tube, np.array(truth)

        def point(at):
            cell = tube.cell_at(at[..., 0])
            radius = tube.cells["radius"][cell] + at[..., 2]
            return np.stack([at[..., 0], radius * np.cos(at[..., 1]), radius * np.sin(at[..., 1])], -1)

        def apart(one, other):
            offsets = one - other
            offsets[..., 0] = (offsets[..., 0] + tube.length / 2) % tube.length - tube.length / 2
            return np.linalg.norm(offsets, axis=-1)

        points, racing = point(truth), truth[..., 3] == Status.RACING
        rivals, hidden, clear, crowded = [], [], [], []
        for tick, seat, drawn in self.drawn:
            if 240 < tick < len(truth) and racing[tick, seat]:
                near = racing[tick] & (apart(points[tick], points[tick, seat]) < NEAR)
                near[seat] = False
                errors = apart(point(drawn[near]), points[tick, near])
                turn = np.abs((truth[tick, near, 1] - truth[tick, seat, 1] + np.pi) % (2 * np.pi) - np.pi)
                behind_tube = (turn > FAR_SIDE) & (tube.cells["radius"][tube.cell_at(truth[tick, seat, 0])] > 0)
                rivals += errors[~behind_tube].tolist()
                hidden += errors[behind_tube].tolist()
        for tick, seat, before, after in self.corrected:
            lately = slice(tick - 30, tick + 1)
            if tick < len(truth) and racing[lately, seat].all():
                gaps = np.delete(apart(points[lately], points[lately, seat, None]), seat, axis=1)
                (clear if gaps.min(initial=np.inf) > CLEAR else crowded).append(apart(point(before), point(after)))
        return {
            "rivals": np.array(rivals),
            "hidden": np.array(hidden),
            "clear": np.array(clear),
            "crowded": np.array(crowded),
        }
