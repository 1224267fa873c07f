"""What the racer's rules test, for the debug overlay."""

import numpy as np

from funfair.games.racer.course import Kind
from funfair.games.racer.motion import HALF_ANGLE, HALF_WIDTH
from funfair.games.racer.rules import RacerRules
from funfair.games.racer.state import Seen, Status
from funfair.games.racer.view.placing import HOVER, Placer, between
from funfair.games.racer.weapons import TRIGGER
from funfair.sim.contract import Frame, Seat
from funfair.sim.shortcuts import lag_of
from funfair.view.debug.sketch import Sketch

_BEHIND, _AHEAD = 20.0, 260.0  # metres along the tube
_ARC = np.linspace(-1, 1, 13)


def outline_race(sketch: Sketch, rules: RacerRules, placer: Placer, frame: Frame[Seen], seat: Seat) -> None:
    """A feature is touched when the middle of a ship passes through its hoop."""
    physics, seen, length = rules.tuning.physics, frame.after, rules.tube.length
    riders = between(frame.before.ships, seen.ships, frame.blend)

    def is_near(distance: np.ndarray) -> np.ndarray:
        return (distance - riders.distance[seat] + _BEHIND) % length < _BEHIND + _AHEAD

    shown = is_near(riders.distance) & (seen.ships["status"] == Status.RACING.value)
    middles = placer.poses(riders.distance[shown], riders.angle[shown], riders.height[shown] + HOVER)[0]
    sketch.spheres("body", middles, physics.bubble)
    shots = seen.shots[(seen.shots["life"] > 0) & is_near(seen.shots["distance"])]
    lag = lag_of(frame, rules.tick_rate)
    sketch.spheres("attack", placer.poses(shots["distance"] - lag * shots["speed"], shots["angle"], HOVER)[0], TRIGGER)

    features = rules.course.features[is_near(rules.course.features["along"])][:, None]
    is_gate = features["kind"] == Kind.GATE.value
    angles = features["angle"] + (features["half"] + HALF_ANGLE) * np.r_[_ARC, _ARC[::-1], -1]
    tops = np.where(is_gate, physics.gate_height, HALF_WIDTH) + HOVER
    heights = tops * np.r_[0 * _ARC, 0 * _ARC + 1, 0]
    hoops = placer.poses(np.broadcast_to(features["along"], angles.shape), angles, heights)[0]
    sketch.paths("attack", hoops[is_gate[:, 0]])
    sketch.paths("trigger", hoops[~is_gate[:, 0]])
