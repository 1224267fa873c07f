"""Blows with the arms."""

# fmt: off
from funfair.art.rigs.keys import Pose
from funfair.games.brawler.view.cast.motion.blow import Blow, sided, tucked


def straight(stance: Pose, side: str) -> Blow:
    wind = sided(stance, side, hips=(0, -0.1, -0.17), pelvis=(-35, 2, 0), chest=(-25, 2, 0),
                 own_hand=(0.15, -0.1, -0.35), off_hand=(-0.1, 0.75, 0), own_open=0)
    hit = sided(stance, side, hips=(0, 0.15, -0.16), pelvis=(12, -8, 0), chest=(26, -8, 0), own_hand=(-0.2, 1, 0.08),
                own_wrist=(80, 0), own_open=0, off_hand=(0.05, 0.2, -0.4), right_toe=-30, right_knee=25)
    return Blow(wind if side == "right" else stance.toward(wind, 0.3), hit, hit.plus(hips=(0, 0.02, -0.01)))


def lunging(stance: Pose, side: str) -> Blow:
    wind, hit, *_ = straight(stance, side)
    hit = sided(hit, side, hips=(0, 0.24, -0.3), own_hand=(-0.2, 1, -0.02), off_hand=(0.1, -0.15, -0.5),
                left_foot=(0.12, 0.68, 0), right_toe=0, right_knee=45)
    return Blow(wind.plus(hips=(0, 0, -0.08)), hit, hit.plus(hips=(0, 0.03, -0.02)))


def palm(stance: Pose, side: str) -> Blow:
    wind, hit, *_ = straight(stance, side)
    hit = sided(hit, side, hips=(0, 0.2, -0.27), open=1, own_wrist=(90, 65), off_hand=(0.3, -0.75, 0.1),
                left_foot=(0.1, 0.62, 0), toe=0, right_knee=50)
    return Blow(wind.but(open=1), hit, hit.plus(hips=(0, 0.02, -0.01)))


def beak(stance: Pose, side: str) -> Blow:
    wind, hit, *_ = palm(stance, side)
    hit = sided(hit, side, hips=(0, 0.22, -0.15), own_hand=(-0.2, 0.97, 0.25), own_wrist=(90, -35), own_open=0.8)
    return Blow(sided(wind, side, own_hand=(0.1, 0.2, 0.4), own_wrist=(90, -60)), hit, hit.plus(hips=(0, 0.02, 0)))


def hook(stance: Pose, side: str) -> Blow:
    wind = sided(stance, side, hips=(0.05, -0.05, -0.22), pelvis=(-30, -8, 0), chest=(-28, -6, 8),
                 own_hand=(0.55, -0.15, -0.2), own_elbow=60)
    hit = sided(stance, side, hips=(0, 0.22, -0.22), pelvis=(18, -12, 0), chest=(30, -10, 0), own_hand=(-0.15, 0.8, 0),
                own_elbow=80, own_wrist=(60, 0), off_hand=(-0.05, 0.35, 0), own_toe=-30)
    through = sided(hit, side, chest=(45, -12, 0), own_hand=(-0.4, 0.72, 0))
    return Blow(wind, hit, through, sided(through, side, own_hand=(-0.6, 0.4, -0.1)))


def haymaker(stance: Pose, side: str) -> Blow:
    wind = sided(stance, side, hips=(0, -0.2, -0.12), pelvis=(-50, 10, 0), chest=(-35, 10, 0), own_elbow=70,
                 own_hand=(0.25, -0.62, 0.3), off_hand=(-0.1, 0.85, 0.1), left_toe=20)
    hit = sided(stance, side, hips=(0, 0.24, -0.18), pelvis=(15, -16, 0), chest=(32, -12, -8),
                own_hand=(-0.2, 0.98, 0.2), own_elbow=70, own_wrist=(90, 0), off_hand=(0.25, -0.45, -0.5),
                right_toe=-45, right_knee=15, left_foot=(0.14, 0.55, 0))
    through = sided(hit, side, chest=(42, -18, -8), own_hand=(-0.3, 0.95, 0))
    return Blow(wind, hit, through, sided(through, side, chest=(52, -28, 0), own_hand=(-0.6, 0.5, -0.5)))


