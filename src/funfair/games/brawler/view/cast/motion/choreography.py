"""Fits blows to a move's frame data, so that the limb is in the hit box on every active frame, however it is tuned."""

from typing import NamedTuple

import numpy as np

from funfair.art.rigs.build import Build
from funfair.art.rigs.gait import cycle, stepped
from funfair.art.rigs.keys import CONTROLS, Key, Pose, tween
from funfair.art.rigs.reaching import above_ground, path_of, reaching, tip_of
from funfair.base.arrays import Floats
from funfair.games.brawler.characters import Hit, Move
from funfair.games.brawler.state import DT, GRAVITY
from funfair.games.brawler.view.cast.motion.blow import Blow, tucked
from funfair.games.brawler.view.cast.motion.grapples import holding
from funfair.games.brawler.view.cast.motion.manners import RUN
from funfair.games.brawler.view.cast.motion.repertoire import style_of

BAT_TIP = (0.0, 0.0, 0.72)  # the thick of it, from the grip
_PARTS = {
    "hands": ("right_hand", "left_hand"),
    "feet": ("left_foot", "right_foot"),
    "knee": ("right_shin",),
    "elbow": ("right_forearm",),
    "body": ("chest",),
    "weapon": ("right_grip",),
}
_SHORT_BY = {"knee": 0.28, "elbow": 0.3, "head": 0.3, "body": 0.42}  # metres from the box's far end
_BARREL = (0.0, 0.0, 0.125)
_INSET = 0.05
_LINGER = 0.2  # the share of its recovery for which a blow stays out
_COASTING = 0.65  # the share of its speed that the rules leave a body each tick after a lunge
_LEGS = [CONTROLS[f"{side}_{name}"] for side in ("left", "right") for name in ("foot", "knee", "toe")]


class _Beat(NamedTuple):
    first: int
    last: int
    blow: Blow


def striking_parts(build: Build, hit: Hit) -> list[tuple[str, Floats]]:
    """Each bone that deals the hit, and the point of it that does."""
    parts = _PARTS.get(hit.limb, (hit.limb,))
    return [(part, np.array(BAT_TIP) if hit.limb == "weapon" else tip_of(build, part)) for part in parts]


def travel_of(move: Move) -> Floats:
    """The metres that the rules have carried the body by each frame."""
    first, last, speed = move.lunge
    frames = np.arange(move.frames + 1)
    return (
        np.cumsum(((frames >= first) & (frames <= last + 4)) * _COASTING ** np.maximum(frames - last, 0)) * speed * DT
    )


def move_rows(build: Build, stance: Pose, move: Move, bullet_height: float) -> Floats:
    """Pose controls for each of a move's frames, and one more."""
    frames, airborne = np.arange(move.frames + 1), "air" in move.opens
    start = tucked(stance) if airborne else holding(stance) if "hold" in move.opens else stance
    beats = _beats(start if "hold" in move.opens else stance, move)
    rows = tween(_keys(start, stance if move.carry else start, beats, move), frames)
    travel, feet = travel_of(move) / build.leg, beats[0].blow.feet
    if feet == "run":
        _run(rows, stance, travel, move)
    if not airborne:
        rows = above_ground(build, rows)
    if move.shot == "bullet":
        _level_gun(build, rows, move, bullet_height)
    for hit in move.hits:
        rows = _landed(build, rows, move, hit)
    return rows if airborne or move.leap or feet != "step" else stepped(rows, travel)


