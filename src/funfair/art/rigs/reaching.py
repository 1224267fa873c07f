"""Bends a clip so that a hand, a foot, an elbow, a knee or the head arrives at a given place."""

import numpy as np
from numpy.typing import ArrayLike

from funfair.art.rigs.build import SIDES, Build
from funfair.art.rigs.keys import CONTROLS
from funfair.art.rigs.kinematics import PLANTED, solve
from funfair.base.arrays import Floats
from funfair.geometry.poses import normalised, turned, turns_from_hpr

_COMFORTABLE = 1.1  # limb's lengths. For anything further off, the hips go too
_ROUNDS = 7


def tip_of(build: Build, part: str) -> Floats:
    """Where a bone strikes with, in its own axes."""
    tips = {
        "hand": (0, 0, -build.fist),
        "foot": (0, 0.1 * build.feet, -0.05),
        "head": (0, 0.1 * build.head, 0.24 * build.head),
        "chest": (0, 0.15 * build.chest, 0.1),
    }
    return np.array(tips.get(part.rpartition("_")[2], (0, 0, 0))) * build.unit


def path_of(build: Build, rows: Floats, part: str, tip: ArrayLike | None = None) -> Floats:
    solved = solve(build, rows)
    return solved.origins[part] + turned(tip_of(build, part) if tip is None else tip, solved.turns[part])


def reaching(build: Build, rows: Floats, part: str, targets: Floats, tip: ArrayLike | None = None) -> Floats:
    """Rows of controls in which a bone's `tip` is at each of `targets`. Planted feet move only if they must."""
    rows = rows.copy()
    side, _, end = part.rpartition("_")
    limb = {"hand": "hand", "grip": "hand", "foot": "foot"}.get(end)
    tumble = rows[:, CONTROLS["tumble"]]
    untumble = turns_from_hpr(tumble) * (1, -1, -1, -1)
    # A body that is tipped over has nothing to push against, and one that spins keeps its hips over its feet.
    upright, steady = abs(tumble[:, 1:]).sum(axis=1)[:, None] == 0, abs(tumble).sum(axis=1)[:, None] == 0
    if end == "shin":  # leaning does nothing for a knee whose foot is down
        steady &= rows[:, CONTROLS[f"{side}_foot"]][:, 2:] > PLANTED
    if limb:  # a blow that is too long leans in less, which keeps the limb straight
        lean, beyond = rows[:, CONTROLS["hips"]][:, 1], (path_of(build, rows, part, tip) - targets)[:, 1] / build.leg
        lean -= np.clip(beyond, 0, np.maximum(lean + 0.08, 0)) * steady[:, 0]
    for attempt in range(_ROUNDS):
        miss = turned(targets - path_of(build, rows, part, tip), untumble) * upright
        if abs(miss).max() < 1e-3:
            break
        if limb == "hand" and attempt < _ROUNDS - 2:  # an arm that has not got there by then never will
            hand, outward = rows[:, CONTROLS[f"{side}_hand"]], (SIDES[side], 1, 1)
            hand += miss * outward / build.arm
            excess = _excess(hand)
            hand -= excess
            miss = excess * outward * build.arm
        elif limb == "foot":
            foot, outward = rows[:, CONTROLS[f"{side}_foot"]], (SIDES[side], 1, 1)
            foot += miss * outward / build.leg
            foot[:, 2] = np.maximum(foot[:, 2], 0)
            hip = rows[:, CONTROLS["hips"]] * outward + (0.14, 0, 1)
            miss = _excess(foot - hip) * outward * build.leg
        _carry(rows, miss * steady / build.leg, f"{side}_{limb}")
    # What is left is beyond the body's reach, so all of it goes.
    rows[:, CONTROLS["shift"]] += (targets - path_of(build, rows, part, tip)) / build.leg
    return rows


def _excess(spans: Floats) -> Floats:
    return normalised(spans) * np.maximum(np.linalg.norm(spans, axis=1, keepdims=True) - _COMFORTABLE, 0)


def _carry(rows: Floats, step: Floats, striking: str) -> None:
    """Moves the hips, and with them each foot that is in the air."""
    hips = rows[:, CONTROLS["hips"]]
    before = hips.copy()
    hips += step
    hips[:, 2] = np.clip(hips[:, 2], np.minimum(before[:, 2], -0.62), np.maximum(before[:, 2], 0.05))
    for side, sign in SIDES.items():
        foot = rows[:, CONTROLS[f"{side}_foot"]]
        if f"{side}_foot" != striking:
            foot += (hips - before) * (sign, 1, 1) * (foot[:, 2:] > 10 * PLANTED)
            foot[:, 1] = np.maximum(foot[:, 1], hips[:, 1] - 0.88)


def above_ground(build: Build, rows: Floats) -> Floats:
    """The same poses, with a body or a hand that was in the ground lifted out of it."""
    rows = rows.copy()
    rows[:, CONTROLS["shift"]][:, 2] -= np.minimum(clearance(build, rows), 0)
    for side in SIDES:
        depth = 0.5 * build.fist * build.unit - path_of(build, rows, f"{side}_hand")[:, 2]
        rows[:, CONTROLS[f"{side}_hand"]][:, 2] += np.maximum(depth, 0) / build.arm
    return rows


def clearance(build: Build, rows: Floats) -> Floats:
    """Roughly how far above the ground the lowest part of the body is, in leg's lengths."""
    solved = solve(build, rows)
    radii = {"hips": 0.13 * build.belly, "chest": 0.14 * build.chest, "head": 0.12 * build.head}
    for side in SIDES:
        radii |= {f"{side}_shin": 0.08 * build.calves, f"{side}_foot": 0.09}
    return np.min([solved.origins[bone][:, 2] - radius * build.unit for bone, radius in radii.items()], 0) / build.leg
