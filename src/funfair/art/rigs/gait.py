"""Walking and running. Play a cycle once for each `stride` of ground covered, and its feet will not slide."""

from dataclasses import dataclass

import numpy as np

from funfair.art.rigs.build import SIDES
from funfair.art.rigs.keys import CONTROLS, Pose
from funfair.art.rigs.kinematics import PLANTED
from funfair.base.arrays import Floats

_STEP, _WIDEST = 0.07, 0.72  # leg's lengths: the height of a quick step, and the most that a foot trails the hips


@dataclass(frozen=True)
class Gait:
    stride: float = 1.8  # leg's lengths covered by two steps
    contact: float = 0.55  # the share of the time that a foot is down. Under a half is a run
    lift: float = 0.14
    bounce: float = 0.025
    swing: float = 0.35  # of the arms
    twist: float = 10.0  # degrees, of the shoulders against the hips
    sway: float = 3.0  # degrees, from side to side


def cycle(pose: Pose, gait: Gait, way: tuple[float, float] = (0, 1), frames: int = 24) -> Floats:
    """Rows of controls that carry `pose` along `way`, which is a unit's x and y. The last is the same as the first."""
    phase = np.linspace(0, 1, frames + 1)
    rows = np.tile(pose.values, (len(phase), 1))
    controls = {name: rows[:, where] for name, where in CONTROLS.items()}
    for side, sign in SIDES.items():
        own = (phase + (sign > 0) / 2) % 1
        flight = np.maximum(own - gait.contact, 0) / (1 - gait.contact)
        # In the world a foot is still, and then makes up a whole stride.
        ahead = gait.stride * (gait.contact / 2 - own + flight * flight * (3 - 2 * flight))
        foot = controls[f"{side}_foot"]
        foot[:, 0] += sign * way[0] * ahead
        foot[:, 1] += way[1] * ahead
        foot[:, 2] += gait.lift * np.sin(np.pi * flight**0.75)
        controls[f"{side}_toe"][:, 0] -= 30 * way[1] * np.sin(2 * np.pi * flight) * (1 - 0.6 * (flight > 0.5))
        arm = -np.cos(2 * np.pi * (own + 0.04)) * gait.swing * way[1]
        controls[f"{side}_hand"][:, 1] += arm
        controls[f"{side}_hand"][:, 2] += 0.25 * arm + 0.5 * arm**2
    beat, passing = np.cos(2 * np.pi * phase), np.cos(4 * np.pi * (phase - gait.contact / 2))
    controls["hips"][:, 2] += gait.bounce * passing * (1 if gait.contact >= 0.5 else -1)
    controls["hips"][:, 0] -= 0.008 * gait.sway * np.sin(2 * np.pi * phase)
    controls["pelvis"][:, 0] -= gait.twist * beat * way[1]
    controls["chest"][:, 0] += 2 * gait.twist * beat * way[1]
    controls["chest"][:, 2] -= gait.sway * np.sin(2 * np.pi * phase)
    return rows


def stepped(rows: Floats, travel: Floats) -> Floats:
    """Makes steps of whatever would be a slide, while the figure is carried `travel` leg's lengths forward.

    The trailing foot pushes from where it stands for as long as it can, and then catches up.
    """
    rows, speeds = rows.copy(), np.diff(travel, prepend=travel[0])
    feet = [rows[:, CONTROLS[f"{side}_foot"]] for side in SIDES]
    lags = np.zeros((2, len(rows)))
    for frame in range(1, len(rows)):
        for lag, foot, other in zip(lags, feet, feet[::-1], strict=True):
            trailing = (other[frame, 1] - foot[frame, 1]) * speeds[frame] > 0 or other[frame, 2] > _STEP
            pushing = speeds[frame] and trailing and foot[frame, 2] < PLANTED
            room = max(_WIDEST - abs(foot[frame, 1] - rows[frame, CONTROLS["hips"]][1]), 0)
            catching_up = max(0.06, abs(lag[frame - 1]) / (len(rows) - frame))
            change = speeds[frame] if pushing else np.clip(-lag[frame - 1], -catching_up, catching_up)
            lag[frame] = np.clip(lag[frame - 1] + change, -room, room)
    for lag, foot in zip(lags, feet, strict=True):
        foot[:, 1] -= lag
        moves = np.hypot(np.diff(foot[:, 0]), np.diff(foot[:, 1] + travel))
        lift = np.minimum(np.minimum(moves[1:], moves[:-1]) * 6, _STEP)
        foot[1:-1, 2] = np.maximum(foot[1:-1, 2], lift)
    return rows