def _beats(stance: Pose, move: Move) -> list[_Beat]:
    """A move with neither hits nor shots is a gesture, which peaks early."""
    spans: list[tuple[int, int, str | None]] = [(*hit.frames, hit.limb) for hit in move.hits]
    spans = spans or [(frame, frame + 2, None) for frame in move.shot_frames or [move.frames // 3]]
    return [
        _Beat(first, last, style_of(move.name, number, limb)(stance, "left" if "left" in (limb or "") else "right"))
        for number, (first, last, limb) in enumerate(sorted(spans, key=lambda span: span[0]))
    ]


def _keys(start: Pose, end: Pose, beats: list[_Beat], move: Move) -> list[Key]:
    keys: list[Key] = [(0, start)]
    spun = np.zeros(3)  # whole turns that are never unwound
    if move.leap > 0 and beats[0].first > move.lunge[0] + 12:  # a long leap gathers itself first
        crouch = start.plus(hips=(0, -0.05, -0.3), pelvis=(0, -18, 0)).but(hand=(0.3, -0.5, -0.6))
        keys += [(0.8 * move.lunge[0], crouch, "out"), (move.lunge[0] + 6, tucked(start), "out")]
    for number, (first, last, blow) in enumerate(beats):
        wind, contact, through = (pose.plus(tumble=spun) for pose in blow[:3] if pose)
        if number and _swaps_feet(keys[-1][1], wind) and not move.leap:
            keys.append((keys[-1][0] + 0.45 * (first - keys[-1][0]), start))
        began = keys[-1][0]
        wait = max(first - began, 0)
        snap = min(wait / 2, 0.4 * wait if move.carry else 3.0)
        if wait > 10 and not move.carry:  # a long warning is struck early, and held
            keys.append((began + 0.5 * wait, keys[-1][1].toward(wind, 0.92), "out"))
        keys += [(first - snap, wind, "linear" if wind["tumble"].any() else "out"), (first, contact, "linear")]
        keys.append((last, through, "linear"))
        final = number == len(beats) - 1
        after = blow.after.plus(tumble=spun) if blow.after and final else through
        spun = np.round(after["tumble"] / 360) * 360
        if final:
            rest = max(move.frames - last, 0)
            if after is through and abs(through["tumble"] - spun).max() > 30:
                after = through.but(tumble=spun)
            aloft = move.lunge[0] + 2 * move.leap / GRAVITY / DT if move.leap > 0 else 0
            keys.append((last + rest * (0.4 if blow.after else _LINGER), after, "out"))
            if keys[-1][0] + 3 < aloft < move.frames - 4:
                keys.append((aloft + 2, end.plus(tumble=spun, hips=(0, 0, -0.22), pelvis=(0, -12, 0))))
    keys.append((move.frames, end.plus(tumble=spun)))
    times = np.maximum.accumulate([key[0] for key in keys])  # retuned hits may overlap
    return [(float(time), *key[1:]) for time, key in zip(times, keys, strict=True)]  # type: ignore[misc]


def _swaps_feet(before: Pose, after: Pose) -> bool:
    return (before["left_foot"][2] - before["right_foot"][2]) * (after["left_foot"][2] - after["right_foot"][2]) < 0


def _run(rows: Floats, stance: Pose, travel: Floats, move: Move) -> None:
    strides = cycle(stance.but(foot=(0.15, 0, 0), knee=5, toe=0), RUN, frames=96)
    running = strides[np.round(travel / RUN.stride % 1 * 96).astype(int)]
    first, last, _ = move.lunge
    share = np.interp(np.arange(len(rows)), (first - 3, first, last, last + 5), (0, 1, 1, 0))[:, None]
    for control in _LEGS:
        rows[:, control] += share * (running[:, control] - rows[:, control])


def _level_gun(build: Build, rows: Floats, move: Move, height: float) -> None:
    """Short and tall people fire along the same line."""
    shot = min(move.shot_frames)
    rise = height - path_of(build, rows, "right_grip", _BARREL)[shot, 2]
    share = np.interp(np.arange(len(rows)), (0, shot / 2, move.frames - 4, move.frames), (0, 1, 1, 0))
    for hand in ("left_hand", "right_hand"):
        rows[:, CONTROLS[hand]][:, 2] += share * np.clip(rise / build.arm, -0.5, 0.5)


def _landed(build: Build, rows: Floats, move: Move, hit: Hit) -> Floats:
    """The correction eases in before the hit and out after it, but leaves other hits' frames alone."""
    (first, last), frames = hit.frames, np.arange(len(rows))
    before = max([0, first - 3, *(other.frames[1] for other in move.hits if other.frames[1] < first)])
    following = [other.frames[0] for other in move.hits if other.frames[0] > last]
    after = min([move.frames, *following])
    held = last + 1e-6 + (0 if following else _LINGER * (after - last))
    share = np.interp(frames, (min(before, first - 1), first, held, after), (0, 1, 1, 0))
    moved = share > 0
    for part, tip in striking_parts(build, hit):
        path = path_of(build, rows, part, tip)
        active = path[first : last + 1]
        correction = (_targets(active, hit, "hold" in move.opens) - active)[np.clip(frames - first, 0, last - first)]
        if abs(correction).max() > 1e-3:
            rows[moved] = reaching(build, rows[moved], part, (path + correction * share[:, None])[moved], tip)
    return rows


def _targets(path: Floats, hit: Hit, in_a_clinch: bool) -> Floats:
    (near, far), (low, high), targets = hit.reach, hit.height, path.copy()
    if near >= 0 and not in_a_clinch:  # the blow should look as long as it is
        targets[:, 1] += max(far - _SHORT_BY.get(hit.limb, 0.2) - path[0, 1], 0)
    elif near < -0.9 < 0.9 < far and hit.limb.endswith("_foot"):
        radius = np.hypot(path[:, :1], path[:, 1:2])
        targets[:, :2] *= np.maximum((far - 0.4) / radius, 1)
    targets[:, 1] = np.clip(targets[:, 1], near + _INSET, far - _INSET)
    margin = _INSET if low < 0.3 else max(_INSET, min(0.3 * (high - low), 0.16))  # a blow should not skim its box
    targets[:, 2] = np.clip(targets[:, 2], low + margin, high - margin)
    return targets
