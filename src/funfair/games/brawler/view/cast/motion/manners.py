"""How each character stands, walks and shows off. The left side leads, which opens the chest to the camera."""

from dataclasses import dataclass

from funfair.art.rigs.gait import Gait
from funfair.art.rigs.keys import STANDING, Pose

WALK = Gait(stride=2.1, contact=0.5, lift=0.17, bounce=0.03, swing=0.12, twist=7)
SWAGGER = Gait(stride=2.0, contact=0.54, lift=0.13, bounce=0.025, swing=0.4, twist=11, sway=5)
LUMBER = Gait(stride=1.8, contact=0.58, lift=0.15, bounce=0.035, swing=0.25, twist=10, sway=8)
RUN = Gait(stride=3.9, contact=0.27, lift=0.5, bounce=0.05, swing=0.42, twist=14, sway=2)

GUARD = STANDING.but(
    hips=(0, 0, -0.13), pelvis=(-32, -4, 0), chest=(-8, -6, 0), head=(-30, -2, 0), right_aim=(0, -12, 0),
    left_hand=(-0.08, 0.62, 0.0), right_hand=(-0.05, 0.5, -0.25), elbow=8,
    left_foot=(0.12, 0.36, 0), right_foot=(0.18, -0.36, 0), left_knee=-10, right_knee=50,
)  # fmt: skip
_LOOSE = GUARD.but(
    hips=(0, 0, -0.05), left_foot=(0.14, 0.24, 0), right_foot=(0.2, -0.24, 0), hand=(0.25, 0.3, -0.78), elbow=35
)
_PROUD = _LOOSE.but(hips=(0, 0, -0.02), pelvis=(-35, 2, 0), chest=(-5, 8, 0), head=(-38, 8, 0))
_FIST_UP = _PROUD.but(left_hand=(0.3, 0.3, 0.88), right_hand=(0.1, 0.05, -0.6), right_elbow=60)


@dataclass(frozen=True)
class Manner:
    stance: Pose = GUARD
    gait: Gait = WALK
    bob: float = 0.02  # leg's lengths, while it waits
    breath: float = 1.2  # the seconds that each bob takes
    cheer: Pose = _FIST_UP


# fmt: off
_CROUCH = GUARD.but(
    hips=(0, -0.05, -0.24), pelvis=(-22, -16, 0), chest=(-8, -14, 0), hand=(0.3, 0.62, -0.35), elbow=45, open=0.6,
    wrist=(40, 15), left_foot=(0.22, 0.34, 0), right_foot=(0.26, -0.36, 0), left_knee=10,
)
_FLEX = _PROUD.but(
    pelvis=(-40, 2, 0), left_hand=(0.3, 0.32, 0.5), right_hand=(0.32, -0.25, 0.5), left_elbow=25, right_elbow=75,
)
MANNERS = {
    "suzu": Manner(
        GUARD.but(hips=(0, 0, -0.18), pelvis=(-40, 0, 0), chest=(-6, 0, 0), left_hand=(-0.1, 0.78, -0.12),
                  right_hand=(0, 0.3, -0.52), left_foot=(0.1, 0.44, 0), right_foot=(0.16, -0.46, 0)),
        bob=0.018, breath=0.9,
    ),
    "bram": Manner(_CROUCH.but(hips=(0, -0.03, -0.17), pelvis=(-28, -8, 0), chest=(-8, -8, 0)),
                   LUMBER, 0.02, 1.5, _FLEX),
    "rook": Manner(
        GUARD.but(hips=(0, 0, -0.1), chest=(-8, -14, 0), head=(-30, -6, 0), left_hand=(-0.12, 0.58, 0.18),
                  right_hand=(-0.08, 0.5, -0.02), right_toe=-25),
        bob=0.04, breath=0.5,
    ),
    "wen": Manner(
        GUARD.but(hips=(0, -0.14, -0.24), pelvis=(-42, 0, 0), chest=(-5, 0, 0), left_hand=(-0.1, 0.85, -0.05),
                  right_hand=(-0.1, 0.42, -0.3), open=1, wrist=(80, 55), left_foot=(0.08, 0.46, 0), left_toe=-30,
                  right_foot=(0.14, -0.3, 0)),
        bob=0.02, breath=2.2,
        cheer=_PROUD.but(pelvis=(-35, -8, 0), chest=(-5, -10, 0), head=(-40, -10, 0), left_hand=(-0.42, 0.2, -0.3),
                         right_hand=(0.1, 0.5, -0.3), left_open=1, elbow=50),
    ),
    "scrapper": Manner(GUARD.but(chest=(-6, -16, 0), left_hand=(0.05, 0.6, -0.3), right_hand=(0.1, 0.45, -0.42),
                                 elbow=25),
                       breath=0.8),
    "razor": Manner(_CROUCH.but(open=0, left_hand=(0.1, 0.75, -0.3), right_hand=(0.35, -0.2, -0.6), wrist=(0, 0)),
                    breath=0.7),
    "slugger": Manner(_LOOSE.but(right_hand=(0.1, 0.45, -0.15), right_elbow=10, right_aim=(-15, 65, 0)), SWAGGER),
    "tumbler": Manner(_CROUCH.but(left_hand=(0, 0.85, 0), right_hand=(0.45, -0.55, -0.1), open=1), bob=0.06,
                      breath=0.7),
    "bouncer": Manner(_LOOSE.but(chest=(-5, 3, 0), hand=(0.38, 0.3, -0.72)), LUMBER, 0.012, 1.8, _FLEX),
    "gunner": Manner(_LOOSE.but(right_hand=(0.12, 0.45, 0), right_elbow=8, right_aim=(0, 55, 0)), SWAGGER, 0.01, 1.6),
    "warder": Manner(GUARD.but(left_hand=(-0.3, 0.6, -0.3), right_hand=(0.25, 0.25, -0.4)), breath=1.5),
    "husk": Manner(
        _CROUCH.but(chest=(-8, -28, 8), head=(-20, 0, 18), left_hand=(0.1, 0.55, -0.6), right_hand=(0.25, 0.2, -0.85)),
        LUMBER, 0.04,
    ),
    "velour": Manner(
        _LOOSE.but(hips=(0, 0.05, -0.06), pelvis=(-40, 6, 0), head=(-25, 6, 0), left_hand=(0, 0.6, -0.1), left_open=0.6,
                   right_hand=(0.05, 0.05, -0.68), right_elbow=50),
        SWAGGER, 0.04, 0.5, _FIST_UP.but(hips=(0, -0.14, -0.06), left_hand=(0, 0.6, 0.85), left_open=1,
                                         head=(-35, 22, 0)),
    ),
    "nine": Manner(
        _CROUCH.but(hips=(0, -0.05, -0.16), pelvis=(-40, -8, 0), chest=(-8, -8, 0), left_hand=(0.2, 0.5, -0.5),
                    right_hand=(0.25, 0.3, -0.8), open=0.15, wrist=(0, 0)),
        LUMBER, 0.035, 1.8, _FLEX,
    ),
    "crake": Manner(
        _CROUCH.but(hips=(0, -0.05, -0.16), chest=(-12, -16, 0), hand=(0.35, 0.5, -0.45), open=0.8, head=(-22, -8, 0)),
        SWAGGER, 0.03, 2.0,
    ),
}
# fmt: on
