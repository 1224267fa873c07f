"""The skitter and the spitcap."""

import math

import numpy as np

from funfair.art.mesh import join
from funfair.art.rigs.costume import ball, spike, strand
from funfair.art.rigs.figure import Figure
from funfair.games.adventure.view.cast.puppet import Bend, Motion, Part, puppet
from funfair.games.adventure.view.cast.timing import SPENT, STRIKES, WOUND
from funfair.games.adventure.view.forms import around, boulder, cluster, graded, mottled, turned_up

_SIDES = {"left": -1, "right": 1}


def _course(phase: float, wound: float, struck: float) -> float:
    """A value that is 0 at rest, and those two when drawn back and when striking."""
    marks = 0, 0.6 * WOUND, WOUND, STRIKES, SPENT, 1
    return float(np.interp(phase, marks, (0, 0.85 * wound, wound, struck, struck, 0)))


def skitter() -> Figure:
    shell = mottled(graded(boulder(3, 26).scaled(0.46, 0.42, 0.22).moved(z=0.36), "#5a1c48", "#e0483f"))
    stalk = spike((0.12, 0.3, 0.42), (0.16, 0.37, 0.62), 0.03, tip=0.02).painted("#8a2a48")
    eye = join(
        [ball((0.16, 0.38, 0.65), 0.07).painted("#fff27a", 2), ball((0.155, 0.435, 0.65), 0.032).painted("#200818")]
    )
    back = cluster(0.6, "#7a2cd0", "#9ff0ff", 5, 1.2).turned(pitch=16).moved(0, -0.08, 0.46)
    parts = {"body": Part(join([shell, join([stalk, eye]).mirrored(), back]), (0, 0, 0.35))}
    leg = strand([(0.3, 0, 0.33), (0.58, 0, 0.46), (0.74, 0, 0)], (0.06, 0.055, 0)).painted("#6a2048")
    pincers = [spike((0.4, 0.52, 0.33), (x, 0.92, 0.33), 0.085) for x in (0.46, 0.2)]
    claw = join(
        [spike((0.25, 0.25, 0.33), (0.42, 0.5, 0.33), 0.05, tip=0.05), ball((0.4, 0.54, 0.33), 0.14, 6), *pincers]
    )
    for side, sign in _SIDES.items():
        parts[f"{side}_claw"] = Part(claw.painted("#ff7a4a").scaled(sign, 1, 1), (0.25 * sign, 0.25, 0.33), "body")
        for number, heading in enumerate((12, -18, -48)):
            parts[f"{side}{number}"] = Part(leg.turned(heading).scaled(sign, 1, 1), (0, 0, 0.33), "body")

    def claws(spread: float, lift: float) -> dict[str, Bend]:
        return {f"{side}_claw": Bend(turn=(-sign * spread, lift, 0)) for side, sign in _SIDES.items()}

    def walk(phase: float) -> dict[str, Bend]:
        bends = claws(10, 15) | {"body": Bend((0, 0, 0.02 * math.sin(2 * math.tau * phase)))}
        for side, sign in _SIDES.items():
            for number in range(3):
                angle = math.tau * (phase + number / 2 + (sign > 0) / 2)
                bends[f"{side}{number}"] = Bend(
                    turn=(18 * sign * math.sin(angle), 0, -12 * sign * max(math.cos(angle), 0))
                )
        return bends

    def lunging(rear: float, sink: float, reach: float) -> Motion:
        return lambda phase: (
            claws(_course(phase, 55, -22), _course(phase, 45, 0))
            | {
                "body": Bend(
                    (0, _course(phase, -0.2, reach), _course(phase, sink, 0.08)), (0, _course(phase, rear, -8), 0)
                )
            }
        )

    motions: dict[str, Motion] = {
        "idle": lambda phase: claws(8 * math.sin(math.tau * phase), 6),
        "walk": walk,
        "nip": lunging(26, 0.1, 0.3),
        "pounce": lunging(-14, -0.14, 0.2),
        "hurt": lambda phase: claws(50, 50) | {"body": Bend((0, 0, 0.15 * (1 - phase)), (0, 35 * (1 - phase), 0))},
        "faint": lambda phase: (
            walk(3 * phase) | {"body": Bend((0, 0, 2.4 * phase * (1 - phase)), (0, min(400 * phase, 180), 0))}
        ),
    }
    return puppet(parts, motions)


def spitcap() -> Figure:
    stem = turned_up([(0, 0.12), (0.26, 0.15), (0.34, 0.38), (0.25, 0.7), (0.2, 0.95)], smooth=True)
    eye = ball((0, 0, 0), (0.075, 0.03, 0.045)).turned(-25, 0, -22).moved(0.12, 0.245, 0.66).painted("#2a0f3a")
    snout = turned_up([(0.06, 0), (0.11, 0.16), (0.07, 0.16), (0, 0.02)], 8).turned(pitch=-85).moved(0, 0.28, 0.48)
    cap = turned_up([(0.62, 0.88), (0.6, 1.0), (0.42, 1.2), (0.18, 1.3), (0, 1.32)], 12, smooth=True)
    gills = turned_up([(0.15, 0.95), (0.62, 0.88)], 12).painted("#b6ff3a", 1.5)
    spots = join([around(ball((0.5, 0, 1.08), 0.085, 6), 6), around(ball((0.25, 0, 1.24), 0.07, 6), 3, 30)])
    crown = join([graded(cap, "#6a1f8e", "#d43f9e"), gills, spots.painted("#d4ff5a", 1.6)])
    parts = {
        "body": Part(
            join([graded(stem, "#b8a878", "#fff4d0"), eye.mirrored(), snout.painted("#8a9a3a")]), (0, 0, 0.15)
        ),
        "cap": Part(crown, (0, 0, 0.9), "body"),
    }
    for side, sign in _SIDES.items():
        parts[side] = Part(ball((0.18 * sign, 0.06, 0.08), (0.13, 0.2, 0.1)).painted("#8a7a52"))

    def swollen(by: float, lean: float = 0.0, roll: float = 0.0) -> dict[str, Bend]:
        return {
            "body": Bend(turn=(0, lean, roll), scale=(1 + by, 1 + by, 1 - 0.3 * by)),
            "cap": Bend(turn=(0, 8 + lean / 2, -roll)),
        }

    def walk(phase: float) -> dict[str, Bend]:
        swing, lift = math.sin(math.tau * phase), math.cos(math.tau * phase)
        feet = {side: Bend((0, 0.2 * sign * swing, max(0.12 * sign * lift, 0))) for side, sign in _SIDES.items()}
        return swollen(0, -4, -9 * lift) | feet

    motions: dict[str, Motion] = {
        "idle": lambda phase: swollen(0.04 * math.sin(math.tau * phase)),
        "walk": walk,
        "spit": lambda phase: swollen(_course(phase, 0.4, -0.2), _course(phase, 20, -20)),
        "puff": lambda phase: swollen(_course(phase, -0.3, 0.6), 0, _course(phase, 7, 0) * math.sin(60 * phase)),
        "hurt": lambda phase: swollen(0.2 * (1 - phase), 28 * (1 - phase)),
        "faint": lambda phase: swollen(-0.2 * phase, min(200 * phase, 80)),
    }
    return puppet(parts, motions)
