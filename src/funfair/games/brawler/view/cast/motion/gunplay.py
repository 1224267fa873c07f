"""Picking up, swinging, firing and throwing weapons."""

# fmt: off
from funfair.art.rigs.keys import Pose
from funfair.games.brawler.view.cast.motion.blow import Blow
from funfair.games.brawler.view.cast.motion.punches import haymaker


def stoop(stance: Pose, side: str) -> Blow:
    low = stance.but(hips=(0, -0.05, -0.55), pelvis=(-5, -38, 0), chest=(18, -24, 0), head=(-10, -35, 0),
                     right_aim=(0, -50, 0), right_hand=(0, 0.25, -0.95), left_hand=(0.25, -0.1, -0.4), right_toe=-35)
    return Blow(stance.toward(low, 0.6).but(right_open=1), low, low)


def hurl(stance: Pose, side: str) -> Blow:
    wind, hit, through, after, _ = haymaker(stance, "right")
    return Blow(wind.but(right_aim=(0, 80, 0),
                         right_open=0), hit.but(right_aim=(0, -40, 0)), through.but(right_open=1), after)


def bat(stance: Pose, side: str) -> Blow:
    wind = stance.but(hips=(0, -0.18, -0.16), pelvis=(-55, 2, 0), chest=(-35, 2, 0), right_hand=(0.3, -0.2, 0.2),
                      open=0, left_hand=(-0.68, -0.6, 0.02), right_elbow=60, right_aim=(0, 55, 0), left_toe=-30,
                      wrist=(0, 0))
    hit = stance.but(hips=(0, 0.18, -0.22), pelvis=(5, -10, 0), chest=(14, -8, 0), right_hand=(-0.3, 0.9, -0.08),
                     open=0, left_hand=(-0.42, 0.88, -0.12), right_aim=(-8, -78, 0), right_toe=-40, right_knee=15,
                     wrist=(0, 0), left_foot=(0.14, 0.52, 0))
    through = hit.but(chest=(28, -12, 0), right_hand=(-0.42, 0.85, -0.15), right_aim=(14, -95, 0))
    after = through.but(chest=(50, -14, 0), right_hand=(-0.75, 0.25, -0.3), left_hand=(0.1, 0.4, -0.45),
                        right_aim=(105, -100, 0))
    return Blow(wind, hit, through, after)


def pistol(stance: Pose, side: str) -> Blow:
    aimed = stance.but(hips=(0, 0, -0.1), pelvis=(-5, -2, 0), chest=(18, -2, 0), head=(-6, -4, 0), right_aim=(0, 0, 0),
                       right_hand=(-0.25, 0.96, -0.1), left_hand=(0.2, -0.05, -0.7), open=0, wrist=(0, 0), elbow=10)
    return Blow(aimed, aimed, aimed.plus(right_hand=(0, -0.15, 0.22), right_aim=(0, 32, 0), chest=(0, 6, 0)))


def machine_gun(stance: Pose, side: str) -> Blow:
    aimed = stance.but(hips=(0, 0, -0.12), pelvis=(-30, -4, 0), chest=(-8, -4, 0), right_hand=(-0.15, 0.5, -0.25),
                       open=0, left_hand=(-0.5, 0.68, -0.22), right_aim=(0, 0, 0), wrist=(0, 0), right_elbow=35)
    return Blow(aimed, aimed, aimed.plus(hand=(0, -0.1, 0.03), right_aim=(0, 6, 0), chest=(0, 6, 0),
                                         hips=(0, -0.03, 0)))


def bazooka(stance: Pose, side: str) -> Blow:
    aimed = machine_gun(stance, side).contact.but(right_hand=(0, 0.5, -0.22), left_hand=(-0.6, 0.55, -0.2),
                                                  right_elbow=10)
    kicked = aimed.plus(hips=(0, -0.14, 0), chest=(0, 16, 0), hand=(0, -0.12, 0.12), right_aim=(0, 20, 0),
                        head=(0, 10, 0))
    return Blow(aimed, aimed, kicked, kicked)
