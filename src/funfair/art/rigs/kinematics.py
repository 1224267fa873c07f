"""Turns rows of pose controls into the places of a build's bones, by inverse kinematics on all rows at once."""

from typing import NamedTuple

import numpy as np

from funfair.art.rigs.build import BONES, SIDES, Build
from funfair.art.rigs.figure import SHIFT, TURN
from funfair.art.rigs.keys import CONTROLS
from funfair.base.arrays import Floats
from funfair.geometry.easing import smoothstep
from funfair.geometry.poses import cross, dot, normalised, turned, turns_about, turns_from_axes, turns_from_hpr, within

STRETCH = 1.25  # a limb may be drawn this much longer than it is, to land a blow
PLANTED = 0.02  # leg's lengths: a foot any lower is on the ground
_INVERSE = np.array([1, -1, -1, -1])
_EASY, _EASY_BEND = np.array([0, 0.8, -0.6]), np.array([0, 0.6, 0.8])  # a limb, and the way that its knee would point


class Solved(NamedTuple):
    """By bone, in the figure's axes."""

    origins: dict[str, Floats]
    turns: dict[str, Floats]


def bone_places(build: Build, rows: Floats) -> Floats:
    """The frames of a Clip."""
    solved, parents = solve(build, rows), build.skeleton.parents[1:]
    origins, turns = (np.stack([table[name] for name in BONES], axis=1) for table in solved)
    places = np.ones((len(rows), len(BONES), 10), np.float32)
    places[:, 0, SHIFT], places[:, 0, TURN] = origins[:, 0], turns[:, 0]
    undo = turns[:, parents] * _INVERSE
    places[:, 1:, SHIFT] = turned(origins[:, 1:] - origins[:, parents], undo)
    places[:, 1:, TURN] = within(undo, turns[:, 1:])
    return places


def solve(build: Build, rows: Floats) -> Solved:
    solved = upright(build, rows)
    pivot, tumble = solved.origins["hips"], turns_from_hpr(rows[:, CONTROLS["tumble"]])
    shift = pivot + rows[:, CONTROLS["shift"]] * build.leg
    origins = {name: turned(origin - pivot, tumble) + shift for name, origin in solved.origins.items()}
    return Solved(origins, {name: within(tumble, turn) for name, turn in solved.turns.items()})


def upright(build: Build, rows: Floats) -> Solved:
    """Before `tumble` and `shift`."""
    controls = {name: rows[:, where] for name, where in CONTROLS.items()}
    pelvis, half_twist = turns_from_hpr(controls["pelvis"]), turns_from_hpr(controls["chest"] / 2)
    ankles = {side: _ankle(build, controls, side) for side in SIDES}
    hips = build.joints["hips"] + controls["hips"] * build.leg
    for side, ankle in ankles.items():  # the hips sink rather than pull a planted foot off its spot
        span = hips + turned(build.joints[f"{side}_thigh"] - build.joints["hips"], pelvis) - ankle
        highest = np.sqrt(np.maximum((0.995 * build.leg) ** 2 - span[:, 0] ** 2 - span[:, 1] ** 2, 0.04))
        planted = 1 - smoothstep(PLANTED, 0.3, controls[f"{side}_foot"][:, 2])
        hips[:, 2] -= np.maximum(span[:, 2] - highest, 0) * planted
    solved = Solved({"hips": hips}, {"hips": pelvis})
    _attach(build, solved, "waist", within(pelvis, half_twist))
    _attach(build, solved, "chest", within(solved.turns["waist"], half_twist))
    _attach(build, solved, "head", turns_from_hpr(controls["head"]))
    for side in SIDES:
        _arm(build, solved, controls, side)
        _leg(build, solved, controls, side, ankles[side])
    return solved


def _attach(build: Build, solved: Solved, bone: str, turn: Floats) -> Floats:
    parent = build.skeleton.names[build.skeleton.parents[BONES[bone]]]
    offset = turned(build.joints[bone] - build.joints[parent], solved.turns[parent])
    solved.origins[bone], solved.turns[bone] = solved.origins[parent] + offset, turn
    return solved.origins[bone]


