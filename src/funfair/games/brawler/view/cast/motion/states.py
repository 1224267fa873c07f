"""Clips for everything that is not a move: waiting, walking, jumping, and being knocked about."""

# fmt: off
import numpy as np

from funfair.art.rigs.build import Build
from funfair.art.rigs.gait import cycle
from funfair.art.rigs.keys import CONTROLS, STANDING, Key, Pose, tween
from funfair.art.rigs.reaching import clearance
from funfair.base.arrays import Floats
from funfair.games.brawler.view.cast.motion.blow import tucked
from funfair.games.brawler.view.cast.motion.grapples import holding
from funfair.games.brawler.view.cast.motion.manners import RUN, Manner

_SPRAWLED = STANDING.but(tumble=(0, 88, 0), head=(-35, -5, 0), left_hand=(0.75, -0.1, 0.3),
                         right_hand=(0.6, -0.1, -0.55), open=0.6, left_foot=(0.22, 0, 0.22),
                         right_foot=(0.28, -0.02, 0.02), knee=25, toe=-25)
_FLUNG = STANDING.but(tumble=(0, 35, 0), chest=(0, 22, 0), head=(-15, 35, 0), hand=(0.35, 0.8, -0.1), open=0.8, toe=-40,
                      left_foot=(0.2, 0.3, 0.3), right_foot=(0.2, -0.1, 0.12), shift=(0, 0, -0.15))


def state_rows(build: Build, manner: Manner) -> dict[str, Floats]:
    stance = manner.stance
    lying = {name: _played(*keys) for name, keys in _on_the_ground(stance).items()}
    for rows in lying.values():
        rows[:, CONTROLS["shift"]][:, 2] -= clearance(build, rows)
    return _waiting(manner) | _walking(manner) | _jumping(stance) | _suffering(stance) | lying


def _played(*keys: Key) -> Floats:
    return tween(keys, np.linspace(0, 1, 25))


def _breathing(pose: Pose, bob: float) -> Floats:
    """The arms lag behind the hips, which is what makes it look alive."""
    angle = np.linspace(0, 2 * np.pi, 17)[:, None]
    still = Pose(0 * pose.values)
    body, arms = still.but(hips=(0, 0.2 * bob, bob), chest=(0, 1.5, 0)), still.but(hand=(0, 0.015, 0.035),
                                                                                   head=(0, 1.5, 0))
    return pose.values + np.cos(angle) * body.values + np.cos(angle - 1.2) * arms.values


def _waiting(manner: Manner) -> dict[str, Floats]:
    stance = manner.stance
    covered = stance.but(hips=(0, -0.1, -0.24), pelvis=(-25, -8, 0), chest=(5, -16, 0), head=(-10, -20, 0), open=0,
                         left_hand=(-0.3, 0.5, 0.32), right_hand=(-0.3, 0.58, 0.28), elbow=0, wrist=(0, 0))
    return {
        "idle": _breathing(stance, manner.bob),
        "block": _breathing(covered, 0.006),
        "holding": _breathing(holding(stance), 0.01),
        "cheer": _breathing(manner.cheer, 0.012),
    }


def _walking(manner: Manner) -> dict[str, Floats]:
    heading, pitch, _ = manner.stance["pelvis"]
    height = max(manner.stance["hips"][2], -0.14) - 0.02
    ahead = manner.stance.but(hips=(0, 0, height), pelvis=(heading / 3, pitch - 3, 0), foot=(0.15, 0, 0), knee=8, toe=0)
    sprint = ahead.but(hips=(0, 0.08, -0.12), pelvis=(0, -18, 0), chest=(-6, -6, 0), head=(-20, -4, 0), open=0,
                       elbow=12, hand=(0.08, 0.12, -0.55), wrist=(0, 0), foot=(0.12, -0.05, 0))
    rows = {
        "walk": cycle(ahead.plus(chest=(heading / 2, 0, 0)), manner.gait),
        "walk_back": cycle(ahead.plus(chest=(heading / 2, 6, 0)), manner.gait),  # played backwards
        "run": cycle(sprint, RUN),
    }
    for name, way in (("walk_left", -1), ("walk_right", 1)):  # the hips turn that way, and the eyes stay on the fight
        turned = ahead.but(pelvis=(-55 * way, pitch / 2, 0), chest=(25 * way - 10, -5, 0), left_knee=-55 * way,
                           right_knee=55 * way, left_foot=(0.06, 0.14 * way, 0), right_foot=(0.06, -0.14 * way, 0))
        rows[name] = cycle(turned, manner.gait, (way, 0))
    return rows


