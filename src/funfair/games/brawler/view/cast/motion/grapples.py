"""Blows with the head and the body, grabs and throws."""

# fmt: off
from funfair.art.rigs.keys import Pose
from funfair.games.brawler.view.cast.motion.blow import Blow, sided, tucked


def holding(stance: Pose) -> Pose:
    return stance.but(pelvis=(-22, -4, 0), chest=(0, -4, 0), hips=(0, -0.04, -0.12), left_hand=(-0.25, 0.62, -0.05),
                      right_hand=(-0.15, 0.7, -0.15), open=0, elbow=30, wrist=(0, 0))


def headbutt(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, -0.14, -0.08), pelvis=(-15, 10, 0), chest=(0, 20, 0), head=(-10, 28, 0),
                      hand=(0.1, 0.7, -0.1))
    hit = stance.but(hips=(0, 0.1, -0.14), pelvis=(-10, -22, 0), chest=(0, -22, 0), head=(-5, -45, 0), open=0,
                     hand=(0.35, -0.3, -0.55), right_toe=-35)
    return Blow(wind, hit, hit.plus(chest=(0, -4, 0), head=(0, -6, 0)))


def barge(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, -0.2, -0.3), pelvis=(-20, -22, 0), chest=(10, -10, 0), hand=(0.35, -0.35, -0.55), open=0)
    hit = stance.but(hips=(0, 0.12, -0.18), pelvis=(-12, -26, 0), chest=(-55, -8, -8), head=(-15, -16, 0), open=0,
                     left_hand=(-0.45, 0.1, -0.4), left_elbow=45, right_hand=(0.3, -0.2, -0.5))
    return Blow(wind, hit, hit, feet="run")


def shield(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, -0.2, -0.25), pelvis=(-5, -8, 0), left_hand=(-0.3, 0.35, -0.3))
    hit = stance.but(hips=(0, 0.22, -0.22), pelvis=(-40, -12, -8), left_hand=(-0.3, 0.75, -0.1), right_toe=-30)
    return Blow(wind, hit, hit)


def splash(stance: Pose, side: str) -> Blow:
    hit = stance.but(hips=(0, 0, 0), pelvis=(0, 4, 0), chest=(0, 16, 0), head=(-15, 45, 0), hand=(0.65, 0, 0.75),
                     open=1, foot=(0.35, -0.3, 0.2), knee=15, toe=-40, tumble=(0, -75, 0), shift=(0, 0, -0.3))
    return Blow(tucked(stance).but(hand=(0.3, 0.2, 0.8)), hit, hit.plus(tumble=(0, -10, 0)))


def grab(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, -0.1, -0.12), pelvis=(-15, 2, 0), chest=(0, 10, 0), hand=(0.75, -0.1, 0.3), open=1,
                      elbow=50)
    hit = wind.but(hips=(0, 0.15, -0.28), pelvis=(-8, -24, 0), chest=(0, -10, 0), hand=(0.1, 0.88, -0.1), wrist=(0, 0))
    return Blow(wind, hit, hit.but(hand=(-0.2, 0.82, -0.1), open=0.4))


def tackle(stance: Pose, side: str) -> Blow:
    return grab(stance, side)._replace(feet="run")


def pounce(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, -0.15, -0.5), pelvis=(-12, -35, 0), hand=(0.3, -0.5, -0.6))
    hit = stance.but(hips=(0, -0.2, -0.15), pelvis=(-8, -50, 0), chest=(0, -8, 0), hand=(0.15, 0.8, -0.4), open=0.8,
                     wrist=(90, 30), left_foot=(0.2, -0.55, 0.5), right_foot=(0.2, -0.95, 0.35), toe=-50, knee=10)
    return Blow(wind, hit, hit.but(hand=(-0.1, 0.75, -0.55)), wind, "slide")


def roar(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, -0.05, -0.36), pelvis=(-25, -25, 0), chest=(0, -25, 0), head=(-15, -35, 0), open=0,
                      hand=(-0.3, 0.35, -0.2))
    hit = stance.but(hips=(0, 0.08, -0.14), pelvis=(-35, 4, 0), chest=(-10, 18, 0), head=(-30, 28, 0), open=0.8,
                     left_hand=(0.5, 0.5, 0.4), right_hand=(0.4, -0.7, 0.3), elbow=40)
    return Blow(wind, hit, hit.plus(chest=(0, 6, 0), head=(0, 8, 0)))