def _ankle(build: Build, controls: dict[str, Floats], side: str) -> Floats:
    ankle = controls[f"{side}_foot"] * (SIDES[side], 1, 1) * build.leg
    ankle[:, 0] += SIDES[side] * 0.105 * (build.hips - 1) * build.unit
    # A foot that points down stands on its toes.
    heel = np.sin(np.radians(np.maximum(-controls[f"{side}_toe"][:, 0], 0))) * 0.17 * build.feet * build.unit
    ankle[:, 2] += build.joints[f"{side}_foot"][2] + heel * (1 - smoothstep(0.1, 0.35, controls[f"{side}_foot"][:, 2]))
    return ankle


def _arm(build: Build, solved: Solved, controls: dict[str, Floats], side: str) -> None:
    sign, turns = SIDES[side], solved.turns
    shoulder = _attach(build, solved, f"{side}_arm", turns["chest"])
    span = controls[f"{side}_hand"] * (sign, 1, 1) * build.arm
    bones = f"{side}_arm", f"{side}_forearm", f"{side}_hand"
    _bend(solved, bones, shoulder, span, build.arm, -sign * controls[f"{side}_elbow"][:, 0], -1)
    twist, bend = np.radians(controls[f"{side}_wrist"].T) * sign
    turns[f"{side}_hand"] = within(within(turns[f"{side}_forearm"], turns_about(2, twist)), turns_about(1, -bend))
    curl = turns_about(1, sign * (1.65 - 1.55 * controls[f"{side}_open"][:, 0]))
    _attach(build, solved, f"{side}_fingers", within(turns[f"{side}_hand"], curl))
    _attach(build, solved, f"{side}_fingertips", within(turns[f"{side}_fingers"], curl))
    _attach(build, solved, f"{side}_grip", turns_from_hpr(controls[f"{side}_aim"]))


def _leg(build: Build, solved: Solved, controls: dict[str, Floats], side: str, ankle: Floats) -> None:
    hip = _attach(build, solved, f"{side}_thigh", solved.turns["hips"])
    out = SIDES[side] * controls[f"{side}_knee"][:, 0]
    _bend(solved, (f"{side}_thigh", f"{side}_shin", f"{side}_foot"), hip, ankle - hip, build.leg, out, 1)
    toe = turns_about(0, np.radians(controls[f"{side}_toe"][:, 0]))
    flat, loose = within(turns_about(2, -np.radians(out)), toe), within(solved.turns[f"{side}_shin"], toe)
    lifted = smoothstep(0.1, 0.35, controls[f"{side}_foot"][:, 2:])
    solved.turns[f"{side}_foot"] = normalised(
        flat * (1 - lifted) + np.copysign(lifted, dot(flat, loose)[:, None]) * loose
    )


def _bend(
    solved: Solved, bones: tuple[str, str, str], root: Floats, span: Floats, length: float, swing: Floats, way: int
) -> None:
    """Two bones of one length. Their joint points forward if `way` is 1, and is then swung about the limb."""
    along = normalised(span + 1e-9)
    reach = np.clip(np.linalg.norm(span, axis=1, keepdims=True), 0.15 * length, STRETCH * length)
    # Carrying the bend round from an easy pose leaves it undefined only straight up and back, where no limb goes.
    front = normalised(_EASY_BEND - (along + _EASY) * (dot(along, _EASY_BEND) / (1.0001 + dot(along, _EASY)))[:, None])
    angle = np.radians(swing)[:, None]
    front = front * np.cos(angle) + cross(along, front) * np.sin(angle)
    middle = root + along * reach / 2 + way * front * np.sqrt(np.maximum(length**2 - reach**2, 0)) / 2
    end, hinge = root + along * reach, cross(along, front)
    for bone, start, stop in ((bones[0], root, middle), (bones[1], middle, end)):
        solved.origins[bone], solved.turns[bone] = start, turns_from_axes(cross(start - stop, hinge), start - stop)
    solved.origins[bones[2]] = end
