"""Blows with the legs."""

# fmt: off
from funfair.art.rigs.keys import Pose
from funfair.games.brawler.view.cast.motion.blow import Blow, sided, tucked


def _chambered(stance: Pose, side: str) -> Pose:
    """On one leg, with the other knee up."""
    under = {} if side == "right" else {"off_foot": (0.1, 0.1, 0)}  # the rear foot skips up to take the weight
    return sided(stance, side, hips=(0, 0.12, -0.08), pelvis=(-12, 6, 0), chest=(-8, -8, 0), own_foot=(0.1, 0.32, 0.62),
                 own_knee=0, own_toe=-30, off_toe=0, off_knee=25, **under)


def front(stance: Pose, side: str) -> Blow:
    wind = _chambered(stance, side)
    hit = sided(wind, side, hips=(0, 0.3, -0.06), pelvis=(12, 26, 0), chest=(-30, -10, 0), own_foot=(0.05, 1.35, 1.1),
                own_toe=-15, own_hand=(0.3, -0.45, -0.6), off_hand=(-0.05, 0.5, 0.1))
    return Blow(wind, hit, hit.plus(hips=(0, 0.01, 0)), wind.plus(hips=(0, 0.08, 0)))


def boot(stance: Pose, side: str) -> Blow:
    wind, hit, *_ = front(stance, side)
    hit = sided(hit, side, own_toe=15, pelvis=(8, 32, 0), hand=(0.55, -0.1, -0.45))
    return Blow(sided(wind, side, own_foot=(0.12, 0.35, 0.8), pelvis=(-12, 14, 0)), hit, hit, wind)


def crane(stance: Pose, side: str) -> Blow:
    wind, hit, *_ = front(stance, side)
    wind = wind.but(left_hand=(0.2, 0.55, 0.7), right_hand=(0.3, -0.7, 0.55), open=0.8, wrist=(90, -60))
    hit = sided(hit, side, own_foot=(0.05, 1.3, 1.45), own_toe=-55, left_hand=(0.2, 0.4, 0.8),
                right_hand=(0.3, -0.9, 0.15), open=1)
    return Blow(wind, hit, hit, wind)


def rising(stance: Pose, side: str) -> Blow:
    wind = sided(stance, side, hips=(0, 0.12, -0.3), pelvis=(-25, -18, 0), own_toe=-40)
    hit = sided(front(stance, side).contact, side, own_foot=(0.08, 1.3, 1.3), own_toe=-30)
    through = sided(hit, side, hips=(0, 0.34, 0.02), pelvis=(14, 44, 0), chest=(-25, -14, 0), head=(-15, 18, 0),
                    own_foot=(0.12, 0.8, 2), off_toe=-25)
    return Blow(wind, hit, through, sided(through, side, own_foot=(0.14, 0.7, 2)))


def roundhouse(stance: Pose, side: str) -> Blow:
    wind = sided(_chambered(stance, side), side, pelvis=(15, 5, -18), chest=(-30, 0, 0), own_foot=(0.5, 0.05, 0.85),
                 own_knee=-50)
    hit = sided(wind, side, hips=(0, 0.32, -0.02), pelvis=(55, 6, -48), chest=(-18, -8, 8), own_foot=(0.12, 1.32, 1.6),
                own_knee=-75, own_toe=-65, off_knee=80, own_hand=(0.2, 0.2, -0.85), off_hand=(-0.15, 0.35, 0.15))
    through = sided(hit, side, own_foot=(-0.15, 1.32, 1.6))
    return Blow(wind, hit, through, sided(through, side, pelvis=(55, 5, -22), own_foot=(-0.2, 0.6, 0.9)))


def spinning(stance: Pose, side: str) -> Blow:
    wind, hit, through, after, _ = roundhouse(stance, side)
    wind, hit, through, after = (
        sided(pose, side, off_foot=(0, pose["hips"][1], 0), tumble=(turn, 0, 0))
        for pose, turn in ((wind, 190), (hit, 352), (through, 368), (after or through, 385))
    )
    return Blow(wind, hit, through, after)


