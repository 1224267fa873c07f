"""Wren's clips, as rows of pose controls."""

from funfair.art.rigs.gait import Gait, cycle
from funfair.art.rigs.keys import STANDING
from funfair.base.arrays import Floats
from funfair.games.adventure.view.cast.timing import attack, breathing, played

RUN = Gait(stride=4.7, contact=0.24, lift=0.55, bounce=0.055, swing=0.45, twist=13, sway=2)
WALK = Gait(stride=RUN.stride / 2, contact=0.48, lift=0.2, bounce=0.03, swing=0.3)
_READY = STANDING.but(
    hips=(0, 0, -0.04),
    pelvis=(-12, 0, 0),
    chest=(6, 2, 0),
    left_foot=(0.17, 0.12, 0),
    right_foot=(0.2, -0.1, 0),
    right_knee=22,
    left_hand=(0.25, 0.05, -0.88),
    left_open=0.4,
    right_hand=(0.4, 0.42, -0.45),
    right_aim=(0, -4, 5),
)
_LUNGE = _READY.but(
    hips=(0, 0.2, -0.22),
    pelvis=(0, -12, 0),
    left_foot=(0.16, 0.6, 0),
    right_foot=(0.2, -0.4, 0),
    right_toe=-25,
    left_hand=(0.6, -0.4, -0.3),
    left_open=0.8,
)


def moving() -> dict[str, Floats]:
    trailing = STANDING.but(right_aim=(12, 100, 0), foot=(0.12, 0, 0), knee=4)
    sprint = trailing.but(
        hips=(0, 0.08, -0.11),
        pelvis=(0, -17, 0),
        chest=(0, -4, 0),
        head=(0, -2, 0),
        elbow=14,
        left_hand=(0.1, 0.12, -0.55),
        right_hand=(0.35, -0.15, -0.66),
        foot=(0.11, -0.05, 0),
    )
    rising = sprint.but(
        hips=(0, 0, 0),
        pelvis=(0, -4, 0),
        left_foot=(0.12, 0.32, 0.52),
        right_foot=(0.13, -0.25, 0.05),
        toe=-45,
        left_hand=(0.3, 0.5, 0.45),
        right_hand=(0.5, -0.4, -0.5),
        left_open=0.6,
    )
    tucked = rising.but(
        pelvis=(0, -14, 0), right_foot=(0.15, -0.2, 0.42), left_hand=(0.75, 0.2, 0), right_hand=(0.75, -0.2, -0.2)
    )
    falling = tucked.but(
        pelvis=(0, 2, 0),
        left_foot=(0.17, 0.2, 0.1),
        right_foot=(0.17, -0.16, 0.2),
        toe=-25,
        hand=(0.75, 0, 0.4),
        left_open=1,
        head=(0, -16, 0),
    )
    darting = sprint.but(
        hips=(0, 0.2, -0.28),
        pelvis=(0, -48, 0),
        hand=(0.35, -0.85, -0.1),
        left_foot=(0.1, 0.3, 0.3),
        right_foot=(0.1, -0.75, 0.3),
        toe=-45,
        right_aim=(8, 85, 0),
    )
    squashed = _READY.plus(hips=(0, 0, -0.3), pelvis=(0, -20, 0), hand=(0.15, 0.1, 0.1))
    reaching = _READY.but(hips=(0, 0.08, -0.14), pelvis=(-15, -18, 0), left_hand=(0, 0.9, -0.2), left_open=1)
    talking = _READY.but(left_hand=(0.3, 0.55, -0.4), left_open=1, head=(4, 4, 4))
    return {
        "idle": breathing(_READY),
        "walk": cycle(trailing.but(hips=(0, 0, -0.05), hand=(0.22, 0.05, -0.82)), WALK),
        "run": cycle(sprint, RUN),
        "jump": played((0, rising), (0.5, tucked), (1, falling)),
        "dash": played((0, darting), (1, darting.plus(pelvis=(0, 10, 0)))),
        "land": played((0, squashed), (1, _READY)),
        "interact": played((0, _READY), (0.35, reaching, "out"), (1, _READY)),
        "talk": played((0, talking), (0.5, talking.plus(left_hand=(0.15, 0, 0.12), head=(-8, -6, 0))), (1, talking)),
    }


def fighting() -> dict[str, Floats]:
    right = _LUNGE.but(chest=(-50, 0, 0), right_hand=(0.8, -0.3, 0.05), right_aim=(-125, -70, 0))
    ahead_right = _LUNGE.but(chest=(-5, -4, 0), right_hand=(0.45, 0.85, -0.15), right_aim=(-40, -88, 0))
    ahead_left = _LUNGE.but(chest=(35, -4, 0), right_hand=(-0.35, 0.88, -0.15), right_aim=(40, -88, 0))
    left = _LUNGE.but(chest=(60, -4, 0), right_hand=(-0.75, 0.45, -0.1), right_aim=(115, -80, 0))
    wide = _READY.but(
        hips=(0, 0, -0.18),
        foot=(0.3, 0, 0),
        right_hand=(0.5, 0.82, -0.15),
        right_aim=(-25, -90, 0),
        left_hand=(0.9, -0.2, 0),
        left_open=1,
    )
    raised = _READY.but(
        pelvis=(0, 12, 0), hand=(-0.1, 0.15, 0.9), right_aim=(0, 45, 0), foot=(0.15, -0.15, 0.45), toe=-40
    )
    driven = _READY.but(
        hips=(0, 0.05, -0.4),
        pelvis=(0, -30, 0),
        hand=(-0.2, 0.7, -0.45),
        right_aim=(0, -118, 0),
        left_foot=(0.25, 0.3, 0),
        right_foot=(0.25, -0.3, 0),
    )
    struck = _READY.but(
        hips=(0, -0.15, -0.14),
        pelvis=(0, 12, 0),
        chest=(10, 18, 0),
        head=(10, 25, 8),
        left_open=1,
        hand=(0.5, 0.55, 0),
        right_aim=(0, 30, 30),
        left_toe=25,
    )
    kneeling = _READY.but(
        hips=(0, 0, -0.55),
        pelvis=(0, -25, 0),
        chest=(0, -20, 0),
        head=(0, -40, 0),
        toe=-45,
        foot=(0.16, -0.4, 0),
        hand=(0.2, 0.3, -0.85),
        right_aim=(0, -60, 0),
    )
    lying = STANDING.but(
        tumble=(0, -86, 0), shift=(0, 0.4, -0.9), head=(60, 0, 0), hand=(0.6, 0.1, 0.4), toe=-50, open=0.6
    )
    turned = (360, 0, 0)
    return {
        "strike": attack(_READY, right, ahead_right, ahead_left.toward(left, 0.5)),
        "backhand": attack(left, left.plus(chest=(10, 0, 0)), ahead_left, ahead_right.toward(right, 0.5), _READY),
        "whirl": attack(_READY, right, wide, wide.but(tumble=turned), _READY.but(tumble=turned)),
        "plunge": attack(raised, raised.plus(pelvis=(0, 8, 0)), driven, driven.plus(hips=(0, 0, -0.05)), _READY),
        "hurt": played((0, struck), (0.4, struck.plus(chest=(0, 6, 0))), (1, _READY)),
        "faint": played((0, struck), (0.3, kneeling), (0.42, kneeling), (0.62, lying, "in"), (1, lying)),
    }