def uppercut(stance: Pose, side: str) -> Blow:
    wind = sided(stance, side, hips=(0, 0, -0.4), pelvis=(-40, -18, 0), chest=(-18, -14, 12),
                 own_hand=(0.15, 0.05, -0.7))
    hit = sided(stance, side, hips=(0, 0.22, -0.12), pelvis=(10, -4, 0), chest=(22, 0, 0), own_hand=(-0.2, 0.72, 0.15),
                own_wrist=(-60, 0), off_hand=(0.1, 0.1, -0.45), right_toe=-35)
    through = sided(hit, side, hips=(0, 0.24, 0.05), chest=(34, 14, -10), head=(-10, 22, 0),
                    own_hand=(-0.15, 0.38, 0.92), toe=-35)
    return Blow(wind, hit, through, sided(through, side, own_hand=(-0.1, 0.15, 1)))


def rising_fist(stance: Pose, side: str) -> Blow:
    wind, hit, through, *_ = uppercut(stance, side)
    through = sided(through, side, off_foot=(0.12, 0.3, 0.55), own_foot=(0.12, -0.05, 0.08), own_hand=(-0.1, 0.3, 1))
    return Blow(wind, hit.toward(through, 0.6), through, through.but(tumble=(360, 0, 0)))


def chop(stance: Pose, side: str) -> Blow:
    wind = sided(stance, side, hips=(0, -0.1, -0.08), pelvis=(-38, 6, 0), chest=(-22, 10, 0),
                 own_hand=(0.2, -0.25, 0.72), own_open=1, own_wrist=(0, 0), own_elbow=45, off_hand=(-0.1, 0.75, 0))
    hit = sided(wind, side, hips=(0, 0.18, -0.18), pelvis=(10, -12, 0), chest=(24, -10, 0), own_hand=(-0.2, 0.98, 0.22),
                own_elbow=10, off_hand=(0.2, -0.2, -0.55), right_toe=-30)
    through = sided(hit, side, chest=(30, -18, 0), own_hand=(-0.28, 0.95, -0.1))
    return Blow(wind, hit, through, sided(through, side, own_hand=(-0.4, 0.6, -0.55)))


def club(stance: Pose, side: str) -> Blow:
    return chop(stance, side).but(open=0)


def swipe(stance: Pose, side: str) -> Blow:
    wind = sided(stance, side, hips=(0, -0.12, -0.12), pelvis=(-40, 4, 0), chest=(-30, 6, 0),
                 own_hand=(0.55, -0.5, 0.45), own_elbow=70, off_hand=(0, 0.7, -0.2))
    hit = sided(stance, side, hips=(0, 0.18, -0.25), pelvis=(8, -16, 0), chest=(22, -12, 0), own_hand=(0, 0.98, -0.1),
                own_elbow=60, off_hand=(0.4, -0.5, -0.4), right_toe=-30)
    through = sided(hit, side, chest=(42, -16, 0), own_hand=(-0.4, 0.85, -0.3))
    return Blow(wind, hit, through, sided(through, side, chest=(55, -20, 0), own_hand=(-0.75, 0.3, -0.5)))


def backhand(stance: Pose, side: str) -> Blow:
    wind = sided(stance, side, hips=(0, -0.06, -0.2), pelvis=(25, -6, 0), chest=(25, -8, 0),
                 own_hand=(-0.55, 0.1, 0.15), own_elbow=80, own_open=0)
    hit = sided(wind, side, hips=(0, 0.2, -0.16), pelvis=(25, -2, 0), chest=(22, 4, 0), own_hand=(-0.15, 1, 0.1),
                own_wrist=(0, 0), off_hand=(0.3, -0.5, -0.3))
    through = sided(hit, side, chest=(12, 6, 0), own_hand=(0.15, 1, 0.15))
    return Blow(wind, hit, through, sided(through, side, chest=(-10, 6, 0), own_hand=(0.7, 0.65, 0.15)))


def hammer(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, -0.1, -0.03), pelvis=(-15, 8, 0), chest=(0, 18, 0), head=(-12, 14, 0), open=0,
                      hand=(-0.3, -0.1, 0.92), elbow=40, wrist=(0, 0))
    hit = wind.but(hips=(0, 0.16, -0.2), pelvis=(-8, -16, 0), chest=(0, -14, 0), head=(-12, -6, 0),
                   hand=(-0.35, 0.95, 0.1))
    through = hit.but(hips=(0, 0.18, -0.36), pelvis=(-8, -26, 0), chest=(0, -20, 0), hand=(-0.35, 0.82, -0.45))
    return Blow(wind, hit, through, through.but(hand=(-0.33, 0.5, -0.8), head=(-12, -18, 0)))


def pound(stance: Pose, side: str) -> Blow:
    wind, _, through, *_ = hammer(stance, side)
    hit = through.but(hips=(0, 0.1, -0.45), pelvis=(-8, -35, 0), chest=(0, -25, 0), hand=(-0.2, 0.55, -0.8))
    return Blow(wind, hit, hit.plus(hips=(0, 0, -0.03)))