def low(stance: Pose, side: str) -> Blow:
    wind = sided(stance, side, hips=(0, 0.15, -0.14), own_foot=(0.3, -0.25, 0.3), own_toe=-40, chest=(-25, -5, 0))
    hit = sided(wind, side, hips=(0, 0.32, -0.16), pelvis=(30, 14, -16), chest=(-35, -8, 0),
                own_foot=(0.08, 1.15, 0.45), own_knee=-40, own_toe=-50, own_hand=(0.35, -0.5, -0.6), off_knee=35)
    return Blow(wind, hit, sided(hit, side, own_foot=(-0.1, 1.15, 0.48)), _chambered(stance, side))


def knee(stance: Pose, side: str) -> Blow:
    wind = sided(stance, side, hips=(0, 0, -0.18), pelvis=(-20, -14, 0), hand=(-0.1, 0.8, 0.2), own_toe=-45)
    hit = sided(wind, side, hips=(0, 0.34, 0.02), pelvis=(12, 18, 0), chest=(-20, -20, 0), hand=(0.05, 0.5, -0.3),
                own_foot=(0.08, 0.55, 0.78), own_knee=0, own_toe=-55, off_toe=-25)
    return Blow(wind, hit, hit.plus(hips=(0, 0.01, 0)))


def flying(stance: Pose, side: str) -> Blow:
    wind = sided(tucked(stance), side, own_foot=(0.12, 0.1, 0.65))
    hit = sided(wind, side, hips=(0, 0.08, -0.1), pelvis=(20, 24, -14), chest=(-42, -14, 0), own_foot=(0.05, 1.1, 0.7),
                own_toe=-10, own_knee=-25, off_foot=(0.02, 0.1, 0.62), off_knee=35, own_hand=(0.35, -0.7, -0.1),
                off_hand=(-0.1, 0.55, 0.05))
    return Blow(wind, hit, hit.plus(pelvis=(0, 4, 0)))


def diving(stance: Pose, side: str) -> Blow:
    wind, hit, *_ = flying(stance, side)
    hit = sided(hit, side, pelvis=(15, 22, 0), own_foot=(0.05, 0.9, 0.2), own_toe=-45, hand=(0.5, -0.45, 0.45),
                head=(-15, -22, 0))
    return Blow(wind, hit, hit)


def dropkick(stance: Pose, side: str) -> Blow:
    wind = tucked(stance).but(foot=(0.14, 0.3, 0.6), tumble=(0, 25, 0), pelvis=(-10, 0, 0))
    hit = wind.but(foot=(0.13, 0.12, 0), toe=0, knee=0, tumble=(0, 72, 0), chest=(-20, -20, 0), head=(-15, -45, 0),
                   hand=(0.7, -0.2, -0.3), shift=(0, 0.1, -0.1))
    return Blow(wind, hit, hit.plus(tumble=(0, 6, 0)))


def splits(stance: Pose, side: str) -> Blow:
    hit = tucked(stance).but(hips=(0, 0, -0.1), pelvis=(-50, 0, 0), left_foot=(0, 1.15, 0.85), left_knee=0,
                             right_foot=(0.05, -1.12, 0.62), right_knee=90, left_hand=(0, 0.8, 0.5),
                             right_hand=(0.3, -0.8, 0.3), open=1)
    return Blow(tucked(stance), hit, hit)


def whirl(stance: Pose, side: str) -> Blow:
    """A whole turn with one leg out."""
    out = sided(stance, side, hips=(0, 0, -0.02), pelvis=(30, 16, -20), chest=(-25, -8, 10),
                own_foot=(0.05, 1.15, 1.12), own_toe=-55, own_knee=-40, off_foot=(0, 0, 0), off_toe=-35,
                hand=(0.6, -0.15, -0.1))
    wind = sided(stance, side, hips=(0, 0, -0.3), pelvis=(-55, -8, 0), chest=(-30, 0, 0), tumble=(-40, 0, 0))
    return Blow(wind, sided(out, side, tumble=(-20, 0, 0)), sided(out, side, tumble=(300, 0, 0)))