def spit(stance: Pose, side: str) -> Blow:
    wind, hit, *_ = headbutt(stance, side)
    hit = hit.but(hips=(0, 0.1, -0.34), pelvis=(-10, -32, 0), head=(-8, 8, 0), hand=(0.45, -0.65, -0.2), open=0.8)
    return Blow(wind.but(hand=(0.4, 0.2, -0.3)), hit, hit)


def point(stance: Pose, side: str) -> Blow:
    """From the sky to the far end of the dance floor."""
    wind = stance.but(hips=(0, -0.14, -0.06), pelvis=(-50, 6, 0), left_hand=(0.1, 0.2, 1), head=(-35, 22, 0), open=1)
    hit = stance.but(hips=(0, 0.2, -0.28), pelvis=(-55, -4, -10), left_hand=(0, 1.05, 0), right_hand=(0.3, -0.75, 0.5),
                     open=1, left_foot=(0.12, 0.6, 0))
    return Blow(wind, hit, hit)


def body_blow(stance: Pose, side: str) -> Blow:
    """With the other hand on the collar."""
    wind = sided(stance, side, pelvis=(-40, -4, 0), chest=(-20, 0, 0), own_hand=(0.2, -0.3, -0.5))
    hit = sided(stance, side, hips=(0, 0.06, -0.2), pelvis=(5, -10, 0), chest=(15, -8, 0),
                own_hand=(-0.25, 0.55, -0.35), own_wrist=(-60, 0), off_hand=(-0.25, 0.75, 0), right_toe=-30)
    return Blow(wind, hit, hit)


def over_the_shoulder(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, 0.08, -0.4), pelvis=(-70, -12, 0), chest=(-15, -8, 0), hand=(-0.1, 0.55, 0.4),
                      head=(-60, 0, 0))
    hit = wind.but(hips=(0, -0.05, -0.18), pelvis=(-125, -20, 0), chest=(-30, -12, 0), head=(-150, -5, 0),
                   hand=(-0.15, -0.6, 0.45), left_knee=-70, right_knee=120, left_toe=-35)
    return Blow(wind, hit, hit, hit.but(hips=(0, -0.12, -0.32), chest=(-35, -35, 0), hand=(0, -0.7, -0.55), open=1))


def circling(stance: Pose, side: str) -> Blow:
    """Leads the victim round and past, with no effort to speak of."""
    wind = stance.but(hips=(0, 0.15, -0.3), pelvis=(-45, -8, 0), hand=(-0.1, 0.75, 0), open=1)
    hit = wind.but(hips=(0, -0.15, -0.32), pelvis=(-115, -6, 0), chest=(-30, -4, 0), head=(-140, 0, 0),
                   left_hand=(-0.3, -0.8, -0.05), right_hand=(0, -0.85, 0), left_knee=-50, right_knee=120, toe=0)
    return Blow(wind, hit, hit, hit.but(left_hand=(0, 0.8, -0.2), right_hand=(0, -0.95, 0.2), chest=(5, 0, 0)))


def suplex(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, 0.05, -0.45), pelvis=(-5, -18, 0), hand=(-0.15, 0.62, -0.2))
    hit = wind.but(hips=(0, 0, -0.25), pelvis=(0, 48, 0), chest=(0, 35, 0), head=(0, 95, 0), hand=(-0.1, -0.45, 0.6),
                   right_foot=(0.25, 0.25, 0), knee=15, toe=-25)
    return Blow(wind, hit, hit, hit.but(hips=(0, -0.1, -0.5), pelvis=(0, 68, 0), head=(0, 115, 0), hand=(0.3, -0.8, 0)))


def toss(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, -0.22, -0.3), pelvis=(-50, 6, 0), chest=(-20, 4, 0), hand=(-0.1, 0.5, -0.2))
    hit = stance.but(hips=(0, 0.22, -0.16), pelvis=(0, -16, 0), chest=(10, -6, 0), hand=(-0.15, 0.95, 0.15), open=1,
                     right_toe=-40)
    return Blow(wind, hit, hit, hit.but(hand=(0.1, 0.85, 0.4)))


def slam(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, 0, -0.04), pelvis=(-12, 6, 0), chest=(0, 12, 0), head=(-12, 25, 0), hand=(0, 0.4, 0.7))
    hit = wind.but(hips=(0, 0.08, -0.12), pelvis=(-10, -8, 0), chest=(0, -4, 0), hand=(-0.1, 0.75, 0.35))
    after = hit.but(hips=(0, 0.12, -0.4), pelvis=(-10, -32, 0), chest=(0, -20, 0), head=(-12, -25, 0), open=1,
                    hand=(0, 0.6, -0.72))
    return Blow(wind, hit, hit.toward(after, 0.15), after)