def _jumping(stance: Pose) -> dict[str, Floats]:
    rising = stance.but(hips=(0, 0, 0), pelvis=(-20, 4, 0), left_foot=(0.12, 0.2, 0.35), right_foot=(0.14, -0.2, 0.04),
                        toe=-50, right_knee=15, left_hand=(0, 0.5, 0.45), right_hand=(0.25, -0.3, -0.6))
    falling = rising.but(left_foot=(0.14, 0.28, 0.12), right_foot=(0.16, -0.25, 0.18), hand=(0.45, 0.3, 0.1), toe=-25)
    squashed = stance.plus(hips=(0, 0, -0.22), pelvis=(0, -12, 0), hand=(0.1, 0, -0.12))
    return {
        "jump": _played((0, rising), (0.5, tucked(stance).plus(pelvis=(0, -14, 0))), (1, falling)),
        "land": _played((0, stance.toward(squashed, 0.7)), (0.35, squashed, "out"), (1, stance.toward(squashed, 0.4))),
    }


def _suffering(stance: Pose) -> dict[str, Floats]:
    """Hit-stop shows a clip's first frame, so a reaction starts with the blow already felt."""
    snapped = stance.but(hips=(0, -0.12, -0.12), pelvis=(-25, 10, 0), chest=(-10, 20, 0), head=(-30, 32, 8), open=0.7,
                         left_hand=(0.25, 0.65, -0.3), right_hand=(0.45, 0.25, -0.5), left_toe=25)
    folded = stance.but(hips=(0, -0.24, -0.2), pelvis=(-18, -22, 0), chest=(0, -28, 0), head=(-18, -25, 0), open=0.5,
                        left_hand=(-0.2, 0.1, -0.6), right_hand=(0.1, 0.3, -0.75), elbow=40)
    collared = stance.but(hips=(0, -0.05, -0.06), pelvis=(-12, -4, 0), chest=(0, 4, 0), head=(-25, 18, 10), open=0.7,
                          hand=(0.3, 0.1, -0.82), left_foot=(0.16, 0.05, 0), right_foot=(0.18, -0.25, 0), toe=-25)
    flailing = _FLUNG.but(chest=(0, -12, 0), head=(-20, 10, 0), hand=(0.6, 0.4, 0.4), shift=(0, 0, -0.6))
    passing = flailing.but(tumble=(0, -65, 0), shift=(-0.3, 0, -0.35))  # to one side of the thrower
    falling = _FLUNG.but(tumble=(0, 95, 0), chest=(0, -14, 0), head=(-15, -22, 0), hand=(0.45, 0.7, 0.4),
                         left_foot=(0.22, 0.45, 0.3), right_foot=(0.22, 0.3, 0.12), shift=(0, 0, -0.7))
    balled = flailing.but(tumble=(0, 330, 0), chest=(0, -25, 0), foot=(0.2, 0.3, 0.5))
    reactions = {
        name: _played((0, stance.toward(pose, 0.85)), (0.2, stance.toward(pose, 1.1), "out"), (0.5, pose), (1, stance))
        for name, pose in (("hurt", snapped), ("winded", folded))
    }
    return reactions | {
        "held": _breathing(collared, 0.012),
        "hoisted": _played((0, collared), (1, flailing.but(tumble=(0, 70, 0)))),
        "flipped": _played((0, collared), (0.7, passing, "in"), (1, flailing.but(tumble=(0, -150, 0)), "linear")),
        "thrown": _played((0, flailing.but(tumble=(0, 150, 0))), (0.5, balled, "linear"),
                          (1, falling.plus(tumble=(0, 360, 0)), "out")),
        "flying": _played((0, _FLUNG), (1, falling, "out")),
    }


def _on_the_ground(stance: Pose) -> dict[str, list[Key]]:
    jolted = _SPRAWLED.but(chest=(0, -22, 0), head=(-10, -35, 0), foot=(0.25, 0.5, 0.25), hand=(0.6, 0.5, 0))
    sitting = stance.but(hips=(0, -0.05, -0.85), pelvis=(-10, 18, 0), chest=(0, -28, 0), head=(-15, -15, 0), open=1,
                         foot=(0.22, 0.55, 0), knee=20, toe=0, right_hand=(0.35, -0.35, -0.8), left_hand=(0, 0.6, -0.3))
    kneeling = stance.but(hips=(0, 0, -0.55), pelvis=(-20, -30, 0), chest=(0, -12, 0), right_toe=-45, right_knee=15,
                          right_hand=(0.15, 0.2, -0.92), left_hand=(0, 0.3, -0.45))
    stirring = _SPRAWLED.plus(head=(15, -12, 0))
    limp = _SPRAWLED.but(left_foot=(0.3, 0, 0.02), head=(-60, 0, 0), open=0.8)
    return {
        "down": [(0, _SPRAWLED), (0.14, jolted, "out"), (0.36, _SPRAWLED, "in"), (1, stirring)],
        "rising": [(0, _SPRAWLED), (0.35, sitting), (0.68, kneeling), (1, stance)],
        "dead": [(0, _SPRAWLED), (0.08, jolted, "out"), (0.2, _SPRAWLED, "in"), (0.45, limp)],
    }