def hurricane(stance: Pose, side: str) -> Blow:
    _, hit, through, *_ = whirl(stance, side)
    hit, through = (sided(pose, side, off_foot=(0.05, -0.05, 0.55)) for pose in (hit, through))
    return Blow(sided(hit, side, tumble=(-45, 0, 0)), hit, through)


def sweep(stance: Pose, side: str) -> Blow:
    out = sided(stance, side, hips=(0, 0, -0.58), pelvis=(20, -14, -12), chest=(-10, -22, 0), own_foot=(0.1, 1.1, 0.06),
                own_knee=-20, off_foot=(0.05, 0, 0), off_toe=-40, off_knee=50, off_hand=(0.3, 0.1, -0.92),
                own_hand=(0.5, -0.75, 0.1), open=1)
    wind = sided(stance, side, hips=(0, 0, -0.5), pelvis=(-45, -20, 0), tumble=(-30, 0, 0))
    hit, through, after = (sided(out, side, tumble=(turn, 0, 0)) for turn in (-15, 290, 365))
    return Blow(wind, hit, through, after)


def slide(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, -0.1, -0.42), pelvis=(-25, -25, 0), hand=(0.3, -0.5, -0.5))
    hit = sided(stance, side, hips=(0, 0, -0.78), pelvis=(5, 52, 0), chest=(-25, -16, 0), own_foot=(0.1, 1.05, 0.1),
                own_knee=0, own_toe=40, off_foot=(0.18, 0.35, 0), off_knee=35, own_hand=(0.35, -0.5, -0.5),
                off_hand=(0.1, 0.5, 0.4))
    return Blow(wind, hit, hit, wind, "slide")


def knee_slide(stance: Pose, side: str) -> Blow:
    hit = stance.but(hips=(0, 0.1, -0.52), pelvis=(-10, 20, 0), chest=(-15, 22, 0), head=(-25, 30, 0), knee=10, toe=-80,
                     foot=(0.2, -0.22, 0), left_hand=(0.3, 0.5, 0.8), right_hand=(0.6, -0.65, 0), open=1)
    return Blow(slide(stance, side).wind, hit, hit, feet="slide")


def flip(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, 0, -0.45), pelvis=(-15, -28, 0), hand=(0.2, -0.6, -0.6))
    hit = sided(tucked(stance), side, pelvis=(0, 10, 0), chest=(0, 12, 0), own_foot=(0.1, 0.92, 0.55), own_knee=0,
                off_foot=(0.12, -0.1, 0.3), hand=(0.5, -0.1, 0.7), tumble=(0, 25, 0), shift=(0, 0.1, 0))
    return Blow(wind, hit, hit.but(tumble=(0, 85, 0)), tucked(stance).but(tumble=(0, 290, 0)))


def butterfly(stance: Pose, side: str) -> Blow:
    wind, hit, *_ = flying(stance, side)
    hit = sided(hit, side, own_foot=(0.1, 1.1, 1.1), off_foot=(0.2, -0.6, 0.45), hand=(0.55, -0.8, 0.05), open=1)
    turns = (-25, -5, 12) if side == "left" else (215, 350, 372)
    wind, hit, through = (sided(pose, side, tumble=(turns[at], 0, 0)) for at, pose in enumerate((wind, hit, hit)))
    return Blow(wind, hit, through)


def stomp(stance: Pose, side: str) -> Blow:
    """Comes down from a leap on both feet."""
    wind = tucked(stance).but(hand=(0.4, 0, 0.85), chest=(0, 10, 0), pelvis=(-20, 0, 0), open=0)
    hit = stance.but(hips=(0, 0, -0.45), pelvis=(-15, -30, 0), chest=(0, -20, 0), hand=(0.2, 0.4, -0.85), open=0)
    return Blow(wind, wind.toward(hit, 0.8), hit)