def scoop(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, 0, -0.45), pelvis=(-12, -32, 0), chest=(0, -16, 0), hand=(0, 0.25, -0.92), open=1,
                      wrist=(-70, 0), elbow=10)
    hit = wind.but(hips=(0, 0.2, -0.28), pelvis=(-10, -14, 0), chest=(0, -4, 0), hand=(-0.2, 0.85, -0.35))
    through = hit.but(hips=(0, 0.22, 0), pelvis=(-10, 4, 0), chest=(0, 12, 0), head=(-12, 22, 0),
                      hand=(-0.1, 0.7, 0.55))
    return Blow(wind, hit, through, through.but(hand=(0.15, 0.2, 0.95), chest=(0, 20, 0)))


def twin_palms(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, -0.22, -0.32), pelvis=(-55, 0, 0), chest=(-30, 0, 0), open=1, wrist=(90, 60),
                      left_hand=(-0.5, -0.3, -0.5), right_hand=(0.25, -0.1, -0.5))
    hit = wind.but(hips=(0, 0.26, -0.33), pelvis=(-12, -14, 0), chest=(0, -6, 0), left_hand=(-0.25, 1, 0.2),
                   right_hand=(-0.25, 1, -0.12), left_foot=(0.12, 0.72, 0), toe=0)
    return Blow(wind, hit, hit.plus(hips=(0, 0.02, -0.01)))


def parting(stance: Pose, side: str) -> Blow:
    """A palm each way."""
    wind = stance.but(hips=(0, 0, -0.08), pelvis=(-70, 0, 0), chest=(-10, -10, 0), open=1, elbow=50,
                      left_hand=(-0.4, -0.35, 0.1), right_hand=(0.4, 0.35, 0.1))
    hit = wind.but(hips=(0, 0, -0.38), chest=(-15, 4, 0), left_hand=(0, 1.1, 0), right_hand=(0, -1.1, -0.1), elbow=0,
                   wrist=(90, 60), left_foot=(0.05, 0.55, 0), right_foot=(0.05, -0.55, 0), right_knee=110, toe=0)
    return Blow(wind, hit, hit.plus(hips=(0, 0, -0.02)))


def elbow(stance: Pose, side: str) -> Blow:
    wind, hit, *_ = hook(stance, side)
    hit = sided(hit, side, chest=(45, -12, 0), own_hand=(-0.32, 0.12, 0), own_elbow=85)
    return Blow(wind, hit, sided(hit, side, chest=(55, -14, 0)))


def from_above(stance: Pose, side: str) -> Blow:
    wind = tucked(chop(stance, side).wind)
    hit = sided(wind, side, hips=(0, 0.1, -0.1), pelvis=(5, -28, 0), chest=(25, -18, 0), head=(-12, -22, 0),
                own_hand=(-0.15, 0.82, -0.55), own_elbow=10, off_hand=(0.35, -0.55, 0.1), right_foot=(0.15, -0.6, 0.5))
    return Blow(wind, hit, sided(hit, side, own_hand=(-0.15, 0.75, -0.65)))


def falling_elbow(stance: Pose, side: str) -> Blow:
    wind, hit, *_ = from_above(stance, side)
    hit = sided(hit, side, chest=(45, -20, 0), own_hand=(-0.2, 0.1, 0.28), own_elbow=10, open=0)
    return Blow(wind.but(open=0), hit, hit.plus(chest=(4, -4, 0)))


def clothesline(stance: Pose, side: str) -> Blow:
    wind = sided(stance, side, pelvis=(-20, -12, 0), chest=(-35, -5, 0), own_hand=(0.7, -0.6, 0), open=0, own_elbow=70)
    hit = sided(wind, side, hips=(0, 0.15, -0.12), pelvis=(5, -14, 0), chest=(28, -4, 0), own_hand=(0.2, 0.92, 0.12),
                off_hand=(0.25, -0.45, -0.5))
    return Blow(wind, hit, sided(hit, side, chest=(40, -6, 0), own_hand=(0, 0.95, 0.12)), feet="run")


def lariat(stance: Pose, side: str) -> Blow:
    out = stance.but(hips=(0, 0, -0.08), pelvis=(0, 0, 0), chest=(0, 4, 0), head=(0, 6, 0), hand=(1.1, 0.1, 0), open=0,
                     foot=(0.16, 0, 0), toe=-15, knee=15, wrist=(0, 0), elbow=0)
    return Blow(out.but(tumble=(-10, 0, 0)), out.but(tumble=(70, 0, 0)), out.but(tumble=(285, 0, 0)))
